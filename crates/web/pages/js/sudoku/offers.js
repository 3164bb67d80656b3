// What the forms offer for each size, so that every choice gives its puzzles promptly. `bench/forms.js`
// times them all. Changing which are shuffled changes the puzzles of teachers' saved links.

export const LEVELS = /** @type {const} */ (['easy', 'medium', 'hard', 'expert', 'extreme']);

const SINGLES = ['full-house', 'missing-digits', 'hidden-single', 'naked-single'];
const PAIRS = ['naked-pair', 'hidden-pair', 'hidden-pair-box', 'hidden-pair-line'];
const LARGE = {
  common: ['easy', 'medium', ...SINGLES, 'pointing'],
  rare: [
    'hard',
    'expert',
    'extreme',
    'claiming',
    ...PAIRS,
    'naked-triple',
    'xy-wing',
    'w-wing',
    'xy-chain',
    'aic',
  ],
};

/**
 * Levels and techniques. Of a rare kind one puzzle comes soon, but not a class's worth, so that is shuffled.
 * @type {Record<number, {common: string[], rare: string[] | 'others'}>}
 */
const KINDS = {
  4: { common: [...LEVELS.slice(0, 4), ...SINGLES.slice(0, 2)], rare: [] },
  6: {
    common: [...LEVELS.slice(0, 4), ...SINGLES.slice(0, 3)],
    rare: ['extreme', 'pointing', 'naked-pair', 'skyscraper', 'xy-wing', 'w-wing', 'bug', 'xy-chain'],
  },
  9: {
    common: [
      ...LEVELS.slice(0, 4),
      ...SINGLES,
      ...PAIRS,
      ...[
        'pointing',
        'claiming',
        'naked-triple',
        'skyscraper',
        'two-string-kite',
        'xy-wing',
        'xyz-wing',
        'w-wing',
      ],
    ],
    rare: 'others',
  },
  12: LARGE,
  16: LARGE,
};

/** Even one 9×9 that needs these can take seconds to find. */
const RAREST = ['naked-quad', 'hidden-quad', 'jellyfish', 'finned-jellyfish'];

/** @type {(side: number, kind: string) => boolean} Puzzles that need a search are too rare to make at all. */
export function isOffered(side, kind) {
  const { common, rare } = KINDS[side];
  return kind !== 'search' && (rare === 'others' || [...common, ...rare].includes(kind));
}

/** @type {(side: number, kind: string) => boolean} */
export const isShuffledForClass = (side, kind) => !KINDS[side].common.includes(kind);

/** @param {string} technique */
export const isShuffledForPractice = (technique) => RAREST.includes(technique);

/** @param {number} side The most puzzles in one set of sheets. */
export const mostPuzzles = (side) => (side > 9 ? 60 : Infinity);
