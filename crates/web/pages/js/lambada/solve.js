// Drawing or uploading a board, solving it, and judging an answer.

import { guarded, post, postForFile } from '../api.js';
import { base64, button, div, download, field, fill, gameLayout, h, numberInput, range } from '../dom.js';
import { announce } from '../notices.js';
import { go, settle } from '../route.js';
import { load, save } from '../store.js';
import { say } from '../words.js';
import { Board, LONGEST_SIDE, asLink, asRequest, flipped, fromLink, indexOf, puzzleOf } from './board.js';
import { targetSelect } from './play.js';

/** @typedef {import('./board.js').Puzzle} Puzzle */

/** @type {Page} */
export async function solveLambada({ params, signal }) {
  /** @type {Puzzle} */
  let puzzle = fromLink(params.get('b') ?? load('lambada-draft', '')) ?? {
    width: 9,
    height: 9,
    target: 'off',
    lamps: '0'.repeat(81),
  };
  /** @type {Board | null} Larger boards are solved and judged, but not drawn. */
  let board = null;
  const [stage, finding] = [h('div'), div('stack')];
  const [width, height, target] = [
    numberInput(1, LONGEST_SIDE),
    numberInput(1, LONGEST_SIDE),
    targetSelect('off'),
  ];

  /** @param {Puzzle} next */
  function change(next) {
    const fits = Math.max(next.width, next.height) <= LONGEST_SIDE;
    if (!board || next.width !== puzzle.width || next.height !== puzzle.height) {
      board = fits ? new Board(next, (index) => change(flipped(puzzle, [index]))) : null;
      fill(
        stage,
        board?.element ??
          h('p', { class: 'message' }, say('too-large-to-draw', { width: next.width, height: next.height })),
      );
    }
    puzzle = next;
    [width.valueAsNumber, height.valueAsNumber, target.value] = [next.width, next.height, next.target];
    if (fits) (save('lambada-draft', asLink(next).b), settle('/lambada/solve', asLink(next)));
    board?.draw(next);
    fill(finding);
  }

  /** @type {(kind: string, texts: string[], ...more: HTMLElement[]) => void} */
  function tell(kind, texts, ...more) {
    fill(
      finding,
      div(`message stack ${kind}`, ...texts.map((text) => h('p', {}, text))),
      ...more,
    ).scrollIntoView({ block: 'nearest' });
    announce(texts.join(' '));
  }
  const complain = (/** @type {string} */ text) => tell('bad', [text]);
  const indexes = (/** @type {number[][]} */ cells = []) => cells.map((cell) => indexOf(puzzle, cell));

  /** What is drawn stays, from the bottom left. */
  function resize() {
    if (!width.reportValidity() || !height.reportValidity() || !width.value || !height.value) return;
    const [wide, high] = [width.valueAsNumber, height.valueAsNumber];
    const kept = (/** @type {number} */ x, /** @type {number} */ y) =>
      x <= puzzle.width && y <= puzzle.height ? puzzle.lamps[indexOf(puzzle, [x, y])] : '0';
    change({
      ...puzzle,
      width: wide,
      height: high,
      lamps: range(wide * high)
        .map((index) => kept((index % wide) + 1, high - Math.floor(index / wide)))
        .join(''),
    });
  }

  const solve = guarded(async () => {
    const request = asRequest(puzzle);
    const { count, presses, witness } = await post('/lambada/solve', request, { signal });
    const getAnswer = guarded(async () =>
      download(await postForFile('/lambada/solve', { ...request, format: 'cik' }), 'lambada.cik'),
    );
    board?.draw(puzzle, { presses: indexes(presses), flagged: indexes(witness) });
    const actions = div(
      'links',
      button(say('download-cik'), getAnswer),
      !!board && !!count && button(say('play-this'), () => go('/lambada', asLink(puzzle))),
    );
    tell(
      witness ? 'bad' : 'good',
      witness ? [say('unsolvable'), say('witness')] : [say('minimum-is', { count: count ?? 0 })],
      actions,
    );
  }, complain);

  /** @type {(label: string, use: (content: string) => Promise<unknown>) => HTMLElement} */
  function upload(label, use) {
    const input = h('input', { type: 'file' });
    const read = async () =>
      input.files?.[0] && use(await base64(input.files[0])).finally(() => (input.value = ''));
    input.addEventListener('change', guarded(read, complain));
    return field(label, input);
  }
  const files = div(
    'card stack',
    upload(say('upload-gir'), async (file) => {
      change(puzzleOf(await post('/lambada/read', { puzzle: file, encoding: 'base64' }, { signal })));
      await solve();
    }),
    upload(say('upload-cik'), async (answer) => {
      const { verdict, score, text, lamps_left } = await post(
        '/lambada/judge',
        { puzzle: btoa(asRequest(puzzle).puzzle), answer, encoding: 'base64' },
        { signal },
      );
      board?.draw(puzzle, { flagged: indexes(lamps_left) });
      tell(score > 0 ? 'good' : 'bad', [
        `${say(verdict)} ${say('points', { points: Math.round(1000 * score) / 10 })}`,
        text,
      ]);
    }),
    button(say('download-gir'), () => download(new Blob([asRequest(puzzle).puzzle]), 'lambada.gir')),
  );

  [width, height].forEach((input) => input.addEventListener('change', resize));
  target.addEventListener('change', () =>
    change({ ...puzzle, target: target.value === 'on' ? 'on' : 'off' }),
  );
  change(puzzle);
  const near = [
    div(
      'links',
      button(say('clear'), () => change({ ...puzzle, lamps: puzzle.lamps.replaceAll('1', '0') })),
      button(say('solve'), solve, { class: 'primary' }),
    ),
    finding,
  ];
  const far = [
    h('p', { class: 'soft' }, say('draw-help')),
    div(
      'card fields',
      field(say('width'), width),
      field(say('height'), height),
      field(say('target'), target),
    ),
    files,
  ];
  return {
    title: say('solve-and-judge'),
    body: [gameLayout(stage, [h('h1', {}, say('solve-and-judge'))], near, far)],
  };
}
