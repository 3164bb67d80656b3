// Playing an online game: what is sent, and what is done with the answers.

import { get, post } from '../api.js';
import { div, fill, h } from '../dom.js';
import { ApiError, failure, hasCode } from '../errors.js';
import { settle } from '../route.js';
import { Task } from '../task.js';
import { say } from '../words.js';
import { followAccount, signInForm, whoAmI } from './account.js';
import { follow } from './feed.js';
import { Match } from './match.js';
import { PlayView } from './play-view.js';
import { WaitingView } from './waiting-view.js';
import { noteShown } from './background.js';

const RESEND_MS = 500;
const TICK_MS = 100;
/** For this long after a friendly game, the page looks out for a wish to play again. */
const LOOKOUT_MS = 300_000;

/**
 * A game of the player's, who takes it if it is an invitation.
 * @type {(id: string, own: string, signal: AbortSignal) => Promise<Schemas['ShownSnapshot']>}
 */
async function sitDown(id, own, signal) {
  try {
    const game = await get('/games/{id}', { id, signal });
    if (game.players.includes(own)) return game;
    return await post('/games/{id}/join', undefined, { id, signal });
  } catch (error) {
    if (hasCode(error, 'not-found')) throw failure('bad-link');
    if (!hasCode(error, 'not-yours', 'seated')) throw error;
    // The friend may have accepted this player's invitation first, which cancelled the friend's own.
    const currentId = (await whoAmI({ signal }))?.game;
    if (!currentId) throw error;
    const current = await get('/games/{id}', { id: currentId, signal });
    if (current.players.length > 1) return current;
    throw error;
  }
}

class Play {
  element = div('stack');
  #match;
  /** @type {WaitingView} */
  #waiting;
  /** @type {PlayView} */
  #playing;
  #following = new AbortController();

  #moving = new Task(async (signal, /** @type {Schemas['Take'] & {ply: number}} */ move) => {
    const { id } = this.#match.game;
    this.#match.sent = move;
    this.#draw();
    try {
      await this.#insist(() => post('/games/{id}/moves', move, { id, signal }));
    } finally {
      if (this.#match.sent === move) this.#match.sent = null;
      this.#draw();
    }
  });

  #sending = new Task((signal, /** @type {'/games/{id}/ready' | '/games/{id}/resign'} */ path) =>
    this.#insist(() => post(path, undefined, { id: this.#match.game.id, signal })),
  );

  /** @param {Match} match */
  constructor(match) {
    this.#match = match;
    this.#waiting = new WaitingView(match, this);
    this.#playing = new PlayView(match, this);
  }

  get needsSocket() {
    return !this.#match.game.finish;
  }

  /** @param {AbortSignal} signal Shows the game, and keeps up with it until the page is left. */
  start(signal) {
    const timer = setInterval(() => this.#drawTime(), TICK_MS);
    signal.addEventListener('abort', () => {
      clearInterval(timer);
      this.#following.abort();
    });
    follow(this.#match.game.id, this.#following.signal, this);
    this.receive(this.#match.game);
    this.#draw();
  }

  ready() {
    this.#sending.run('/games/{id}/ready');
  }

  resign() {
    this.#sending.run('/games/{id}/resign');
  }

  /** @param {Schemas['Take']} move */
  move(move) {
    this.#moving.run({ ...move, ply: this.#match.nextPly });
  }

  /** @param {Schemas['ShownSnapshot']} snapshot */
  receive(snapshot) {
    const match = this.#match;
    const hasChanged = match.receive(snapshot);
    // The socket may tell of a move before its own answer does.
    if (!match.sent) this.#moving.cancel();
    if (match.game.finish) setTimeout(() => this.#following.abort(), match.isFriendly ? LOOKOUT_MS : 0);
    noteShown(match.game);
    if (hasChanged) this.#draw();
  }

  loseTouch() {
    if (!this.#match.isInTouch) return;
    this.#match.isInTouch = false;
    this.#draw();
  }

  /** @param {() => Promise<Schemas['ShownSnapshot']>} send Harmless to repeat, so it is sent until it arrives. */
  async #insist(send) {
    for (;;) {
      try {
        return this.receive(await send());
      } catch (error) {
        if (!(error instanceof ApiError && error.isPassing)) throw error;
        this.loseTouch();
        await new Promise((resolve) => setTimeout(resolve, RESEND_MS));
      }
    }
  }

  #draw() {
    const position = this.#match.game.view;
    const view = position ? this.#playing : this.#waiting;
    const isNew = view.element.parentNode !== this.element;
    if (isNew) fill(this.element, view.element);
    if (position) this.#playing.draw(position);
    else this.#waiting.draw();
    if (position && isNew) this.#playing.focus();
    this.#drawTime();
  }

  #drawTime() {
    this.#waiting.drawTime();
    this.#playing.drawTime();
  }
}

/** @type {Page} */
export async function playOnline({ params, signal }) {
  const title = say('online-long');
  followAccount(signal);
  const me = await whoAmI({ signal });
  if (!me)
    return {
      title,
      body: [h('h1', {}, title), h('p', {}, say('sign-in-to-play')), div('narrow', signInForm())],
    };
  const game = await sitDown(params.get('id') ?? '', me.name, signal);
  const play = new Play(new Match(game, me.name));
  settle('/online/game', { id: game.id });
  play.start(signal);
  return { title, body: [play.element] };
}
