import { ApiError, guarded, post } from '../api.js';
import { Coach } from '../coach.js';
import {
  button,
  div,
  enable,
  field,
  fill,
  form,
  gameLayout,
  h,
  icon,
  link,
  numberInput,
  onKeys,
  select,
} from '../dom.js';
import { announce, copyLink } from '../notices.js';
import { go, hashOf, settle } from '../route.js';
import { Shelf } from '../store.js';
import { say } from '../words.js';
import {
  Board,
  LONGEST_SIDE,
  asLink,
  asRequest,
  fromLink,
  indexOf,
  pressed,
  puzzleOf,
  wrongLamps,
} from './board.js';

/** @typedef {{id: string, shortest: number[], presses: number[]}} Game The id is the board's link. */

/** @type {Shelf<Game>} */
const shelf = new Shelf(
  'lambada',
  ({ id, shortest, presses }) => fromLink(id) && [...shortest, ...presses].every(Number.isInteger),
);

/** @param {string} target */
export const targetSelect = (target) =>
  select(
    [
      ['off', say('all-off')],
      ['on', say('all-on')],
    ],
    target,
  );

/** @type {(wish: Schemas['LambadaWish'], signal: AbortSignal) => Promise<string>} */
const generate = async (wish, signal) =>
  asLink(puzzleOf(await post('/lambada/generate', wish, { signal }))).b;

/** @param {Visit} visit */
async function openGame({ params, signal }) {
  const id = params.get('b') ?? shelf.find(null)?.id ?? (await generate({ size: '5x5', presses: 4 }, signal));
  const [start, known] = [fromLink(id), shelf.find(id)];
  if (!start) throw new ApiError({ code: 'bad-link', detail: say('bad-link') });
  if (known) return { start, game: known };
  const { status, presses } = await post('/lambada/solve', asRequest(start), { signal });
  if (status === 'unsolvable') throw new ApiError({ code: status, detail: say('unsolvable') });
  return {
    start,
    game: { id, shortest: presses.map((cell) => indexOf(start, cell)).sort((a, b) => a - b), presses: [] },
  };
}

/** @type {(start: import('./board.js').Puzzle, presses: number, signal: AbortSignal) => HTMLFormElement} */
function newBoardForm(start, fewest, signal) {
  const [width, height, target] = [
    numberInput(1, LONGEST_SIDE, start.width),
    numberInput(1, LONGEST_SIDE, start.height),
    targetSelect(start.target),
  ];
  const presses = numberInput(1, LONGEST_SIDE ** 2, fewest > 0 && fewest < 8 ? fewest : undefined);
  [width.required, height.required, presses.placeholder] = [true, true, say('any')];
  const submit = guarded(async () => {
    const wish = { size: `${width.value}x${height.value}`, presses: presses.valueAsNumber || undefined };
    go('/lambada', { b: await generate({ ...wish, target: target.value === 'on' ? 'on' : 'off' }, signal) });
  });
  const fields = [
    field(say('width'), width),
    field(say('height'), height),
    field(say('target'), target),
    field(say('fewest-presses'), presses),
  ];
  return form(submit, div('fields', ...fields), h('button', {}, say('new-board')));
}

/** @type {Page} */
export async function playLambada(visit) {
  const { start, game } = await openGame(visit);
  const now = () => game.presses.reduce(pressed, start);
  /** @type {{hint?: Schemas['LambadaHint'], stage: number} | null} While it has no hint, the replay runs. */
  let help = null;

  const board = new Board(
    start,
    (index) => wrongLamps(now()) > 0 && (!help || help.hint) && setPresses([...game.presses, index]),
  );
  const [score, outcome, again] = [
    h('strong'),
    div('message stack'),
    newBoardForm(start, game.shortest.length, visit.signal),
  ];
  const nextHint = guarded(async () => {
    const before = game.presses;
    const hint = help?.hint ?? (await post('/lambada/hint', asRequest(now()), visit));
    if (game.presses !== before) return;
    help = { hint, stage: Math.min(help?.hint ? help.stage + 1 : 1, hint.stages.length) };
    coach.show(hint.stages.slice(0, help.stage), help.stage < hint.stages.length && say('tell-more'));
    draw();
  });
  const coach = new Coach(
    () => (help?.hint ? nextHint() : replay((help?.stage ?? 0) + 1)),
    () => setPresses(game.presses),
  );
  const undo = button([icon('undo'), say('undo')], () => setPresses(game.presses.slice(0, -1)));

  function draw() {
    const [position, count, minimum] = [now(), game.presses.length, game.shortest.length];
    const [press, left] = [help?.hint?.press, wrongLamps(position)];
    board.draw(
      position,
      press && help
        ? { row: help.stage >= 2 ? press[1] : 0, presses: help.stage === 3 ? [indexOf(start, press)] : [] }
        : {},
    );
    score.textContent = say('score', { count, minimum });
    const text = left
      ? say(start.target === 'on' ? 'goal-on' : 'goal-off', { left })
      : say(count === minimum ? 'perfect' : 'solved-longer', { count, minimum });
    fill(
      outcome,
      h('p', {}, text),
      !left && button(say('another-board'), () => again.requestSubmit(), { class: 'primary' }),
    ).classList.toggle('good', !left);
    outcome.hidden = !!help;
    enable(undo, count > 0);
    return text;
  }

  /** @param {number[]} presses */
  function setPresses(presses) {
    [game.presses, help] = [presses, null];
    shelf.keep(game);
    coach.hide(board.focus);
    announce(`${draw()} ${score.textContent}`);
  }

  /** @param {number} stage The presses made so far. The player's own stay as they are. */
  function replay(stage) {
    const [next, total] = [game.shortest.slice(stage, stage + 1), game.shortest.length];
    [help, outcome.hidden] = [{ stage }, true];
    board.draw(game.shortest.slice(0, stage).reduce(pressed, start), { presses: next });
    const place = { x: (next[0] % start.width) + 1, y: start.height - Math.floor(next[0] / start.width) };
    coach.show(
      [
        next.length
          ? say('replay-step', { number: stage + 1, total, ...place })
          : say('replay-done', { total }),
      ],
      next.length > 0 && say('next'),
    );
  }

  onKeys(visit.signal, ({ key, ctrlKey, metaKey }) =>
    ctrlKey || metaKey ? key === 'z' && (undo.click(), true) : key === 'h' && nextHint(),
  );
  settle('/lambada', { b: game.id });
  shelf.keep(game);
  draw();
  const tools = div(
    'tools',
    undo,
    button([icon('restart'), say('restart')], () => setPresses([])),
    button([icon('play'), say('replay')], () => replay(0)),
    button([icon('hint'), say('hint')], nextHint, { class: 'primary' }),
  );
  const links = div(
    'links',
    button(say('share-puzzle'), () => copyLink(hashOf('/lambada', asLink(start)))),
    button(say('share-position'), () => copyLink(hashOf('/lambada', asLink(now())))),
  );
  const title = `${say('lambada')} ${start.width}×${start.height}`;
  const far = [
    h('p', { class: 'soft' }, say('lambada-rules')),
    div('card', again),
    links,
    link(say('solve-and-judge'), hashOf('/lambada/solve', asLink(start))),
  ];
  return {
    title,
    body: [gameLayout(board.element, [h('h1', {}, title), score], [coach.element, outcome, tools], far)],
  };
}
