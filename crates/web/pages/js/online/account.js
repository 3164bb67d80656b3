// Handles signing in, signing up and deleting an account.

import { get, post, remove } from '../api.js';
import { button, div, drawer, field, form, h } from '../dom.js';
import { ApiError, failure, hasCode } from '../errors.js';
import { refresh } from '../route.js';
import { load, onOtherTabChange, save } from '../store.js';
import { Task } from '../task.js';
import { say } from '../words.js';

/**
 * Fetches the player's profile, or null if nobody is signed in.
 * @param {import('../api.js').Options} [options]
 */
export async function fetchProfile(options) {
  try {
    return await get('/me', options);
  } catch (error) {
    if (hasCode(error, 'not-signed-in')) return null;
    throw error;
  }
}

/** Makes every tab draw its online page again, since all tabs share one sign-in. */
export function broadcastAccountChange() {
  save('signed-at', Date.now());
  refresh();
}

/** @param {AbortSignal} signal */
export function followAccount(signal) {
  const seen = load('signed-at', 0);
  onOtherTabChange(signal, () => {
    if (load('signed-at', 0) !== seen) refresh();
  });
}

/**
 * The name of a deleted account starts with a question mark.
 * @param {string} name
 */
export const displayName = (name) => (name.startsWith('?') ? say('deleted-player') : name);

const passwordInput = () =>
  h('input', { type: 'password', required: true, minlength: 8, autocomplete: 'current-password' });
const errorMessage = () => h('p', { class: 'message bad', role: 'alert' });

/** The server may have made an account of this name, though its answer never came. */
let unansweredName = '';

/** @type {(login: Schemas['Login'], signal: AbortSignal) => Promise<unknown>} */
async function signUp(login, signal) {
  try {
    return await post('/accounts', login, { signal });
  } catch (error) {
    if (error instanceof ApiError && error.isTransient) unansweredName = login.name;
    if (!hasCode(error, 'name-taken')) throw error;
    const taken = failure('name-taken');
    if (login.name !== unansweredName) throw taken;
    return post('/sessions', login, { signal }).catch((other) =>
      Promise.reject(hasCode(other, 'wrong-login') ? taken : other),
    );
  }
}

/** @type {(signal: AbortSignal, path: '/accounts' | '/sessions', login: Schemas['Login']) => Promise<void>} */
async function authenticate(signal, path, login) {
  try {
    await (path === '/accounts' ? signUp(login, signal) : post(path, login, { signal }));
  } catch (error) {
    throw hasCode(error, 'wrong-login') ? failure('no-such-login') : error;
  }
  broadcastAccountChange();
}

/** Builds the sign-in form. The page is drawn again once the player has signed in. */
export function signInForm() {
  const name = h('input', {
    required: true,
    maxlength: 32,
    autocomplete: 'username',
    autocapitalize: 'none',
  });
  const password = passwordInput();
  const problem = errorMessage();
  const authenticateTask = new Task(authenticate, (text) => (problem.textContent = text));
  const send = (/** @type {'/accounts' | '/sessions'} */ path) =>
    authenticateTask.run(path, { name: name.value, password: password.value });
  /** @type {HTMLFormElement} */
  const element = form(
    () => send('/sessions'),
    h('h2', {}, say('sign-in')),
    h('p', { class: 'soft' }, say('account-help')),
    field(say('name'), name),
    field(say('password'), password),
    div(
      'links',
      h('button', { class: 'primary' }, say('sign-in')),
      button(say('sign-up'), () => {
        if (element.reportValidity()) send('/accounts');
      }),
    ),
    problem,
  );
  return div('card', element);
}

export function accountDrawer() {
  const password = passwordInput();
  const problem = errorMessage();
  const deleteTask = new Task(
    async () => {
      if (!confirm(say('sure-to-delete'))) return;
      await remove('/me', { password: password.value });
      broadcastAccountChange();
    },
    (text) => (problem.textContent = text),
  );
  const deleteButton = h('button', { class: 'danger' }, say('delete-for-good'));
  return drawer(
    say('delete-account'),
    form(() => deleteTask.run(), field(say('password'), password), deleteButton, problem),
  );
}
