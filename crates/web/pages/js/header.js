// Draws the bar above every page, with the navigation and the buttons for language and theme.

import { button, fill, h, icon } from './dom.js';
import { changeSettings, settings } from './store.js';
import { language, say } from './words.js';

const SECTIONS = /** @type {const} */ ([
  'course',
  'sudoku',
  'lambada',
  'nim',
  'online',
  'sheets',
  'my-games',
]);

// The address is read from the page, because the single-file build embeds the icon as a data URL.
const LOGO = document.querySelector('link[rel=icon]')?.getAttribute('href');

const systemIsDark = matchMedia('(prefers-color-scheme: dark)');
const isDark = () => (settings.theme ? settings.theme === 'dark' : systemIsDark.matches);

function applyTheme() {
  document.documentElement.dataset.theme = isDark() ? 'dark' : 'light';
}

export function followTheme() {
  applyTheme();
  systemIsDark.addEventListener('change', applyTheme);
}

/** @type {(element: Element, state: string) => void} */
const toggle = (element, state) =>
  element.setAttribute(state, String(element.getAttribute(state) !== 'true'));

function themeButton() {
  function switchTheme() {
    changeSettings({ theme: isDark() ? 'light' : 'dark' });
    applyTheme();
    toggle(element, 'aria-pressed');
  }
  const element = button(icon('moon'), switchTheme, {
    class: 'quiet',
    'aria-label': say('dark-theme'),
    'aria-pressed': String(isDark()),
  });
  return element;
}

function languageButton() {
  const otherLanguage = language() === 'tr' ? { tag: 'en', name: 'English' } : { tag: 'tr', name: 'Türkçe' };
  function switchLanguage() {
    changeSettings({ language: otherLanguage.tag });
    dispatchEvent(new Event('translate'));
  }
  return button(otherLanguage.name, switchLanguage, {
    class: 'quiet',
    lang: otherLanguage.tag,
    'data-key': 'language',
  });
}

/** @type {(path: string, main: HTMLElement) => void} */
export function drawHeader(path, main) {
  const menu = button(icon('menu'), () => toggle(menu, 'aria-expanded'), {
    id: 'menu',
    class: 'quiet',
    'aria-label': say('menu'),
    'aria-expanded': 'false',
  });
  const closeMenu = () => menu.setAttribute('aria-expanded', 'false');
  const sections = SECTIONS.map((name) =>
    h('a', { href: `#/${name}`, 'aria-current': path.startsWith(`/${name}`) && 'page' }, say(name)),
  );
  fill(
    /** @type {HTMLElement} */ (document.getElementById('top')),
    button(say('skip'), () => main.focus(), { class: 'skip' }),
    h('a', { href: '#/', class: 'brand' }, h('img', { src: LOGO, alt: '' }), 'hamle'),
    menu,
    h('nav', { 'aria-label': say('menu'), onclick: closeMenu }, ...sections),
    languageButton(),
    themeButton(),
  );
}
