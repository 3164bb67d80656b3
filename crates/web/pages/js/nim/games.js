// Saved Nim games, and where new ones come from.

import { badLink, guarded, post } from '../api.js';
import { go } from '../route.js';
import { Shelf } from '../store.js';
import { MODES, OPPONENTS } from './names.js';

/** @typedef {NonNullable<Sent<Operation<'/nim/start', 'post'>>>} Setup */
/** @typedef {{id: string, game: Schemas['Game'], setup: Setup}} Saved */

/** @type {Shelf<Saved>} */
export const shelf = new Shelf(
  'nim',
  ({ game, setup }) => setup && game.heaps.length > 0 && game.moves.every(({ take }) => take > 0),
);

/** @type {(setup: Setup, signal?: AbortSignal) => Promise<string>} Gives the new game's id. */
async function begin(setup, signal) {
  const { game } = await post('/nim/start', setup, { signal });
  const id = game.seed.toString(36);
  shelf.keep({ id, game, setup });
  return id;
}

export const startNim = guarded(async (/** @type {Setup} */ setup) =>
  go('/nim/play', { g: await begin(setup) }),
);

/** @param {Schemas['View']} view A game that is over is shared from its start. */
export function asLink({ game, heaps, to_move }) {
  return {
    mode: game.mode,
    heaps: (to_move ? heaps : game.heaps).join('-'),
    limit: game.limit ?? '',
    misere: game.misere ? 1 : '',
    bot: game.opponent,
  };
}

/** @type {(params: URLSearchParams) => Setup | null} */
function fromLink(params) {
  const heaps = params.get('heaps');
  if (!heaps) return null;
  return {
    mode: MODES.find((mode) => mode === params.get('mode')),
    heaps: heaps.split('-').map(Number),
    limit: Number(params.get('limit')) || undefined,
    misere: params.has('misere'),
    opponent: OPPONENTS.find((id) => id === params.get('bot')),
  };
}

/**
 * A shared position by `heaps`, a saved game by `g`, or else the latest game or a first one.
 * @param {Visit} visit
 */
export async function openGame({ params, signal }) {
  const shared = fromLink(params);
  const known = !shared && (shelf.find(params.get('g')) ?? shelf.find(null));
  if (known) return known;
  const begun = shelf.find(await begin(shared ?? { mode: '21', opponent: 'easy' }, signal));
  if (!begun) throw badLink();
  return begun;
}
