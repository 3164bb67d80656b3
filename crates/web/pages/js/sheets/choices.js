// Converts a teacher's choices to and from a link, and into a request. The preview, the sheets and the key
// all use that one request, so they always match.

import { targetOf } from '../lambada/options.js';
import { asGir, fromLink as lambadaFromLink } from '../lambada/puzzle.js';
import { MODES } from '../nim/names.js';
import { paramsOf, withLinksReplaced } from '../pasted-links.js';
import { queryOf } from '../route.js';
import { fromLink as sudokuFromLink } from '../sudoku/link.js';
import { notation } from '../sudoku/notation.js';
import { LEVELS, isShuffledForClass, maxPuzzles } from '../sudoku/offers.js';
import { VARIANTS, asText } from '../sudoku/rules.js';
import { say } from '../words.js';

export const GAMES = /** @type {const} */ (['sudoku', 'lambada', 'nim', 'course']);
export const MAX_SEED = 999_999_999;
export const LAYOUTS = /** @type {const} */ (['worksheet', 'contest', 'book', 'handout', 'tournament']);
export const PAPERS = /** @type {const} */ (['a4', 'letter', 'a5', '6x9']);
export const SYSTEMS = /** @type {const} */ (['groups', 'knock-out']);
export const BOARD_SIDES = [3, 4, 5, 6, 7, 9, 12];

const DEFAULT_BOOK_COUNT = 200;

/**
 * These are the form's defaults, under the names that links and storage use. `side` and `variant` are lists
 * joined by commas. `kind` is a Sudoku technique, such a list of levels, or empty for those from easy to hard.
 * `also` lists further techniques, and `topic` is that of a lesson that stands alone. Lambada's boards rise from
 * `board` to `lastBoard`. Every new seed is `fair`; the links of earlier releases are not, and keep their puzzles.
 */
export const DEFAULT_CHOICES = {
  game: /** @type {(typeof GAMES)[number]} */ ('sudoku'),
  layout: /** @type {(typeof LAYOUTS)[number]} */ ('worksheet'),
  unit: 'rules',
  side: '9',
  variant: 'classic',
  kind: '',
  also: '',
  topic: '',
  clues: '',
  lesson: true,
  practice: false,
  board: '5x5',
  lastBoard: '',
  target: 'off',
  presses: '',
  unsolvable: false,
  mode: '',
  misere: false,
  lessons: false,
  puzzles: '',
  classic: false,
  title: '',
  minutes: '',
  points: '',
  instructions: '',
  author: '',
  preface: '',
  system: 'groups',
  pupils: '30',
  same: false,
  count: '',
  perPage: '',
  paper: 'a4',
  seed: '',
  fair: false,
};

/** @typedef {typeof DEFAULT_CHOICES} Choices */
/** @typedef {'all' | 'sheets' | 'key' | 'marks'} Part */

export const newSeed = () => String(1 + Math.floor(Math.random() * 999_999));

/**
 * Returns the parameters of a link, which leave out the defaults.
 * @param {Choices} choices
 */
export function asParams(choices) {
  const names = /** @type {(keyof Choices)[]} */ (Object.keys(DEFAULT_CHOICES));
  const changed = names.filter((name) => choices[name] !== DEFAULT_CHOICES[name]);
  return Object.fromEntries(changed.map((name) => [name, String(choices[name])]));
}

/** @param {Choices} choices */
export const asQuery = (choices) => queryOf(asParams(choices));

/** @param {URLSearchParams} params */
export function fromParams(params) {
  const values = Object.entries(DEFAULT_CHOICES).map(([name, defaultValue]) => {
    const text = params.get(name) ?? String(defaultValue);
    return [name, typeof defaultValue === 'boolean' ? text === 'true' : text];
  });
  return withTopic(/** @type {Choices} */ (Object.fromEntries(values)));
}

/**
 * The links and forms of earlier releases have a lone lesson's technique in `kind`.
 * @type {(choices: Choices) => Choices}
 */
export const withTopic = (choices) =>
  choices.layout === 'handout' && !choices.topic && techniqueOf(choices)
    ? { ...choices, topic: choices.kind, kind: '' }
    : choices;

