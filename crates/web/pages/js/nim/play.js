// Handles the buttons and keys of a Nim game against a bot or a friend.

import { post } from '../api.js';
import { onCommandKeys } from '../keys.js';
import { hashOf, replaceRoute } from '../route.js';
import { copyLink } from '../sharing.js';
import { onOtherTabChange } from '../store.js';
import { Task } from '../task.js';
import { gameParams, openGame, nimGames, startGameTask } from './games.js';
import { asLink } from './link.js';
import { PlayView } from './play-view.js';
import { recordWin } from './stages.js';

/** @typedef {Omit<NonNullable<RequestBody<Operation<'/nim/play', 'post'>>>, 'game'>} Action */

/**
 * The game pauses before the bot moves. It also pauses between two players, so that a double tap is one move.
 */
const PAUSE_MS = 650;

class PlayController {
  #saved;
  /** @type {{stages: string[], shown: number} | null} */
  #hint = null;
  #pauseTimer = 0;
  /**
   * This is the action that was sent and has not been answered. A retry sends it again.
   * @type {Action | null}
   */
  #unanswered = null;

  #sendTask = new Task(
    async (signal, /** @type {Action} */ action) => {
      this.#unanswered = action;
      const position = await post('/nim/play', { game: this.position.game, ...action }, { signal });
      // If another tab has moved meanwhile, its move stands and this one is dropped.
      if (this.#isBehind) return this.#catchUp(signal);
      this.#store(position.game, action);
      this.show(position, !!action.move);
    },
    (text) => this.view.showFailure(text),
  );

  #hintTask = new Task(async (signal, /** @type {number} */ stage) => {
    const { stages } = await post('/nim/hint', { game: this.position.game }, { signal });
    if (stages.length > 0) this.#showHint(stages, stage);
  });

  /**
   * @param {import('./games.js').SavedGame} saved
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
    const mustWait = to_move === 'bot' || (!!to_move && hasJustMoved);
    this.position = position;
    this.#unanswered = null;
    this.#saved = { ...this.#saved, game };
    if (winner === 'you') recordWin({ ...nimGames.find(this.#saved), ...this.#saved });
    this.closeHint();
    this.view.draw(position, !!to_move && !mustWait);
    this.stop();
    if (to_move === 'bot') this.#pauseTimer = setTimeout(() => this.#sendTask.run({ bot: true }), PAUSE_MS);
    else if (mustWait) this.#pauseTimer = setTimeout(() => this.view.allowMoves(position), PAUSE_MS);
  }

  stop() {
    clearTimeout(this.#pauseTimer);
  }

  /** @param {Schemas['Take']} move */
  move(move) {
    this.#sendTask.run({ move });
  }

  undo() {
    this.stop();
    this.#sendTask.run({ undo: true });
  }

  retry() {
    if (this.#unanswered) this.#sendTask.run(this.#unanswered);
  }

  followOtherTab() {
    if (this.#isBehind) this.#sendTask.run({});
  }

  get hintStage() {
    return this.#hint?.shown ?? 0;
  }

  hint(stage = this.hintStage + 1) {
    if (this.#hint) this.#showHint(this.#hint.stages, stage);
    else if (this.position.to_move && this.position.to_move !== 'bot') this.#hintTask.run(stage);
  }

  closeHint() {
    this.#hintTask.cancel();
    this.#hint = null;
    this.view.hideHint();
  }

  startAgain() {
    startGameTask.run(this.#saved.setup);
  }

  share() {
    copyLink(hashOf('/nim/play', asLink(this.position)));
  }

  get #storedGame() {
    return (nimGames.find(this.#saved) ?? this.#saved).game;
  }

  get #isBehind() {
    return JSON.stringify(this.#storedGame) !== JSON.stringify(this.position.game);
  }

  /** @param {AbortSignal} signal */
  async #catchUp(signal) {
    this.show(await post('/nim/play', { game: this.#storedGame }, { signal }));
  }

  /** @type {(game: Schemas['Game'], action: Action) => void} */
  #store(game, action) {
    if (action.move || action.undo) nimGames.change(this.#saved, (saved) => ({ ...saved, game }));
    else nimGames.update(this.#saved, () => ({ game }));
  }

  /** @type {(stages: string[], stage: number) => void} */
  #showHint(stages, stage) {
    this.#hint = { stages, shown: Math.min(stage, stages.length) };
    if (stage >= stages.length) nimGames.update(this.#saved, () => ({ wasTold: true }));
    this.view.showHint(stages, this.#hint.shown);
  }
}

/** @type {Page} */
export async function playNim(visit) {
  const { signal, kept } = visit;
  const saved = nimGames.open(await openGame(visit));
  const position = await post('/nim/play', { game: saved.game }, { signal });
  const play = new PlayController(saved, position);
  addEventListener('reconnected', () => play.retry(), { signal });
  signal.addEventListener('abort', () => play.stop());
  onCommandKeys(signal, play);
  onOtherTabChange(signal, () => play.followOtherTab());
  replaceRoute('/nim/play', gameParams(saved));
  play.show(position);
  if (kept) play.hint(kept);
  return { ...play.view.page(position), keep: () => play.hintStage };
}
