// Keeps the style sheets to the browsers in package.json's `browserslist`.

/** Where these are missing the page is only a little plainer, or has no use for them. */
const OPTIONAL = [
  'properties.accent-color',
  'properties.resize',
  'properties.forced-color-adjust',
  'at-rules.media.forced-colors',
  // Old browsers have it, but draw it square around round corners.
  'properties.outline',
];

export default {
  plugins: ['stylelint-browser-compat'],
  rules: {
    'plugin/browser-compat': [true, { allow: { features: OPTIONAL } }],
    // The plugin overlooks these.
    'unit-disallowed-list': ['cqw', 'cqh', 'cqi', 'cqb', 'cqmin', 'cqmax'],
    'declaration-property-value-disallowed-list': { 'overflow-wrap': ['anywhere'] },
  },
};
