/** @param {number} count */
export const range = (count) => Array.from({ length: count }, (_, index) => index);

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.max(least, Math.min(value, most));
