// Builds the home page, which has a card for each game and tool.

import { courseButton } from './course/pages.js';
import { div, h, link, svg } from './dom.js';
import { hasServer } from './host.js';
import { range } from './numbers.js';
import { sharedForm } from './pasted-links.js';
import { say } from './words.js';

/** @param {SVGElement[]} shapes */
const art = (shapes) =>
  svg('svg', { class: 'art', viewBox: '-12 -12 184 120', 'aria-hidden': 'true' }, ...shapes);

/**
 * Returns the centre of a tile in a picture that is five tiles wide and three high.
 * @param {number} index
 */
const centre = (index) => ({ x: 16 + 32 * (index % 5), y: 16 + 32 * Math.floor(index / 5) });

const sudokuArt = () =>
  art(
    [...'53  76 ?95 98 6'].flatMap((digit, index) => {
      const { x, y } = centre(index);
      return [
        svg('rect', {
          x: x - 15,
          y: y - 15,
          width: 30,
          height: 30,
          rx: 4,
          class: digit === '?' ? 'found' : 'tile',
        }),
        svg('text', { x, y: y + 6 }, digit),
      ];
    }),
  );

const lambadaArt = () =>
  art(
    range(15).map((index) => {
      const isLit = [1, 5, 6, 7, 11, 9, 13, 14].includes(index);
      return svg('circle', {
        cx: centre(index).x,
        cy: centre(index).y,
        r: isLit ? 13 : 8,
        class: isLit ? 'lit' : 'dark',
      });
    }),
  );

const nimArt = () =>
  art(
    [0, 1, 5, 6, 7, 8, 10, 11, 12, 13, 14].map((index) =>
      svg('circle', {
        cx: centre(index).x,
        cy: centre(index).y,
        r: 12,
        class: index > 12 ? 'gone' : 'pebble',
      }),
    ),
  );

/** @type {(picture: SVGElement | null, title: string, text: string, ...actions: HTMLElement[]) => HTMLElement} */
const card = (picture, title, text, ...actions) =>
  h(
    'li',
    { class: 'card' },
    picture,
    h('h2', {}, title),
    h('p', { class: 'soft' }, text),
    div('row', ...actions),
  );

/** @type {Page} */
export async function home() {
  const play = (/** @type {string} */ hash) => link(say('play'), hash, 'button primary');
  return {
    title: `hamle: ${say('tagline')}`,
    body: [
      div(
        'hero',
        h('h1', {}, say('tagline')),
        h('p', { class: 'soft' }, say('promise')),
        div('row', courseButton(), link(say('all-units'), '#/course')),
      ),
      h(
        'ul',
        { class: 'cards' },
        card(
          sudokuArt(),
          say('sudoku'),
          say('sudoku-pitch'),
          play('#/sudoku'),
          link(say('learn'), '#/sudoku/learn'),
          link(say('stuck'), '#/sudoku/enter'),
          link(say('from-photo'), '#/sudoku/photo'),
        ),
        card(
          lambadaArt(),
          say('lambada'),
          say('lambada-pitch'),
          play('#/lambada'),
          link(say('learn'), '#/lambada/learn'),
          link(say('solve-and-judge'), '#/lambada/solve'),
        ),
        card(nimArt(), say('nim-long'), say('nim-pitch'), play('#/nim/play'), link(say('learn'), '#/nim')),
      ),
      h(
        'ul',
        { class: 'cards' },
        hasServer &&
          card(null, say('online-long'), say('online-pitch'), link(say('find-opponent'), '#/online')),
        card(null, say('sheets'), say('sheets-pitch'), link(say('make-sheets'), '#/sheets')),
        card(null, say('my-games'), say('my-games-help'), link(say('resume'), '#/my-games')),
        h('li', { class: 'card' }, h('h2', {}, say('open-shared')), sharedForm()),
      ),
    ],
  };
}
