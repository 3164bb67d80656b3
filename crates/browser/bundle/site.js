// Builds the static site. Its URLs are relative, so it works from any host and any folder.

import { Resvg } from '@resvg/resvg-js';
import { createHash } from 'node:crypto';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { notices } from './notices.js';
import { page } from './page.js';
import { bundle, browserScript } from './scripts.js';

const THEME_COLOUR = '#2747b8';
const BACKGROUND_COLOUR = '#f7f4ed';

/** @param {string | Buffer} content */
const digest = (content) => createHash('sha256').update(content).digest();

/** @param {string | Buffer} content */
const shortHash = (content) => digest(content).toString('hex').slice(0, 12);

/**
 * This maps each path of the site to its content.
 * @extends {Map<string, string | Buffer>}
 */
class Files extends Map {
  /**
   * Puts a hash of the content into the file's name, so that no cache can serve another version of it.
   * @type {(name: string, extension: string, content: string | Buffer) => SiteFile}
   */
  add(name, extension, content) {
    return this.addAt(`${name}.${shortHash(content)}.${extension}`, content);
  }

  /** @type {(path: string, content: string | Buffer) => SiteFile} */
  addAt(path, content) {
    this.set(path, content);
    return { path, size: Buffer.byteLength(content), sha256: digest(content).toString('base64') };
  }
}

/** @type {(stage: string, files: Files) => Site['modules']} */
function addModules(stage, files) {
  /** @type {Record<string, Record<string, SiteFile>>} */
  const modules = {};
  for (const folder of readdirSync(join(stage, 'modules'))) {
    const [name, kind] = folder.split('.');
    // Only the single file uses this one.
    if (name === 'whole') continue;
    // Some hosts unpack or refuse files by their extension, but they leave .bin alone.
    const file = files.add(folder, 'bin', readFileSync(join(stage, 'modules', folder, 'engine.xz')));
    modules[name] = { ...modules[name], [kind]: file };
  }
  return /** @type {Site['modules']} */ (/** @type {unknown} */ (modules));
}

/**
 * Phones cut icons to a shape of their own, so the picture gets a margin in its own colour.
 * @type {(stage: string, files: Files, side: number) => SiteFile}
 */
function addIcon(stage, files, side) {
  const picture = readFileSync(join(stage, 'pages/icon.svg'), 'utf8').replace(
    /viewBox="[^"]*"/,
    'viewBox="-3 -3 38 38"',
  );
  const png = new Resvg(picture, { background: THEME_COLOUR, fitTo: { mode: 'width', value: side } })
    .render()
    .asPng();
  return files.add(`icon-${side}`, 'png', png);
}

/** @param {{side: number, file: SiteFile}[]} icons */
const manifest = (icons) => ({
  name: 'hamle',
  short_name: 'hamle',
  description: 'Sudoku · Lambada · Nim',
  start_url: './',
  scope: './',
  display: 'standalone',
  theme_color: THEME_COLOUR,
  background_color: BACKGROUND_COLOUR,
  icons: icons.flatMap(({ side, file }) =>
    ['any', 'maskable'].map((purpose) => ({
      src: file.path,
      sizes: `${side}x${side}`,
      type: 'image/png',
      purpose,
    })),
  ),
});

/** @param {string} stage */
export async function site(stage) {
  const files = new Files();
  const modules = addModules(stage, files);
  const icons = [192, 512].map((side) => ({ side, file: addIcon(stage, files, side) }));
  const head = `<link rel="manifest" href="manifest.json" /><link rel="apple-touch-icon" href="${icons[0].file.path}" />`;
  // An installed app looks for its updates at this address, so it stays the same.
  const others = [
    files.addAt('manifest.json', JSON.stringify(manifest(icons))),
    ...icons.map(({ file }) => file),
  ];

  const unversioned = { version: '', modules, others };
  const versioned = { ...unversioned, version: shortHash(await page(stage, unversioned, { head })) };
  files.set('index.html', await page(stage, versioned, { head }));
  files.set(
    'service-worker.js',
    await bundle(browserScript('service-worker.js'), { define: { SITE: JSON.stringify(versioned) } }),
  );
  files.set('notices.txt', notices());
  return files;
}
