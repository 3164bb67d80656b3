// Joins modules into one script for the oldest browsers that hamle runs in.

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
 * One script serves every module, so their glue must be the same.
 * @param {string} stage
 */
function workerScript(stage) {
  const glues = readdirSync(join(stage, 'modules')).map((name) => join(stage, 'modules', name, 'engine.js'));
  if (new Set(glues.map((path) => readFileSync(path, 'utf8'))).size !== 1)
    throw new Error('wasm-bindgen wrote different glue for the modules');
  // xz-decompress asks for Node's streams, and uses them only where the browser's are missing.
  const alias = { 'hamle-engine': glues[0], 'stream/web': 'data:text/javascript,' };
  return bundle(browserScript('worker.js'), { alias });
}

/**
 * The one switch: the pages get the host that has no server.
 * @type {(stage: string) => import('esbuild').Plugin}
 */
const withoutServer = (stage) => ({
  name: 'without-server',
  setup({ onResolve }) {
    onResolve({ filter: /\/host\.js$/ }, () => ({ path: browserScript('host.js') }));
    // The staged pages are the ones that have their words compiled.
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
