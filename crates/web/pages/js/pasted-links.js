// Finds a link or a code in pasted text, whichever copy of hamle made it.

import { field, form, h } from './dom.js';
import { fromLink as lambadaFromLink } from './lambada/puzzle.js';
import { fromLink as nimFromLink } from './nim/link.js';
import { fromLink as sudokuFromLink } from './sudoku/link.js';
import { say } from './words.js';

/**
 * The group is the link from its # on. That may go on after a line break, and after the marks with which a mail
 * quotes the next line.
 */
const LINK =
  /(?:(?:https?|file):[^\s#]{0,500})?(#\/(?:sudoku|lambada|nim|sheets|course)\b[\w/?&=%*+.-]*(?:[ \t]*\r?\n[ \t>]*(?!https?:|file:)[\w/?&=%*+.-]+){0,200})/g;
const LINE_BREAK = /\s[\s>]*/;

/** @param {string} hash */
export const paramsOf = (hash) => new URLSearchParams(hash.split('?')[1]);

/** @param {string} hash */
function isWhole(hash) {
  const params = paramsOf(hash);
  if (![...params.values()].every(Boolean)) return false;
  try {
    if (hash.startsWith('#/sudoku')) return !!sudokuFromLink(params);
    if (hash.startsWith('#/lambada')) return !!lambadaFromLink(params.get('b'));
    if (hash.startsWith('#/nim')) return !!nimFromLink(params);
    return /^\d+$/.test(params.get('seed') ?? '');
  } catch {
    return false;
  }
}

/**
 * Joins as many lines of a link as leave it whole, so that a greeting below it stays out.
 * @param {string} found
 */
function joinLines(found) {
  const lines = found.split(LINE_BREAK);
  // A final full stop belongs to the sentence around the link.
  const joined = lines.map((_, index) =>
    lines
      .slice(0, index + 1)
      .join('')
      .replace(/\.$/, ''),
  );
  const last = Math.max(0, joined.map(isWhole).lastIndexOf(true));
  return { hash: joined[last], rest: lines.slice(last + 1) };
}

/**
 * Replaces each link in a text by what `textOf` makes of its fragment, unless that is null.
 * @type {(text: string, textOf: (hash: string) => string | null) => string}
 */
export const withLinksReplaced = (text, textOf) =>
  text.replace(LINK, (link, found) => {
    const { hash, rest } = joinLines(found);
    const replacement = isWhole(hash) && textOf(hash);
    return replacement ? [replacement, ...rest].join('\n') : link;
  });

/**
 * Opens the first link in a text, and returns whether there was one.
 * @param {string} text
 */
export function openShared(text) {
  const [match] = text.matchAll(LINK);
  if (match) location.hash = joinLines(match[1]).hash;
  return !!match;
}

export function sharedForm() {
  // An input would turn the line breaks of a pasted code into spaces.
  const text = h('textarea', {
    rows: 2,
    required: true,
    placeholder: '#/sudoku?p=…',
    autocapitalize: 'none',
  });
  const problem = h('p', { class: 'message bad', role: 'alert' });
  function submit() {
    if (!openShared(text.value)) problem.textContent = say('not-a-code');
  }
  text.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    submit();
  });
  return form(submit, field(say('link-or-code'), text), problem, h('button', {}, say('open')));
}
