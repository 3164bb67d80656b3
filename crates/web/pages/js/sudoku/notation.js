import { settings } from '../store.js';
import { language } from '../words.js';
import { usualNotation } from './grid.js';

/** @returns {Notation} How the user names cells. */
export function notation() {
  if (!settings.cells) return usualNotation(language());
  return settings.cells === 'b4' ? 'b4' : 'r4c2';
}
