// Builds Nim's overview page, which leads the learner in stages from the 21 game to online play.

import { hasLearned } from '../course/progress.js';
import { button, div, h, link } from '../dom.js';
import { hasServer } from '../host.js';
import { numberAt } from '../ordinals.js';
import { hashOf } from '../route.js';
import { say } from '../words.js';
import { customGameForm } from './custom.js';
import { startGameTask } from './games.js';
import { modeName, opponentName } from './names.js';
import { STAGES, beatenIn, nextBotIn, nextStage } from './stages.js';

/** @type {(number: number, title: string, text: string, ...more: import('../dom.js').Child[]) => HTMLElement} */
const card = (number, title, text, ...more) =>
  h(
    'li',
    { class: 'card' },
    div('row', h('span', { class: 'badge' }, String(number)), h('h2', {}, title)),
    h('p', { class: 'soft' }, text),
    ...more,
  );

/** @type {(stage: (typeof STAGES)[number], index: number) => HTMLElement} */
function stageCard({ mode, lesson, text }, index) {
  const opponent = nextBotIn(mode) ?? 'hard';
  const done = beatenIn(mode).map(opponentName);
  if (hasLearned('nim', lesson)) done.unshift(say('lesson'));
  const ticks = done.length > 0 && h('p', { class: 'done' }, done.map((name) => `✓ ${name}`).join('  '));
  const actions = div(
    'row',
    link(say('lesson'), hashOf('/nim/lesson', { id: lesson })),
    button(say('play-bot', { level: say(opponent) }), () => startGameTask.run({ mode, opponent }), {
      class: mode === nextStage()?.mode && 'primary',
    }),
  );
  return card(numberAt(index), modeName(mode), say(text), ticks, actions);
}

/** @type {Page} */
export async function nimPath() {
  const title = say('nim-long');
  const heading = div(
    'row apart',
    div('stack', h('h1', {}, title), h('p', { class: 'soft' }, say('nim-pitch'))),
    link(say('last-game'), '#/nim/play'),
  );
  const toOnline =
    hasServer &&
    div('row', link(say('find-opponent'), '#/online', nextStage() ? 'button' : 'button primary'));
  const online = card(
    numberAt(STAGES.length),
    say('online'),
    say(hasServer ? 'online-pitch' : 'needs-server'),
    toOnline,
  );
  return {
    title,
    body: [heading, h('ol', { class: 'cards' }, ...STAGES.map(stageCard), online), customGameForm()],
  };
}
