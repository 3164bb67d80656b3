// Playing an online game: what is sent, and what is done with the answers.

import { ApiError, get, guarded, post } from '../api.js';
import { div, fill, h } from '../dom.js';
import { say } from '../words.js';
import { signInForm, whoAmI } from './account.js';
import { follow } from './feed.js';
import { Match } from './match.js';
import { PlayView } from './play-view.js';
import { WaitingView } from './waiting-view.js';

const RESEND_MS = 500;
const TICK_MS = 100;

/**
 * A game of the player's, who takes it if it is an invitation.
 * @type {(id: string, own: string, signal: AbortSignal) => Promise<Schemas['ShownSnapshot']>}
 */
async function sitDown(id, own, signal) {
  const game = await get('/games/{id}', { id, signal });
  return game.players.includes(own) ? game : post('/games/{id}/join', undefined, { id, signal });
}

/**
 * Repeating a move is harmless, so one that met an outage is sent until it arrives.
 * @type {(id: string, move: Schemas['Take'] & {ply: number}, signal: AbortSignal) => Promise<Schemas['ShownSnapshot']>}
 */
async function deliver(id, move, signal) {
  for (;;) {
    try {
      return await post('/games/{id}/moves', move, { id, signal });
    } catch (error) {
      if (!(error instanceof ApiError && ['away', 'database-away'].includes(error.code))) throw error;
      await new Promise((resolve) => setTimeout(resolve, RESEND_MS));
    }
  }
}

class Play {
  element = div('stack');
  #match;
  #signal;
  /** @type {WaitingView} */
  #waiting;
  /** @type {PlayView} */
  #playing;
  #following = new AbortController();

  /**
   * @param {Match} match
   * @param {AbortSignal} signal
   */
  constructor(match, signal) {
    this.#match = match;
    this.#signal = signal;
    this.#waiting = new WaitingView(match, this);
    this.#playing = new PlayView(match, this);
  }

  /** Shows the game, and keeps up with it until the page is left. */
  start() {
    const { id, finish } = this.#match.game;
    this.#draw();
    this.#drawTime();
    if (!finish) follow(id, this.#following.signal, (snapshot) => this.#receive(snapshot));
    const timer = setInterval(() => this.#drawTime(), TICK_MS);
    this.#signal.addEventListener('abort', () => {
      clearInterval(timer);
      this.#following.abort();
    });
  }

  ready() {
    this.#send('/games/{id}/ready');
  }

  resign() {
    this.#send('/games/{id}/resign');
  }

  move = guarded(async (/** @type {Schemas['Take']} */ move) => {
    const { game, nextPly } = this.#match;
    this.#receive(await deliver(game.id, { ...move, ply: nextPly }, this.#signal));
  });

  #send = guarded(async (/** @type {'/games/{id}/ready' | '/games/{id}/resign'} */ path) =>
    this.#receive(await post(path, undefined, { id: this.#match.game.id })),
  );

  /** @param {Schemas['ShownSnapshot']} snapshot */
  #receive(snapshot) {
    const isNew = this.#match.receive(snapshot);
    if (isNew) this.#draw();
    if (this.#match.game.finish) this.#following.abort();
    this.#drawTime();
  }

  #draw() {
    const position = this.#match.game.view;
    if (!position) {
      fill(this.element, this.#waiting.element);
      this.#waiting.draw();
      return;
    }
    if (!this.#playing.element.isConnected) {
      fill(this.element, this.#playing.element);
      this.#playing.focus();
    }
    this.#playing.draw(position);
  }

  #drawTime() {
    this.#waiting.drawTime();
    this.#playing.drawTime();
  }
}

/** @type {Page} */
export async function playOnline({ params, signal }) {
  const title = say('online-long');
  const me = await whoAmI(signal);
  if (!me)
    return {
      title,
      body: [h('h1', {}, title), h('p', {}, say('sign-in-to-play')), div('narrow', signInForm())],
    };
  const game = await sitDown(params.get('id') ?? '', me.name, signal);
  const play = new Play(new Match(game, me.name), signal);
  play.start();
  return { title, body: [play.element] };
}
