// An online game as one of its players sees it.

export class Match {
  /** The clocks are worked out from this moment, never counted, so a sleeping tab stays right. */
  #receivedAt = performance.now();

  /**
   * @param {Schemas['ShownSnapshot']} game
   * @param {string} own The player's name.
   */
  constructor(game, own) {
    this.game = game;
    this.own = own;
  }

  /** Empty while an invitation is open. */
  get opponent() {
    return this.game.players.find((name) => name !== this.own) ?? '';
  }

  get nextPly() {
    return (this.game.moves?.length ?? 0) + 1;
  }

  /** Null unless both players are there and have yet to get ready. */
  get secondsToGetReady() {
    const { players, expires_ms } = this.game;
    if (players.length < 2 || !expires_ms) return null;
    return Math.max(0, Math.ceil((expires_ms - this.#passed) / 1000));
  }

  /** @param {string} name */
  millisecondsLeft(name) {
    const { clocks_ms, to_move } = this.game;
    return (clocks_ms?.[name] ?? 0) - (to_move === name ? this.#passed : 0);
  }

  /**
   * Gives whether anything but the clocks has changed. Snapshots can arrive out of order.
   * @param {Schemas['ShownSnapshot']} snapshot
   */
  receive(snapshot) {
    if (snapshot.version < this.game.version) return false;
    const isNew = snapshot.version > this.game.version;
    this.game = snapshot;
    this.#receivedAt = performance.now();
    return isNew;
  }

  get #passed() {
    return performance.now() - this.#receivedAt;
  }
}
