type ModuleName = 'sudoku' | 'lambada-and-nim' | 'whole';

/** Some of a module as xz: bytes, or in the single file their base64. Null follows the last. */
type Chunk = Uint8Array | string | null;

interface Window {
  preload?: { path: string; response: Promise<Response | null> };
}

interface SiteFile {
  path: string;
  size: number;
  integrity: string;
}

interface ModuleBuilds {
  plain: SiteFile;
  simd?: SiteFile;
}

interface Site {
  version: string;
  modules: Record<ModuleName, ModuleBuilds>;
  /** The manifest and the icons. */
  others: SiteFile[];
}

interface Job {
  operation: string;
  fields: string;
  language: string;
}

interface Reply {
  mediaType: string;
  bytes: Uint8Array<ArrayBuffer>;
}

type FromWorker =
  { kind: 'begun' } | { kind: 'done'; reply: Reply } | { kind: 'holding'; lock: string } | { kind: 'broken' };

/** What the bundler tells the page. The single file has no `site`. */
declare const BUILD: { worker: string; site: Site | null };
/** What it tells the service worker and the early script. */
declare const SITE: Site;

/** What wasm-bindgen makes of src/lib.rs. */
declare module 'hamle-engine' {
  export default function start(source: { module_or_path: Response }): Promise<unknown>;
  export function answer(
    operation: string,
    fields: string,
    language: string,
  ): { mediaType(): string; intoBytes(): Uint8Array<ArrayBuffer> };
}
