// Shows a picture with four corners that can be dragged, tapped into place, or moved with the arrow keys.

import { div, h, svg } from '../dom.js';
import { clamp } from '../numbers.js';
import { numberAt } from '../ordinals.js';
import { say } from '../words.js';
import { clockwise, indexOfNearest } from './geometry.js';

/** @typedef {import('./geometry.js').Point} Point */

/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** An arrow key moves a corner by these shares of the picture's longer side. */
const STEPS = { plain: 0.005, withShift: 0.04 };

export class CornerFrame {
  #picture;
  #corners;
  #handles;
  /** A light line lies on a dark one, so that the outline shows on any picture. */
  #outlines = [svg('polygon', { class: 'under' }), svg('polygon', {})];

  /**
   * @param {HTMLCanvasElement} picture
   * @param {Point[]} corners They are changed in place.
   */
  constructor(picture, corners) {
    const { width, height } = picture;
    this.#picture = picture;
    this.#corners = corners;
    this.#handles = corners.map((_, index) => this.#handle(index));
    picture.setAttribute('role', 'img');
    picture.setAttribute('aria-label', say('your-picture'));
    // A phone would move a click to the nearest button. A touch that scrolls ends without this event.
    const onpointerup = (/** @type {PointerEvent} */ event) => {
      if (event.button !== 0) return;
      const point = this.#pointOf(event);
      this.#move(indexOfNearest(corners, point), point);
    };
    const outline = svg(
      'svg',
      { viewBox: `0 0 ${width} ${height}`, 'aria-hidden': 'true', onpointerup },
      ...this.#outlines,
    );
    this.element = div('corner-frame', picture, outline, ...this.#handles);
    this.element.style.setProperty('--aspect', String(width / height));
    // A grid that is cut off has corners outside the picture, where they could not be reached.
    for (const [index, corner] of corners.entries()) this.#move(index, corner);
  }

  /** @param {number} index */
  #handle(index) {
    /** The corner keeps this distance from the pointer, so that a finger need not cover it. */
    let grip = [0, 0];
    const onpointerdown = (/** @type {PointerEvent} */ event) => {
      grip = this.#pointOf(event).map((value, axis) => this.#corners[index][axis] - value);
      handle.setPointerCapture(event.pointerId);
    };
    const onpointermove = (/** @type {PointerEvent} */ event) => {
      if (!handle.hasPointerCapture(event.pointerId)) return;
      const point = this.#pointOf(event).map((value, axis) => value + grip[axis]);
      this.#move(index, point);
    };
    const onkeydown = (/** @type {KeyboardEvent} */ event) => this.#moveByKey(index, event);
    /** @type {HTMLButtonElement} */
    const handle = h('button', { type: 'button', class: 'corner', onpointerdown, onpointermove, onkeydown });
    return handle;
  }

  /** @type {(index: number, event: KeyboardEvent) => void} */
  #moveByKey(index, event) {
    const direction = ARROWS[event.key];
    if (!direction || event.altKey) return;
    event.preventDefault();
    const { width, height } = this.#picture;
    const step = Math.max(width, height) * (event.shiftKey ? STEPS.withShift : STEPS.plain);
    const point = this.#corners[index].map((value, axis) => value + step * direction[axis]);
    this.#move(index, point);
  }

  /** @type {(event: MouseEvent) => Point} */
  #pointOf({ clientX, clientY }) {
    const box = this.#picture.getBoundingClientRect();
    const scale = this.#picture.width / box.width;
    return [(clientX - box.left) * scale, (clientY - box.top) * scale];
  }

  /** @type {(index: number, point: Point) => void} */
  #move(index, [x, y]) {
    const { width, height } = this.#picture;
    const corner = [clamp(x, 0, width), clamp(y, 0, height)];
    const across = (100 * corner[0]) / width;
    const down = (100 * corner[1]) / height;
    const handle = this.#handles[index];
    this.#corners[index] = corner;
    handle.style.left = `${across}%`;
    handle.style.top = `${down}%`;
    handle.setAttribute(
      'aria-label',
      say('corner-at', { number: numberAt(index), across: Math.round(across), down: Math.round(down) }),
    );
    for (const outline of this.#outlines) outline.setAttribute('points', clockwise(this.#corners).join(' '));
  }
}
