// A GM who slips, changes their mind or is interrupted loses nothing.
import { describe, it } from 'vitest'
import { hasBrowser } from '../support/browser'
import { AGREED, FIVE, screen } from './gm'
import { sitDown } from './rig'

const CHALLENGE = [...FIVE, ...AGREED, { type: 'challenge', leader: 'c1', members: ['c2', 'c3'] }]
const rows = (gm) => gm.prompt.getByRole('list', { name: 'Members' }).getByRole('listitem')

describe.skipIf(!hasBrowser)('a ruling', () => {
  it('is on the table display, and outlasts a reload and an undone accept', async () => {
    const gm = await sitDown(FIVE)
    const display = await gm.openDisplay()
    await gm.keys('r 2 1 5 3 j 2')
    await screen(display.locator('.outcome')).toHaveText('Clean')
    await gm.page.reload()
    await gm.sees('Overruled: the dice say Grim.')
    await gm.keys('Enter Control+z')
    await gm.sees('Overruled: the dice say Grim.')
    await gm.keys('Control+z')
    await gm.sees('It goes badly.')
    await gm.hasFaces('53')
  })

  it('on one row outlasts a Deus Ex Machina on another', async () => {
    const gm = await sitDown(CHALLENGE)
    await gm.keys('1 2 3 j 2 ArrowDown 1 4 4 Enter d 3 1 1 4 Enter Enter')
    await gm.sees('What does Wren roll?')
    await screen(rows(gm)).toContainText([/Mike.*Clean/, /Sandra.*Clean/, /gains 2 d8/])
  })
})

describe.skipIf(!hasBrowser)('in a Group Challenge', () => {
  it('D reaches a finished row while the next awaits its faces', async () => {
    const gm = await sitDown(CHALLENGE)
    await gm.keys('1 2 3 1 4 Enter d 1')
    await gm.sees(/How many dice does Ana add\?.*Mike’s roll reads 3/)
  })

  it('G changes the members when every row has a roll', async () => {
    const gm = await sitDown(CHALLENGE)
    await gm.keys('1 2 3 1 4 4')
    await screen(gm.prompt.getByRole('button', { name: 'Members' })).toBeVisible()
    await gm.keys('g')
    await gm.sees('Who joins Wren?')
  })

  it('Backspace goes back to the row just thrown', async () => {
    const gm = await sitDown(CHALLENGE)
    await gm.keys('1 2 3 Backspace 8 1')
    await screen(rows(gm)).toContainText([/MikeGrace28Clean/, /SandraGrace/, /Wren/])
  })

  it('J goes back to the row thrown last, not the one opened last', async () => {
    const gm = await sitDown([...FIVE, { ...CHALLENGE.at(-1), members: ['c2', 'c3', 'c4'] }])
    await gm.keys('1 ArrowDown 1 7 7 ArrowUp ArrowUp 2 3 j Enter')
    await gm.sees('What is Mike’s outcome?')
  })
})

describe.skipIf(!hasBrowser)('words', () => {
  it('stay on the pad when the caret moves up through them', async () => {
    const gm = await sitDown(FIVE)
    await gm.say('Shift+N a Shift+Enter b ArrowUp', ' secret')
    await gm.sees('On your pad')
    await gm.click('Pad 1')
    await screen(gm.log).toContainText(/a secret\s+b/)
  })

  it('come back with their own undone accept, after a reload too', async () => {
    const invited = (text) => [
      { type: 'invite', player: 'p1' },
      { type: 'answer', player: 'p2' },
      { type: 'accept', text },
    ]
    const gm = await sitDown([...FIVE, ...invited('A queen rules'), ...invited('The Vael flows')])
    const wording = gm.prompt.getByLabel('How the World should put it')
    await gm.keys('Control+z')
    await screen(wording).toHaveValue('The Vael flows')
    await gm.keys('Control+z Control+z Control+z')
    await screen(wording).toHaveValue('A queen rules')
    await gm.page.reload()
    await screen(wording).toHaveValue('A queen rules')
  })

  it('are not dropped by one Esc', async () => {
    const gm = await sitDown([...FIVE, { type: 'propose', player: 'p1' }, { type: 'call' }])
    await gm.keys('n')
    await gm.write('A long thought')
    await gm.keys('Escape')
    await gm.sees('That would drop what you have written.')
    await gm.keys('Escape Shift+E')
    await gm.dialog.getByLabel(/Ana proposes/).fill('A bridge of reeds')
    await gm.keys('Escape')
    await screen(gm.entry()).toContainText('A bridge of reeds')
    await gm.keys('w')
    await gm.write('A bridge of rushes')
    await gm.keys('Escape')
    await screen(gm.entry()).toContainText('A bridge of rushes')
  })

  it('of narration outlast a question, an undo and a cancel', async () => {
    const gm = await sitDown([...FIVE, ...AGREED])
    const narration = gm.prompt.getByLabel('Narration')
    await gm.keys('r 2 1 3 2 d 1 1 1 Backspace 4')
    await gm.write('Just then a bell tolls')
    await screen(narration).toHaveValue('Just then a bell tolls')
    await gm.click('More…', 'Tension', 'Cancel', 'Accept')
    await gm.keys('Control+z')
    await screen(narration).toHaveValue('Just then a bell tolls')
    await gm.sees('+4 takes the roll')
    await gm.keys('Escape Escape d 1 1 5')
    await gm.sees('+5 takes the roll')
    await screen(narration).toHaveValue('Just then a bell tolls')
  })
})

describe.skipIf(!hasBrowser)('people', () => {
  const TABLE = [
    { type: 'addPlayer', id: 'gm', name: 'Eli', gm: true },
    { type: 'addPlayer', id: 'ana', name: 'Ana' },
    { type: 'addPlayer', id: 'ben', name: 'Ben' },
    { type: 'addPlayer', id: 'cy', name: 'Cy' },
    { type: 'addCharacter', name: 'Wren', player: 'ana' },
    { type: 'addCharacter', name: 'Moth', player: 'ana' },
    { type: 'addCharacter', name: 'Mike', player: 'ben' },
    { type: 'startSession' },
  ]

  it('keep their seat’s number, and are found by their player’s name', async () => {
    const gm = await sitDown(TABLE)
    for (const [typed, name] of [
      ['2', 'Wren'],
      ['3', 'Mike'],
      ['5', 'Moth'],
      ['ben\n', 'Mike'],
    ]) {
      await gm.write(`r${typed}`)
      await gm.sees(`What does ${name} roll?`)
      await gm.keys('Escape')
    }
  })

  it('keep a rating that is named again, or mistyped', async () => {
    const gm = await sitDown(FIVE)
    await gm.click('Table', 'Characters')
    const sheet = gm.dialog.getByRole('group', { name: 'Wren' })
    await sheet.getByLabel('New attribute').fill('Might')
    await sheet.getByLabel('Rating of Grace').fill('x')
    await gm.keys('Enter')
    await screen(gm.dialog).toContainText('A rating is a number of d8s, from 1 to 20.')
    await gm.keys('Escape r 1')
    await gm.sees(/Grace\s*2 d8.*Might\s*3 d8/)
  })

  it('need no character for the quick line', async () => {
    const gm = await sitDown(TABLE)
    await gm.keys('q')
    await gm.write('cy 53')
    await gm.sees('Cy rolls 2 d8')
    await gm.keys('Enter Enter')
    await screen(gm.entry()).toContainText(/Cy rolls.*Grim/)
  })
})
