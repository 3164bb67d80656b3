// A whole solution, one step at a time.

import { ApiError, post } from '../api.js';
import { button, div, enable, field, fill, gameLayout, h, icon, link, onKeys } from '../dom.js';
import { announce } from '../notices.js';
import { hashOf, settle } from '../route.js';
import { say } from '../words.js';
import { Board, drawStep } from './board.js';
import { afterStep, allMarks, asLink, asRequest, fromLink, sideOf, untouched, workingMarks } from './grid.js';

/** @type {Page} */
export async function sudokuSteps({ params, signal }) {
  const linked = fromLink(params);
  if (!linked) throw new ApiError({ code: 'bad-link', detail: say('bad-link') });
  const { puzzle, progress } = linked;
  const request = asRequest(puzzle, progress);
  const [{ steps, text }, { mistakes }, lessons] = await Promise.all([
    post('/sudoku/explain', request, { signal }),
    post('/sudoku/hint', request, { signal }),
    post('/sudoku/techniques', {}, { signal }),
  ]);
  // After a mistake the explanation starts again from the givens.
  const positions = [
    mistakes
      ? { ...untouched(puzzle), marks: allMarks(puzzle) }
      : { ...progress, marks: workingMarks(puzzle, progress) },
  ];
  steps.forEach((step, at) => positions.push(afterStep(positions[at], step)));

  const [board, count] = [new Board(sideOf(puzzle)), h('span', { class: 'soft' })];
  const words = h('div', { class: 'words message', tabindex: 0, role: 'group', 'aria-label': say('step') });
  /** @type {HTMLInputElement} */
  const slider = h('input', {
    type: 'range',
    min: 0,
    max: steps.length,
    oninput: () => show(slider.valueAsNumber),
  });
  const back = button([icon('back'), say('previous')], () => show(slider.valueAsNumber - 1));
  const next = button([say('next'), icon('next')], () => show(slider.valueAsNumber + 1), {
    class: 'primary',
  });
  const nextHard = () =>
    steps.findIndex((step, at) => at > slider.valueAsNumber && step.placements.length === 0);
  const skip = button(say('skip-singles'), () => show(nextHard() < 0 ? steps.length : nextHard()));

  /** @param {number} wanted */
  function show(wanted) {
    const at = (slider.valueAsNumber = Math.max(0, Math.min(Math.floor(wanted), steps.length)));
    const step = steps.at(at);
    if (step) drawStep(board, puzzle, positions[at], step);
    else board.draw(puzzle, positions[at]);
    const lesson = lessons.find(({ id }) => id === step?.technique);
    fill(
      words,
      lesson && h('strong', {}, link(lesson.name, hashOf('/sudoku/learn', { t: lesson.id }), '')),
      h('p', {}, step?.text ?? text),
    );
    count.textContent = step ? `${at + 1} / ${steps.length}` : '';
    enable(back, at > 0);
    [next, skip].forEach((control) => enable(control, !!step));
    announce(step?.text ?? text);
    settle('/sudoku/steps', { ...asLink(puzzle, progress), n: at + 1 });
  }

  onKeys(
    signal,
    ({ key }) =>
      ['ArrowLeft', 'ArrowRight'].includes(key) &&
      (show(slider.valueAsNumber + (key === 'ArrowLeft' ? -1 : 1)), true),
  );
  show((Number(params.get('n')) || 1) - 1);
  const far = [
    mistakes && h('p', { class: 'message bad' }, say('steps-from-start')),
    field(say('step'), slider),
    div('links', skip, link(say('back-to-puzzle'), hashOf('/sudoku', asLink(puzzle, untouched(puzzle))))),
  ];
  return {
    title: say('show-steps'),
    body: [
      gameLayout(
        board.element,
        [h('h1', {}, say('show-steps')), count],
        [div('coach', div('row', back, next), words)],
        far,
      ),
    ],
  };
}
