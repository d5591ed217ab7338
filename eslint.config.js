import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import imports from './build/import-rules.js';

/** The folders of `src`, lowest layer first. A folder imports from its own layer and from those before it. */
const LAYERS = [
  ['core'],
  ['lang', 'math'],
  ['text'],
  ['corpus', 'features'],
  ['representation'],
  ['methods'],
  ['validation'],
  ['studies'],
  ['figures'],
  ['jobs', 'case', 'report'],
  ['api'],
  ['cli'],
];
const WITHOUT_IO = LAYERS.slice(
  0,
  LAYERS.findIndex((own) => own.includes('jobs')),
)
  .flat()
  .filter((folder) => folder !== 'corpus');

const NO_IO = {
  regex:
    '^((node:)?(fs|os|net|tls|dns|https?|http2|dgram|process|child_process|worker_threads|readline)(/.*)?|atomically|piscina)$',
  message: 'This layer does no I/O: take what it needs as an argument.',
};
const NO_HOST = {
  regex: '^electron$|^(\\.\\./)+(electron|renderer)/',
  message: 'The engine knows nothing of the window: go through Host.',
};

function layerRules(folder, level) {
  const above = LAYERS.slice(level + 1).flat();
  const upward = {
    regex: `^(\\.\\./)+(${above.join('|')})/`,
    message: `Imports point one way, and src/${folder} lies below that folder.`,
  };
  const patterns = [NO_HOST, upward, ...(WITHOUT_IO.includes(folder) ? [NO_IO] : [])];
  return { files: [`src/${folder}/**`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

export default defineConfig(
  // The kernels are AssemblyScript, which its own compiler checks.
  globalIgnores(['dist', 'release', 'test-results', 'bench/.work', 'test/fixtures', 'src/math/kernels']),
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  svelte.configs.prettier,
  {
    languageOptions: { globals: globals.node },
    rules: {
      eqeqeq: ['error', 'smart'],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: ['{src,electron,renderer,bench,build}/**/*.ts'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, extraFileExtensions: ['.svelte'] } },
    // Tasks and hosts return promises by contract, whether or not a given one has anything to wait for.
    rules: { '@typescript-eslint/require-await': 'off' },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    // svelte-check checks the types inside components.
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    files: ['{src,electron,renderer,bench,build}/**/*.{ts,svelte}'],
    // Hono's typed client needs the inferred types of routes.
    ignores: ['src/api/{api,context,*-routes}.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['{src,electron,renderer,bench}/**/*.{ts,svelte}'],
    plugins: { imports },
    rules: { 'imports/no-cycle': 'error', 'imports/separate-studies': 'error' },
  },
  LAYERS.flatMap((folders, level) => folders.map((folder) => layerRules(folder, level))),
  {
    // The renderer bundles this folder, which must not bring the engine with it.
    files: ['src/figures/**'],
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: '^(\\.\\./)+(?!core/(advice|cell|wording)\\.ts$|math/lists\\.ts$)\\w+/',
              allowTypeImports: true,
              message: 'A figure is described from a result alone: take only types from the engine.',
            },
          ],
        },
      ],
    },
  },
  {
    files: ['renderer/**'],
    languageOptions: { globals: globals.browser },
    rules: {
      '@typescript-eslint/no-import-type-side-effects': 'error',
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: '^(\\.\\./)+src/(?!core/(advice|cell|study-file|wording)\\.ts$|figures/)',
              allowTypeImports: true,
              message:
                'From src the renderer takes only types, option schemas, figure descriptions and the wording of cells. Ask the handler.',
            },
            { regex: '^(node:|electron$)', message: 'The renderer runs in a sandbox.' },
          ],
        },
      ],
    },
  },
  { files: ['test/**'], rules: { '@typescript-eslint/no-explicit-any': 'off' } },
);
