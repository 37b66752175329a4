import js from '@eslint/js'
import prettier from 'eslint-config-prettier'
import vue from 'eslint-plugin-vue'
import { defineConfig } from 'eslint/config'
import globals from 'globals'
import ts from 'typescript-eslint'

const source = ['src/**/*.{ts,vue}', 'firmware-protocol/**/*.ts']
const node = { regex: '^node:', message: 'This folder does not depend on Node.' }
const electron = { regex: '^electron(/|$)', message: 'Only desktop/ and preload/ know Electron.' }

const packed = {
  selector:
    'VariableDeclarator[id.type="ArrayPattern"] > ArrayExpression.init:not(:has(> SpreadElement))',
  message: 'Declare one value on each line.',
}

/** Each folder of src/main, and those that it may import. */
const MAIN = {
  platform: [],
  engine: [],
  campaign: ['engine', 'platform'],
  world: ['engine'],
  log: ['engine', 'world'],
  audience: ['engine', 'world', 'log'],
  export: ['audience', 'world', 'engine', 'campaign', 'platform'],
  import: ['engine', 'world', 'campaign', 'export', 'platform'],
  library: ['engine', 'campaign', 'log', 'audience', 'platform'],
  readers: [],
  phones: ['audience', 'export', 'engine', 'campaign', 'platform'],
  app: [
    'engine',
    'campaign',
    'world',
    'log',
    'audience',
    'export',
    'import',
    'library',
    'readers',
    'phones',
    'platform',
  ],
  hosts: [],
}

const folders = (names) => ({
  regex: `^(\\.\\./)+(src/)?(${names.join('|')})(/|$)`,
  message: 'This import crosses a border drawn in docs/architecture.md.',
})
const border = (folder, ...patterns) => ({
  files: [`${folder}/**/*.{ts,vue}`],
  rules: { 'no-restricted-imports': ['error', { patterns }] },
})
const insideTheGate = { regex: '/audience/', message: 'Import the queries from audience/ itself.' }
function layer(path, mayImport, ...patterns) {
  const [own] = path.split('/')
  const barred = Object.keys(MAIN).filter((name) => name !== own && !mayImport.includes(name))
  return border(
    `src/main/${path}`,
    folders([...barred, 'renderer', 'preload']),
    insideTheGate,
    ...patterns,
  )
}

/** What the table is shown can reach the campaign only through its queries. */
const roundTheGate = {
  regex:
    '^(\\.\\./)+(log/(?!entries/(changes|dice|threads)$)|world/(?!markdown/)|campaign/(?!format$|campaign$|types$|pictures/)|game$|workspace$|open-campaign$)',
  message: 'Read the campaign through the table’s queries, from audience/.',
}
const gated = (path, mayImport) => [
  layer(path, mayImport, roundTheGate, electron),
  {
    files: [`src/main/${path}/**`],
    rules: {
      'no-restricted-syntax': [
        'error',
        packed,
        {
          selector:
            'NewExpression[callee.name="CampaignQueries"], MemberExpression[object.name="Campaign"]',
          message: 'Use the queries that were handed in: their audience has been chosen.',
        },
      ],
    },
  },
]

export default defineConfig(
  { ignores: ['out', 'dist', 'test-results'] },
  js.configs.recommended,
  ts.configs.recommended,
  vue.configs['flat/recommended'],
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: { 'no-alert': 'error', 'vue/no-v-html': 'error', eqeqeq: 'error' },
  },
  {
    files: source,
    extends: [ts.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true, extraFileExtensions: ['.vue'] } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-non-null-assertion': 'error',
      'no-restricted-syntax': ['error', packed],
      'no-sequences': ['error', { allowInParentheses: false }],
      // A plain import of a type loads its module, which may be meant to load late or not at all.
      '@typescript-eslint/consistent-type-imports': ['error', { fixStyle: 'inline-type-imports' }],
      '@typescript-eslint/no-import-type-side-effects': 'error',
    },
  },
  {
    files: ['**/*.vue'],
    extends: [vue.configs['flat/base']],
    languageOptions: { parserOptions: { parser: ts.parser } },
    rules: { 'vue/require-default-prop': 'off' },
  },
  Object.entries(MAIN).map(([name, mayImport]) => layer(name, mayImport, electron)),
  layer('engine', [], node, electron),
  border('src/main/engine/types', {
    regex: '^\\.\\./(?!\\.\\./\\.\\./shared/)',
    message: 'The types import only shared/.',
  }),
  {
    // The queries have what one audience knows, and no way round it.
    files: ['src/main/audience/**'],
    ignores: ['src/main/audience/knowledge/{index,past-page,table-pages}.ts'],
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        { patterns: [{ regex: '/(log/read-model|world/world)$', message: 'Ask the Knowledge.' }] },
      ],
    },
  },
  layer('hosts/desktop', ['app', 'platform']),
  layer('hosts/web', ['app', 'platform'], electron),
  layer('hosts/cli', [...MAIN.app, 'app'], electron),
  gated('export', MAIN.export),
  gated('phones', MAIN.phones),
  gated('app/views/table', ['audience', 'export', 'engine', 'log']),
  border('src/preload', folders(['main', 'renderer']), node),
  border('src/renderer', folders(['main', 'preload']), node, electron),
  ...Object.entries({
    features: ['apps'],
    client: ['apps', 'features'],
    ui: ['apps', 'features', 'client'],
  }).map(([name, above]) =>
    border(`src/renderer/${name}`, folders(['main', 'preload', ...above]), node, electron),
  ),
  border('src/shared', folders(['main', 'renderer', 'preload']), node, electron),
  border('firmware-protocol', folders(['main', 'renderer', 'preload', 'shared']), electron),
  { files: ['**/vite.config.ts'], rules: { 'no-restricted-imports': 'off' } },
  {
    // A schema's type is its definition over again.
    files: ['src/main/campaign/formats/format-*.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': 'off' },
  },
  {
    files: ['src/main/engine/**'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'crypto', 'performance', 'process'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  {
    files: ['tests/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: [
            'CallExpression[callee.name="setTimeout"][arguments.length>1]',
            'CallExpression[callee.name="sleep"]',
            'CallExpression[callee.property.name=/^(setTimeout|waitForTimeout)$/]',
            'ImportSpecifier[imported.name="setTimeout"][local.name!="sleep"]',
          ].join(),
          message: 'Wait for the thing itself, not for a time. See docs/checks.md.',
        },
      ],
    },
  },
  prettier,
)
