import { ApiError, get, guarded, post, remove } from '../api.js';
import { button, div, drawer, field, form, h } from '../dom.js';
import { refresh } from '../route.js';
import { say } from '../words.js';

/** @param {AbortSignal} [signal] Gives null if nobody is signed in. */
export const whoAmI = (signal) =>
  get('/me', { signal }).catch((error) =>
    error instanceof ApiError && error.code === 'not-signed-in' ? null : Promise.reject(error),
  );

/** @param {string} name A deleted account's starts with a question mark. */
export const shownName = (name) => (name.startsWith('?') ? say('deleted-player') : name);

const passwordInput = () =>
  h('input', { type: 'password', required: true, minlength: 8, autocomplete: 'current-password' });
const complaint = () => h('p', { class: 'message bad', role: 'alert' });

/** The page is shown again once the player is in. */
export function signInForm() {
  const name = h('input', {
    required: true,
    maxlength: 32,
    autocomplete: 'username',
    autocapitalize: 'none',
  });
  const password = passwordInput();
  const problem = complaint();
  const enter = guarded(
    async (/** @type {'/accounts' | '/sessions'} */ path) => {
      await post(path, { name: name.value, password: password.value });
      refresh();
    },
    (text) => (problem.textContent = text),
  );
  /** @type {HTMLFormElement} */
  const whole = form(
    () => enter('/sessions'),
    h('h2', {}, say('sign-in')),
    h('p', { class: 'soft' }, say('account-help')),
    field(say('name'), name),
    field(say('password'), password),
    problem,
    div(
      'links',
      h('button', { class: 'primary' }, say('sign-in')),
      button(say('sign-up'), () => whole.reportValidity() && enter('/accounts')),
    ),
  );
  return div('card', whole);
}

export function accountDrawer() {
  const password = passwordInput();
  const problem = complaint();
  const leave = guarded(
    async () => {
      if (!confirm(say('sure-to-delete'))) return;
      await remove('/me', { password: password.value });
      refresh();
    },
    (text) => (problem.textContent = text),
  );
  return drawer(
    say('delete-account'),
    form(
      leave,
      field(say('password'), password),
      problem,
      h('button', { class: 'danger' }, say('delete-for-good')),
    ),
  );
}
