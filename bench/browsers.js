// Times the first hint and the first worksheet preview with no server, in Chromium, Firefox and WebKit. Run
// `cargo xtask web`, and then `node bench/browsers.js [ROUNDS] [BROWSER...]`, on Linux.
//
// Every visit gets a new browser with an empty profile. The browsers take turns within each round, so that they
// share whatever else the machine is doing. Processor time is that of all the browser's processes.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { launch } from '../tests/web/browser.js';
import { StaticHost, singleFile } from '../tests/web/static-builds.js';
import { BROWSERS } from '../tests/web/webdriver.js';

const PUZZLE = '000080071008300000020000008410000687230870000780000000603248000000500820802000000';
const TICKS_PER_SECOND = Number(execFileSync('getconf', ['CLK_TCK']));

async function withPlaywright() {
  const browser = await launch();
  const page = await browser.newPage({ locale: 'en-GB' });
  return {
    open: (url) => page.goto(url),
    run: (script) => page.evaluate(script),
    close: () => browser.close(),
  };
}

async function withWebDriver(launched) {
  const { driver, close } = await launched;
  await driver.manage().setTimeouts({ script: 120_000 });
  return { open: (url) => driver.get(url), run: (script) => driver.executeScript(script), close };
}

const LAUNCHERS = {
  chromium: withPlaywright,
  firefox: () => withWebDriver(BROWSERS.Firefox()),
  webkit: () => withWebDriver(BROWSERS.WebKit()),
  // On a machine without a graphics card, this shows what painting through an emulated one adds.
  'webkit-opengl': () => withWebDriver(BROWSERS.WebKit({ usesOpenGl: true })),
};

/** Runs in the page. It returns the milliseconds from the start of the visit to the hint. */
async function firstHint() {
  const pause = () => new Promise((wake) => setTimeout(wake, 10));
  const button = () =>
    [...document.querySelectorAll('main button')].find((one) => one.textContent === 'Hint');
  while (!button()) await pause();
  button().click();
  while (!document.querySelector('.coach')) await pause();
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  return performance.now();
}

/** Runs in the page. It returns the milliseconds from the start of the visit to the preview. */
async function firstSheet() {
  while (!document.querySelector('.papers img')?.naturalWidth)
    await new Promise((wake) => setTimeout(wake, 10));
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  return performance.now();
}

const VISITS = { hint: [`#/sudoku?p=${PUZZLE}`, firstHint], sheet: ['#/sheets?seed=1', firstSheet] };

/** Returns the processor time that this program's descendants have used. */
function processorSeconds() {
  const table = String(execFileSync('ps', ['-eo', 'pid=,ppid=,comm=']));
  const processes = table.split('\n').map((line) => line.trim().split(/\s+/));
  const descendantsOf = (ancestor) =>
    processes
      .filter(([, parent, name]) => parent === ancestor && name !== 'ps')
      .flatMap(([id]) => [id, ...descendantsOf(id)]);
  let ticks = 0;
  for (const id of descendantsOf(String(process.pid))) {
    const fields = readFileSync(`/proc/${id}/stat`, 'utf8').split(') ').at(-1).split(' ');
    // These are the user and system times of the process, and of its children that have ended.
    for (const field of fields.slice(11, 15)) ticks += Number(field);
  }
  return ticks / TICKS_PER_SECOND;
}

async function measure(name, url, script) {
  const browser = await LAUNCHERS[name]();
  try {
    const before = processorSeconds();
    await browser.open(url);
    const seconds = (await browser.run(script)) / 1000;
    return { seconds, processor: processorSeconds() - before };
  } finally {
    await browser.close();
  }
}

function summary(values) {
  const sorted = [...values].sort((a, b) => a - b).map((value) => value.toFixed(1));
  return `${sorted[sorted.length >> 1]} s (${sorted[0]} to ${sorted.at(-1)})`;
}

const [rounds = 5, ...chosen] = process.argv.slice(2);
const names = chosen.length > 0 ? chosen : Object.keys(LAUNCHERS);
const site = await new StaticHost().start();

console.log(`Medians of ${rounds} rounds, with their ranges`);
for (const [edition, { url }] of Object.entries({ site, file: singleFile() })) {
  for (const [visit, [hash, script]] of Object.entries(VISITS)) {
    const results = new Map(names.map((name) => [name, []]));
    for (let round = 0; round < rounds; round++)
      for (const name of names) results.get(name).push(await measure(name, url + hash, script));
    for (const [name, runs] of results) {
      const [clock, processor] = ['seconds', 'processor'].map((key) => summary(runs.map((run) => run[key])));
      console.log(`${edition}, first ${visit}, ${name}: ${clock}, processor ${processor}`);
    }
  }
}
site.stop();
