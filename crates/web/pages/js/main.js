// Starts the app, and shows the page that the fragment of the URL names.

import { purgeExpired } from './collection.js';
import { coursePage } from './course/pages.js';
import { continueCourse, openStep } from './course/steps.js';
import { button, div, fill, h, link } from './dom.js';
import { ApiError } from './errors.js';
import { drawHeader, followTheme } from './header.js';
import { home } from './home.js';
import { hasServer } from './host.js';
import { learnLambada, practiseLambada } from './lambada/learn.js';
import { playLambada } from './lambada/play.js';
import { solveLambada } from './lambada/solve.js';
import { nimLesson, practiseNim } from './nim/lesson.js';
import { nimPath } from './nim/path.js';
import { playNim } from './nim/play.js';
import { dropOldToast, hideNotice, redrawNotices, showNotice } from './notices.js';
import { playOnline } from './online/game.js';
import { lobby } from './online/lobby.js';
import { pollInBackground } from './online/background.js';
import { capturePageState } from './page-state.js';
import { sudokuPhoto } from './photo/page.js';
import { leavePage, pageSignal, refresh } from './route.js';
import { savedWorkPage } from './saved/page.js';
import { upgradeStorage } from './saved/upgrade.js';
import { sheets } from './sheets/page.js';
import { guardAgainstDoubleTaps } from './double-tap.js';
import { isAllSaved } from './store.js';
import { enterSudoku } from './sudoku/enter.js';
import { learnSudoku } from './sudoku/learn.js';
import { playSudoku } from './sudoku/play.js';
import { sudokuSteps } from './sudoku/steps.js';
import { language, say } from './words.js';

/** @type {Page} */
async function needsServer() {
  const title = say('online-long');
  const actions = div('row', link(say('play-a-bot'), '#/nim', 'button primary'), link(say('home'), '#/'));
  return {
    title,
    body: [div('card stack narrow', h('h1', {}, title), h('p', {}, say('needs-server')), actions)],
  };
}

/** @type {Map<string, Page>} */
const PAGES = new Map([
  ['/', home],
  ['/course', coursePage],
  ['/course/next', continueCourse],
  ['/course/step', openStep],
  ['/sudoku', playSudoku],
  ['/sudoku/enter', enterSudoku],
  ['/sudoku/photo', sudokuPhoto],
  ['/sudoku/steps', sudokuSteps],
  ['/sudoku/learn', learnSudoku],
  ['/lambada', playLambada],
  ['/lambada/solve', solveLambada],
  ['/lambada/learn', learnLambada],
  ['/lambada/practice', practiseLambada],
  ['/nim', nimPath],
  ['/nim/play', playNim],
  ['/nim/lesson', nimLesson],
  ['/nim/practice', practiseNim],
  ['/online', hasServer ? lobby : needsServer],
  ['/online/game', hasServer ? playOnline : needsServer],
  ['/sheets', sheets],
  ['/my-games', savedWorkPage],
]);

const main = /** @type {HTMLElement} */ (document.getElementById('page'));

/** A retry would only repeat these errors, so their page has no button for it. */
const PERMANENT_CODES = [
  'bad-link',
  'not-saved-here',
  'not-found',
  'not-yours',
  'no-database',
  'impossible',
  'invitation-over',
];
const RETRY_MS = 500;

/** @type {(text: string, canRetry?: boolean) => Awaited<ReturnType<Page>>} */
function errorPage(text, canRetry = false) {
  const title = say('trouble');
  const actions = div('row', canRetry && button(say('retry'), refresh), link(say('home'), '#/'));
  return { title, body: [div('card stack', h('h1', {}, title), h('p', {}, text), actions)] };
}

/** @type {(path: string, visit: Visit) => ReturnType<Page>} */
async function loadPage(path, visit) {
  const page = PAGES.get(path);
  if (!page) return errorPage(say('no-such-page'));
  try {
    return await page(visit);
  } catch (error) {
    if (error instanceof ApiError) {
      if (error.code === 'away') addEventListener('reconnected', refresh, { signal: visit.signal });
      // The player's clock may be running, so this page does not wait for a button.
      else if (error.isTransient && path === '/online/game')
        setTimeout(() => visit.signal.aborted || refresh(), RETRY_MS);
      return errorPage(error.message, !PERMANENT_CODES.includes(error.code));
    }
    if (!visit.signal.aborted) console.error(error);
    return errorPage(say('bad-link'));
  }
}

/** @type {Awaited<ReturnType<Page>> | undefined} */
let shownPage;

/**
 * Shows the page that the URL names. `onShown` runs afterwards, unless the user has left the page by then.
 * @param {() => void} [onShown]
 * @param {unknown} [kept]
 */
async function show(onShown, kept) {
  shownPage = undefined;
  leavePage();
  const signal = pageSignal();
  const [path, query] = (location.hash.slice(1) || '/').split('?');
  dropOldToast();
  document.documentElement.lang = language();
  drawHeader(path, main);
  main.setAttribute('aria-busy', 'true');
  const page = await loadPage(path, { params: new URLSearchParams(query), signal, kept });
  // A page without a body has sent the browser on to another.
  if (signal.aborted || page.body.length === 0) return;
  shownPage = page;
  document.title = path === '/' ? page.title : `${page.title} · hamle`;
  fill(main, ...page.body);
  main.removeAttribute('aria-busy');
  onShown?.();
}

function startAtTop() {
  scrollTo(0, 0);
  main.focus({ preventScroll: true });
}

function translate() {
  show(capturePageState(main), shownPage?.keep?.());
  redrawNotices();
  /** @type {HTMLElement} */ (document.querySelector('#top button[lang]')).focus();
}

function updateUnsavedNotice() {
  if (isAllSaved()) hideNotice('unsaved');
  else showNotice('unsaved', () => [say('unsaved'), ' ', link(say('my-games'), '#/my-games', '')]);
}

function start() {
  followTheme();
  guardAgainstDoubleTaps();
  addEventListener('hashchange', () => show(startAtTop));
  addEventListener('translate', translate);
  addEventListener('pointerdown', dropOldToast);
  addEventListener('savedchange', updateUnsavedNotice);
  upgradeStorage();
  purgeExpired();
  if (hasServer) pollInBackground();
  show();
}

// In a browser that cannot run the app, too-old.js shows a message instead.
if (!('tooOld' in document.documentElement.dataset)) start();
