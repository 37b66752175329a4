import js from '@eslint/js'
import prettier from 'eslint-config-prettier'
import vue from 'eslint-plugin-vue'
import { defineConfig } from 'eslint/config'
import globals from 'globals'
import ts from 'typescript-eslint'

const source = ['src/**/*.{ts,vue}', 'firmware-protocol/**/*.ts']
const layers = [
  ...['disk', 'engine', 'campaign', 'library', 'log', 'notes', 'sample', 'tray'],
  ...['http', 'seats', 'app', 'desktop', 'web', 'cli'],
]
const node = { regex: '^node:', message: 'This folder does not depend on Node.' }
const electron = { regex: '^electron(/|$)', message: 'Only desktop/ and preload/ know Electron.' }

const folders = (names) => ({
  regex: `^(\\.\\./)+(src/)?(${names.join('|')})(/|$)`,
  message: 'This import crosses a border drawn in docs/architecture.md.',
})
const border = (folder, ...patterns) => ({
  files: [`${folder}/**/*.{ts,vue}`],
  rules: { 'no-restricted-imports': ['error', { patterns }] },
})
const layer = (name, mayImport, ...patterns) =>
  border(
    `src/main/${name}`,
    folders([...layers.filter((l) => l !== name && !mayImport.includes(l)), 'renderer', 'preload']),
    ...patterns,
  )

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
    },
  },
  {
    files: ['**/*.vue'],
    extends: [vue.configs['flat/base']],
    languageOptions: { parserOptions: { parser: ts.parser } },
    rules: { 'vue/require-default-prop': 'off' },
  },
  layer('engine', [], node, electron),
  layer('disk', [], electron),
  layer('campaign', ['engine', 'disk'], electron),
  layer('library', ['campaign', 'disk'], electron),
  layer('sample', ['engine', 'campaign', 'library', 'log'], electron),
  layer('log', ['engine'], electron),
  layer('notes', ['log', 'disk'], electron),
  layer('http', [], electron),
  layer('seats', ['http'], electron),
  layer('tray', [], electron),
  layer(
    'app',
    ['disk', 'engine', 'campaign', 'library', 'log', 'notes', 'sample', 'tray', 'seats'],
    electron,
  ),
  layer('desktop', ['app', 'disk']),
  layer('web', ['app', 'http'], electron),
  layer(
    'cli',
    ['disk', 'engine', 'campaign', 'library', 'log', 'notes', 'tray', 'app', 'web'],
    electron,
  ),
  border('src/preload', folders(['main', 'renderer']), node),
  border('src/renderer', folders(['main', 'preload']), node, electron),
  border('src/shared', folders(['main', 'renderer', 'preload']), node, electron),
  border('firmware-protocol', folders(['main', 'renderer', 'preload', 'shared']), electron),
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
  prettier,
)
