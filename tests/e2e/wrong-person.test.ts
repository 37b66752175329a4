// Words, dice and numbers end up with the person whose they are.
import { describe, it, onTestFinished } from 'vitest'
import { hasBrowser } from '../support/browser'
import { plainTray } from '../support/pty'
import { scratch } from '../support/scratch'
import { socketTo } from '../support/window'
import { hasPty, serial } from '../tray/rig'
import { AGREED, FIVE, screen } from './gm'
import { sitDown } from './rig'

const CHALLENGE = [...FIVE, { type: 'challenge', leader: 'c1', members: ['c2', 'c3'] }]
const rows = (gm) => gm.prompt.getByRole('list', { name: 'Members' }).getByRole('listitem')
const partOf = (gm, name) => gm.prompt.getByLabel(`How does ${name} contribute?`)

describe.skipIf(!hasBrowser)('a row of a Group Challenge', () => {
  it('goes to another member with F2, and leaves no words behind', async () => {
    const gm = await sitDown(CHALLENGE)
    await gm.say('=', 'Holds the rope')
    await gm.keys('1 8 F2')
    await gm.sees('Whose row is this, if not Mike’s?')
    await gm.keys('3 7')
    await screen(rows(gm)).toHaveText([/^Mike$/, /SandraGrace87Clean.*Holds the rope/, /Wren/])
    await screen(partOf(gm, 'Mike')).toHaveValue('')
  })

  it('hands over words that have no roll yet', async () => {
    const gm = await sitDown(CHALLENGE)
    await gm.keys('=')
    await gm.write('Holds')
    await gm.say('F2 3', ' the rope')
    await gm.keys('1')
    await screen(rows(gm)).toHaveText([/^Mike$/, /SandraGrace.*Holds the rope/, /Wren/])
  })

  it.each([
    ['y', [/MikeGrace$/, /SandraGrace87.*Holds the rope/, /Wren/]],
    ['n', [/MikeGraceHolds the rope/, /SandraGrace87Clean[^H]*$/, /Wren/]],
  ])('asks whether the words go with a throw: %s', async (answer, expected) => {
    const gm = await sitDown(CHALLENGE)
    await gm.say('=', 'Holds the rope')
    await gm.keys('1 8 7 ArrowUp m 3')
    await gm.sees(/Do the words move to Sandra with the dice\?\s*Holds the rope/)
    await gm.keys(`${answer} 1`)
    await screen(rows(gm)).toHaveText(expected)
  })

  it('keeps the words of its cancelled roll, and offers them to no other row', async () => {
    const gm = await sitDown(CHALLENGE)
    await gm.say('1 =', 'Holds the rope')
    await gm.keys('Escape')
    await screen(partOf(gm, 'Mike')).toHaveValue('Holds the rope')
    await gm.keys('ArrowDown 1 =')
    await gm.sees('How does Sandra contribute?')
    await screen(gm.prompt.getByRole('textbox')).toHaveValue('')
  })
})

describe.skipIf(!hasBrowser)('another game’s roll', () => {
  it('and its narration come along when a Deus Ex Machina is cancelled and called again', async () => {
    const gm = await sitDown([...FIVE, ...AGREED])
    await gm.say('q', 'wren 12 vs 15 to pick the lock')
    await gm.keys('2 1 4')
    await gm.write('A gull drops the key')
    await gm.keys('Escape Escape')
    await gm.say('q', 'wren 13 vs 15')
    await gm.keys('3 1 4')
    await screen(gm.prompt.getByLabel('Narration')).toHaveValue('A gull drops the key')
    await gm.keys('Enter')
    await screen(gm.entry()).toContainText(/Cy calls.*to pick the lock.*A gull drops the key/)
  })

  it('changes hands with F2, once logged and under a Deus Ex Machina', async () => {
    const logged = { type: 'outsideRoll', character: 'c1', value: 12, target: 15 }
    const gm = await sitDown([...FIVE, ...AGREED, logged])
    await gm.say('F2', 'The ogre')
    await screen(gm.entry()).toContainText('The ogre rolls 12 against 15')
    await gm.keys('d 3 1 F2 2')
    await gm.sees('Whose roll is it, if not The ogre’s?')
    await gm.keys('2 4 Enter')
    await screen(gm.log).toContainText(/on Mike’s roll.*Mike rolls 12 against 15/)
    await gm.keys('Shift+A 2 F2 4')
    await screen(gm.log).toContainText(/on Pike’s roll.*Pike rolls 12 against 15/)
  })

  it.skipIf(!hasPty)('takes its number from a loose d20, and the rest from the line', async () => {
    const [gm, tray] = [await sitDown(FIVE), await plainTray(scratch())]
    onTestFinished(() => tray.close())
    const window = await socketTo(gm.served.url)
    await window.send('readerAdd', serial(tray.path, { mode: 'plain' }))
    window.close()
    await gm.trayIs('ready')
    tray.throw('d20 17')
    await gm.page.getByRole('img', { name: /d20/ }).waitFor()
    await gm.keys('l')
    await gm.write('wren +2 vs 15')
    await gm.sees(/d20: 17 · modifier: \+2\s*Wren’s roll is 19/)
    await gm.keys('Enter')
    await screen(gm.entry()).toContainText(/Wren rolls 19 against 15.*d20 shows 17, plus 2/)
  })
})
