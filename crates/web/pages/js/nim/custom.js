// Builds the form in which the player sets up a custom Nim game.

import { checkField, div, field, form, h, link, numberInput, select } from '../dom.js';
import { hashOf } from '../route.js';
import { Task } from '../task.js';
import { say } from '../words.js';
import { startGame } from './games.js';
import { MODES, MAX_HEAPS, MAX_STONES, MAX_TAKE, OPPONENTS, modeName, opponentName } from './names.js';

/** @param {string} text */
const heapsIn = (text) => text.match(/\d+/g)?.map(Number).filter(Boolean) ?? [];

/**
 * Returns what is wrong with the typed heaps, or an empty string if they are valid.
 * @type {(text: string, mode: string) => string}
 */
function validationMessage(text, mode) {
  const heaps = heapsIn(text);
  const maxHeaps = mode === 'heaps' ? MAX_HEAPS : 1;
  const isReadable = !text.trim() || (heaps.length > 0 && /^[\d\s,;]+$/.test(text));
  if (isReadable && heaps.length <= maxHeaps && heaps.every((count) => count <= MAX_STONES)) return '';
  if (maxHeaps === 1) return say('stones-rule', { stones: MAX_STONES });
  return say('heaps-rule', { heaps: maxHeaps, stones: MAX_STONES });
}

/** @param {string} mode */
function heapsLabel(mode) {
  if (mode === 'count') return say('count-to');
  return say(mode === 'heaps' ? 'heaps-example' : 'stones');
}

/**
 * Makes the field for the heaps, whose label and validation depend on the chosen mode.
 * @type {(heaps: HTMLInputElement, mode: HTMLSelectElement) => HTMLElement}
 */
function heapsField(heaps, mode) {
  const element = field(heapsLabel(mode.value), heaps);
  const validate = () => heaps.setCustomValidity(validationMessage(heaps.value, mode.value));
  heaps.addEventListener('input', validate);
  mode.addEventListener('change', () => {
    element.firstElementChild?.replaceChildren(heapsLabel(mode.value));
    validate();
  });
  return element;
}

export function customGameForm() {
  const mode = select(
    MODES.map((id) => [id, modeName(id)]),
    '21',
  );
  const opponent = select(
    OPPONENTS.map((id) => [id, opponentName(id)]),
    'medium',
  );
  const heaps = h('input', { placeholder: say('drawn') });
  const limit = numberInput(1, MAX_TAKE, { placeholder: say('usual') });
  const misere = h('input', { type: 'checkbox' });
  const problem = h('p', { class: 'message bad', role: 'alert' });
  const startTask = new Task(startGame, (text) => (problem.textContent = text));
  function submit() {
    const isOtherLimit = mode.value === '21' && (limit.valueAsNumber || 3) !== 3;
    startTask.run({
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
    link(say('counting-lesson'), hashOf('/nim/lesson', { id: 'counting' })),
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
