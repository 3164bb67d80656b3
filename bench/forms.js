// Times each level and technique of `offers.js` for the largest class, the other games' sheets, and every practice:
// `HAMLE=target/release/hamle node bench/forms.js`. It fails if a choice gives no result.

import {
  LEVELS,
  isOffered,
  isShuffledForClass,
  isShuffledForPractice,
  maxPuzzles,
} from '../crates/web/pages/js/sudoku/offers.js';
import { Server } from '../tests/web/server.js';

const server = await new Server().start();
const techniques = (await server.post('/sudoku/techniques', {})).body.map(({ id }) => id);
const results = [];

async function time(path, request) {
  const start = performance.now();
  const { status, body } = await server.post(path, request);
  const seconds = (performance.now() - start) / 1000;
  results.push({ seconds, line: `${seconds.toFixed(2)} s  ${path} ${JSON.stringify(request)}` });
  // Small boards run out, and the form says so at once.
  const isRefusedPromptly = body.code === 'impossible' && seconds < 3;
  if (status === 200 || isRefusedPromptly) return;
  process.exitCode = 1;
  console.log(`FAILED ${JSON.stringify(request)}: ${body.detail}`);
}

const sheet = (game, fields) => time(`/sheet/${game}`, { pupils: 60, format: 'preview', ...fields });

for (const size of [4, 6, 9, 12, 16]) {
  const layout = { size, per_page: 6, pupils: Math.min(60, maxPuzzles(size) / 6) };
  await sheet('sudoku', layout);
  for (const kind of [...LEVELS, ...techniques].filter((id) => isOffered(size, id))) {
    const field = LEVELS.includes(kind) ? 'level' : 'technique';
    await sheet('sudoku', { ...layout, [field]: kind, shuffled: isShuffledForClass(size, kind) });
  }
}
for (const technique of techniques.filter((id) => isOffered(9, id)))
  await time('/sudoku/practice', { technique, shuffled: isShuffledForPractice(technique) });
for (const side of [3, 4, 5, 6, 7, 9, 12])
  for (const presses of [undefined, 1, 2, 7, 8, 9, 15, 16, 30, 36, 37, 40])
    await sheet('lambada', { size: `${side}x${side}`, presses, per_page: 6 });
for (const mode of [undefined, '21', 'count', 'limit', 'heaps'])
  for (const misere of [false, true]) await sheet('nim', { mode, misere });
await server.stop();

results.sort((a, b) => b.seconds - a.seconds);
console.log(
  `${results.length} choices, median ${results[results.length >> 1].seconds.toFixed(2)} s. The slowest:`,
);
for (const { line } of results.slice(0, 10)) console.log(line);
