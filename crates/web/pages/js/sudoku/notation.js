// Chooses how cells are named, as r4c2 or as b4.

import { settings } from '../store.js';
import { language } from '../words.js';
import { usualNotation } from './grid.js';

/**
 * Returns the user's setting, or else the custom of their language.
 * @returns {Notation}
 */
export function notation() {
  if (!settings.cells) return usualNotation(language());
  return settings.cells === 'b4' ? 'b4' : 'r4c2';
}
