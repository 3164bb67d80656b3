import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['**/target/'] },
  js.configs.recommended,
  {
    files: ['crates/web/pages/**'],
    languageOptions: { globals: globals.browser },
    rules: {
      // Users' text must stay text.
      'no-restricted-properties': ['error', { property: 'innerHTML' }, { property: 'insertAdjacentHTML' }],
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
      ],
    },
  },
  { files: ['tests/web/**'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
