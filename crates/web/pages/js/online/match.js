// An online game as one of its players sees it.

export class Match {
  /** The clocks are worked out from this moment, never counted, so a sleeping tab stays right. */
  #receivedAt = performance.now();
  /** Whether the server has answered lately. If not, nobody here knows whether the clocks run. */
  isConnected = true;
  /** @type {(Schemas['Take'] & {ply: number}) | null} The player's move, until the server has it. */
  pendingMove = null;

  /**
   * @param {Schemas['ShownSnapshot']} game
   * @param {string} playerName The player's name.
   */
  constructor(game, playerName) {
    this.game = game;
    this.playerName = playerName;
  }

  /** Empty while an invitation is open. */
  get opponent() {
    return this.game.players.find((name) => name !== this.playerName) ?? '';
  }

  get nextPly() {
    return (this.game.moves?.length ?? 0) + 1;
  }

  /** Whether it is a game between two friends, who may want another. */
  get isFriendly() {
    return !this.game.rated && !!this.opponent && !this.opponent.startsWith('?');
  }

  get isRematchRequested() {
    return this.game.rematch_by === this.opponent;
  }

  get secondsToGetReady() {
    return Math.max(0, Math.ceil(((this.game.expires_ms ?? 0) - this.#elapsedMs) / 1000));
  }

  /** @param {string} name */
  millisecondsLeft(name) {
    const { clocks_ms, to_move } = this.game;
    return (clocks_ms?.[name] ?? 0) - (to_move === name ? this.#elapsedMs : 0);
  }

  /**
   * Gives whether anything but the clocks has changed. Snapshots can arrive out of order.
   * @param {Schemas['ShownSnapshot']} snapshot
   */
  receive(snapshot) {
    if (snapshot.version < this.game.version) return false;
    const isNew = snapshot.version > this.game.version || !this.isConnected;
    this.game = snapshot;
    this.isConnected = true;
    this.#receivedAt = performance.now();
    if (this.pendingMove && (snapshot.finish || this.nextPly > this.pendingMove.ply)) this.pendingMove = null;
    return isNew;
  }

  get #elapsedMs() {
    return performance.now() - this.#receivedAt;
  }
}
