import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import { builtinModules } from 'node:module';
import ts from 'typescript-eslint';

const node = { regex: `^(node:.*|${builtinModules.join('|')})$`, message: 'Node belongs in electron/.' };
const electron = { regex: '^electron($|[/-])', message: 'This code also runs without Electron.' };
const svelteRuntime = { regex: '^svelte($|/)', message: 'Svelte belongs in renderer/.' };
const forbid = (files, ...patterns) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

export default defineConfig(
  globalIgnores(['out/', 'dist/', 'test-results/']),
  js.configs.recommended,
  ts.configs.strict,

  {
    files: ['{shared,electron,renderer,scripts}/**/*.{ts,svelte}'],
    extends: [ts.configs.strictTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true, extraFileExtensions: ['.svelte'] } },
    rules: {
      'no-undef': 'off', // The compiler knows each folder's globals.
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': 'off',
      '@typescript-eslint/no-unsafe-class-instance-assignment': 'off', // Misreads Electron's re-exported classes.
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  svelte.configs.recommended,
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    // The linter cannot see the types of a component's props; svelte-check can, and checks them.
    files: ['**/*.svelte'],
    rules: Object.fromEntries(
      ['argument', 'assignment', 'call', 'member-access', 'return'].map((use) => [
        `@typescript-eslint/no-unsafe-${use}`,
        'off',
      ]),
    ),
  },
  // One library's types bring in Node's globals, so here the compiler would let them pass.
  { files: ['shared/**/*.ts'], ignores: ['**/*.as.ts'], rules: { 'no-undef': 'error' } },
  // In AssemblyScript a cast between number types is a conversion.
  { files: ['**/*.as.ts'], rules: { '@typescript-eslint/no-unnecessary-type-assertion': 'off' } },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  {
    files: ['*.js', 'scripts/**/*.js', 'shared/algorithms/programs/*.js', 'test/**'],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  // Which of the project's own files may import which is in scripts/lint.
  forbid(['shared/**'], node, electron, svelteRuntime),
  forbid(['renderer/**'], node, electron),
  forbid(['electron/**'], svelteRuntime),
  forbid(['electron/{cli,gallery,launch,storage,workers}/**'], electron, svelteRuntime),
);
