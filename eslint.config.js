import js from '@eslint/js';
import globals from 'globals';

// The pages run unbundled in Safari 15.0 and Chrome 90. tsconfig.json's `lib` keeps out the language's
// later functions; these lists keep out later syntax, and the later parts of the DOM that tempt most.
const message = 'Safari 15.0 or Chrome 90 lacks it.';
const NEWER_GLOBALS = ['BroadcastChannel', 'reportError', 'requestIdleCallback', 'structuredClone'];
const NEWER_PROPERTIES = [
  ...[
    'checkVisibility',
    'inert',
    'randomUUID',
    'requestSubmit',
    'showModal',
    'showPicker',
    'throwIfAborted',
  ].map((property) => ({ property })),
  { object: 'AbortSignal' },
  { object: 'signal', property: 'reason' },
];
const NEWER_SYNTAX = [
  'StaticBlock',
  'BinaryExpression > PrivateIdentifier',
  'AwaitExpression:not(:function *)',
  'Literal[regex.pattern=/\\(\\?<[=!]/]',
  'Literal[value=/:(focus-visible|has\\()/]',
];
// These may already count from 1, and adding to one then names the wrong heap or row.
const COUNTED = '/^(box|col|column|heap|number|row|x|y)$/';
const BY_ONE = 'BinaryExpression[operator=/^[-+]$/][right.value=1]';
const BARE_COUNTING = [
  `${BY_ONE}[left.name=${COUNTED}]`,
  `${BY_ONE}[left.property.name=${COUNTED}]`,
  `:matches(CallExpression[callee.name=/^(say|String)$/], TemplateLiteral) ${BY_ONE}[operator='+']:not(MemberExpression > *)`,
];

export default [
  { ignores: ['**/target/', 'dist/'] },
  js.configs.recommended,
  {
    files: ['crates/web/pages/**', 'crates/browser/js/**'],
    languageOptions: { ecmaVersion: 2022, globals: { ...globals.browser, BUILD: false, SITE: false } },
    rules: {
      'no-restricted-globals': ['error', ...NEWER_GLOBALS.map((name) => ({ name, message }))],
      'no-restricted-properties': [
        'error',
        // Users' text must stay text.
        { property: 'innerHTML' },
        { property: 'insertAdjacentHTML' },
        ...NEWER_PROPERTIES.map((property) => ({ ...property, message })),
      ],
      // Small functions of plain statements.
      'max-lines-per-function': ['error', { max: 50 }],
      'no-sequences': ['error', { allowInParentheses: false }],
      'no-unused-expressions': 'error',
      'no-restricted-syntax': [
        'error',
        {
          selector:
            '[id.type=ArrayPattern][init.type=ArrayExpression], [left.type=ArrayPattern][right.type=ArrayExpression]',
          message: 'Give each name a statement of its own.',
        },
        ...NEWER_SYNTAX.map((selector) => ({ selector, message })),
        ...BARE_COUNTING.map((selector) => ({ selector, message: 'Convert it with ordinals.js.' })),
      ],
    },
  },
  { files: ['crates/web/pages/js/ordinals.js'], rules: { 'no-restricted-syntax': 'off' } },
  {
    files: ['crates/web/pages/too-old.js'],
    languageOptions: { ecmaVersion: 5, sourceType: 'script' },
    // One function wraps the whole script.
    rules: { 'max-lines-per-function': 'off' },
  },
  { files: ['crates/browser/bundle/**'], languageOptions: { globals: globals.node } },
  { files: ['tests/web/**', 'bench/*.js'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
