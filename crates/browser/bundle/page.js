// Builds the app's index.html with its styles, scripts and icon inlined.

import { transformSync } from 'esbuild';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { TARGET, appScript, bundle, browserScript } from './scripts.js';

/** @type {(html: string, pattern: RegExp, replacement: (path: string) => string) => string} */
function replace(html, pattern, replacement) {
  if (!html.match(pattern)) throw new Error(`index.html has nothing like ${pattern}`);
  return html.replace(pattern, (_, path) => replacement(path));
}

/** @type {(attributes: string, text: string) => string} */
export function scriptTag(attributes, text) {
  if (/<\/script|<!--/i.test(text)) throw new Error('a script would end its own element');
  return `<script ${attributes}>${text}</script>`;
}

/** @type {(stage: string, site: Site | null, more: {head?: string, body?: string}) => Promise<string>} */
export async function page(stage, site, { head = '', body = '' }) {
  const read = (/** @type {string} */ path) => readFileSync(join(stage, 'pages', path), 'utf8');
  const app = await appScript(stage, site);
  const define = { SITE: JSON.stringify(site) };
  const preload = site ? scriptTag('', await bundle(browserScript('preload.js'), { define })) : '';
  let html = read('index.html');
  html = replace(html, /<title>/g, () => `${preload}<title>`);
  html = replace(html, /<\/head>/g, () => `${head}</head>`);
  html = replace(html, /<\/body>/g, () => `${body}</body>`);
  html = replace(html, /<link rel="icon" href="(.+?)" \/>/g, (path) => {
    return `<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(read(path).trim())}" />`;
  });
  html = replace(html, /<link rel="stylesheet" href="(.+?)" \/>/g, (path) => {
    return `<style>${transformSync(read(path), { loader: 'css', minify: true, target: TARGET }).code}</style>`;
  });
  html = replace(html, /<script defer src="(.+?)"><\/script>/g, (path) => {
    const { code } = transformSync(read(path), { minify: true, target: 'es5', charset: 'utf8' });
    return scriptTag('data-needs="WebAssembly Worker"', code);
  });
  return replace(html, /<script type="module" src=".+?"><\/script>/g, () => scriptTag('type="module"', app));
}
