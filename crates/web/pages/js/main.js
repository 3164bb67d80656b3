import { ApiError } from './api.js';
import { button, div, fill, h, icon, link } from './dom.js';
import { home } from './home.js';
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
import { sheets } from './sheets.js';
import { changeSettings, settings } from './store.js';
import { enterSudoku } from './sudoku/enter.js';
import { learnSudoku } from './sudoku/learn.js';
import { playSudoku } from './sudoku/play.js';
import { sudokuSteps } from './sudoku/steps.js';
import { language, say } from './words.js';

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
  ['/online', lobby],
  ['/online/game', playOnline],
  ['/sheets', sheets],
]);
const SECTIONS = /** @type {const} */ (['sudoku', 'lambada', 'nim', 'online', 'sheets']);

const main = /** @type {HTMLElement} */ (document.getElementById('page'));
const systemIsDark = matchMedia('(prefers-color-scheme: dark)');
const isDark = () => (settings.theme ? settings.theme === 'dark' : systemIsDark.matches);
const applyTheme = () => (document.documentElement.dataset.theme = isDark() ? 'dark' : 'light');
let leaving = new AbortController();

/** @param {string} path */
function drawHeader(path) {
  const other = language() === 'tr' ? { tag: 'en', name: 'English' } : { tag: 'tr', name: 'Türkçe' };
  const toggle = (/** @type {Element} */ element, /** @type {string} */ state) =>
    element.setAttribute(state, String(element.getAttribute(state) !== 'true'));
  const menu = button(icon('menu'), () => toggle(menu, 'aria-expanded'), {
    id: 'menu',
    class: 'quiet',
    'aria-label': say('menu'),
    'aria-expanded': 'false',
  });
  const switchTheme = () => (
    changeSettings({ theme: isDark() ? 'light' : 'dark' }),
    applyTheme(),
    toggle(theme, 'aria-pressed')
  );
  /** @type {HTMLButtonElement} */
  const theme = button(icon('moon'), switchTheme, {
    class: 'quiet',
    'aria-label': say('dark-theme'),
    'aria-pressed': String(isDark()),
  });
  const sections = SECTIONS.map((name) =>
    h('a', { href: `#/${name}`, 'aria-current': path.startsWith(`/${name}`) && 'page' }, say(name)),
  );
  fill(
    /** @type {HTMLElement} */ (document.getElementById('top')),
    button(say('skip'), () => main.focus(), { class: 'skip' }),
    h('a', { href: '#/', class: 'brand' }, h('img', { src: 'icon.svg', alt: '' }), 'hamle'),
    menu,
    h(
      'nav',
      { 'aria-label': say('menu'), onclick: () => menu.setAttribute('aria-expanded', 'false') },
      ...sections,
    ),
    button(other.name, () => (changeSettings({ language: other.tag }), refresh()), {
      class: 'quiet',
      lang: other.tag,
    }),
    theme,
  );
}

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

/** @param {Event} [event] */
async function show(event) {
  leaving.abort();
  dropOldToast();
  const { signal } = (leaving = new AbortController());
  const [path, query] = (location.hash.slice(1) || '/').split('?');
  document.documentElement.lang = language();
  drawHeader(path);
  main.setAttribute('aria-busy', 'true');
  const page = await (
    PAGES.get(path)?.({ params: new URLSearchParams(query), signal }) ??
    Promise.resolve(trouble(say('no-such-page')))
  ).catch((error) => {
    if (error instanceof ApiError && error.code === 'away')
      addEventListener('reconnected', refresh, { signal });
    if (!(error instanceof ApiError) && !signal.aborted) reportError(error);
    return trouble(error instanceof ApiError ? error.message : say('bad-link'));
  });
  if (signal.aborted) return;
  document.title = path === '/' ? page.title : `${page.title} · hamle`;
  fill(main, ...page.body).removeAttribute('aria-busy');
  if (event) (scrollTo(0, 0), main.focus({ preventScroll: true }));
}

applyTheme();
systemIsDark.addEventListener('change', applyTheme);
addEventListener('hashchange', show);
addEventListener('pointerdown', dropOldToast);
addEventListener('unsaved', () => toast(say('unsaved')));
watchQueue();
show();
