// Playing Nim against a bot or a friend: what each button and key does.

import { guarded, post } from '../api.js';
import { onUndoAndHintKeys } from '../keys.js';
import { copyLink } from '../sharing.js';
import { hashOf, settle } from '../route.js';
import { achieve } from '../store.js';
import { asLink, openGame, shelf, startNim } from './games.js';
import { PlayView } from './play-view.js';

/** @typedef {Omit<NonNullable<Sent<Operation<'/nim/play', 'post'>>>, 'game'>} Action */

const BOT_PAUSE_MS = 650;

class Play {
  #saved;
  #signal;
  /** @type {{stages: string[], shown: number} | null} */
  #hint = null;
  #botTimer = 0;

  /**
   * @param {import('./games.js').Saved} saved
   * @param {Schemas['View']} position
   * @param {AbortSignal} signal
   */
  constructor(saved, position, signal) {
    this.#saved = saved;
    this.#signal = signal;
    this.position = position;
    /** @type {PlayView} */
    this.view = new PlayView(this);
  }

  /** @param {Schemas['View']} position */
  show(position) {
    const { game, to_move, winner } = position;
    this.position = position;
    shelf.keep({ ...this.#saved, game });
    this.closeHint();
    this.view.draw(position);
    if (winner === 'you') achieve(`nim-${game.mode}-${game.opponent}`);
    clearTimeout(this.#botTimer);
    if (to_move === 'bot') this.#botTimer = setTimeout(() => this.#letBotMove(), BOT_PAUSE_MS);
  }

  /** @param {Schemas['Take']} move */
  move(move) {
    this.#send({ move });
  }

  undo() {
    this.#send({ undo: true });
  }

  hint = guarded(async () => {
    const asked = this.position;
    const { stages } =
      this.#hint ?? (await post('/nim/hint', { game: asked.game }, { signal: this.#signal }));
    if (this.position !== asked || stages.length === 0) return;
    const shown = Math.min((this.#hint?.shown ?? 0) + 1, stages.length);
    this.#hint = { stages, shown };
    this.view.showHint(stages, shown);
  });

  closeHint() {
    this.#hint = null;
    this.view.hideHint();
  }

  startAgain() {
    startNim(this.#saved.setup);
  }

  share() {
    copyLink(hashOf('/nim/play', asLink(this.position)));
  }

  #letBotMove() {
    if (!this.#signal.aborted) this.#send({ bot: true });
  }

  #send = guarded(async (/** @type {Action} */ action) => {
    const request = { game: this.position.game, ...action };
    this.show(await post('/nim/play', request, { signal: this.#signal }));
  });
}

/** @type {Page} */
export async function playNim(visit) {
  const { signal } = visit;
  const saved = await openGame(visit);
  const position = await post('/nim/play', { game: saved.game }, { signal });
  const play = new Play(saved, position, signal);
  addEventListener('reconnected', () => play.show(play.position), { signal });
  onUndoAndHintKeys(signal, play.view.undo, play.view.hint);
  settle('/nim/play', { g: saved.id });
  play.show(position);
  return play.view.page(position);
}