/** These only change how one set of sheets is printed. */
const PRINTING = [
  'pupils',
  'same',
  'paper',
  'perPage',
  'lesson',
  'lessons',
  'minutes',
  'points',
  'instructions',
  'author',
  'preface',
];

/** @type {(one: Record<string, unknown>, other: Record<string, unknown>) => boolean} */
export const areSameSheets = (one, other) =>
  Object.keys(DEFAULT_CHOICES).every((name) => PRINTING.includes(name) || one[name] === other[name]);

/** @param {Pick<Choices, 'kind'>} choices */
export const levelsOf = ({ kind }) => LEVELS.filter((id) => kind.split(',').includes(id));

/** @param {Pick<Choices, 'kind'>} choices */
export const techniqueOf = (choices) => (levelsOf(choices).length > 0 ? '' : choices.kind);

/** @param {Pick<Choices, 'kind' | 'also'>} choices */
export function techniquesOf(choices) {
  const first = techniqueOf(choices);
  return first ? [...new Set([first, ...choices.also.split(',').filter(Boolean)])] : [];
}

/** @param {Choices} choices */
function boardsOf({ board, lastBoard }) {
  const [first, last] = [board, lastBoard].map((size) => parseInt(size));
  const larger = BOARD_SIDES.filter((side) => side > first && side <= last);
  return [board, ...larger.map((side) => `${side}x${side}`)].join();
}

/** @param {Pick<Choices, 'variant'>} choices */
export const variantsOf = ({ variant }) =>
  variant === 'all' ? ['classic', ...VARIANTS] : variant.split(',');

/** @param {Choices} choices */
export const sidesOf = ({ side }) => side.split(',').map(Number);

/**
 * Returns how many puzzles may be generated for all sheets together.
 * @param {Choices} choices
 */
export const maxTotalPuzzles = (choices) =>
  relevantChoices(choices).side ? maxPuzzles(Math.max(...sidesOf(choices))) : Infinity;

/**
 * Says which choices matter, given the others. The form hides the rest, and the request leaves them out.
 * @type {(choices: Choices) => Record<keyof Choices, boolean>}
 */
export function relevantChoices(choices) {
  const { game, layout } = choices;
  const isSudoku = game === 'sudoku';
  const isCourse = game === 'course';
  const isContest = layout === 'contest';
  const isTournament = layout === 'tournament';
  const isLambada = game === 'lambada';
  const hasPuzzles = layout !== 'handout';
  const isGenerated = hasPuzzles && !choices.puzzles.trim();
  const hasTechnique = hasPuzzles && isSudoku && !!techniqueOf(choices);
  return {
    game: true,
    layout: !isCourse,
    unit: isCourse,
    side: isSudoku && isGenerated,
    variant: isSudoku && isGenerated,
    kind: isSudoku && hasPuzzles,
    also: hasTechnique,
    topic: isSudoku && !hasPuzzles,
    clues: isSudoku && isGenerated,
    lesson: hasTechnique,
    practice: hasTechnique,
    board: isLambada && isGenerated,
    lastBoard: isLambada && isGenerated,
    target: isLambada && isGenerated,
    presses: isLambada && isGenerated && !choices.unsolvable,
    unsolvable: isLambada && isGenerated,
    mode: game === 'nim' && hasPuzzles,
    misere: game === 'nim' && hasPuzzles,
    lessons: !isSudoku && !isCourse && hasPuzzles && !isTournament,
    puzzles: !isCourse && hasPuzzles,
    classic: isSudoku && hasPuzzles && !isGenerated,
    title: true,
    minutes: isContest,
    points: isContest,
    instructions: isContest,
    author: layout === 'book',
    preface: layout === 'book',
    system: isTournament,
    pupils: isContest || isTournament || layout === 'worksheet',
    same: layout === 'worksheet',
    count: hasPuzzles && !isTournament,
    perPage: hasPuzzles && !isTournament,
    paper: true,
    seed: isGenerated || isTournament,
    fair: isGenerated,
  };
}

/** @param {Choices} choices */
export function isShuffled(choices) {
  const { side, kind, variant } = choices;
  const isOneKind = relevantChoices(choices).side && variant === 'classic' && sidesOf(choices).length === 1;
  const isMixed = techniquesOf(choices).length > 1;
  return (
    isOneKind && !isMixed && !!kind && levelsOf(choices).length <= 1 && isShuffledForClass(Number(side), kind)
  );
}

