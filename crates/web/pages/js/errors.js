// Defines the error of a failed request, whose message can be shown to the user.

import { say } from './words.js';

/** After an error with one of these codes, the same request may well succeed later. */
const TRANSIENT_CODES = ['away', 'no-answer', 'database-away', 'busy', 'too-fast'];

/** The host refused a request. With the code `away`, `no-answer` or `cancelled`, it did not answer at all. */
export class ApiError extends Error {
  /** @param {Pick<Schemas['Problem'], 'code' | 'detail' | 'line'>} problem */
  constructor({ code, detail, line }) {
    // The engine's messages start in lower case, because the command line prints them after "error:".
    const sentence = detail.charAt(0).toLocaleUpperCase(document.documentElement.lang) + detail.slice(1);
    super(line ? say('on-line', { line, detail }) : sentence);
    this.code = code;
    this.isTransient = TRANSIENT_CODES.includes(code);
  }
}

/** @param {'away' | 'no-answer' | 'too-long' | 'cancelled' | 'bad-link' | 'not-saved-here' | 'board-too-large'} code */
export const failure = (code) => new ApiError({ code, detail: say(code) });

/** @type {(error: unknown, ...codes: string[]) => boolean} */
export const hasCode = (error, ...codes) => error instanceof ApiError && codes.includes(error.code);

/**
 * Returns whether the error only means that nobody waits for the answer any more.
 * @param {unknown} error
 */
export const isAbort = (error) => error instanceof DOMException && error.name === 'AbortError';
