// Serves the static site and the single file that `cargo xtask web` has written.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { copyFileSync, existsSync, mkdirSync, readFileSync, readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { folder } from './server.js';

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.png': 'image/png',
};

assert(existsSync('dist/hamle.html'), 'run `cargo xtask web` first');

/** Copies the single file into an otherwise empty folder whose name needs escaping in a URL. */
export function singleFile() {
  const home = join(folder, 'Öğretmen #1');
  mkdirSync(home, { recursive: true });
  copyFileSync('dist/hamle.html', join(home, 'hamle.html'));
  return { url: pathToFileURL(join(home, 'hamle.html')).href };
}

/** This is a plain file server that knows nothing of hamle. It serves the site from a subfolder. */
export class StaticHost {
  static FOLDER = '/school/games/';
  files = new Map(readdirSync('dist/web').map((name) => [name, readFileSync(join('dist/web', name))]));
  /** This lists the requested file names, in order. */
  requested = [];
  isDown = false;
  #server = createServer((request, response) => this.#answer(request, response));

  async start() {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${this.#server.address().port}${StaticHost.FOLDER}`;
    return this;
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  #answer(request, response) {
    if (this.isDown) return request.destroy();
    const name = request.url.split('?')[0].replace(StaticHost.FOLDER, '') || 'index.html';
    this.requested.push(name);
    if (!this.files.has(name)) return response.writeHead(404).end();
    response.setHeader('content-type', TYPES[extname(name)] ?? 'application/octet-stream');
    this.send(name, response);
  }

  send(name, response) {
    response.end(this.files.get(name));
  }
}

/** Turns the site into another version, with renamed modules and a class on <body> that identifies it. */
export function nextVersion(files) {
  const version = /version:"(\w+)"/.exec(files.get('service-worker.js'))[1];
  const renamed = (text) => text.replaceAll(version, 'nextversion0').replaceAll('.bin', '.next');
  return new Map(
    [...files].map(([name, content]) => [
      renamed(name),
      /\.(html|js)$/.test(name) ? renamed(String(content)).replace('<body>', '<body class="next">') : content,
    ]),
  );
}

/** Has the browser look for a new version, and waits until that is installed or given up. */
export const updateSite = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    while (registration.installing || registration.waiting) await new Promise((wake) => setTimeout(wake, 50));
  });
