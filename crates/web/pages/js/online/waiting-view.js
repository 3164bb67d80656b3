// Draws an online game before it begins, while the invitation is open or the players get ready. The buttons
// are made once, so they keep their places and the focus.

import { button, div, setEnabled, field, fill, h } from '../dom.js';
import { announce } from '../notices.js';
import { copyLink } from '../sharing.js';
import { say } from '../words.js';
import { NextActions, endingText, unratedText } from './ending.js';

export class WaitingView {
  #match;
  #message = h('p', { class: 'message' });
  #address = h('input', { readonly: true });
  #link = field(say('send-link'), this.#address);
  #copy = button(say('copy-link'), () => copyLink(location.hash), { class: 'primary' });
  #ready;
  #status = h('p', { class: 'soft' });
  #countdown = h('p', { class: 'soft', role: 'timer' });
  /** @type {NextActions | null} */
  #nextActions = null;

  /**
   * @param {import('./match.js').Match} match
   * @param {{ready(): void, resign(): void}} actions
   */
  constructor(match, actions) {
    this.#match = match;
    this.#ready = button(say('ready'), () => actions.ready(), { class: 'primary' });
    const buttons = div(
      'links',
      this.#copy,
      this.#ready,
      button(say('leave'), () => actions.resign()),
    );
    const heading = h('h1', {}, say('online-long'));
    this.element = div(
      'card stack narrow',
      heading,
      this.#message,
      buttons,
      this.#link,
      this.#status,
      this.#countdown,
    );
  }

  draw() {
    const { game, playerName, opponent, isConnected } = this.#match;
    if (game.finish) return this.#drawEnding();
    const isReady = game.ready.includes(playerName);
    this.#message.textContent = opponent
      ? say('ready-against', { name: opponent })
      : say('waiting-for-friend');
    this.#address.value = location.href;
    this.#link.hidden = !!opponent;
    this.#copy.hidden = !!opponent;
    this.#ready.hidden = !opponent;
    setEnabled(this.#ready, !isReady);
    const status = [
      isReady && say('waiting-for', { name: opponent }),
      opponent && say('ready-help'),
      unratedText(this.#match),
    ];
    this.#status.textContent = isConnected ? status.filter(Boolean).join(' ') : say('away');
    announce(status[0] || this.#message.textContent);
  }

  drawTime() {
    const seconds = this.#match.secondsToGetReady;
    const minutes = Math.ceil(seconds / 60);
    if (!this.#match.opponent) this.#countdown.textContent = say('invitation-lasts', { minutes });
    else
      this.#countdown.textContent =
        seconds > 60 ? say('minutes-left', { minutes }) : say('seconds-left', { seconds });
  }

  #drawEnding() {
    if (!this.#nextActions) {
      this.#nextActions = new NextActions(this.#match);
      this.#message.textContent = endingText(this.#match);
      fill(this.element, this.element.firstElementChild, this.#message, this.#nextActions.element);
      announce(this.#message.textContent);
    }
    this.#nextActions.draw(this.#match);
  }
}
