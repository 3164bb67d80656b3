import { settings } from './store.js';
import { english } from './words/en.js';
import { turkish } from './words/tr.js';

export const language = () => (settings.language === 'tr' ? 'tr' : 'en');

/**
 * A message in the user's language, with each {name} filled in.
 * @param {keyof typeof english} id
 * @param {Record<string, string | number>} [values]
 */
export const say = (id, values = {}) =>
  (language() === 'tr' ? turkish : english)[id].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
