// An online game before it begins: the invitation, and getting ready.

import { button, div, field, fill, h } from '../dom.js';
import { announce } from '../notices.js';
import { copyLink } from '../sharing.js';
import { say } from '../words.js';
import { waysOn } from './ending.js';

export class WaitingView {
  element = div('card stack narrow');
  #match;
  #actions;
  #countdown = h('span', { role: 'timer' });

  /**
   * @param {import('./match.js').Match} match
   * @param {{ready(): void, resign(): void}} actions
   */
  constructor(match, actions) {
    this.#match = match;
    this.#actions = actions;
  }

  draw() {
    const text = this.#text();
    fill(
      this.element,
      h('h1', {}, say('online-long')),
      h('p', { class: 'message' }, text),
      ...this.#controls(),
    );
    announce(text);
  }

  drawTime() {
    const seconds = this.#match.secondsToGetReady;
    this.#countdown.textContent = seconds === null ? '' : say('seconds-left', { seconds });
  }

  #text() {
    const { game, own, opponent } = this.#match;
    if (game.finish) return say(`by-${game.finish}`);
    if (!opponent) return say('waiting-for-friend');
    return say(game.ready.includes(own) ? 'waiting-for' : 'ready-against', { name: opponent });
  }

  #controls() {
    const { game, own, opponent } = this.#match;
    if (game.finish) return [waysOn()];
    const leave = button(say('leave'), () => this.#actions.resign());
    if (!opponent) {
      const copy = button(say('copy-link'), () => copyLink(location.hash), { class: 'primary' });
      const address = h('input', { readonly: true, value: location.href });
      return [field(say('send-link'), address), div('links', copy, leave)];
    }
    const ready = button(say('ready'), () => this.#actions.ready(), { class: 'primary' });
    return [
      h('p', { class: 'soft' }, say('ready-help'), ' ', this.#countdown),
      div('links', !game.ready.includes(own) && ready, leave),
    ];
  }
}
