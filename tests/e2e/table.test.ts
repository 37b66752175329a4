// The GM's rulings and corrections, and what the screen shows before each choice.
import { describe, it } from 'vitest'
import { hasBrowser } from '../support/browser'
import { AGREED, FIVE, screen } from './gm'
import { sitDown } from './rig'

const GRIM = [
  { type: 'roll', character: 'c2', attribute: 'Grace' },
  { type: 'faces', d8: [3, 2] },
]

describe.skipIf(!hasBrowser)('at the table', () => {
  it('a roll and a Proposal are played by mouse alone', async () => {
    const gm = await sitDown(FIVE)
    await gm.click(
      /^Roll/,
      /Mike/,
      /Grace/,
      'More for this roll',
      'One more Pressure die',
      /^Assist/,
      /Wren/,
      /Lore/,
    )
    for (const faces of ['7___', '73__', '732_', '7321']) {
      await gm.click(faces.replace(/_/g, '').at(-1))
      await gm.hasFaces(faces)
    }
    await gm.click('Accept', 'Propose', /^1 Ana/, 'Location', 'Go on', 'All agree')
    await screen(gm.entry(0)).toContainText(/Ana proposes a.* location/i)
    await screen(gm.entry(1)).toContainText(/Mixed.*Wren \+1 mark on Lore/)
  })

  it('the odds show before each choice', async () => {
    const gm = await sitDown([...FIVE, ...AGREED])
    await gm.keys('r 2 1')
    // Of 64 throws: 1, 14, 24, 24 and 1. A third d8 fails in 125 of 512.
    await gm.sees(/Critical 2%.*Clean 22%.*Mixed 38%.*Grim 38%.*Disastrous 2%/)
    await gm.keys('a')
    await gm.sees('The chance of Mixed or better goes from 61% to 76%.')
    await gm.keys('Escape 3 2 d 1')
    await gm.sees(/1 die\s*67%.*2 dice\s*97%.*3 dice\s*100%/)
    await gm.keys('Escape Escape p 1 Enter')
    await gm.sees('If one player withholds, the chance is 52%.')
  })

  it('an outcome is announced, and can be overruled', async () => {
    const gm = await sitDown([...FIVE, ...GRIM])
    await screen(gm.page.getByRole('status', { name: 'What happened' })).toContainText('Mike: Grim')
    await gm.keys('j')
    await gm.click(/Mixed/)
    await gm.keys('Enter')
    await screen(gm.entry()).toContainText(/Mixed.*Grim/)
  })

  it('“Wait, Deus that!” reaches the accepted roll, and can be cancelled', async () => {
    const gm = await sitDown([...FIVE, ...AGREED, ...GRIM, { type: 'accept' }])
    await gm.keys('d')
    await gm.sees('Mike’s roll reads 3: Grim.')
    await gm.keys('Escape')
    await gm.sees('Just now')
    await gm.keys('d 1 s 1 1')
    await gm.sees(/how do things get worse.*−1 takes the roll from 3 to 2/)
  })

  it('a Deus Ex Machina reaches another game’s roll, and is paid in tokens', async () => {
    const rules = { type: 'setRules', currency: 'tokens', tokenValue: 3 }
    const gm = await sitDown([rules, ...FIVE, ...AGREED])
    await gm.say('d', '11\t15')
    await gm.keys('2 2')
    await gm.sees(/what dramatic thing intervenes.*\+6 takes the roll from 11 to 17/)
    await gm.keys('Enter')
    await gm.hasPools([4, 4, 4, 4, 4, 3, 2, 0])
  })

  it('a second helper turns a roll into a Group Challenge', async () => {
    const gm = await sitDown([...FIVE, GRIM[0]])
    await gm.keys('h 1 1')
    await gm.sees('Wren hinders Mike with Stealth')
    await gm.keys('a 1 3 Enter')
    await screen(gm.prompt.getByRole('listitem')).toContainText([/Wren/, /Sandra/, /Mike/])
  })

  it('undo and redo name their step, and go to any depth', async () => {
    const gm = await sitDown([...FIVE, ...AGREED])
    await gm.click(/^Undo: Ana’s Proposal/)
    await gm.sees('Does anyone withhold?')
    for (let step = 0; step < FIVE.length + 1; step++) await gm.keys('Control+z')
    await screen(gm.page.getByRole('button', { name: 'Undo', exact: true })).toBeDisabled()
    for (let step = 0; step < FIVE.length + 2; step++) await gm.keys('Control+Shift+z')
    await gm.hasPools([4, 4, 4, 4, 4, 5, 0])
  })

  it('a new player’s character that is refused waits under Characters', async () => {
    const gm = await sitDown([
      ...FIVE,
      { type: 'writePage', id: 'odo', name: 'Odo', text: 'A stranger.' },
      { type: 'editElement', element: 'odo', shownAs: '' },
    ])
    await gm.keys('b')
    await gm.dialog.getByLabel('New player').fill('Fay')
    await gm.dialog.getByLabel('Their character').fill('Odo')
    await gm.click('Add', 'Characters')
    await screen(gm.dialog.getByLabel('New character for Fay')).toHaveValue('Odo')
  })

  it('people, sheets, marks, pools and house rules are changed in one dialog', async () => {
    const marked = { type: 'assist', character: 'c1', target: 'c2', skill: 'Lore' }
    const done = [GRIM[0], marked, { type: 'faces', d8: [3, 2, 1] }, { type: 'accept' }]
    const gm = await sitDown([...FIVE, ...done])
    const pools = gm.page.getByRole('region', { name: 'Pools' })
    await gm.keys('b')
    await gm.dialog.getByLabel('Name of player 1').fill('<b>*Zoë*')
    await gm.dialog.getByLabel('New player').fill('Fay')
    await gm.click('Add', 'Ben steps away', 'Characters', 'Clear 1 mark')
    await gm.dialog.getByLabel('Rating of Grace').first().fill('4')
    await gm.click('House rules', 'by one', 'Pools', 'One more for Collective Pool')
    await gm.dialog.getByLabel('Why').fill('One rolled under the sofa')
    await gm.click('Adjust', 'Close')

    await screen(pools).toContainText(/<b>\*Zoë\*.*BenAway.*Fay/)
    await screen(pools).not.toContainText('Lore')
    await screen(gm.entry(0)).toContainText(/One rolled under the sofa.*Collective Pool \+1/)
    await screen(gm.entry(1)).toContainText(/refills by just one/)
    await gm.keys('r 1')
    await gm.sees(/Grace\s*4 d8/)
  })

  it('whoever has had no spotlight lately is named, to the GM alone', async () => {
    const rolls = ['c1', 'c2', 'c3'].flatMap((character) => [
      { ...GRIM[0], character },
      GRIM[1],
      { type: 'accept' },
    ])
    const gm = await sitDown([...FIVE, ...rolls, ...rolls, ...rolls, ...rolls])
    await gm.sees('Not in the spotlight lately: Dov.')
    const display = await gm.openDisplay()
    await screen(display.getByLabel('Quiet lately')).toHaveCount(0)
  })

  it.each([
    ['no-preference', 5],
    ['reduce', 0],
  ])('paid dice fly to their pool unless motion is reduced: %s', async (reducedMotion, dice) => {
    const gm = await sitDown(FIVE, { reducedMotion })
    await gm.page.clock.install()
    // The new clock starts at nought, which would date the keys from before the screen was up.
    await gm.page.clock.fastForward(60_000)
    await gm.page.evaluate(`window.flown = 0
      new MutationObserver((changes) => (flown += changes.flatMap((each) => [...each.addedNodes])
        .filter((node) => node.matches?.('.piece')).length))
        .observe(document.querySelector('.pools'), { childList: true })`)
    await gm.keys('p 1 Enter Enter')
    await gm.hasPools([4, 4, 4, 4, 4, 5, 0])
    await gm.page.clock.runFor(1000)
    await screen.poll(() => gm.page.evaluate('flown')).toBe(dice)
    await screen(gm.page.locator('.pools > .piece')).toHaveCount(0)
  })

  it('the table display follows play, and its keys do nothing', async () => {
    const gm = await sitDown(FIVE)
    const display = await gm.openDisplay()
    await gm.keys('r 1 1 8 8')
    await screen(display.getByRole('main')).toContainText(/Wren rolls Grace.*Critical/)
    await screen(display.getByRole('button')).toHaveCount(0)
    await display.keyboard.press('Escape')
    await gm.keys('Enter')
    await screen(gm.entry()).toContainText('Critical')
  })
})
