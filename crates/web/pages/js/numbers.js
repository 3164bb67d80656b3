// Provides two small helpers for numbers.

/** @param {number} count */
export const range = (count) => Array.from({ length: count }, (_, index) => index);

/** @type {(value: number, min: number, max: number) => number} */
export const clamp = (value, min, max) => Math.max(min, Math.min(value, max));
