// The form for a game of one's own.

import { checkField, div, field, form, h, link, numberInput, select } from '../dom.js';
import { hashOf } from '../route.js';
import { Task } from '../task.js';
import { say } from '../words.js';
import { startGame } from './games.js';
import { MODES, MOST_HEAPS, MOST_STONES, MOST_TAKEN, OPPONENTS, modeName, opponentName } from './names.js';

/** @param {string} text */
const heapsIn = (text) => text.match(/\d+/g)?.map(Number).filter(Boolean) ?? [];

/**
 * The rule that the typed heaps break, if any.
 * @type {(text: string, mode: string) => string}
 */
function brokenRule(text, mode) {
  const heaps = heapsIn(text);
  const most = mode === 'heaps' ? MOST_HEAPS : 1;
  const isRead = !text.trim() || (heaps.length > 0 && /^[\d\s,;]+$/.test(text));
  if (isRead && heaps.length <= most && heaps.every((count) => count <= MOST_STONES)) return '';
  if (most === 1) return say('stones-rule', { stones: MOST_STONES });
  return say('heaps-rule', { heaps: most, stones: MOST_STONES });
}

/** @param {string} mode */
function heapsLabel(mode) {
  if (mode === 'count') return say('count-to');
  return say(mode === 'heaps' ? 'heaps-example' : 'stones');
}

/**
 * Its name and its rule follow the mode.
 * @type {(heaps: HTMLInputElement, mode: HTMLSelectElement) => HTMLElement}
 */
function heapsField(heaps, mode) {
  const element = field(heapsLabel(mode.value), heaps);
  const validate = () => heaps.setCustomValidity(brokenRule(heaps.value, mode.value));
  heaps.addEventListener('input', validate);
  mode.addEventListener('change', () => {
    element.firstElementChild?.replaceChildren(heapsLabel(mode.value));
    validate();
  });
  return element;
}

export function customGame() {
  const mode = select(
    MODES.map((id) => [id, modeName(id)]),
    '21',
  );
  const opponent = select(
    OPPONENTS.map((id) => [id, opponentName(id)]),
    'medium',
  );
  const heaps = h('input', { placeholder: say('drawn') });
  const limit = numberInput(1, MOST_TAKEN, { placeholder: say('usual') });
  const misere = h('input', { type: 'checkbox' });
  const problem = h('p', { class: 'message bad', role: 'alert' });
  const starting = new Task(startGame, (text) => (problem.textContent = text));
  function submit() {
    const isOtherLimit = mode.value === '21' && (limit.valueAsNumber || 3) !== 3;
    starting.run({
      mode: isOtherLimit ? 'limit' : MODES[mode.selectedIndex],
      opponent: OPPONENTS[opponent.selectedIndex],
      heaps: heapsIn(heaps.value),
      limit: limit.valueAsNumber || undefined,
      misere: misere.checked,
    });
  }
  const fields = div(
    'fields',
    field(say('game'), mode),
    field(say('opponent'), opponent),
    heapsField(heaps, mode),
    field(say('limit'), limit),
  );
  const actions = div(
    'row',
    h('button', { class: 'primary' }, say('start')),
    link(say('misere-lesson'), hashOf('/nim/lesson', { id: 'misere' })),
  );
  return div(
    'card',
    form(
      submit,
      h('h2', {}, say('custom-game')),
      fields,
      checkField(say('misere'), misere),
      actions,
      problem,
    ),
  );
}
