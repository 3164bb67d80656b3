// People and the API count heaps, rows, columns, lamps, pages and steps from 1, and lists count from 0.
// Only this file converts between the two. ESLint refuses a bare `heap + 1` elsewhere.

/** @param {number} index The number that is shown for the item at this index. */
export const numberAt = (index) => index + 1;

/** @param {number} number The index of the item that is shown with this number. */
export const indexFor = (number) => number - 1;

/** @param {number} number */
export const numberAfter = (number) => number + 1;

/** @param {number} count The numbers that are shown for so many items. */
export const numbersTo = (count) => Array.from({ length: count }, (_, index) => numberAt(index));
