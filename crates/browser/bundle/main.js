// Writes the static site and the single file, as the last step of `cargo xtask web`. Run it as `node main.js
// STAGE DIST`, where the folder STAGE holds the pages and the compiled modules.

import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { singleFile } from './single-file.js';
import { site } from './site.js';

const [stage, dist] = process.argv.slice(2).map((path) => resolve(path));
const files = await site(stage);
const single = await singleFile(stage);

rmSync(join(dist, 'web'), { recursive: true, force: true });
mkdirSync(join(dist, 'web'), { recursive: true });
for (const [path, content] of files) writeFileSync(join(dist, 'web', path), content);
writeFileSync(join(dist, 'hamle.html'), single);
console.log(`Wrote ${join(dist, 'web')} and ${join(dist, 'hamle.html')}`);
