// Playing Lambada: what each button and key does.

import { guarded, post } from '../api.js';
import { onUndoAndHintKeys } from '../keys.js';
import { copyLink } from '../sharing.js';
import { go, hashOf, settle } from '../route.js';
import { generate, openGame } from './games.js';
import { PlayView } from './play-view.js';
import { asGir, asLink } from './puzzle.js';
import { Session } from './session.js';

/** @typedef {{kind: 'hint', hint: Schemas['LambadaHint'], stage: number} | {kind: 'replay', made: number}} Help */

class Play {
  #session;
  #signal;
  /** @type {Help | null} */
  #help = null;

  /**
   * @param {Session} session
   * @param {AbortSignal} signal
   */
  constructor(session, signal) {
    this.#session = session;
    this.#signal = signal;
    /** @type {PlayView} */
    this.view = new PlayView(session, this);
  }

  /** @param {number} index */
  press(index) {
    if (this.#session.isSolved || this.#help?.kind === 'replay') return;
    this.#setPresses([...this.#session.game.presses, index]);
  }

  undo() {
    this.#setPresses(this.#session.game.presses.slice(0, -1));
  }

  restart() {
    this.#setPresses([]);
  }

  start = guarded(async (/** @type {LambadaWish} */ wish) =>
    go('/lambada', { b: await generate(wish, this.#signal) }),
  );

  hint = guarded(async () => {
    if (this.#help?.kind === 'hint') return this.#tell(this.#help.hint, this.#help.stage + 1);
    const { now, game } = this.#session;
    const asked = game.presses;
    const hint = await post('/lambada/hint', { puzzle: asGir(now) }, { signal: this.#signal });
    if (game.presses === asked) this.#tell(hint, 1);
  });

  /** The player's own presses stay as they are. */
  replay(made = 0) {
    this.#help = { kind: 'replay', made };
    this.view.drawReplay(made);
  }

  helpOn() {
    if (this.#help?.kind === 'replay') this.replay(this.#help.made + 1);
    else this.hint();
  }

  closeHelp() {
    this.#setPresses(this.#session.game.presses);
  }

  sharePuzzle() {
    copyLink(hashOf('/lambada', asLink(this.#session.start)));
  }

  sharePosition() {
    copyLink(hashOf('/lambada', asLink(this.#session.now)));
  }

  /** @type {(hint: Schemas['LambadaHint'], wanted: number) => void} */
  #tell(hint, wanted) {
    const stage = Math.min(wanted, hint.stages.length);
    this.#help = { kind: 'hint', hint, stage };
    this.view.drawHint(hint, stage);
  }

  /** @param {number[]} presses */
  #setPresses(presses) {
    this.#help = null;
    this.#session.setPresses(presses);
    this.view.drawGame();
    this.view.announceGame();
  }
}

/** @type {Page} */
export async function playLambada(visit) {
  const { start, game } = await openGame(visit);
  const session = new Session(start, game);
  const { view } = new Play(session, visit.signal);
  onUndoAndHintKeys(visit.signal, view.undo, view.hint);
  settle('/lambada', { b: game.id });
  session.save();
  view.drawGame();
  return view.page();
}
