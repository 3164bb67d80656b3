// Builds a card that holds a titled table, as the leaderboard and the history do.

import { div, h } from '../dom.js';

/** @type {(title: string, emptyText: string, headings: string[], rows: HTMLElement[]) => HTMLElement} */
export function tableCard(title, emptyText, headings, rows) {
  const head = h('thead', {}, h('tr', {}, ...headings.map((text) => h('th', { scope: 'col' }, text))));
  return div(
    'card stack',
    h('h2', {}, title),
    rows.length ? h('table', {}, head, h('tbody', {}, ...rows)) : h('p', { class: 'soft' }, emptyText),
  );
}

/** @param {import('../dom.js').Child[]} contents */
export const cells = (...contents) => contents.map((content) => h('td', {}, content));
