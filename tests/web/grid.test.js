// Compares the page's Sudoku rules with the engine's. The page repeats them so that a move needs no request.

import assert from 'node:assert/strict';
import { after, describe, test } from 'node:test';
import { range } from '../../crates/web/pages/js/numbers.js';
import {
  SIDES,
  SYMBOLS,
  afterStep,
  allMarks,
  asFields,
  bit,
  boxOf,
  cellName,
  clashesIn,
  digitsIn,
  everyMark,
  filled,
  indexOf,
  hasWrongEntry,
  isGrid,
  peersOf,
  progressOf,
  unitsOf,
  emptyProgress,
  usualNotation,
  withDigit,
  withEntry,
  withMarksMended,
  workingMarks,
} from '../../crates/web/pages/js/sudoku/grid.js';
import { seededRandom } from './random.js';
import { Server } from './server.js';

const SEED = 2024;
const server = await new Server().start();
after(() => server.stop());

async function ask(command, request) {
  const { status, body } = await server.post(`/sudoku/${command}`, request);
  assert.equal(status, 200, JSON.stringify(body));
  return body;
}

const inOrder = (numbers) => [...new Set(numbers)].sort((a, b) => a - b);
const emptyCells = (grid) => range(grid.length).filter((index) => grid[index] === '.');
const clashing = ({ clashes }, side) => clashes.map(({ cells }) => cells.map((cell) => indexOf(cell, side)));

/** Each size has the same puzzle in every test. */
async function sample(side) {
  const { puzzle, solution } = await ask('generate', { size: side, level: 'easy', seed: SEED });
  const solutionDigit = (index) => SYMBOLS.indexOf(solution[index]);
  return {
    puzzle,
    solution,
    solutionDigit,
    open: emptyCells(puzzle),
    random: seededRandom(SEED + side),
  };
}

test('the page knows every size and no other', async () => {
  for (const side of range(26).slice(1)) {
    const { status } = await server.post('/sudoku/generate', { size: side, level: 'easy', seed: SEED });
    assert.equal(status === 200, SIDES.includes(side), `${side}`);
    assert.equal(isGrid('.'.repeat(side * side)), status === 200, `${side}`);
  }
});

