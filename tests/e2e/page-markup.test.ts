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

  it('in a new page’s name is found again from the list', async () => {
    const gm = await sitDown([...FIVE, { type: 'writePage', name: 'Quay', text: 'Wet.' }])
    const list = gm.page.getByRole('navigation', { name: 'The World' })
    const name = gm.page.getByLabel('The page’s name')
    await gm.click('World', 'New page')
    await gm.write('[[Old Mill]]')
    await list.getByText('Quay').click()
    await screen(name).toHaveValue('Quay')
    await list.getByText('Not written down yet').click()
    await screen(name).toHaveValue('[[Old Mill]]')
  })

  it('round a name that is in a list finds it', async () => {
    const gm = await sitDown(FIVE)
    await gm.say('r 1 1 a', '[[Mike]]')
    await gm.write('Crowbars\n')
    await gm.sees(/Mike.*Crowbars/)
  })

  it('in a title left in Prepare comes up in the question that starts the scene', async () => {
    const gm = await sitDown([
      ...FIVE,
      { type: 'writePage', id: 'bill', name: 'The bill', text: 'He knocks.' },
      { type: 'setPlan', elements: ['bill'] },
    ])
    const title = gm.page.getByLabel('Title for the table', { exact: true })
    await gm.click('Prepare')
    await title.fill('A knock %%sexton%%')
    await screen(title).toHaveAttribute('aria-invalid', 'true')
    await gm.click('Play')
    await gm.keys('Shift+G')
    await gm.sees('What is its title for the table?')
    await screen(gm.prompt.getByRole('textbox')).toHaveValue('A knock %%sexton%%')
    await gm.say('ControlOrMeta+a', 'A knock')
    await screen(gm.page.getByText('What is its title for the table?')).toHaveCount(0)
  })

  it('in a character’s name seats nobody, and both names stay', async () => {
    const gm = await sitDown([])
    const [player, character] = ['New player', 'Their character'].map((label) =>
      gm.page.getByLabel(label),
    )
    await player.fill('Di')
    await character.fill('[[Odo]]')
    await gm.click('Add')
    await refuses(gm, '[[Odo]]')
    await screen(player).toHaveValue('Di')
    await screen(character).toHaveValue('[[Odo]]')
  })

  it('in a new clock’s name is still there after a visit to the World', async () => {
    const gm = await sitDown(FIVE)
    const field = gm.page.getByLabel('A new clock')
    await gm.click('Prepare')
    await field.fill('Tide %%x%% 4')
    await gm.click('World')
    await refuses(gm, '%%x%%')
    await gm.click('Prepare')
    await screen(field).toHaveValue('Tide %%x%% 4')
  })

  it('is named as the fault in a quick line', async () => {
    const gm = await sitDown(FIVE)
    await gm.say('q', '[[Wren]] 83')
    await refuses(gm, '[[Wren]]')
  })

  it('opens a pad’s note for editing, in place of showing it', async () => {
    const gm = await sitDown([...FIVE, { type: 'note', text: 'A chest %%mimic%%', gmOnly: true }])
    await gm.click(/^Pad/)
    await gm.log.getByRole('button', { name: /^Show/ }).click()
    await refuses(gm, '%%mimic%%')
    await screen(gm.dialog.getByRole('textbox')).toHaveValue('A chest %%mimic%%')
  })

  it('is not copied for the group chat', async () => {
    const played = [{ type: 'note', text: 'A chest' }, { type: 'endSession' }]
    const gm = await sitDown([...FIVE, ...played, { type: 'startSession' }])
    await gm.click('Edit it first')
    await gm.write('%%mimic%%')
    await gm.click('Copy for the group chat')
    await refuses(gm, '%%mimic%%')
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
