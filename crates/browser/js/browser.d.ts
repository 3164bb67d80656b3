// Declares the types that the page, the workers and the bundler share.

type SiteModuleName = 'sudoku' | 'lambada-and-nim' | 'sheets' | 'scan';
/** The single file has only the whole module, and the site has the others. */
type ModuleName = SiteModuleName | 'whole';

/** A chunk of an xz-compressed module is bytes, or base85 in the single file. Null marks the end. */
type Chunk = Uint8Array | string | null;

interface Window {
  preload?: { path: string; attempt: import('./download.js').Attempt };
}

interface SiteFile {
  path: string;
  size: number;
  /** This is the hash of its content, in base64. */
  sha256: string;
}

interface ModuleBuilds {
  plain: SiteFile;
  simd?: SiteFile;
}

interface Site {
  version: string;
  modules: Record<SiteModuleName, ModuleBuilds>;
  /** These are the manifest and the icons. */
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

/** The bundler defines this for the page. The single file has no `site`. */
declare const BUILD: { worker: string; site: Site | null };
/** The bundler defines this for the service worker and for preload.js. */
declare const SITE: Site;

/** wasm-bindgen generates this module from src/lib.rs. */
declare module 'hamle-engine' {
  export default function start(source: { module_or_path: Response }): Promise<unknown>;
  export function answer(
    operation: string,
    fields: string,
    language: string,
  ): { mediaType(): string; intoBytes(): Uint8Array<ArrayBuffer> };
}
