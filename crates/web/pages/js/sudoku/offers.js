// Lists the levels and techniques whose puzzles come promptly at each size. The form for a new game offers only
// these, and `bench/forms.js` times them all. Changing which kinds are shuffled changes the puzzles behind
// teachers' links.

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
 * These are the levels and techniques for each size. One puzzle of a rare kind is found quickly but a whole
 * class's are not, so a class gets shuffled copies.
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
const RAREST = [
  'naked-quad',
  'hidden-quad',
  'jellyfish',
  'finned-jellyfish',
  'avoidable-rectangle',
  'multi-colors',
  'als-xy-wing',
  'als-chain',
  'grouped-aic',
  'death-blossom',
];
/** Writing candidates is not a solving step, and puzzles that need the others are too rare to generate. */
const NEVER_OFFERED = ['candidates', 'nested-chain', 'search'];

/** Variants have these levels at each size, and each variant adds the techniques below. */
const VARIANT_LEVELS = /** @type {Record<number, readonly string[]>} */ ({
  4: ['easy'],
  6: LEVELS.slice(0, 4),
  9: LEVELS,
});
const VARIANT_TECHNIQUES = /** @type {Record<string, string[]>} */ ({
  jigsaw: ['leftovers'],
  diagonal: ['common-sight'],
  'odd-even': ['parity', 'parity-count'],
  consecutive: ['bar-end', 'bar-support', 'no-bar', 'bar-run'],
  killer: ['cage-last-cell', 'cage-combinations', 'innie-outie', 'cage-claim', 'innie-group'],
});

/**
 * Returns the variant for which a technique is taught.
 * @param {string} technique
 */
export const variantOf = (technique) =>
  Object.keys(VARIANT_TECHNIQUES).find((id) => VARIANT_TECHNIQUES[id].includes(technique)) ?? 'classic';

/** @type {(side: number, kind: string, variant?: string) => boolean} */
export function isOffered(side, kind, variant = variantOf(kind)) {
  if (variant !== 'classic')
    return (
      !!VARIANT_LEVELS[side]?.includes(kind) || (variantOf(kind) === variant && (side === 6 || side === 9))
    );
  const { common, rare } = KINDS[side];
  return (
    !NEVER_OFFERED.includes(kind) &&
    variantOf(kind) === variant &&
    (rare === 'others' || [...common, ...rare].includes(kind))
  );
}

/** @type {(side: number, kind: string) => boolean} */
export const isShuffledForClass = (side, kind) => !KINDS[side].common.includes(kind);

/** @param {string} technique */
export const isShuffledForPractice = (technique) => RAREST.includes(technique);

/**
 * Returns how many puzzles one set of sheets may have.
 * @param {number} side
 */
export const maxPuzzles = (side) => (side > 9 ? 60 : Infinity);