/**
 * Returns the choices that are relevant and filled in.
 * @type {(choices: Choices) => Partial<Choices>}
 */
function effectiveChoices(choices) {
  const relevance = Object.entries(relevantChoices(choices));
  const names = relevance.flatMap(([name, isUsed]) => (isUsed ? [name] : []));
  const isUsed = (/** @type {[string, unknown]} */ [name, value]) =>
    names.includes(name) && String(value).trim();
  return Object.fromEntries(Object.entries(choices).filter(isUsed));
}

/** @param {Choices} choices */
function fieldsOfGame(choices) {
  const used = effectiveChoices(choices);
  const lesson = choices.layout === 'handout' || used.lesson || used.lessons;
  switch (choices.game) {
    case 'course':
      return { unit: used.unit, cells: notation() };
    case 'lambada':
      return {
        size: used.board && boardsOf(choices),
        target: used.target ? targetOf(used.target) : undefined,
        presses: used.presses?.replaceAll(' ', ''),
        unsolvable: used.unsolvable,
        lesson,
      };
    case 'nim':
      return {
        mode: MODES.find((id) => id === used.mode),
        system: SYSTEMS.find((id) => id === used.system),
        misere: used.misere,
        lesson,
      };
    default:
      return {
        size: used.side ? sidesOf(choices) : undefined,
        variant: used.variant ? variantsOf(choices) : undefined,
        level: (used.side && levelsOf(choices).join()) || undefined,
        technique: used.topic ?? (techniquesOf(choices).join() || undefined),
        classic: used.classic,
        clues: used.clues?.replace(/[-–]/, '..').replaceAll(' ', ''),
        lesson,
        practice: used.practice,
        shuffled: isShuffled(choices),
        cells: notation(),
      };
  }
}

/** @param {Choices} choices */
function countOf(choices) {
  if (choices.layout === 'handout') return 0;
  if (choices.layout === 'tournament') return undefined;
  const isCappedBook = choices.layout === 'book' && maxTotalPuzzles(choices) < DEFAULT_BOOK_COUNT;
  return Number(choices.count) || (isCappedBook ? maxTotalPuzzles(choices) : undefined);
}

/**
 * Writes the puzzle of one of the app's own links as the engine reads it.
 * @param {string} hash
 */
function puzzleInLink(hash) {
  const params = paramsOf(hash);
  const sudoku = sudokuFromLink(params);
  const lambada = lambadaFromLink(params.get('b'));
  return (sudoku && asText(sudoku.puzzle)) ?? (lambada && asGir(lambada)) ?? params.get('heaps');
}

/** @param {Choices} choices */
export const pathOf = ({ game }) => /** @type {const} */ (`/sheet/${game}`);

/**
 * @param {Choices} choices
 * @param {Schemas['Pupil'][]} pupils This is the class list, which may be empty.
 */
export function requestOf(choices, pupils) {
  const used = effectiveChoices(choices);
  /** @type {SharedSheetFields} */
  const shared = {
    seed: Number(choices.seed),
    layout: choices.layout === 'handout' ? 'worksheet' : choices.layout,
    title: used.title,
    puzzles: used.puzzles ? [withLinksReplaced(used.puzzles, puzzleInLink)] : [],
    minutes: Number(used.minutes) || undefined,
    points: used.points?.match(/\d+/g)?.map(Number),
    instructions: used.instructions,
    author: used.author,
    preface: used.preface,
    pupils: used.pupils && pupils.length > 0 ? pupils : Number(used.pupils) || undefined,
    fair: used.fair,
    same: used.same,
    count: countOf(choices),
    per_page: Number(used.perPage) || undefined,
    paper: PAPERS.find((id) => id === choices.paper),
  };
  return { ...shared, ...fieldsOfGame(choices) };
}

/**
 * The file for the pupils has no seed in its name, since the seed makes the key too.
 * @type {(choices: Choices, part: Part) => string}
 */
export function fileName({ game, seed }, part) {
  const words = ['hamle', game, part !== 'sheets' && seed, part !== 'all' && say(`${part}-file`)];
  return `${words.filter(Boolean).join('-')}.${part === 'marks' ? 'xlsx' : 'pdf'}`;
}
