import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

const banImports = (message, ...group) => ({
  'no-restricted-imports': ['error', { patterns: [{ group, message }] }],
});

// A folder of the panel may import only from the rows above its own.
const WEBVIEW_LAYERS = [
  ['art'],
  ['board'],
  ['store'],
  ['input'],
  ['ui'],
  ['explain'],
  ['game', 'review', 'practice', 'records', 'help'],
  ['app'],
  ['main'],
];

const oneWayImports = WEBVIEW_LAYERS.flatMap((layer, index) =>
  layer.map((name) => {
    const banned = WEBVIEW_LAYERS.slice(index)
      .flat()
      .filter((other) => other !== name);
    const message = 'The panel imports in one direction: see WEBVIEW_LAYERS.';
    const ban = (prefix) => ({
      'no-restricted-imports': [
        'error',
        { patterns: [{ regex: `^${prefix}/(${banned.join('|')})(/|$)`, message }] },
      ],
    });
    return [
      { files: [`src/webview/${name}/*`], rules: ban('[.][.]') },
      { files: [`src/webview/${name}.{ts,tsx}`], rules: ban('[.]') },
    ];
  }),
);

export default defineConfig(
  { ignores: ['dist', 'out', '.vscode-test'] },
  js.configs.recommended,
  tseslint.configs.strict,
  {
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      '@typescript-eslint/consistent-type-imports': ['error', { fixStyle: 'inline-type-imports' }],
    },
  },
  // tsc checks the names in this one script, which runs before anything is installed.
  { files: ['scripts/install.mjs'], rules: { 'no-undef': 'off' } },
  { files: ['test/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  {
    files: ['src/**/*.{ts,tsx}', 'scripts/**/*.ts'],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-unsafe-assignment': 'error',
      '@typescript-eslint/no-unsafe-return': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ['src/engine/**'],
    rules: {
      ...banImports('The engine is pure.', 'vscode', 'node:*', '**/extension/**', '**/webview/**'),
      'no-restricted-properties': [
        'error',
        { object: 'Date', property: 'now', message: 'Take the time as an argument.' },
        { object: 'Math', property: 'random', message: 'Take a seed as an argument.' },
      ],
    },
  },
  {
    files: ['src/extension/**'],
    ignores: ['src/extension/node/**'],
    rules: banImports('This code also runs in the web extension host.', 'node:*'),
  },
  oneWayImports,
);
