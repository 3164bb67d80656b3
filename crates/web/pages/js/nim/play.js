import { ApiError, guarded, post } from '../api.js';
import { Coach } from '../coach.js';
import { button, div, enable, fill, gameLayout, h, icon, link, onKeys } from '../dom.js';
import { announce, copyLink } from '../notices.js';
import { go, hashOf, settle } from '../route.js';
import { Shelf, achieve } from '../store.js';
import { say } from '../words.js';
import { Table, modeName, reviewCard } from './table.js';

/** @typedef {Sent<Operation<'/nim/start', 'post'>>} Setup */

const BOT_PAUSE_MS = 650;
export const MODES = /** @type {const} */ (['21', 'count', 'limit', 'heaps']);
export const OPPONENTS = /** @type {const} */ (['easy', 'medium', 'hard', 'friend']);

/** @type {Shelf<{id: string, game: Schemas['Game'], setup: Setup}>} */
const shelf = new Shelf(
  'nim',
  ({ game, setup }) => setup && game.heaps.length > 0 && game.moves.every(({ take }) => take > 0),
);

/** @type {(setup: Setup, signal?: AbortSignal) => Promise<string>} Gives the new game's id. */
async function begin(setup, signal) {
  const { game } = await post('/nim/start', setup, { signal });
  shelf.keep({ id: game.seed.toString(36), game, setup });
  return game.seed.toString(36);
}

export const startNim = guarded(async (/** @type {Setup} */ setup) =>
  go('/nim/play', { g: await begin(setup) }),
);

/** @param {Schemas['Opponent']} id */
export const opponentName = (id) =>
  id === 'friend' || id === 'online'
    ? say('friend')
    : say('bot-level', { level: say(id).toLocaleLowerCase(document.documentElement.lang) });

/**
 * A saved game by `g`, a shared position by `heaps`, or else the latest game.
 * @param {Visit} visit
 */
async function openGame({ params, signal }) {
  const shared = params.get('heaps') && {
    mode: MODES.find((mode) => mode === params.get('mode')),
    heaps: params.get('heaps')?.split('-').map(Number),
    limit: Number(params.get('limit')) || undefined,
    misere: params.has('misere'),
    opponent: OPPONENTS.find((id) => id === params.get('bot')),
  };
  const saved =
    (!shared && (shelf.find(params.get('g')) ?? shelf.find(null))) ||
    shelf.find(await begin(shared || { mode: '21', opponent: 'easy' }, signal));
  if (!saved) throw new ApiError({ code: 'bad-link', detail: say('bad-link') });
  return saved;
}

/** @type {Page} */
export async function playNim(visit) {
  const [saved, { signal }] = [await openGame(visit), visit];
  let view = await post('/nim/play', { game: saved.game }, { signal });
  /** @type {{stages: string[], shown: number} | null} */
  let hint = null;
  let botTimer = 0;

  /** @param {Omit<NonNullable<Sent<Operation<'/nim/play', 'post'>>>, 'game'>} action */
  const send = async (action) => show(await post('/nim/play', { game: view.game, ...action }, { signal }));
  const act = guarded(send);
  const table = new Table((move) => act({ move }));
  const [state, review] = [div('message stack'), h('div')];
  const nextHint = guarded(async () => {
    const asked = view;
    const { stages } = hint ?? (await post('/nim/hint', { game: view.game }, { signal }));
    if (view !== asked || stages.length === 0) return;
    hint = { stages, shown: Math.min((hint?.shown ?? 0) + 1, stages.length) };
    coach.show(stages.slice(0, hint.shown), hint.shown < stages.length && say('tell-more'));
  });
  const closeHint = () => ((hint = null), coach.hide(table.element));
  /** @type {Coach} */
  const coach = new Coach(nextHint, closeHint);
  const undo = button([icon('undo'), say('undo')], () => act({ undo: true }));
  const ask = button([icon('hint'), say('hint')], nextHint, { class: 'primary' });

  /** @param {Schemas['View']} next */
  function show(next) {
    const { game, to_move, winner, recent, text } = (view = next);
    shelf.keep({ ...saved, game });
    closeHint();
    table.draw(view, !!to_move && to_move !== 'bot');
    const again = winner && button(say('play-again'), () => startNim(saved.setup), { class: 'primary' });
    fill(
      state,
      recent.length > 0 && h('p', {}, recent.join(' ')),
      h('strong', {}, text),
      again,
    ).classList.toggle('good', winner === 'you');
    fill(review, view.review && reviewCard(view.review));
    enable(undo, game.moves.length > +game.opponent_first);
    enable(ask, !!to_move && to_move !== 'bot');
    announce(`${recent.at(-1) ?? view.rules} ${text}`);
    if (winner === 'you') achieve(`nim-${game.mode}-${game.opponent}`);
    clearTimeout(botTimer);
    if (to_move === 'bot') botTimer = setTimeout(() => signal.aborted || act({ bot: true }), BOT_PAUSE_MS);
  }

  function share() {
    const { mode, limit, misere, opponent } = view.game;
    const heaps = (view.to_move ? view.heaps : view.game.heaps).join('-');
    copyLink(
      hashOf('/nim/play', { mode, heaps, limit: limit ?? '', misere: misere ? 1 : '', bot: opponent }),
    );
  }

  addEventListener('reconnected', () => show(view), { signal });
  onKeys(signal, ({ key, ctrlKey, metaKey }) =>
    ctrlKey || metaKey ? key === 'z' && (undo.click(), true) : key === 'h' && (ask.click(), true),
  );
  settle('/nim/play', { g: saved.id });
  show(view);
  const title = modeName(view.game.mode);
  const near = [
    coach.element,
    h('p', { class: 'rules' }, view.rules),
    state,
    review,
    div(
      'tools',
      undo,
      button([icon('restart'), say('new-game')], () => startNim(saved.setup)),
      ask,
    ),
  ];
  const far = [div('links', link(say('other-games'), '#/nim'), button(say('share-position'), share))];
  return {
    title,
    body: [
      gameLayout(
        table.element,
        [h('h1', {}, title), h('span', { class: 'soft' }, opponentName(view.game.opponent))],
        near,
        far,
      ),
    ],
  };
}
