// Looks up messages in the user's language. The crate's build script generates messages.js from words/*.ftl.

import { en, tr } from './messages.js';
import { settings } from './store.js';

/** @typedef {typeof en} Messages */

export const language = () => (settings.language === 'tr' ? 'tr' : 'en');

/**
 * Returns a message in the user's language.
 * @template {keyof Messages} Id
 * @param {Id} id
 * @param {Parameters<Messages[Id]>} values The message's variables come in one object, if it has any.
 */
export function say(id, ...values) {
  const message = /** @type {(...values: unknown[]) => string} */ ((language() === 'tr' ? tr : en)[id]);
  return message(...values);
}
