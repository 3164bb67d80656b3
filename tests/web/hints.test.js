// From any mix of entries, notes, erasures and undo, following hints ends in the solution, and no hint
// that was carried out comes again. This plays with the page's own functions against the engine.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { range } from '../../crates/web/pages/js/numbers.js';
import {
  asHighlighted,
  stillToRemove,
  withEdits,
  withNotesRemoved,
} from '../../crates/web/pages/js/sudoku/advice.js';
import {
  SYMBOLS,
  allMarks,
  asFields,
  bit,
  filled,
  indexOf,
  emptyProgress,
  withEntry,
  withMarkToggled,
  withMarksMended,
  withoutWrongEntries,
} from '../../crates/web/pages/js/sudoku/grid.js';
import { afterMoves, moveBetween } from '../../crates/web/pages/js/sudoku/moves.js';
import { seededRandom } from './random.js';
import { Server } from './server.js';

const server = await new Server().start();
after(() => server.stop());

const PUZZLE_OPTIONS = [
  { size: 4, level: 'hard' },
  { size: 6, technique: 'skyscraper' },
  ...['pointing', 'hidden-pair', 'xy-wing', 'unique-rectangle', 'aic'].map((technique) => ({ technique })),
];
const ROUNDS = 4;

/** Makes random entries, notes, erasures and undos, and records them as moves, as the page does. */
function playAtRandom({ puzzle, solution }, random, cleans) {
  const side = Math.sqrt(puzzle.length);
  const open = range(puzzle.length).filter((index) => puzzle[index] === '.');
  const moves = [];
  let now = emptyProgress(puzzle);
  for (let count = random(60); count > 0; count--) {
    const cell = open[random(open.length)];
    const actions = [
      () => withEntry(now, cell, SYMBOLS.indexOf(solution[cell]), cleans),
      () => withEntry(now, cell, 1 + random(side), cleans),
      () => withEntry(now, cell, 0),
      () => withMarkToggled(now, [cell], 1 + random(side)),
      () => withMarkToggled(now, [cell, open[random(open.length)]], 1 + random(side)),
      () => (random(8) ? now : { ...now, marks: allMarks(filled(puzzle, now.entries)) }),
    ];
    if (random(10) === 0) moves.pop();
    else moves.push(moveBetween(now, actions[random(actions.length)]()));
    now = afterMoves(emptyProgress(puzzle), moves);
  }
  return now;
}

/** Does what the result of a step shows, as a player would. */
function byHand(puzzle, start, result, cleans) {
  const side = Math.sqrt(puzzle.length);
  let now = start;
  for (const mark of stillToRemove(start, result)) {
    assert(
      asHighlighted(puzzle, now, result.highlight).marks[indexOf(mark, side)] & bit(mark.digit),
      'it is drawn',
    );
    now = withNotesRemoved(puzzle, now, [mark]);
  }
  assert.deepEqual(stillToRemove(now, result), []);
  for (const mark of result.highlight.placements ?? [])
    now = withEntry(now, indexOf(mark, side), mark.digit, cleans);
  return now;
}

/** The button may also write the notes of the pattern's own cells. In the others both ways must agree. */
function follow(puzzle, start, { walk }, cleans) {
  let now = start;
  for (const result of walk.filter(({ kind }) => kind === 'result')) {
    const manual = byHand(puzzle, now, result, cleans);
    now = withEdits(puzzle, now, result.edits ?? [], cleans);
    assert.equal(now.entries, manual.entries);
    assert(manual.marks.every((marks, index) => !marks || marks === now.marks[index]));
  }
  return now;
}

function mendedByHand(start, mistakes) {
  const side = Math.sqrt(start.entries.length);
  return mistakes.reduce((now, mistake) => {
    const cell = indexOf(mistake, side);
    return mistake.kind === 'wrong-entry'
      ? withEntry(now, cell, 0)
      : withMarkToggled(now, [cell], mistake.digit);
  }, start);
}

for (const [number, options] of PUZZLE_OPTIONS.entries()) {
  test(`hints lead on: ${JSON.stringify(options)}`, async () => {
    let removals = 0;
    for (let round = 0; round < ROUNDS; round++) {
      const seed = 1 + ROUNDS * number + round;
      const random = seededRandom(seed);
      const { body: generated } = await server.post('/sudoku/generate', { ...options, seed });
      const { puzzle, solution } = generated;
      const cleans = round % 2 === 0;
      const seenHints = new Set();
      // The first round starts clean, so that the technique is certain to be met.
      let now = round === 0 ? emptyProgress(puzzle) : playAtRandom(generated, random, cleans);
      while (filled(puzzle, now.entries) !== solution) {
        const { body: hint } = await server.post('/sudoku/hint', { ...asFields(puzzle, now), depth: 4 });
        const { step, mistakes } = hint;
        const hintKey = step ? JSON.stringify([step.placements, step.eliminations]) : hint.status;
        assert(step || mistakes, hint.text);
        assert(!seenHints.has(hintKey), `seed ${seed}: again: ${hint.text}`);
        seenHints.add(hintKey);
        removals += step?.eliminations.length ?? 0;
        const before = now;
        if (step) now = follow(puzzle, now, hint, cleans);
        else if (random(2)) now = mendedByHand(now, mistakes);
        else now = withMarksMended(puzzle, withoutWrongEntries(now, solution), solution);
        assert(!step || now.entries !== before.entries, 'a hint ends in a digit');
      }
    }
    assert(!options.technique || removals > 0);
  });
}
