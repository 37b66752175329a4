// Several things at once, and putting things right, from the screen.
import { describe, it } from 'vitest'
import { ACCEPT, answer, assist, faces, invite, roll, setUp } from '../engine/moves'
import { hasBrowser } from '../support/browser'
import { AGREED, FIVE, screen } from './gm'
import { sitDown } from './rig'

const ASKED = invite('p1', { question: 'Who tends the bell?' })
const CHALLENGE = { type: 'challenge', leader: 'c1', members: ['c2', 'c3', 'c4'] }
const threads = (gm) => gm.page.getByRole('region', { name: 'Threads' })
const pools = (gm) => gm.page.getByRole('region', { name: 'Pools' })
const rows = (gm) => gm.prompt.getByRole('list', { name: 'Members' }).getByRole('listitem')

describe.skipIf(!hasBrowser)('setting aside', () => {
  it('is offered by what is blocked, and declining changes nothing', async () => {
    const gm = await sitDown([...FIVE, ASKED])
    await gm.keys('r')
    await gm.sees('Set Ana’s Invite aside?')
    await gm.keys('Escape')
    await gm.sees('Who answers?')
    await gm.keys('r Enter 2 1 8 3 Enter')
    await screen(gm.entry()).toContainText(/Mike rolls Grace.*Clean/)
    await screen(threads(gm)).toContainText(/Ana’s Invite.*Who tends the bell\?/)
  })

  it('is offered by the end of a session, and the threads wait for the next', async () => {
    const gm = await sitDown([...FIVE, roll('c2', 2), faces([7]), ASKED])
    await gm.keys('Shift+E')
    await gm.sees('Set Ana’s Invite and Mike’s roll aside?')
    await gm.keys('Enter Enter')
    await gm.sees('Session 1 is over')
    await gm.keys('Escape Enter o 2')
    await gm.hasFaces('7_')
  })

  it('works by mouse: swapping one thread for another, and dropping one', async () => {
    const gm = await sitDown([...FIVE, ASKED])
    await gm.click('Set aside')
    await screen(threads(gm)).toContainText('Ana’s Invite')
    await gm.click('Invite', /^2 Ben/, 'Go on')
    await gm.sees('Ben asks. Who answers?')
    await gm.click(/Ana’s Invite/, 'Set aside, and go on')
    await gm.sees('Ana asks. Who answers?')
    await gm.click('Drop Ben’s Invite')
    await screen(threads(gm)).toBeHidden()
  })

  it('says why a called vote cannot wait', async () => {
    const gm = await sitDown(FIVE)
    await gm.keys('p 1 Enter 2 Enter Enter .')
    await gm.sees('The vote has been called, so the Proposal cannot wait.')
  })
})

describe.skipIf(!hasBrowser)('“Wait, Deus that!”', () => {
  const HELPED = [...FIVE, ...AGREED, roll('c2', 1), assist('c1', 'c2'), faces([5, 3]), ACCEPT]

  it('leaves the roll accepted through a reload and two cancels', async () => {
    const gm = await sitDown(HELPED)
    await gm.keys('d')
    await gm.sees('Who calls on it?')
    await gm.page.reload()
    await gm.sees('can still bend the last roll')
    await gm.keys('d 1 1')
    await gm.sees('Ana adds 1 die to Mike’s accepted roll')
    await gm.keys('Escape Escape')
    await gm.sees('Just now')
    await screen(gm.entry()).toContainText(/Mike rolls.*Grim/)
    await screen(pools(gm)).toContainText('Lore ✓')
  })

  it('amends the roll, and is then not promised again', async () => {
    const gm = await sitDown(HELPED)
    await gm.keys('d 1 1 3 Enter')
    await screen(gm.entry(1)).toContainText(/Mike rolls.*Clean.*first accepted as Grim/)
    await gm.keys('r 1 1 2 2 d 1 1 1 Enter Enter')
    await gm.sees('Wren rolls Grace')
    await gm.sees('Just now')
    await screen(gm.prompt).not.toContainText('can still bend')
    await gm.keys('d')
    await gm.sees('Wren’s roll has had its one Deus Ex Machina.')
  })
})

