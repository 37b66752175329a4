import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { describe, expect, it } from 'vitest'
import { menuTemplate } from '../../src/main/desktop/menu'
import { campaignIn, fileIn, paperFor, withExtension } from '../../src/main/desktop/names'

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
