// Draws the quiet patterns of a board's size. A pattern that is chosen is ringed on the board itself.

import { button, div, h, svg } from '../dom.js';
import { range } from '../numbers.js';
import { numberAt } from '../ordinals.js';
import { say } from '../words.js';
import { indexOf } from './puzzle.js';

/** @type {(size: import('./puzzle.js').Size, presses: number[]) => SVGElement} */
function picture({ width, height }, presses) {
  const squares = range(width * height).map((index) =>
    svg('rect', {
      x: index % width,
      y: Math.floor(index / width),
      width: 0.85,
      height: 0.85,
      class: presses.includes(index) && 'pressed',
    }),
  );
  return svg('svg', { viewBox: `0 0 ${width} ${height}`, 'aria-hidden': 'true' }, ...squares);
}

/**
 * @param {import('./puzzle.js').Size} size
 * @param {number[][][]} patterns Each lists its buttons.
 * @param {(presses: number[]) => void} onChoose It gets none when the choice is taken back.
 */
export function patternChoice(size, patterns, onChoose) {
  const buttons = patterns.map((cells, index) => {
    const presses = cells.map((cell) => indexOf(size, cell));
    const label = say('pattern', { number: numberAt(index), count: presses.length });
    const choose = () => {
      const wasChosen = buttons[index].getAttribute('aria-pressed') === 'true';
      for (const other of buttons)
        other.setAttribute('aria-pressed', String(other === buttons[index] && !wasChosen));
      onChoose(wasChosen ? [] : presses);
    };
    return button([picture(size, presses), label], choose, { 'aria-pressed': 'false' });
  });
  const help = h('p', { class: 'soft' }, say('patterns-help'));
  return buttons.length > 0 && div('stack', div('patterns', ...buttons), help);
}
