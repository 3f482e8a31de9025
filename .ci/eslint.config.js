import js from '@eslint/js';
import globals from 'globals';

export default [
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    linterOptions: { reportUnusedDisableDirectives: 'error' },
    rules: {
      // The same limits as Checkstyle sets for Java.
      complexity: ['error', 14],
      'max-lines': ['error', 400],
      'max-lines-per-function': ['error', 70],
      eqeqeq: 'error',
      'no-eval': 'error',
      'no-implied-eval': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
  { files: ['src/test/**'], languageOptions: { globals: globals.node } },
];
