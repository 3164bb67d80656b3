// Holds a Lambada game during play. Another tab may have the same game open, so every press is applied to the
// stored game and saved at once.

import { say } from '../words.js';
import { RESTART, lambadaGames } from './games.js';
import { BLANK, fromLink, pressed, countWrongLamps } from './puzzle.js';

export class Session {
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
    return this.game.presses.slice(this.game.presses.lastIndexOf(RESTART) + 1);
  }

  get current() {
    return pressed(this.start, this.presses);
  }

  get isSolved() {
    return countWrongLamps(this.current) === 0;
  }

  get canUndo() {
    return this.game.presses.length > 0;
  }

  /** @param {number} index */
  press(index) {
    this.#change((presses) => (this.isSolved ? presses : [...presses, index]));
  }

  undo() {
    this.#change((presses) => presses.slice(0, -1));
  }

  restart() {
    this.#change((presses) => (this.presses.length > 0 ? [...presses, RESTART] : presses));
  }

  /**
   * Returns the board after the first `count` presses of the shortest solution.
   * @param {number} count
   */
  replayed(count) {
    return pressed(this.start, this.game.shortest.slice(0, count));
  }

  save() {
    lambadaGames.save(this.game);
  }

  /** Loads any presses that another tab has saved, and returns whether there were any. */
  sync() {
    const before = this.game.presses.join();
    this.game = lambadaGames.find(this.game.id) ?? this.game;
    return this.game.presses.join() !== before;
  }

  /** @param {(presses: number[]) => number[]} edit */
  #change(edit) {
    this.sync();
    this.game = { ...this.game, presses: edit(this.game.presses) };
    this.save();
  }
}
