// The way from the 21 game to online play, and a form for any other game.

import { button, checkField, div, field, form, h, link, numberInput, select } from '../dom.js';
import { hashOf } from '../route.js';
import { isAchieved } from '../store.js';
import { say } from '../words.js';
import { MODES, OPPONENTS, opponentName, startNim } from './play.js';
import { modeName } from './table.js';

const STAGES = /** @type {const} */ ([
  { mode: '21', lesson: 'count-back', text: 'path-21' },
  { mode: 'limit', lesson: 'multiples', text: 'path-limit' },
  { mode: 'heaps', lesson: 'heaps', text: 'path-heaps' },
]);
const [MOST_HEAPS, MOST_STONES] = [8, 200];
const BOTS = /** @type {const} */ (['easy', 'medium', 'hard']);

/** @type {(number: number, title: string, text: string, ...more: import('../dom.js').Child[]) => HTMLElement} */
const card = (number, title, text, ...more) =>
  h(
    'li',
    { class: 'card' },
    div('row', h('span', { class: 'badge' }, String(number)), h('h2', {}, title)),
    h('p', { class: 'soft' }, text),
    ...more,
  );

function customGame() {
  const [mode, opponent] = [
    select(
      MODES.map((id) => [id, modeName(id)]),
      '21',
    ),
    select(
      OPPONENTS.map((id) => [id, opponentName(id)]),
      'medium',
    ),
  ];
  const heaps = h('input', { pattern: '[0-9 ,]*', placeholder: say('drawn'), title: say('heaps-example') });
  const [limit, misere] = [
    Object.assign(numberInput(1, 30), { placeholder: say('usual') }),
    h('input', { type: 'checkbox' }),
  ];
  const heapsField = field(say('stones'), heaps);
  mode.addEventListener('change', () =>
    heapsField.firstElementChild?.replaceChildren(
      say(mode.value === 'count' ? 'count-to' : mode.value === 'heaps' ? 'heaps-example' : 'stones'),
    ),
  );
  const stones = () => heaps.value.match(/\d+/g)?.map(Number).filter(Boolean) ?? [];
  function validate() {
    const most = mode.value === 'heaps' ? MOST_HEAPS : 1;
    const isRight =
      stones().length <= most &&
      stones().every((count) => count <= MOST_STONES) &&
      (stones().length > 0 || !heaps.value.trim());
    const rule = say(most > 1 ? 'heaps-rule' : 'stones-rule', { heaps: most, stones: MOST_STONES });
    heaps.setCustomValidity(isRight ? '' : rule);
  }
  heaps.addEventListener('input', validate);
  mode.addEventListener('change', validate);
  const isOtherLimit = () => mode.value === '21' && (limit.valueAsNumber || 3) !== 3;
  const submit = () =>
    startNim({
      mode: isOtherLimit() ? 'limit' : MODES[mode.selectedIndex],
      opponent: OPPONENTS[opponent.selectedIndex],
      heaps: stones(),
      limit: limit.valueAsNumber || undefined,
      misere: misere.checked,
    });
  const fields = div(
    'fields',
    field(say('game'), mode),
    field(say('opponent'), opponent),
    heapsField,
    field(say('limit'), limit),
  );
  const actions = div(
    'row',
    h('button', { class: 'primary' }, say('start')),
    link(say('misere-lesson'), hashOf('/nim/lesson', { id: 'misere' })),
  );
  return div(
    'card',
    form(submit, h('h2', {}, say('custom-game')), fields, checkField(say('misere'), misere), actions),
  );
}

/** @type {Page} */
export async function nimPath() {
  const stages = STAGES.map(({ mode, lesson, text }, at) => {
    const beaten = BOTS.filter((bot) => isAchieved(`nim-${mode}-${bot}`));
    const opponent = BOTS.find((bot) => !beaten.includes(bot)) ?? 'hard';
    const done = [isAchieved(`nim-lesson-${lesson}`) && say('lesson'), ...beaten.map(opponentName)].filter(
      Boolean,
    );
    const actions = div(
      'row',
      link(say('lesson'), hashOf('/nim/lesson', { id: lesson })),
      button(say('play-bot', { level: say(opponent) }), () => startNim({ mode, opponent }), {
        class: 'primary',
      }),
    );
    return card(
      at + 1,
      modeName(mode),
      say(text),
      done.length > 0 && h('p', { class: 'done' }, done.map((name) => `✓ ${name}`).join('  ')),
      actions,
    );
  });
  const online = card(
    4,
    say('online'),
    say('online-pitch'),
    div('row', link(say('find-opponent'), '#/online')),
  );
  const heading = div(
    'row apart',
    div('stack', h('h1', {}, say('nim-long')), h('p', { class: 'soft' }, say('nim-pitch'))),
    link(say('last-game'), '#/nim/play'),
  );
  return {
    title: say('nim-long'),
    body: [heading, h('ol', { class: 'cards' }, ...stages, online), customGame()],
  };
}
