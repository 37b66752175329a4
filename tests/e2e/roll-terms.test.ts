// Changing what a roll is made of, and who is in a Group Challenge.
import { describe, it } from 'vitest'
import { hasBrowser } from '../support/browser'
import { FIVE, screen } from './gm'
import { sitDown } from './rig'

describe.skipIf(!hasBrowser)('the number of dice', () => {
  it('changes by key and by button, and never falls below one d8', async () => {
    const gm = await sitDown(FIVE)
    await gm.keys('r 1 1 c z z Shift+Z')
    await gm.sees('Wren rolls Grace: 3 d8')
    await gm.hasFaces('____')
    await gm.click('More for this roll', 'One Pressure die fewer')
    await gm.hasFaces('___')
    await gm.keys('Shift+C Shift+C Shift+C')
    await gm.hasFaces('_')
    await screen(gm.prompt.getByRole('button', { name: 'One d8 fewer' })).toBeDisabled()
    await screen(gm.prompt.locator('.stepper')).toHaveText([/\s1 d8\s/, /\s0 Pressure\s/])
  })

  it('changes while an accepted roll is amended', async () => {
    const gm = await sitDown(FIVE)
    await gm.keys('r 1 1 8 3 Enter Shift+A 1 c 8 z 1')
    await screen(gm.prompt.locator('.stepper')).toHaveText([/\s3 d8\s/, /\s1 Pressure\s/])
    await gm.keys('Shift+Z')
    await screen(gm.prompt.getByRole('button', { name: 'One Pressure die fewer' })).toBeDisabled()
    await gm.sees(/Clean becomes\s*Critical/)
  })

  it('has its reason on the table display', async () => {
    const gm = await sitDown(FIVE)
    const display = await gm.openDisplay()
    await gm.say('r 1 1 Shift+P', 'The floor gives way')
    await screen(display.getByRole('main')).toContainText('Under Pressure: The floor gives way')
  })
})

describe.skipIf(!hasBrowser)('the members of a Group Challenge', () => {
  it('are all the players once every pick is taken back, a new name too', async () => {
    const gm = await sitDown(FIVE)
    await gm.say('g 1 2', 'Moth')
    await screen(gm.prompt.getByRole('button', { pressed: true })).toHaveText([/Mike/, /Moth/])
    await gm.click(/Moth/, /Mike/, 'All the players')
    const rows = gm.prompt.getByRole('list', { name: 'Members' }).getByRole('listitem')
    await screen(rows).toHaveText([/Mike/, /Sandra/, /Pike/, /Wren/])
  })
})
