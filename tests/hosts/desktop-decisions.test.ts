import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { describe, expect, it } from 'vitest'
import { menuTemplate } from '../../src/main/hosts/desktop/menu'
import {
  APP_ID,
  campaignIn,
  fileIn,
  localeTag,
  paperFor,
  withExtension,
} from '../../src/main/hosts/desktop/names'

describe.each(['darwin', 'win32', 'linux'])('the menu on %s', (platform) => {
  const items = menuTemplate(platform, {}).flatMap((menu) => [menu, ...(menu.submenu ?? [])])
  const roles = items.map(({ role }) => role)

  it('has the clipboard’s roles, and a way to quit', () => {
    expect(roles).toEqual(expect.arrayContaining(['cut', 'copy', 'paste', 'selectAll']))
    expect(roles).toContain(platform === 'darwin' ? 'appMenu' : 'quit')
  })

  it('leaves the keys for undo and redo to the page', () => {
    for (const role of ['undo', 'redo', 'editMenu']) expect(roles).not.toContain(role)
    const onZ = items.filter(({ accelerator }) => accelerator?.endsWith('+Z'))
    expect(onZ.map((item) => item.registerAccelerator)).toEqual([false, false])
  })
})

it.each([
  ['the key, in a window', {}, true, ['undo']],
  ['the key, in a native dialog', undefined, true, []],
  ['a click', undefined, false, ['undo']],
])('passes on Undo from macOS’s menu for %s', (_how, window, triggeredByAccelerator, expected) => {
  const sent = []
  const undo = menuTemplate('darwin', { send: (action) => sent.push(action) })
    .flatMap(({ submenu }) => submenu ?? [])
    .find(({ label }) => label === 'Undo')
  undo.click(undo, window, { triggeredByAccelerator })
  expect(sent).toEqual(expected)
})

it('has the id that its installer gives it', () => {
  expect(readFileSync('electron-builder.yml', 'utf8')).toContain(`\nappId: ${APP_ID}\n`)
})

describe('the file to open', () => {
  const folder = resolve('games')
  const file = resolve(folder, 'Zoë at sea.commonpool')

  it.each([
    [['commonpool'], false, null],
    [['commonpool', 'Zoë at sea.commonpool'], false, file],
    [['commonpool', '--lang=fr', file], false, file],
    [['commonpool', pathToFileURL(file).href], false, file],
    [['electron', '--inspect=0', '.'], true, null],
    [['electron', '.', file], true, file],
  ])('in %j', (argv, unpackaged, expected) => {
    expect(campaignIn(argv, folder, unpackaged)).toBe(expected)
  })

  it('from a second instance is text or nothing', () => {
    const sent = [{ file }, { file: null }, { file: 1 }, null, undefined]
    expect(sent.map(fileIn)).toEqual([file, null, null, null, null])
  })
})

it.each([
  ['log', 'log.md'],
  ['log.MD', 'log.MD'],
  ['Heist.commonpool', 'Heist.commonpool.md'],
])('saves Markdown named %s as %s', (typed, saved) => {
  expect(withExtension(typed, '.md')).toBe(saved)
})

it('prints on A4 unless the country uses Letter', () => {
  expect(['US', 'FR', ''].map(paperFor)).toEqual(['Letter', 'A4', 'A4'])
})

it('makes a locale that Intl takes of whatever the system calls it', () => {
  const named = ['de-DE', 'zh-Hant-TW', 'en-US@posix', 'en-GB@rg=dezzzz', 'C', '']
  expect(named.map(localeTag)).toEqual(['de-DE', 'zh-Hant-TW', 'en-US', 'en-GB', 'en', 'en'])
})
