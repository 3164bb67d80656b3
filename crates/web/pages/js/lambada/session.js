// Holds a Lambada game during play. Another tab may have the same game open, so every press is applied to the
// stored game and saved at once.

import { say } from '../words.js';
import { lambadaGames, pressesSinceRestart, restarted } from './games.js';
import { BLANK, crossesOf, fromLink, pressed, countWrongLamps } from './puzzle.js';

export class Session {
  /** The table is open, so presses are shown as crosses and a solution can be shortened. */
  hasTable = false;

  /** @param {import('./games.js').Game} game */
  constructor(game) {
    this.game = game;
    this.start = fromLink(game.id) ?? BLANK;
  }

  get title() {
    return `${say('lambada')} ${this.start.width}×${this.start.height}`;
  }

  /** These are the presses since the last restart. */
  get presses() {
    return pressesSinceRestart(this.game);
  }

  get current() {
    return pressed(this.start, this.presses);
  }

  get isSolved() {
    return countWrongLamps(this.current) === 0;
  }

  get crosses() {
    return crossesOf(this.presses);
  }

  get isOver() {
    return this.isSolved && !(this.hasTable && this.crosses.length > this.game.shortest.length);
  }

  get canUndo() {
    return this.game.presses.length > 0;
  }

  /** @param {number} index */
  press(index) {
    this.#change((game) => (this.isOver ? game : { ...game, presses: [...game.presses, index] }));
  }

  undo() {
    this.#change((game) => ({ ...game, presses: game.presses.slice(0, -1) }));
  }

  restart() {
    this.#change(restarted);
  }

  /** Starts over and makes only the presses that do not cancel, which leads to the same board. */
  dropPairs() {
    this.#change((game) => ({ ...game, presses: [...restarted(game).presses, ...this.crosses] }));
  }

  /**
   * Returns the board after the first `count` presses of the shortest solution.
   * @param {number} count
   */
  replayed(count) {
    return pressed(this.start, this.game.shortest.slice(0, count));
  }

  /** Loads any presses that another tab has saved, and returns whether there were any. */
  sync() {
    const before = this.game.presses.join();
    this.game = lambadaGames.find(this.game) ?? this.game;
    return this.game.presses.join() !== before;
  }

  /** @param {(game: import('./games.js').Game) => import('./games.js').Game} edit */
  #change(edit) {
    this.sync();
    this.game = lambadaGames.change(this.game, edit);
  }
}
