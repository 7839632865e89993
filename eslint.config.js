import { builtinModules } from 'node:module';
import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';

// better-sqlite3 commits when the callback returns, so whatever follows an `await` runs outside the transaction.
const asyncTransaction = {
  selector: 'CallExpression[callee.property.name="transaction"] > :function[async=true]',
  message: 'An async transaction callback half-commits. Do the slow work before or after the transaction.',
};

const NO_CLOCK = 'The same moves must give the same game, so the rules have no clock.';
const NO_DICE = "Draw from the game's seeded random state, which is saved and undone with it.";
const NO_WAITING = 'The rules are synchronous: a pause is a question in the saved state.';
const NO_IO = 'The rules do no I/O. Emit an event, and let the caller act on it.';

const banned = (message, names) => names.map((name) => ({ name, message }));

export default defineConfig(
  globalIgnores(['dist/', 'coverage/', 'data/']),
  { linterOptions: { reportUnusedDisableDirectives: 'error' } },
  js.configs.recommended,
  {
    files: ['**/*.ts'],
    extends: [tseslint.configs.recommended],
    rules: {
      'no-restricted-syntax': ['error', asyncTransaction],
    },
  },
  {
    files: ['src/**/*.ts', 'commands/**/*.ts'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/consistent-type-assertions': ['error', { assertionStyle: 'never' }],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreVoidReturningFunctions: true }],
      '@typescript-eslint/restrict-template-expressions': [
        'error',
        { allowAny: false, allowBoolean: false, allowNever: false, allowNullish: false, allowRegExp: false },
      ],
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  {
    files: ['**/*.ts'],
    rules: {
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: ['src/{model,engine,rulesets}/**/*.ts'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...banned(NO_CLOCK, ['Date', 'performance']),
        ...banned(NO_DICE, ['crypto']),
        ...banned(NO_WAITING, ['Promise', 'setTimeout', 'setInterval', 'setImmediate', 'queueMicrotask']),
        ...banned(NO_IO, ['console', 'fetch', 'process', 'global', 'globalThis']),
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: NO_DICE }],
      'no-restricted-imports': [
        'error',
        {
          paths: [
            ...banned(NO_IO, builtinModules),
            // These two are pure functions of their arguments.
            { name: 'node:crypto', allowImportNames: ['createHash'], message: NO_DICE },
            { name: 'node:util', allowImportNames: ['isDeepStrictEqual'], message: NO_IO },
          ],
          patterns: [{ regex: '^node:(?!crypto$|util$)', message: NO_IO }],
        },
      ],
      'no-restricted-syntax': [
        'error',
        { selector: ':function[async=true], AwaitExpression, ForOfStatement[await=true]', message: NO_WAITING },
        { selector: 'ImportExpression, TSTypeReference[typeName.name=/^Promise(Like)?$/]', message: NO_WAITING },
      ],
    },
  },
);