describe.skipIf(!hasBrowser)('a slip', () => {
  it('in a set-up shows what amending changes before it does, by mouse', async () => {
    const gm = await sitDown([...FIVE, setUp('c2', 'c1', 1), faces([3]), ACCEPT, ...AGREED])
    await gm.entry(1).getByLabel('More for this entry').click()
    await gm.entry(1).getByRole('button', { name: 'Amend or strike' }).click()
    await gm.click('7')
    await gm.sees(/Grim becomes\s*Mixed.*no longer held for Wren.*1 d8 held for Wren.*Tension \+1/)
    await gm.hasPools([4, 4, 4, 4, 4, 5, 0])
    await gm.prompt.getByLabel('Why').fill('It was cocked')
    await gm.click('Amend it')
    await gm.hasPools([4, 4, 4, 4, 4, 5, 1])
    await screen(gm.entry(1)).toContainText(/Mixed.*It was cocked\./)
  })

  it('is struck, with the dice given back or the counts left alone', async () => {
    const gm = await sitDown([...FIVE, ...AGREED])
    await gm.keys('Shift+A 1')
    await gm.sees(/\+1 die each.*Collective Pool −5/)
    await gm.keys('Enter')
    await gm.hasPools([5, 5, 5, 5, 5, 0, 0])
    await gm.keys('Control+z Shift+A 1 u')
    await gm.sees('No pool, mark, Tension or held die changes.')
    await gm.keys('Enter')
    await screen(gm.entry()).toContainText('Struck')
    await gm.hasPools([4, 4, 4, 4, 4, 5, 0])
  })

  it('in an accepted row is amended while its challenge is open', async () => {
    const gm = await sitDown([...FIVE, CHALLENGE, roll('c2', 1), faces([3]), ACCEPT])
    await gm.keys('Shift+A 1 8 Enter')
    await screen(rows(gm).last()).toContainText('gains 1 d8')
    await gm.hasPools([5, 5, 5, 5, 5, 0, 0])
  })

  it('of the wrong assister is withdrawn, and later faces stay', async () => {
    const gm = await sitDown([...FIVE, CHALLENGE])
    await gm.keys('1 a 4 1 5 3 8 1 7 Shift+H 1')
    await screen(rows(gm)).toContainText([/MikeGrace53Grim/, /SandraGrace7/, /Pike/, /Wren/])
  })

  it('of the wrong answerer keeps the words', async () => {
    const gm = await sitDown([...FIVE, ASKED, answer('p2', { text: 'A blind nun' })])
    await gm.keys('a 3 Enter')
    await screen(gm.entry()).toContainText(/Cy answers.*A blind nun/)
  })

  it('of the wrong rating is not kept by the sheet', async () => {
    const gm = await sitDown(FIVE)
    await gm.say('r 1', 'Wits 3')
    await gm.say('Escape r 1', 'Wits 2')
    await gm.keys('Escape r 1')
    await gm.sees(/Wits\s*2 d8/)
  })

  it('of seating someone is put right in mid-session', async () => {
    const gm = await sitDown([...FIVE, ...AGREED])
    await gm.click('Table', 'Remove Dov', 'Close')
    await gm.hasPools([3, 3, 3, 3, 4, 0])
  })
})

describe.skipIf(!hasBrowser)('an open roll', () => {
  it('takes late Assistance, and Pressure that a Tension Token buys', async () => {
    const gm = await sitDown([...FIVE, { type: 'tension', delta: 2 }])
    await gm.keys('r 2 1 5 3 a 1 1 8')
    await gm.say('Shift+P ArrowDown', 'Rain')
    await gm.say('t p', 'Wind')
    await gm.keys('1 2 Enter')
    await screen(gm.entry()).toContainText(/Rain.*Wind.*Clean.*came late.*for 2 Tension Tokens/)
    await gm.hasPools([5, 5, 5, 5, 5, 0, 0])
  })

  it('keeps its Pressure when a second helper makes it a challenge', async () => {
    const gm = await sitDown(FIVE)
    await gm.keys('r 2 1 z z a 1 1 a 1 3 Enter')
    await screen(rows(gm).last()).toContainText('keeps 2 Pressure dice')
    await gm.keys('1 3 3 1 3 3 Enter 1')
    await gm.sees('Mike leads with Grace: 2 d8 and 2 Pressure dice')
  })
})
