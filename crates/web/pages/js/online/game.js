// Handles an online game: it sends the player's actions, and applies the server's snapshots.

import { get, post } from '../api.js';
import { div, fill, h } from '../dom.js';
import { ApiError, failure, hasCode } from '../errors.js';
import { replaceRoute } from '../route.js';
import { Task } from '../task.js';
import { say } from '../words.js';
import { followAccount, signInForm, fetchProfile } from './account.js';
import { Feed } from './feed.js';
import { Match } from './match.js';
import { PlayView } from './play-view.js';
import { WaitingView } from './waiting-view.js';
import { markGameSeen } from './background.js';
import { REMATCH_WINDOW_MS, watchForRematch } from './rematch.js';

const RESEND_MS = 500;
const TICK_MS = 100;

/** @param {unknown} error */
const rejectAsLink = (error) => Promise.reject(hasCode(error, 'not-found') ? failure('bad-link') : error);

/**
 * Fetches one of the player's games. If the id is someone else's invitation, it accepts that.
 * @type {(id: string, playerName: string, signal: AbortSignal) => Promise<Schemas['ShownSnapshot']>}
 */
async function joinGame(id, playerName, signal) {
  try {
    const game = await get('/games/{id}', { id, signal });
    if (game.players.includes(playerName)) return game;
    return await post('/games/{id}/join', undefined, { id, signal });
  } catch (error) {
    if (!hasCode(error, 'not-yours', 'seated')) throw error;
    // The friend may have accepted this player's invitation first, which cancelled the friend's own.
    const currentId = (await fetchProfile({ signal }))?.game;
    if (!currentId) throw error;
    const current = await get('/games/{id}', { id: currentId, signal });
    if (current.players.length > 1) return current;
    throw error;
  }
}

class PlayController {
  element = div('stack');
  #match;
  /** @type {WaitingView} */
  #waitingView;
  /** @type {PlayView} */
  #playView;
  /** This is when this page first saw that the game had ended. */
  #endedAt = Infinity;

  #moveTask = new Task(async (signal, /** @type {Schemas['Take'] & {ply: number}} */ move) => {
    const { id } = this.#match.game;
    this.#match.pendingMove = move;
    this.#draw();
    try {
      await this.#sendUntilDelivered(() => post('/games/{id}/moves', move, { id, signal }));
    } finally {
      if (this.#match.pendingMove === move) this.#match.pendingMove = null;
      this.#draw();
    }
  });

  #actionTask = new Task((signal, /** @type {'/games/{id}/ready' | '/games/{id}/resign'} */ path) =>
    this.#sendUntilDelivered(() => post(path, undefined, { id: this.#match.game.id, signal })),
  );

  /** @param {Match} match */
  constructor(match) {
    this.#match = match;
    this.#waitingView = new WaitingView(match, this);
    this.#playView = new PlayView(match, this);
  }

  get needsSocket() {
    return !this.#match.game.finish;
  }

  /** After a friendly game, polls bring a request for a rematch, and its end. */
  get needsPolls() {
    const { game, isFriendly, isRematchRequested } = this.#match;
    return (
      !game.finish || isRematchRequested || (isFriendly && Date.now() - this.#endedAt < REMATCH_WINDOW_MS)
    );
  }

  /**
   * Shows the game, and keeps it up to date until `signal` aborts.
   * @param {AbortSignal} signal
   */
  start(signal) {
    const timer = setInterval(() => this.#drawTime(), TICK_MS);
    signal.addEventListener('abort', () => clearInterval(timer));
    new Feed(this.#match.game.id, signal, this);
    this.receive(this.#match.game);
    this.#draw();
  }

  ready() {
    this.#actionTask.run('/games/{id}/ready');
  }

  resign() {
    this.#actionTask.run('/games/{id}/resign');
  }

  /** @param {Schemas['Take']} move */
  move(move) {
    this.#moveTask.run({ ...move, ply: this.#match.nextPly });
  }

  /** @param {Schemas['ShownSnapshot']} snapshot */
  receive(snapshot) {
    const match = this.#match;
    const hasChanged = match.receive(snapshot);
    // The socket may report a move before the response to the move arrives.
    if (!match.pendingMove) this.#moveTask.cancel();
    if (match.game.finish) this.#endedAt = Math.min(this.#endedAt, Date.now());
    if (!match.game.finish && match.isFriendly) watchForRematch(match.game.id, match.opponent);
    markGameSeen(match.game);
    if (hasChanged) this.#draw();
  }

  markDisconnected() {
    if (!this.#match.isConnected) return;
    this.#match.isConnected = false;
    this.#draw();
  }

  /**
   * Repeats a request after transient errors until it gets through. The request must be safe to repeat.
   * @param {() => Promise<Schemas['ShownSnapshot']>} send
   */
  async #sendUntilDelivered(send) {
    for (;;) {
      try {
        return this.receive(await send());
      } catch (error) {
        if (!(error instanceof ApiError && error.isTransient)) throw error;
        this.markDisconnected();
        await new Promise((resolve) => setTimeout(resolve, RESEND_MS));
      }
    }
  }

  #draw() {
    const position = this.#match.game.view;
    const view = position ? this.#playView : this.#waitingView;
    const isNew = view.element.parentNode !== this.element;
    if (isNew) fill(this.element, view.element);
    if (position) this.#playView.draw(position);
    else this.#waitingView.draw();
    if (position && isNew) this.#playView.focus();
    this.#drawTime();
  }

  #drawTime() {
    this.#waitingView.drawTime();
    this.#playView.drawTime();
  }
}

/** @type {Page} */
export async function playOnline({ params, signal }) {
  const title = say('online-long');
  followAccount(signal);
  const profile = await fetchProfile({ signal });
  const id = params.get('id') ?? '';
  if (!profile) {
    // Nobody should make an account for an invitation that is over.
    await get('/invitations/{id}', { id, signal }).catch(rejectAsLink);
    return {
      title,
      body: [h('h1', {}, title), h('p', {}, say('sign-in-to-play')), div('narrow', signInForm())],
    };
  }
  const game = await joinGame(id, profile.name, signal).catch(rejectAsLink);
  const play = new PlayController(new Match(game, profile.name));
  replaceRoute('/online/game', { id: game.id });
  play.start(signal);
  return { title, body: [play.element] };
}
