// Copies links to puzzles. A page that was opened from a disk has no address that others could
// follow, so it shares only the fragment, which the user sees as a code.

import { toast } from './notices.js';
import { say } from './words.js';

const hasAddress = ['http:', 'https:'].includes(location.protocol);

/**
 * Copies the link for a fragment such as `#/nim`.
 * @param {string} hash
 */
export async function copyLink(hash) {
  const text = hasAddress ? new URL(hash, location.href).href : hash;
  try {
    await navigator.clipboard.writeText(text);
    toast(say(hasAddress ? 'link-copied' : 'code-copied'));
  } catch {
    // Over plain HTTP, as in a classroom, there is no clipboard.
    prompt(say(hasAddress ? 'copy-this' : 'copy-this-code'), text);
  }
}
