// From the idle screen to the accepted result, at a table of five. docs/keys.md has these counts.
import { describe, expect, it, onTestFinished } from 'vitest'
import { page } from '../docs/pages'
import { hasBrowser } from '../support/browser'
import { fakeTray } from '../support/pty'
import { scratch } from '../support/scratch'
import { hasPty } from '../tray/rig'
import { AGREED, FIVE, screen } from './gm'
import { sitDown } from './rig'

const ROLL = 'r 2 2 5 3 1 Enter'

/** The keys, the most allowed, and the entry that they must make. */
const PROCEDURES = [
  ['Unanimous Proposal', 'p 2 Enter Enter', 4, /Ben proposes.*Passed/],
  [
    'Proposal with one withholder and four dice',
    'p 2 Enter 3 Enter Enter 1 4 6 2 Enter',
    12,
    /Ben proposes.*Passed.*Collective Pool \+4/,
  ],
  [
    'Invite with an accepted change',
    'i 1 Enter 2 Enter s Enter y Enter',
    9,
    /Ana asks.*Ben answers.*Changed/,
  ],
  ['Action roll of three dice', ROLL, 8, /Mike rolls Might.*Grim/],
  ['That roll with Assistance', 'r 2 2 a 1 1 5 3 1 8 Enter', 7 + 5, /Clean.*Wren helps/],
  [
    'That roll with a Deus Ex Machina of two dice',
    'r 2 2 5 3 1 d 1 2 1 2 Enter Enter',
    7 + 7,
    /Mike rolls Might.*Clean.*Deus Ex Machina adds 3/,
  ],
  [
    'Group Challenge of three, two dice each',
    'g 1 2 3 Enter 1 6 2 1 7 4 Enter 1 8 3 2 1 Enter',
    24,
    /Wren leads Mike and Sandra.*Clean/,
  ],
] as const

const documented = (keys: string) =>
  new RegExp(
    `\`${keys.replace(/[.+]/g, '\\$&').replace('ArrowLeft', '←')}\` +\\| ${keys.split(' ').length} `,
    'i',
  )

describe.skipIf(!hasBrowser)('keys, pressed without waiting for the screen', () => {
  it.each(PROCEDURES)('%s', async (_, keys, most, entry) => {
    const gm = await sitDown([...FIVE, ...AGREED])
    await gm.keys(keys)
    await gm.sees('Just now')
    await screen(gm.entry()).toContainText(entry)
    expect(gm.count).toBeLessThanOrEqual(most)
    expect(page('docs/keys.md').text).toMatch(documented(keys))
  })

  it('Setting a challenge aside, and resuming it', async () => {
    const gm = await sitDown(FIVE)
    await gm.keys('g 1 2 3 Enter 1 6 .')
    await gm.sees('The dice are dealt')
    await gm.keys('o 1')
    await gm.hasFaces('6_')
    for (const keys of ['.', 'o 1']) expect(page('docs/keys.md').text).toMatch(documented(keys))
  })

  it('Amending a face four entries back', async () => {
    const rolled = (character) => [
      { type: 'roll', character, dice: 3 },
      { type: 'faces', d8: [5, 3, 1] },
      { type: 'accept' },
    ]
    const gm = await sitDown([...FIVE, ...['c1', 'c2', 'c3', 'c4'].flatMap(rolled)])
    const keys = 'Shift+A 4 ArrowLeft 8 Enter'
    await gm.keys(keys)
    await screen(gm.entry(3)).toContainText(/Wren rolls.*538Clean.*it was Grim/)
    expect(gm.count).toBeLessThanOrEqual(8)
    expect(page('docs/keys.md').text).toMatch(documented(keys))
  })

  it.skipIf(!hasPty)('Action roll of three dice, with a tray', async () => {
    const tray = await fakeTray(scratch())
    onTestFinished(() => tray.close())
    const gm = await sitDown(FIVE)
    await gm.connect(tray.path)
    gm.count = 0
    await gm.keys('r 2 2')
    await gm.hasFaces('___')
    tray.throw('d8:5 d8:3 d8:1')
    await gm.hasFaces('531')
    await gm.keys('Enter')
    await screen(gm.entry()).toContainText(/Mike rolls Might.*Grim/)
    expect(gm.count).toBeLessThanOrEqual(5)
    expect(page('docs/keys.md').text).toMatch(documented('r 2 2 Enter'))
  })
})
