// Converts between indexes and the numbers that people see.
// People and the API count heaps, rows, columns, lamps, pages and steps from 1, and lists count from 0.
// Only this file converts between the two. ESLint refuses a bare `heap + 1` elsewhere.

/**
 * Returns the number that is shown for the item at this index.
 * @param {number} index
 */
export const numberAt = (index) => index + 1;

/**
 * Returns the index of the item that is shown with this number.
 * @param {number} number
 */
export const indexFor = (number) => number - 1;

/** @param {number} number */
export const numberAfter = (number) => number + 1;

/** @param {number} number */
export const numberBefore = (number) => number - 1;

/**
 * Returns the numbers from 1 to `count`.
 * @param {number} count
 */
export const numbersTo = (count) => Array.from({ length: count }, (_, index) => numberAt(index));
