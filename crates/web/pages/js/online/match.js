// Holds the state of an online game as one of its players sees it.

export class Match {
  /**
   * The clocks are computed from this time instead of counted down, so they stay right when the tab sleeps.
   */
  #receivedAt = performance.now();
  /** This is false while the server does not answer. The page then cannot know whether the clocks run. */
  isConnected = true;
  /**
   * This is the player's move until the server confirms it.
   * @type {(Schemas['Take'] & {ply: number}) | null}
   */
  pendingMove = null;

  /**
   * @param {Schemas['ShownSnapshot']} game
   * @param {string} playerName This is the signed-in player.
   */
  constructor(game, playerName) {
    this.game = game;
    this.playerName = playerName;
  }

  /** This is the opponent's name, or empty while an invitation is open. */
  get opponent() {
    return this.game.players.find((name) => name !== this.playerName) ?? '';
  }

  get nextPly() {
    return (this.game.moves?.length ?? 0) + 1;
  }

  /** This is true for an unrated game whose opponent still has an account, so a rematch is possible. */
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
   * Applies a snapshot, and returns whether anything but the clocks has changed. Snapshots can arrive out of
   * order, so an older one is ignored.
   * @param {Schemas['ShownSnapshot']} snapshot
   */
  receive(snapshot) {
    if (snapshot.version < this.game.version) return false;
    const isNew =
      snapshot.version > this.game.version ||
      snapshot.rematch_by !== this.game.rematch_by ||
      !this.isConnected;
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
