// Edits the state of a drawn Lambada board. The state is the link code of the whole canvas. If only part of
// the canvas is showing, a space and that size follow. So the lamps that a smaller size hides come back with
// a larger one.

import { draftCollection } from '../draft.js';
import { BLANK, asLink, decode, flipped, indexOf, placeOf, resized } from './puzzle.js';

/** @typedef {import('./puzzle.js').Puzzle} Puzzle */
/** @typedef {import('./puzzle.js').Size} Size */

export const drawings = draftCollection('lambada-draft', (state) => decode(state.split(' ')[0]));

/** @param {string} state */
const canvasIn = (state) => decode(state.split(' ')[0]) ?? BLANK;

/** @type {(canvas: Puzzle, size?: Size) => string} */
export function stateWith(canvas, { width, height } = canvas) {
  const isWhole = width === canvas.width && height === canvas.height;
  return asLink(canvas).b + (isWhole ? '' : ` ${width}x${height}`);
}

/** @param {string} state */
export function puzzleIn(state) {
  const [width, height] = state.split(' ')[1]?.split('x').map(Number) ?? [];
  return width ? resized(canvasIn(state), { width, height }) : canvasIn(state);
}

/** @type {(state: string, size: Size) => string} */
export function withSize(state, size) {
  const canvas = canvasIn(state);
  const canvasSize = {
    width: Math.max(canvas.width, size.width),
    height: Math.max(canvas.height, size.height),
  };
  return stateWith(resized(canvas, canvasSize), size);
}

/** @type {(state: string, index: number) => string} */
export function withLampFlipped(state, index) {
  const canvas = canvasIn(state);
  const shown = puzzleIn(state);
  const { x, y } = placeOf(shown, index);
  return stateWith(flipped(canvas, [indexOf(canvas, [x, y])]), shown);
}

/** @type {(state: string, target: Schemas['Target']) => string} */
export const withTarget = (state, target) => stateWith({ ...canvasIn(state), target }, puzzleIn(state));

/** @param {string} state */
export function cleared(state) {
  const shown = puzzleIn(state);
  return stateWith({ ...shown, lamps: shown.lamps.replaceAll('1', '0') });
}
