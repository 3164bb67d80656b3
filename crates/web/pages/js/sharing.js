// Copies and opens links to puzzles. A page that was opened from a disk has no address that others could
// follow, so it shares only the fragment, which the user sees as a code.

import { field, form, h } from './dom.js';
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

/**
 * Opens a link or a code here, whichever copy of hamle made it. Returns whether the text held one.
 * @param {string} text
 */
export function openShared(text) {
  const hash = /#\/(sudoku|lambada|nim|sheets)\b[\w/?&=%*+.-]*/.exec(text)?.[0];
  // A final full stop belongs to the sentence around the link.
  if (hash) location.hash = hash.replace(/\.$/, '');
  return !!hash;
}

export function sharedForm() {
  const text = h('input', { required: true, placeholder: '#/sudoku?p=…', autocapitalize: 'none' });
  const problem = h('p', { class: 'message bad', role: 'alert' });
  function submit() {
    if (!openShared(text.value)) problem.textContent = say('not-a-code');
  }
  return form(submit, field(say('link-or-code'), text), problem, h('button', {}, say('open')));
}
