// Builds DOM elements. Strings always become text, never markup.

import { say } from './words.js';

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

const ICONS = {
  undo: 'M9 14 4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3',
  redo: 'm15 14 5-5-5-5m5 5H10a6 6 0 0 0 0 12h3',
  erase: 'M21 5H9l-6 7 6 7h12zM12 9.5l5 5m0-5-5 5',
  pencil: 'm4 20 1-5L16 4l4 4L9 19zM14 6l4 4',
  hint: 'M9 18h6m-5 3h4M12 3a6 6 0 0 0-3 11.2V15h6v-.8A6 6 0 0 0 12 3z',
  restart: 'M4 4v6h6M4.5 10A8 8 0 1 1 5 16',
  play: 'M7 4v16l13-8z',
  back: 'm15 5-7 7 7 7',
  next: 'm9 5 7 7-7 7',
  close: 'm6 6 12 12M18 6 6 18',
  menu: 'M4 7h16M4 12h16M4 17h16',
  bin: 'M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14M10 11v6m4-6v6',
  zoom: 'M10 4a6 6 0 1 0 0 12 6 6 0 0 0 0-12zm4.5 10.5L20 20M7 10h6m-3-3v6',
  camera: 'M3 8h4l2-3h6l2 3h4v11H3zM12 10a3 3 0 1 0 0 6 3 3 0 0 0 0-6z',
  moon: 'M20 14A8 8 0 0 1 10 4a8 8 0 1 0 10 10z',
};

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes A function is a listener, such as `onclick`. False omits an attribute.
 * @param {Child[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') element.addEventListener(name.slice(2), value);
    else if (value || value === 0 || value === '')
      element.setAttribute(name, value === true ? '' : String(value));
  }
  return fill(element, ...children);
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export const h = (tag, attributes = {}, ...children) =>
  build(document.createElement(tag), attributes, children);

/** @type {(tag: string, attributes: Attributes, ...children: Child[]) => SVGElement} */
export const svg = (tag, attributes, ...children) =>
  build(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);

/**
 * Replaces an element's children.
 * @template {Element} E
 * @param {E} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
  return element;
}

/** @type {(className: string, ...children: Child[]) => HTMLDivElement} */
export const div = (className, ...children) => h('div', { class: className }, ...children);

/** @param {keyof typeof ICONS} name */
export const icon = (name) =>
  svg('svg', { class: 'icon', viewBox: '0 0 24 24', 'aria-hidden': 'true' }, svg('path', { d: ICONS[name] }));

/**
 * Makes a button that ignores presses while {@link setEnabled} has disabled it.
 * @param {Child | Child[]} label
 * @param {() => unknown} action
 * @param {Attributes} [attributes]
 */
export function button(label, action, attributes = {}) {
  function onclick() {
    if (element.getAttribute('aria-disabled') !== 'true') action();
  }
  /** @type {HTMLButtonElement} */
  const element = h('button', { type: 'button', onclick, ...attributes }, ...[label].flat());
  return element;
}

/**
 * Uses `aria-disabled`, because `disabled` would take the keyboard's focus off the element.
 * @type {(element: Element, isEnabled: boolean) => void}
 */
export const setEnabled = (element, isEnabled) => element.setAttribute('aria-disabled', String(!isEnabled));

/** @type {(label: Child, href: string, className?: string) => HTMLAnchorElement} */
export const link = (label, href, className = 'button') => h('a', { href, class: className }, label);

/** @type {(label: string, control: HTMLElement) => HTMLLabelElement} */
export const field = (label, control) => h('label', {}, h('span', {}, label), control);

/** @type {(label: string, control: HTMLInputElement) => HTMLLabelElement} */
export const checkField = (label, control) => h('label', { class: 'check' }, control, label);

/** @type {(options: (string | number)[][], chosen: string | number) => HTMLSelectElement} */
export const select = (options, chosen) =>
  h(
    'select',
    {},
    ...options.map(([value, label]) =>
      h('option', { value, selected: String(value) === String(chosen) }, String(label)),
    ),
  );

/**
 * Sets the input's validation message in the page's language, which may differ from the browser's.
 * @param {HTMLInputElement} input
 */
export function checkNumber(input) {
  input.setCustomValidity('');
  if (!input.validity.valid) input.setCustomValidity(say('whole-number', { min: input.min, max: input.max }));
}

/** @type {(min: number, max: number, attributes?: Attributes) => HTMLInputElement} */
export function numberInput(min, max, attributes) {
  const check = () => checkNumber(input);
  const settings = { type: 'number', inputmode: 'numeric', min, max, oninput: check, onchange: check };
  /** @type {HTMLInputElement} */
  const input = h('input', { ...settings, ...attributes });
  return input;
}

/** @type {(action: () => unknown, ...children: Child[]) => HTMLFormElement} */
export function form(action, ...children) {
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    action();
  }
  return h('form', { class: 'stack', onsubmit }, ...children);
}

/**
 * Clicks the form's submit button, so that the browser validates the fields first.
 * @param {HTMLFormElement} element
 */
export function submit(element) {
  const buttons = [...element.querySelectorAll('button')];
  buttons.find(({ type }) => type === 'submit')?.click();
}

/** @type {(title: string, ...children: Child[]) => HTMLDetailsElement} */
export const drawer = (title, ...children) =>
  h('details', { class: 'card' }, h('summary', {}, title), div('stack', ...children));

/**
 * Joins the names whose values are truthy into a `class` attribute.
 * @param {Record<string, unknown>} states
 */
export const classes = (states) =>
  Object.keys(states)
    .filter((name) => states[name])
    .join(' ');

/**
 * Lays out a game page. `controls` are needed during play and stay next to the board, and `extras` follow.
 * @type {(board: HTMLElement, heading: Child[], controls: Child[], extras: Child[]) => HTMLElement}
 */
export function gameLayout(board, heading, controls, extras) {
  board.classList.add('stage');
  return div('game', div('heading', ...heading), board, div('stack', ...controls), div('stack', ...extras));
}
