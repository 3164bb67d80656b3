// Defines the error of a failed request, whose message can be shown to the user.

import { say } from './words.js';

/** After an error with one of these codes, the same request may well succeed later. */
const TRANSIENT_CODES = ['away', 'no-answer', 'database-away', 'busy', 'too-fast'];

/**
 * Turns a message of the engine into one for a page. It starts in lower case, because the command line prints it
 * after "error:", and it may end in advice about that command line's flags.
 * @param {string} detail
 */
export function forPage(detail) {
  const clauses = detail.split(/([;.] )/);
  const firstFlag = clauses.findIndex((clause) => /(^|\s)--[a-z]/.test(clause));
  const text = firstFlag > 0 ? clauses.slice(0, firstFlag - 1).join('') : detail;
  const sentence = text.charAt(0).toLocaleUpperCase(document.documentElement.lang) + text.slice(1);
  return /[.!?:”]$/.test(sentence) ? sentence : `${sentence}.`;
}

/** The host refused a request. With the code `away`, `no-answer` or `cancelled`, it did not answer at all. */
export class ApiError extends Error {
  /** @param {Pick<Schemas['Problem'], 'code' | 'detail' | 'line' | 'field'>} problem */
  constructor({ code, detail, line, field }) {
    super(line ? say('on-line', { line, detail: forPage(detail) }) : forPage(detail));
    this.code = code;
    this.detail = detail;
    this.field = field;
    this.isTransient = TRANSIENT_CODES.includes(code);
  }
}

/** @param {'away' | 'no-answer' | 'too-long' | 'cancelled' | 'bad-link' | 'not-saved-here' | 'board-too-large' | 'not-a-backup' | 'later-backup' | 'intercepted' | 'name-taken' | 'no-such-login' | 'photo-heic' | 'photo-damaged'} code */
export const failure = (code) => new ApiError({ code, detail: say(code) });

/** @type {(error: unknown, ...codes: string[]) => boolean} */
export const hasCode = (error, ...codes) => error instanceof ApiError && codes.includes(error.code);

/**
 * Returns whether the error only means that nobody waits for the answer any more.
 * @param {unknown} error
 */
export const isAbort = (error) => error instanceof DOMException && error.name === 'AbortError';
