import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['**/target/'] },
  js.configs.recommended,
  {
    files: ['crates/web/pages/**'],
    languageOptions: { globals: globals.browser },
    // Users' text must stay text.
    rules: { 'no-restricted-properties': ['error', { property: 'innerHTML' }, { property: 'insertAdjacentHTML' }] },
  },
  { files: ['tests/web/**'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
