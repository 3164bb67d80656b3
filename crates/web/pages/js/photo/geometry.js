// Works with the four corners of a grid in a picture.

/** @typedef {number[]} Point It is x and y, in the picture's pixels. */

/**
 * Returns the outermost of a grid's crossings, clockwise from its top left.
 * @param {Point[]} crossings
 */
export function cornersOf(crossings) {
  const count = crossings.length;
  const lines = Math.sqrt(count);
  return [0, lines - 1, count - 1, count - lines].map((index) => crossings[index]);
}

/**
 * Returns a square in the middle of a picture, from which the player can start.
 * @type {(size: {width: number, height: number}) => Point[]}
 */
export function middleSquare({ width, height }) {
  const reach = 0.35 * Math.min(width, height);
  return [
    [width / 2 - reach, height / 2 - reach],
    [width / 2 + reach, height / 2 - reach],
    [width / 2 + reach, height / 2 + reach],
    [width / 2 - reach, height / 2 + reach],
  ];
}

/**
 * Sorts corners around their middle, since the player may drag any of them to any corner of the grid.
 * @param {Point[]} corners
 */
export function clockwise(corners) {
  const middle = [0, 1].map((axis) => corners.reduce((sum, point) => sum + point[axis], 0) / corners.length);
  const angleOf = (/** @type {Point} */ [x, y]) => Math.atan2(y - middle[1], x - middle[0]);
  return [...corners].sort((one, other) => angleOf(one) - angleOf(other));
}

/** @type {(corners: Point[], point: Point) => number} */
export function indexOfNearest(corners, point) {
  const distances = corners.map(([x, y]) => Math.hypot(x - point[0], y - point[1]));
  return distances.indexOf(Math.min(...distances));
}
