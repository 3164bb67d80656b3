// What a teacher has chosen, and the request that it makes.

import { targetOf } from '../lambada/options.js';
import { MODES } from '../nim/names.js';
import { notation } from '../sudoku/notation.js';
import { LEVELS } from '../sudoku/options.js';
import { say } from '../words.js';

export const GAMES = /** @type {const} */ (['sudoku', 'lambada', 'nim']);

/**
 * @typedef {object} Choices The form's values, as they are stored.
 * @property {(typeof GAMES)[number]} game
 * @property {string} title
 * @property {string} pupils
 * @property {string} perPage
 * @property {string} paper
 * @property {string} side
 * @property {string} kind A Sudoku level or technique; empty for a mix.
 * @property {boolean} lesson
 * @property {string} board
 * @property {string} target
 * @property {string} presses
 * @property {string} mode
 * @property {boolean} misere
 */

/** @typedef {'all' | 'sheets' | 'key'} Part */

export const newSeed = () => 1 + Math.floor(Math.random() * 999_999);

/** @param {Choices} choices */
const levelOf = ({ kind }) => LEVELS.find((id) => id === kind);

/** @param {Choices} choices */
export const techniqueOf = (choices) => (choices.kind && !levelOf(choices) ? choices.kind : undefined);

/** @param {Choices} choices */
function fieldsOfGame(choices) {
  switch (choices.game) {
    case 'lambada':
      return {
        size: choices.board,
        target: targetOf(choices.target),
        presses: Number(choices.presses) || undefined,
      };
    case 'nim':
      return { mode: MODES.find((id) => id === choices.mode), misere: choices.misere };
    default: {
      const technique = techniqueOf(choices);
      // Only a technique has a lesson.
      const lesson = technique ? choices.lesson : undefined;
      return { size: Number(choices.side), level: levelOf(choices), technique, lesson, cells: notation() };
    }
  }
}

/** @param {Choices} choices */
export const pathOf = ({ game }) => /** @type {const} */ (`/sheet/${game}`);

/**
 * @param {Choices} choices
 * @param {number} seed
 */
export function requestOf(choices, seed) {
  /** @type {SheetRequest} */
  const shared = {
    seed,
    title: choices.title,
    pupils: Number(choices.pupils),
    per_page: Number(choices.perPage) || undefined,
    paper: choices.paper === 'a4' ? 'a4' : 'letter',
  };
  return { ...shared, ...fieldsOfGame(choices) };
}

/** @type {(choices: Choices, seed: number, part: Part) => string} */
export function fileName({ game }, seed, part) {
  const ending = part === 'all' ? '' : `-${say(`${part}-file`)}`;
  return `hamle-${game}-${seed}${ending}.pdf`;
}
