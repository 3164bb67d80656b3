// Times each puzzle of a file of variant records in hamle and in the Interactive Sudoku Solver, in
// turn, with the proof of uniqueness: `node bench/variants.js HAMLE ISS_FOLDER RECORDS.jsonl`.
// Both are warm and on one thread. hamle's time includes reading the record from a pipe.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';

const [hamle, folder, file] = process.argv.slice(2);
Object.assign(globalThis, { self: globalThis, VERSION_PARAM: '' });
const load = (path) => import(pathToFileURL(resolve(folder, 'js', path)));
const { SudokuParser } = await load('sudoku_parser.js');
const { SudokuBuilder } = await load('solver/sudoku_builder.js');
const { SudokuConstraint } = await load('sudoku_constraint.js');

function asPeerInput({ puzzle, regions, diagonals, parity = '', consecutive, cages = [] }) {
  const side = Math.sqrt(puzzle.length);
  const name = (index) => `R${Math.floor(index / side) + 1}C${(index % side) + 1}`;
  const digits = Array.from({ length: side }, (_, index) => index + 1);
  const parts = [`Shape~${side}x${side}`];
  [...puzzle].forEach((digit, index) => {
    const marked = digits.filter((candidate) => parity[index] === 'eo'[candidate % 2]);
    if (digit !== '.') parts.push(`~${name(index)}_${digit}`);
    else if (marked.length) parts.push(`~${name(index)}_${marked.join('_')}`);
  });
  if (regions) parts.push('NoBoxes', `Jigsaw~${regions}`);
  if (diagonals) parts.push('Diagonal~1', 'Diagonal~-1');
  for (const { sum, cells } of cages) parts.push(`Cage~${sum}~${cells.join('~').toUpperCase()}`);
  if (consecutive?.length === 0) parts.push('AntiConsecutive');
  if (consecutive?.length) {
    const bars = new Set(consecutive.map((bar) => bar.join('~').toUpperCase()));
    const apart = SudokuConstraint.Pair.fnToKey((a, b) => Math.abs(a - b) > 1, side);
    for (let index = 0; index < puzzle.length; index++) {
      const others = [(index + 1) % side && index + 1, index + side < puzzle.length && index + side];
      for (const pair of others.filter(Boolean).map((other) => `${name(index)}~${name(other)}`)) {
        parts.push(bars.has(pair) ? `WhiteDot~${pair}` : `Pair~${apart}~_~${pair}`);
      }
    }
  }
  return parts.map((part) => `.${part}`).join('');
}

const child = spawn(hamle, ['sudoku', 'count', '--limit', '2', '--threads', '1'], {
  stdio: ['pipe', 'pipe', 'ignore'],
});
const answers = createInterface(child.stdout)[Symbol.asyncIterator]();

const solvers = {
  hamle: (record) => async () => {
    child.stdin.write(`${JSON.stringify(record)}\n`);
    return Number((await answers.next()).value);
  },
  iss: (record) => {
    const constraint = SudokuParser.parseText(asPeerInput(record));
    return () => SudokuBuilder.build(constraint).countSolutions(2);
  },
};

/** Returns the best time of five runs. A slow puzzle is run only once. */
async function milliseconds(solve, expected) {
  const times = [];
  do {
    const start = performance.now();
    assert.equal(await solve(), expected);
    times.push(performance.now() - start);
  } while (times.length < 5 && times[0] < 300);
  return Math.min(...times);
}

function setOf({ source, cages, puzzle }) {
  if (/^(Generated|Simon|Altered)/.test(source)) return puzzle.length === 36 ? '6×6' : 'quick 9×9';
  return cages ? 'hard killers' : 'other public puzzles';
}

const records = readFileSync(file, 'utf8').trim().split('\n').map(JSON.parse);
for (const record of records.filter((candidate) => /6×6|quick/.test(setOf(candidate)))) solvers.iss(record)();
const sets = {};
for (const [number, record] of records.entries()) {
  const { solutions, source, puzzle, regions, diagonals, parity, consecutive, cages } = record;
  const rules = { puzzle, regions, diagonals, parity, consecutive, cages };
  const hamleMs = await milliseconds(solvers.hamle(rules), solutions);
  const peerMs = await milliseconds(solvers.iss(rules), solutions);
  (sets[setOf(record)] ??= []).push({ hamleMs, peerMs });
  if (peerMs > 20) console.error(number + 1, hamleMs.toFixed(1), peerMs.toFixed(1), source.slice(0, 40));
}
child.stdin.end();

const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];
const total = (values) => values.reduce((sum, value) => sum + value);
for (const [name, rows] of Object.entries(sets)) {
  const [hamleTimes, peerTimes] = ['hamleMs', 'peerMs'].map((key) => rows.map((row) => row[key]));
  const ratios = rows.map((row) => row.peerMs / row.hamleMs);
  console.log(
    `${name} (${rows.length}): median ${median(hamleTimes).toFixed(2)} ms against ${median(peerTimes).toFixed(2)};`,
    `times as fast: median ${median(ratios).toFixed(1)}, in total ${(total(peerTimes) / total(hamleTimes)).toFixed(1)},`,
    `at worst ${Math.min(...ratios).toFixed(1)}`,
  );
}
