import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

// No rule here needs type information, which keeps a run quick. `tsc` checks the types.
export default defineConfig(
  { ignores: ['dist/', 'docs/_site/', 'coverage/', '.cache/', '.backups/'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    files: ['**/*.ts'],
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['tests/**'],
    rules: { '@typescript-eslint/explicit-function-return-type': 'off' },
  },
  {
    // These run for every heap or program, and so thousands of times in one run of the tests.
    files: ['workbench/{heap,interpreter,toys}/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'AssignmentExpression[operator="="][left.type=MemberExpression] > :function.right',
          message: 'Use `attach`, or name the function first. workbench/heap/attach.ts says why.',
        },
      ],
    },
  },
  {
    // A starter has the parameters and imports that its missing bodies will need.
    files: ['chapters/[0-9]*/**'],
    rules: {
      '@typescript-eslint/no-unused-vars': 'off',
      'no-unused-private-class-members': 'off',
      'require-yield': 'off',
    },
  },
  {
    files: ['**/*.cjs'],
    languageOptions: {
      sourceType: 'commonjs',
      globals: { __dirname: 'readonly' },
    },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
);