for (const side of SIDES) {
  describe(`${side}×${side}`, () => {
    test('symbols', async () => {
      const { puzzle, solution, open } = await sample(side);
      assert.equal([...new Set(solution)].sort().join(''), SYMBOLS.slice(1, side + 1));
      for (const symbol of `${SYMBOLS.slice(1)}H`) {
        const entries = [...puzzle].map((_, index) => (index === open[0] ? symbol : '.')).join('');
        const { status, body } = await server.post('/sudoku/check', { puzzle, entries });
        assert.equal(isGrid(entries), status === 200, symbol);
        if (status !== 200) continue;
        const wrong = symbol === solution[open[0]] ? [] : [SYMBOLS.indexOf(symbol)];
        assert.deepEqual(
          body.mistakes.map(({ digit }) => digit),
          wrong,
        );
      }
    });

    test('peers, units and the shape of boxes', async () => {
      // With one digit everywhere, the clashes are all the pairs of peers.
      const { clashes } = await ask('check', { puzzle: '1'.repeat(side * side) });
      const peers = range(side * side).map(() => []);
      const firstBox = [];
      for (const { cells, unit } of clashes) {
        const [first, second] = cells.map((cell) => indexOf(cell, side));
        peers[first].push(second);
        peers[second].push(first);
        assert.equal(unitsOf(first, side)[unit.kind], unit.number);
        assert.equal(unitsOf(second, side)[unit.kind], unit.number);
        if (unit.kind === 'box' && unit.number === 1) firstBox.push(...cells);
      }
      for (const [index, enginePeers] of peers.entries())
        assert.deepEqual(peersOf(index, side), inOrder(enginePeers));
      assert.deepEqual(boxOf(side), {
        high: Math.max(...firstBox.map(({ row }) => row)),
        wide: Math.max(...firstBox.map(({ col }) => col)),
      });
    });

    test('clashes', async () => {
      const { puzzle, open, random } = await sample(side);
      let { entries } = emptyProgress(puzzle);
      let found = [];
      for (let round = 0; round < 12; round++) {
        entries = withDigit(entries, open[random(open.length)], 1 + random(side));
        found = inOrder(clashing(await ask('check', { puzzle, entries }), side).flat());
        assert.deepEqual(clashesIn(filled(puzzle, entries)), found);
      }
      assert.notEqual(found.length, 0);
    });

    test('candidates are the digits that clash with no given', async () => {
      const { puzzle, open } = await sample(side);
      const { marks } = emptyProgress(puzzle);
      for (const digit of digitsIn(everyMark(side))) {
        const entries = puzzle.replace(/./g, (given) => (given === '.' ? SYMBOLS[digit] : '.'));
        const pairs = clashing(await ask('check', { puzzle, entries }), side);
        const barred = pairs.filter((pair) => pair.some((index) => puzzle[index] !== '.')).flat();
        for (const index of open) if (!barred.includes(index)) marks[index] |= bit(digit);
      }
      assert.deepEqual(allMarks(puzzle), marks);
    });

    test('a position comes back as it was sent', async () => {
      const { puzzle, open, solutionDigit } = await sample(side);
      const noted = { ...emptyProgress(puzzle), marks: allMarks(puzzle) };
      const progress = withEntry(noted, open[0], solutionDigit(open[0]));
      assert.deepEqual(progressOf(await ask('read', asFields(puzzle, progress))), progress);
    });

    test('the marks that count', async () => {
      const { puzzle, open, solutionDigit, random } = await sample(side);
      const { entries, marks: complete } = emptyProgress(puzzle);
      // Which cells are naked singles depends on whether the marks count, and on which of them clash.
      for (const index of open) complete[index] = bit(solutionDigit(index)) | bit(1 + random(side));
      const partial = complete.with(open[0], 0);
      for (const marks of [complete, partial]) {
        const request = { ...asFields(puzzle, { entries, marks }), technique: 'naked-single' };
        const { steps } = await ask('steps', request);
        const working = workingMarks(puzzle, { entries, marks });
        assert.deepEqual(
          open.filter((index) => digitsIn(working[index]).length === 1),
          inOrder(steps.map(({ placements }) => indexOf(placements[0], side))),
        );
      }
    });

    test('mistakes', async () => {
      const { puzzle, solution, open, solutionDigit, random } = await sample(side);
      const index = open[random(open.length)];
      const other = open.find((cell) => cell !== index);
      const wrong = (solutionDigit(index) % side) + 1;
      const noted = { ...emptyProgress(puzzle), marks: allMarks(puzzle) };
      const misnoted = noted.marks.with(index, bit(wrong));
      const verdicts = [];
      for (const progress of [
        noted,
        withEntry(noted, index, solutionDigit(index)),
        withEntry(emptyProgress(puzzle), index, wrong),
        { ...noted, marks: misnoted },
        { ...noted, marks: misnoted.with(other, 0) },
      ]) {
        const { mistakes } = await ask('check', asFields(puzzle, progress));
        const mended = withMarksMended(puzzle, progress, solution).marks;
        const lacking = mistakes.filter(({ kind }) => kind === 'erased-candidate');
        assert.equal(hasWrongEntry(progress, solution), mistakes.length > lacking.length);
        assert.deepEqual(
          open.filter((cell) => mended[cell] !== progress.marks[cell]),
          lacking.map((mistake) => indexOf(mistake, side)),
        );
        verdicts.push(mistakes.length === 0);
      }
      assert.deepEqual(inOrder(verdicts), [false, true]);
    });

    test('each step leads to the next, and the last to the solution', async () => {
      // No 4×4 needs a step that only removes marks.
      const technique = side > 4 ? 'pointing' : undefined;
      const { puzzle, solution } = await ask('generate', { size: side, technique, seed: SEED });
      const { steps } = await ask('explain', { puzzle });
      assert(!technique || steps.some((step) => step.eliminations.length > 0));
      let progress = { ...emptyProgress(puzzle), marks: allMarks(puzzle) };
      for (const step of steps) {
        const hint = await ask('hint', { ...asFields(puzzle, progress), depth: 4 });
        assert.deepEqual(hint.step.placements, step.placements);
        assert.deepEqual(hint.step.eliminations, step.eliminations);
        progress = afterStep(progress, step);
        assert.deepEqual(progress.marks, workingMarks(puzzle, progress));
      }
      assert.equal(filled(puzzle, progress.entries), solution);
    });

    test('the names of cells', async () => {
      const { puzzle, open, solutionDigit } = await sample(side);
      for (const column of range(side)) {
        const index = open.findLast((cell) => cell % side === column);
        if (index === undefined) continue;
        const { entries } = withEntry(emptyProgress(puzzle), index, (solutionDigit(index) % side) + 1);
        for (const wording of [
          { lang: 'en' },
          { lang: 'tr' },
          { lang: 'en', cells: 'b4' },
          { lang: 'tr', cells: 'r4c2' },
        ]) {
          const { text } = await ask('hint', { puzzle, entries, ...wording });
          const name = cellName(index, side, wording.cells ?? usualNotation(wording.lang));
          assert.match(text, new RegExp(`\\b${name}\\b`));
        }
      }
    });
  });
}
