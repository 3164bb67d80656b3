// A Lambada game while it is played. Every press is saved.

import { shelf } from './games.js';
import { pressed, wrongLamps } from './puzzle.js';

export class Session {
  /**
   * @param {import('./puzzle.js').Puzzle} start
   * @param {import('./games.js').Game} game
   */
  constructor(start, game) {
    this.start = start;
    this.game = game;
  }

  get now() {
    return this.game.presses.reduce(pressed, this.start);
  }

  get isSolved() {
    return wrongLamps(this.now) === 0;
  }

  /** @param {number[]} presses */
  setPresses(presses) {
    this.game.presses = presses;
    this.save();
  }

  /** @param {number} count The presses of the shortest solution that are made. */
  replayed(count) {
    return this.game.shortest.slice(0, count).reduce(pressed, this.start);
  }

  save() {
    shelf.keep(this.game);
  }
}
