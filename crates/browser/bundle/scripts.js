// Bundles ES modules into single scripts for the oldest browsers that hamle supports.

import { build } from 'esbuild';
import { readFileSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const TARGET = ['safari15', 'chrome90', 'firefox90'];

/** @param {string} name */
export const browserScript = (name) => fileURLToPath(new URL(`../js/${name}`, import.meta.url));

/** @type {(entry: string, options?: import('esbuild').BuildOptions) => Promise<string>} */
export async function bundle(entry, options) {
  const settings = { bundle: true, minify: true, target: TARGET, ...options };
  const { outputFiles } = await build({ ...settings, entryPoints: [entry], charset: 'utf8', write: false });
  return outputFiles[0].text;
}

/**
 * One worker script runs every module, with the glue code of the whole one. That may import more than the
 * others, but must lack nothing of theirs.
 * @param {string} stage
 */
function workerScript(stage) {
  const glueOf = (/** @type {string} */ name) => join(stage, 'modules', name, 'engine.js');
  const linesOf = (/** @type {string} */ name) => readFileSync(glueOf(name), 'utf8').split('\n');
  const whole = new Set(linesOf('whole.plain'));
  if (
    !readdirSync(join(stage, 'modules'))
      .flatMap(linesOf)
      .every((line) => whole.has(line))
  )
    throw new Error('wasm-bindgen wrote different glue for the modules');
  // xz-decompress asks for Node's streams, and uses them only where the browser's are missing.
  const alias = { 'hamle-engine': glueOf('whole.plain'), 'stream/web': 'data:text/javascript,' };
  return bundle(browserScript('worker.js'), { alias });
}

/**
 * This plugin replaces the pages' host.js with the one that needs no server.
 * @type {(stage: string) => import('esbuild').Plugin}
 */
const withoutServer = (stage) => ({
  name: 'without-server',
  setup({ onResolve }) {
    onResolve({ filter: /\/host\.js$/ }, () => ({ path: browserScript('host.js') }));
    // Only the staged copy of the pages has the generated messages.js.
    onResolve({ filter: /\/web\/pages\/js\// }, ({ path }) => ({
      path: join(stage, 'pages/js', basename(path)),
    }));
  },
});

/** @type {(stage: string, site: Site | null) => Promise<string>} */
export async function appScript(stage, site) {
  const define = { BUILD: JSON.stringify({ worker: await workerScript(stage), site }) };
  return bundle(join(stage, 'pages/js/main.js'), { define, plugins: [withoutServer(stage)] });
}
