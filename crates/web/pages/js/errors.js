import { say } from './words.js';

/** The same request may well succeed later. */
const TRANSIENT_CODES = ['away', 'no-answer', 'database-away', 'busy', 'too-fast'];

/** A refusal by the host; or with the codes `away`, `no-answer` and `cancelled`, no answer at all. */
export class ApiError extends Error {
  /** @param {Pick<Schemas['Problem'], 'code' | 'detail' | 'line'>} problem */
  constructor({ code, detail, line }) {
    // The engine's words are made to follow "error:" as well.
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

/** @param {unknown} error Whether it only says that nobody waits for the answer any more. */
export const isAbort = (error) => error instanceof DOMException && error.name === 'AbortError';
