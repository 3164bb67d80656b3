// What a teacher has chosen, as a link and as the one request that the preview, the sheets and the key share.

import { targetOf } from '../lambada/options.js';
import { MODES } from '../nim/names.js';
import { queryOf } from '../route.js';
import { Shelf } from '../shelf.js';
import { notation } from '../sudoku/notation.js';
import { LEVELS, isShuffledForClass } from '../sudoku/offers.js';
import { VARIANTS } from '../sudoku/rules.js';
import { say } from '../words.js';

export const GAMES = /** @type {const} */ (['sudoku', 'lambada', 'nim']);
export const LARGEST_SEED = 999_999_999;

/** The form's values, as they are stored. `kind` is a Sudoku level or technique, or empty for a mix. */
export const USUAL = {
  game: /** @type {(typeof GAMES)[number]} */ ('sudoku'),
  side: '9',
  variant: 'classic',
  kind: '',
  lesson: true,
  board: '5x5',
  target: 'off',
  presses: '',
  mode: '',
  misere: false,
  title: '',
  pupils: '30',
  perPage: '',
  paper: 'a4',
  seed: '',
};

/** @typedef {typeof USUAL} Choices */
/** @typedef {'all' | 'sheets' | 'key'} Part */

/**
 * The sets that were downloaded, so that their key can be made later. The id is the link's query.
 * @type {Shelf<{id: string}>}
 */
export const printed = new Shelf('sheets', ({ id }) => typeof id === 'string');

export const newSeed = () => String(1 + Math.floor(Math.random() * 999_999));

/** @param {Choices} choices What is usual is left out. */
export function asParams(choices) {
  const names = /** @type {(keyof Choices)[]} */ (Object.keys(USUAL));
  const unusual = names.filter((name) => choices[name] !== USUAL[name]);
  return Object.fromEntries(unusual.map((name) => [name, String(choices[name])]));
}

/** @param {Choices} choices */
export const asQuery = (choices) => queryOf(asParams(choices));

/** @param {URLSearchParams} params */
export function fromParams(params) {
  const values = Object.entries(USUAL).map(([name, usual]) => {
    const text = params.get(name) ?? String(usual);
    return [name, typeof usual === 'boolean' ? text === 'true' : text];
  });
  return /** @type {Choices} */ (Object.fromEntries(values));
}

/** @param {Choices} choices */
const levelOf = ({ kind }) => LEVELS.find((id) => id === kind);

/** @param {Choices} choices */
export const techniqueOf = (choices) => (choices.kind && !levelOf(choices) ? choices.kind : undefined);

/** @param {Choices} choices */
export const isShuffled = ({ game, side, kind, variant }) =>
  game === 'sudoku' && variant === 'classic' && !!kind && isShuffledForClass(Number(side), kind);

/** @param {Choices} choices */
const variantsOf = ({ variant }) => (variant === 'all' ? ['classic', ...VARIANTS] : [variant]);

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
      const shuffled = isShuffled(choices);
      return {
        size: Number(choices.side),
        variant: variantsOf(choices),
        level: levelOf(choices),
        technique,
        lesson,
        shuffled,
        cells: notation(),
      };
    }
  }
}

/** @param {Choices} choices */
export const pathOf = ({ game }) => /** @type {const} */ (`/sheet/${game}`);

/** @param {Choices} choices */
export function requestOf(choices) {
  /** @type {SheetRequest} */
  const shared = {
    seed: Number(choices.seed),
    title: choices.title,
    pupils: Number(choices.pupils),
    per_page: Number(choices.perPage) || undefined,
    paper: choices.paper === 'a4' ? 'a4' : 'letter',
  };
  return { ...shared, ...fieldsOfGame(choices) };
}

/** @type {(choices: Choices, part: Part) => string} */
export function fileName({ game, seed }, part) {
  const ending = part === 'all' ? '' : `-${say(`${part}-file`)}`;
  return `hamle-${game}-${seed}${ending}.pdf`;
}
