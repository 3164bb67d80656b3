// Playing Nim against a bot or a friend: what each button and key does.

import { post } from '../api.js';
import { onCommandKeys } from '../keys.js';
import { hashOf, settle } from '../route.js';
import { copyLink } from '../sharing.js';
import { onOtherTabs } from '../store.js';
import { Task } from '../task.js';
import { openGame, shelf, starting } from './games.js';
import { asLink } from './link.js';
import { PlayView } from './play-view.js';
import { countWin } from './stages.js';

/** @typedef {Omit<NonNullable<Sent<Operation<'/nim/play', 'post'>>>, 'game'>} Action */

/** Before the bot moves; and between two players, so that a double tap is one move. */
const PAUSE_MS = 650;

class Play {
  #saved;
  /** @type {{stages: string[], shown: number} | null} */
  #hint = null;
  #pause = 0;
  /** @type {Action | null} What was sent and has had no answer. */
  #unanswered = null;

  #sending = new Task(
    async (signal, /** @type {Action} */ action) => {
      const { game } = this.position;
      this.#unanswered = action;
      const isOvertaken = () => JSON.stringify(this.#stored()) !== JSON.stringify(game);
      let position = await post('/nim/play', { game, ...action }, { signal });
      // What another tab has played meanwhile stands.
      if (isOvertaken()) position = await post('/nim/play', { game: this.#stored() }, { signal });
      this.show(position, !!action.move);
    },
    (text) => this.view.showFailure(text),
  );

  #asking = new Task(async (signal) => {
    const { stages } = await post('/nim/hint', { game: this.position.game }, { signal });
    if (stages.length > 0) this.#tell(stages, 1);
  });

  /**
   * @param {import('./games.js').Saved} saved
   * @param {Schemas['View']} position
   */
  constructor(saved, position) {
    this.#saved = saved;
    this.position = position;
    /** @type {PlayView} */
    this.view = new PlayView(this);
  }

  /** @param {Schemas['View']} position */
  show(position, hasJustMoved = false) {
    const { game, to_move, winner } = position;
    const saved = { ...this.#saved, game };
    const waits = to_move === 'bot' || (!!to_move && hasJustMoved);
    this.position = position;
    this.#unanswered = null;
    shelf.keep(saved);
    if (winner === 'you') countWin(saved);
    this.closeHint();
    this.view.draw(position, !!to_move && !waits);
    this.stop();
    if (to_move === 'bot') this.#pause = setTimeout(() => this.#sending.run({ bot: true }), PAUSE_MS);
    else if (waits) this.#pause = setTimeout(() => this.view.allowMoves(position), PAUSE_MS);
  }

  stop() {
    clearTimeout(this.#pause);
  }

  /** @param {Schemas['Take']} move */
  move(move) {
    this.#sending.run({ move });
  }

  undo() {
    this.stop();
    this.#sending.run({ undo: true });
  }

  retry() {
    if (this.#unanswered) this.#sending.run(this.#unanswered);
  }

  followOtherTab() {
    if (JSON.stringify(this.#stored()) !== JSON.stringify(this.position.game)) this.#sending.run({});
  }

  hint() {
    if (this.#hint) this.#tell(this.#hint.stages, this.#hint.shown + 1);
    else if (this.position.to_move && this.position.to_move !== 'bot') this.#asking.run();
  }

  closeHint() {
    this.#asking.cancel();
    this.#hint = null;
    this.view.hideHint();
  }

  startAgain() {
    starting.run(this.#saved.setup);
  }

  share() {
    copyLink(hashOf('/nim/play', asLink(this.position)));
  }

  #stored() {
    return shelf.find(this.#saved.id)?.game ?? this.position.game;
  }

  /** @type {(stages: string[], wanted: number) => void} */
  #tell(stages, wanted) {
    this.#hint = { stages, shown: Math.min(wanted, stages.length) };
    this.view.showHint(stages, this.#hint.shown);
  }
}

/** @type {Page} */
export async function playNim(visit) {
  const { signal } = visit;
  const saved = await openGame(visit);
  const position = await post('/nim/play', { game: saved.game }, { signal });
  const play = new Play(saved, position);
  addEventListener('reconnected', () => play.retry(), { signal });
  signal.addEventListener('abort', () => play.stop());
  onCommandKeys(signal, play);
  onOtherTabs(signal, () => play.followOtherTab());
  settle('/nim/play', { g: saved.id });
  play.show(position);
  return play.view.page(position);
}
