// A page's links and comments, typed where they would hide nothing.
import { describe, it } from 'vitest'
import { hasBrowser } from '../support/browser'
import { textOf } from './document'
import { FIVE, screen } from './gm'
import { sitDown } from './rig'

const refuses = (gm, markup) =>
  screen(gm.page.getByRole('alert').filter({ hasText: `Take out “${markup}”` })).toBeVisible()

describe.skipIf(!hasBrowser)('a page’s markup', () => {
  it('is refused in a note, which keeps its words', async () => {
    const gm = await sitDown(FIVE)
    await gm.say('n', 'A chest %%mimic')
    await refuses(gm, '%%mimic')
    await screen(gm.prompt.getByRole('textbox')).toHaveValue('A chest %%mimic')
  })

  it('is refused in a new character’s name and a new skill, before the question closes', async () => {
    const gm = await sitDown(FIVE)
    const field = gm.prompt.getByRole('textbox')
    await gm.say('r 1 1 a', '[[Ghost|Cabin boy]]')
    await refuses(gm, '[[Ghost|Cabin boy]]')
    await screen(field).toHaveValue('[[Ghost|Cabin boy]]')
    await field.clear()
    await gm.keys('2')
    await gm.write('Crowbars %%cursed%%')
    await gm.click(/a new skill/)
    await refuses(gm, '%%cursed%%')
    await screen(field).toBeFocused()
    await gm.say('ControlOrMeta+a', 'Crowbars')
    await gm.sees(/Mike.*Crowbars/)
  })

  it('keeps the caret in a new page’s name until it is taken out', async () => {
    const gm = await sitDown(FIVE)
    const name = gm.page.getByLabel('The page’s name')
    await gm.click('World', 'New page')
    await gm.write('[[Vesk|Old woman]]\n')
    await refuses(gm, '[[Vesk|Old woman]]')
    await screen(name).toBeFocused()
    await screen(name).toHaveAttribute('aria-invalid', 'true')
    await gm.say('ControlOrMeta+a', 'Vesk')
    await screen(textOf(gm)).toBeFocused()
    await screen(gm.page.getByText('Take out')).toHaveCount(0)
    await screen(name).toHaveValue('Vesk')
  })

  it('in a player’s words does not stop a scene being made of them', async () => {
    const proposed = {
      type: 'propose',
      player: 'p1',
      name: 'Hob',
      text: '[[Hob]] wants %%his oar%%',
    }
    const gm = await sitDown([...FIVE, proposed, { type: 'call' }])
    await gm.keys('Shift+E Enter')
    await gm.click('Make a scene')
    await screen(gm.page.getByLabel('The page’s name')).toHaveValue('Hob wants his…')
  })
})
