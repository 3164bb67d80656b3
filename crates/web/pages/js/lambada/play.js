// Handles the buttons and keys of a Lambada game.

import { post } from '../api.js';
import { onCommandKeys } from '../keys.js';
import { toast } from '../notices.js';
import { go, hashOf, replaceRoute } from '../route.js';
import { copyLink } from '../sharing.js';
import { onOtherTabChange, settings } from '../store.js';
import { Task } from '../task.js';
import { say } from '../words.js';
import { gameParams, lambadaGames, newGame, openGame } from './games.js';
import { PlayView } from './play-view.js';
import { asCells, asGir, asLink } from './puzzle.js';
import { Session } from './session.js';
import { solveLambada } from './solve.js';

/** @typedef {{kind: 'hint', hint: Schemas['LambadaHint'], stage: number} | {kind: 'replay', made: number}} Help */

class PlayController {
  #session;
  /** @type {Help | null} */
  help = null;

  #newGameTask = new Task(
    async (signal, /** @type {NewLambadaOptions} */ options) =>
      go('/lambada', { b: (await newGame(options, signal))?.id ?? '' }),
    (text) => this.view.showNewBoardError(text),
  );

  #hintTask = new Task(async (signal, /** @type {number} */ stage) => {
    const { current, crosses, isSolved } = this.#session;
    const by_hand = settings.hintsByHand || isSolved;
    const request = { puzzle: asGir(current), by_hand, made: asCells(current, crosses) };
    this.#showHint(await post('/lambada/hint', request, { signal }), stage);
  });

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    /** @type {PlayView} */
    this.view = new PlayView(session, this);
  }

  /** @param {number} index */
  press(index) {
    if (this.help?.kind === 'replay') {
      if (index === this.#session.game.shortest[this.help.made]) this.advanceHelp();
      else toast(say('in-replay'));
    } else if (this.#session.isOver) {
      toast(say('already-solved'));
    } else {
      this.#session.press(index);
      this.closeHint();
    }
  }

  undo() {
    if (this.help?.kind === 'replay') return this.replay(Math.max(0, this.help.made - 1));
    this.#session.undo();
    this.closeHint();
  }

  restart() {
    if (this.help?.kind === 'replay') return this.replay();
    if (this.#session.presses.length > 0) toast(say('restarted'));
    this.#session.restart();
    this.closeHint();
  }

  dropPairs() {
    this.#session.dropPairs();
    this.closeHint();
  }

  /** @param {boolean} isOpen */
  setTableOpen(isOpen) {
    this.#session.hasTable = isOpen;
    if (!this.help) this.view.drawGame();
  }

  /** @param {NewLambadaOptions} options */
  start(options) {
    this.#newGameTask.run(options);
  }

  hint() {
    if (this.help?.kind === 'hint') this.#showHint(this.help.hint, this.help.stage + 1);
    else this.#hintTask.run(1);
  }

  /** Shows the shortest solution after `made` presses. The player's own presses are kept. */
  replay(made = 0) {
    this.#hintTask.cancel();
    this.help = { kind: 'replay', made };
    this.view.drawReplay(made);
  }

  /**
   * Shows the help that was open before the language changed.
   * @param {Help} help
   */
  resume(help) {
    if (help.kind === 'replay') this.replay(help.made);
    else this.#hintTask.run(help.stage);
  }

  advanceHelp() {
    if (this.help?.kind === 'replay') this.replay(this.help.made + 1);
    else this.hint();
  }

  /** Closes the hint or the replay, and shows the player's position. */
  closeHint() {
    this.#hintTask.cancel();
    this.help = null;
    this.view.drawGame();
    this.view.announceGame();
  }

  sharePuzzle() {
    copyLink(hashOf('/lambada', asLink(this.#session.start)));
  }

  sharePosition() {
    copyLink(hashOf('/lambada', asLink(this.#session.current)));
  }

  /** @type {(hint: Schemas['LambadaHint'], wantedStage: number) => void} */
  #showHint(hint, wantedStage) {
    const stage = Math.min(wantedStage, hint.stages.length);
    this.help = { kind: 'hint', hint, stage };
    this.view.drawHint(hint, stage);
  }
}

/** @type {Page} */
export async function playLambada({ params, signal, kept }) {
  const game = await openGame({ params, signal });
  if (!game) {
    // The board has no solution, and the solver's page shows why.
    params.set('solve', '1');
    return solveLambada({ params, signal });
  }
  const session = new Session(lambadaGames.open(game));
  const play = new PlayController(session);
  onCommandKeys(signal, play);
  onOtherTabChange(signal, () => {
    if (session.sync()) play.closeHint();
  });
  replaceRoute('/lambada', gameParams(game));
  play.view.drawGame();
  if (kept) play.resume(kept);
  return { ...play.view.page(), keep: () => play.help };
}
