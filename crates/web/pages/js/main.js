import { ApiError } from './api.js';
import { button, div, fill, h, link } from './dom.js';
import { drawHeader, followTheme } from './header.js';
import { home } from './home.js';
import { hasServer } from './host.js';
import { playLambada } from './lambada/play.js';
import { solveLambada } from './lambada/solve.js';
import { nimLesson } from './nim/lesson.js';
import { nimPath } from './nim/path.js';
import { playNim } from './nim/play.js';
import { dropOldToast, toast } from './notices.js';
import { playOnline } from './online/game.js';
import { lobby } from './online/lobby.js';
import { watchQueue } from './online/queue.js';
import { refresh } from './route.js';
import { sheets } from './sheets/page.js';
import { enterSudoku } from './sudoku/enter.js';
import { learnSudoku } from './sudoku/learn.js';
import { playSudoku } from './sudoku/play.js';
import { sudokuSteps } from './sudoku/steps.js';
import { language, say } from './words.js';

/** @type {Page} */
async function needsServer() {
  const title = say('online-long');
  const ways = div('row', link(say('play-a-bot'), '#/nim', 'button primary'), link(say('home'), '#/'));
  return {
    title,
    body: [div('card stack narrow', h('h1', {}, title), h('p', {}, say('needs-server')), ways)],
  };
}

/** @type {Map<string, Page>} */
const PAGES = new Map([
  ['/', home],
  ['/sudoku', playSudoku],
  ['/sudoku/enter', enterSudoku],
  ['/sudoku/steps', sudokuSteps],
  ['/sudoku/learn', learnSudoku],
  ['/lambada', playLambada],
  ['/lambada/solve', solveLambada],
  ['/nim', nimPath],
  ['/nim/play', playNim],
  ['/nim/lesson', nimLesson],
  ['/online', hasServer ? lobby : needsServer],
  ['/online/game', hasServer ? playOnline : needsServer],
  ['/sheets', sheets],
]);

const main = /** @type {HTMLElement} */ (document.getElementById('page'));
let leaving = new AbortController();

/** @type {(text: string) => Awaited<ReturnType<Page>>} */
const trouble = (text) => ({
  title: say('trouble'),
  body: [
    div(
      'card stack',
      h('h1', {}, say('trouble')),
      h('p', {}, text),
      div('row', button(say('retry'), refresh), link(say('home'), '#/')),
    ),
  ],
});

/** @type {(path: string, visit: Visit) => ReturnType<Page>} */
async function open(path, visit) {
  const page = PAGES.get(path);
  if (!page) return trouble(say('no-such-page'));
  try {
    return await page(visit);
  } catch (error) {
    if (error instanceof ApiError) {
      if (error.code === 'away') addEventListener('reconnected', refresh, { signal: visit.signal });
      return trouble(error.message);
    }
    if (!visit.signal.aborted) console.error(error);
    return trouble(say('bad-link'));
  }
}

/** @param {Event} [event] Absent when the app starts. */
async function show(event) {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  dropOldToast();
  const [path, query] = (location.hash.slice(1) || '/').split('?');
  document.documentElement.lang = language();
  drawHeader(path, main);
  main.setAttribute('aria-busy', 'true');
  const page = await open(path, { params: new URLSearchParams(query), signal });
  if (signal.aborted) return;
  document.title = path === '/' ? page.title : `${page.title} · hamle`;
  fill(main, ...page.body);
  main.removeAttribute('aria-busy');
  if (event) {
    scrollTo(0, 0);
    main.focus({ preventScroll: true });
  }
}

function start() {
  followTheme();
  addEventListener('hashchange', show);
  addEventListener('pointerdown', dropOldToast);
  addEventListener('unsaved', () => toast(say('unsaved')));
  if (hasServer) watchQueue();
  show();
}

// too-old.js has said why not.
if (!('tooOld' in document.documentElement.dataset)) start();
