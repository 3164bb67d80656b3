// Builds hamle.html, which holds the whole app in one file.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { encode } from '../js/base85.js';
import { notices } from './notices.js';
import { page, scriptTag } from './page.js';

/** The file must stay small enough to send to a class. */
const MAX_BYTES = 3_500_000;

/**
 * Embeds the whole engine without SIMD, since every supported browser can run that build.
 * @param {string} stage
 */
export async function singleFile(stage) {
  const engine = encode(readFileSync(join(stage, 'modules/whole.plain/engine.xz')));
  const body =
    scriptTag('type="text/plain" id="notices-of-others"', notices()) +
    scriptTag('type="text/plain" id="engine"', engine);
  const html = await page(stage, null, { body });
  const size = Buffer.byteLength(html);
  if (size > MAX_BYTES) throw new Error(`hamle.html would have ${size} bytes, more than ${MAX_BYTES}`);
  return html;
}
