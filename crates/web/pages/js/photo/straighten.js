// Draws a photographed grid as an upright square. Each cell is mapped by itself, so curved paper comes out flat.

import { range } from '../numbers.js';
import { contextOf } from './picture.js';

/** @typedef {import('./geometry.js').Point} Point */

const SQUARE_PX = 1080;

/**
 * Returns the affine map that takes the unit square closest to a cell's corners.
 * @type {(topLeft: Point, topRight: Point, bottomLeft: Point, bottomRight: Point) => DOMMatrix}
 */
function mapOnto(topLeft, topRight, bottomLeft, bottomRight) {
  const axes = [0, 1];
  const across = axes.map((at) => (topRight[at] - topLeft[at] + bottomRight[at] - bottomLeft[at]) / 2);
  const down = axes.map((at) => (bottomLeft[at] - topLeft[at] + bottomRight[at] - topRight[at]) / 2);
  const origin = axes.map((at) => (3 * topLeft[at] + topRight[at] + bottomLeft[at] - bottomRight[at]) / 4);
  return new DOMMatrix([...across, ...down, ...origin]);
}

/**
 * `crossings` are those of the grid's lines in the picture, row by row.
 * @type {(picture: HTMLCanvasElement, crossings: Point[]) => HTMLCanvasElement}
 */
export function straighten(picture, crossings) {
  const lines = Math.sqrt(crossings.length);
  const side = lines - 1;
  const pitch = SQUARE_PX / side;
  const square = document.createElement('canvas');
  square.width = square.height = SQUARE_PX;
  const context = contextOf(square);
  // The cells are filled with the picture, because WebKit on OpenGL skews a turned image that is clipped.
  context.fillStyle = /** @type {CanvasPattern} */ (context.createPattern(picture, 'no-repeat'));
  for (const down of range(side)) {
    for (const across of range(side)) {
      const top = down * lines + across;
      const bottom = top + lines;
      const map = mapOnto(crossings[top], crossings[top + 1], crossings[bottom], crossings[bottom + 1]);
      const { a, b, c, d, e, f } = map.inverse();
      context.setTransform(pitch, 0, 0, pitch, across * pitch, down * pitch);
      context.beginPath();
      context.rect(0, 0, 1, 1);
      context.transform(a, b, c, d, e, f);
      context.fill();
    }
  }
  return square;
}

/**
 * Fills `target` with one cell of a straightened grid.
 * @type {(target: HTMLCanvasElement, square: HTMLCanvasElement, index: number, side: number) => void}
 */
export function copyCell(target, square, index, side) {
  const pitch = square.width / side;
  // Setting the size also clears the canvas.
  target.width = target.height = pitch;
  contextOf(target).drawImage(square, -pitch * (index % side), -pitch * Math.floor(index / side));
}
