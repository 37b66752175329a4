// Showing pages a piece at a time, pictures, and notes that stay in step.
import { basename } from 'node:path'
import { describe, expect, it } from 'vitest'
import { hasBrowser } from '../support/browser'
import { photo } from '../support/pictures'
import { folderOf } from '../import/vaults'
import { marginOf, openPage, playedOn, press, saved, textOf } from './document'
import { FIVE, screen } from './gm'
import { violations } from './looks'
import { sitDown } from './rig'
import { withPhones } from './seated'

const NOTES =
  'Runs the eel market.\n\nShe limps.\n\n![[Nobody]]\n\n**Secret:** she drowned her husband.'
const VESK = [...FIVE, { type: 'writePage', id: 'vesk', name: 'Mother Vesk', text: NOTES }]
const SHOWN = [...VESK, { type: 'reveal', element: 'vesk' }]
const isDrawn = (picture) =>
  screen.poll(() => picture.evaluate((img) => img.naturalWidth)).toBeGreaterThan(0)

async function tableHas(gm, words: RegExp) {
  await gm.click('As the table sees it')
  await screen(gm.dialog.getByLabel('What the table sees')).toHaveText(words)
  await gm.keys('Escape')
}

describe.skipIf(!hasBrowser)('a page', () => {
  it('says in its margin what the table knows, and changes that only when asked', async () => {
    const gm = await sitDown(SHOWN)
    await openPage(gm, 'Mother Vesk')
    await screen(marginOf(gm, 'Runs')).toContainText('Shown')
    await screen(marginOf(gm, 'drowned')).toContainText('GM only')
    await gm.keys('Enter ControlOrMeta+Home End')
    await gm.write(' At night.')
    await screen(marginOf(gm, 'Runs')).toContainText('The table has an earlier wording')
    expect(await violations(gm.page)).toEqual([])
    await tableHas(gm, /market\.She limps\.$/)
    await press(gm, 'Runs', 'Update')
    await press(gm, 'limps', 'Hide')
    await tableHas(gm, /market\. At night\.$/)
    await press(gm, 'drowned', 'Show…')
    await screen(gm.dialog).toContainText('This is GM only')
    await gm.dialog.getByRole('button', { name: 'Show' }).click()
    await tableHas(gm, /drowned her husband/)
  })

  it('shows and hides by keys, with the words that were typed a moment before', async () => {
    const gm = await sitDown(SHOWN)
    const tv = (await gm.openDisplay()).getByRole('main')
    await openPage(gm, 'Mother Vesk')
    await gm.keys('Enter ControlOrMeta+Home')
    await gm.write('She hums.\n\n')
    await gm.keys('ArrowLeft ArrowLeft ControlOrMeta+Shift+Enter')
    await screen(tv).toContainText('She hums.')
    await gm.keys('ControlOrMeta+Shift+H')
    await screen(tv).not.toContainText('She hums.')
  })

  it('says that the table still has what was deleted, until that is hidden', async () => {
    const gm = await sitDown(SHOWN)
    await openPage(gm, 'Mother Vesk')
    await gm.keys('Enter ControlOrMeta+Home Shift+End Delete Delete Delete')
    const left = gm.page.getByRole('region', { name: 'No longer on the page' })
    await screen(left).toContainText(/Runs the eel market.*the table still has it/)
    await left.getByRole('button', { name: 'Hide' }).click()
    await tableHas(gm, /VeskShe limps\.$/)
  })

  it('is shown under another name, with only what is ticked', async () => {
    const [gm, ana] = await withPhones(['Ana'], VESK)
    await openPage(gm, 'Mother Vesk')
    await gm.click('Show…')
    await screen(gm.dialog.getByLabel('What the table sees')).toHaveText(/Mother Vesk$/)
    await gm.click('Tick all but GM only')
    await screen(gm.dialog.getByLabel('drowned')).not.toBeChecked()
    await gm.dialog.getByLabel('What the table calls it').fill('An old woman')
    await gm.dialog.getByLabel('She limps').uncheck()
    await screen(gm.dialog.getByLabel('What the table sees')).toHaveText(/old womanRuns.*market\.$/)
    expect(await violations(gm.page)).toEqual([])
    await gm.click('Show')
    await gm.sees('The table calls it “An old woman”.')
    await tableHas(gm, /An old woman/)
    await ana.tap('World', /^An old woman/)
    await ana.sees('Runs the eel market')
    await screen(ana.page.locator('body')).not.toContainText(/Vesk|limps|drowned/)
    await gm.click('Show the real name')
    await ana.sees('Mother Vesk')
  })

  it('gives the TV and the phones its picture, and no name', async () => {
    const [gm, ana] = await withPhones(['Ana'], VESK)
    const display = await gm.openDisplay()
    await openPage(gm, 'Mother Vesk')
    const file = { name: 'vesk.jpg', mimeType: 'image/jpeg', buffer: await photo(90, 900, 1200) }
    await gm.page.locator('.page [type=file]').setInputFiles(file)
    await saved(gm, 'vesk').toMatch(/^!\[\[\w+\.jpg]]\n\nRuns/)
    await isDrawn(gm.page.getByRole('navigation').locator('img'))
    await gm.keys('v')
    for (const page of [display, ana.page]) {
      await isDrawn(page.locator('img').last())
      expect(await page.content()).not.toContain('Vesk')
    }
    await gm.keys('Enter')
    await gm.write(' And her dog.')
    await saved(gm, 'vesk').toMatch(/dog\.$/)
    await gm.click('Take it down')
    await gm.sees('The table has no name for it.')
  })

  it('has its facts from play reworded or removed', async () => {
    const said = (text) => [
      { type: 'propose', player: 'p1', element: 'vesk', text },
      { type: 'call' },
    ]
    const gm = await sitDown([...SHOWN, ...said('Owns a boat'), ...said('Has a dog')])
    await openPage(gm, 'Mother Vesk')
    await playedOn(gm).first().getByRole('button', { name: 'Reword' }).click()
    await gm.write(' or two\n')
    await playedOn(gm).last().getByRole('button', { name: 'Remove' }).click()
    await screen(playedOn(gm)).toHaveText([/^Owns a boat or two/])
  })

  it('has a fact from play moved to another page', async () => {
    const gm = await sitDown([
      ...SHOWN,
      { type: 'establish', id: 'quay', name: 'The quay', text: 'It is wet' },
      { type: 'propose', player: 'p1', element: 'vesk', text: 'Owns a boat' },
      { type: 'call' },
    ])
    await openPage(gm, 'Mother Vesk')
    await gm.click('Move to another page')
    await screen(gm.dialog).toContainText(/Owns a boat.*The quay.*It keeps its credit/s)
    await gm.write('quay\n')
    await screen(gm.dialog).toHaveCount(0)
    await screen(playedOn(gm)).toHaveCount(0)
    await gm.page.getByRole('navigation', { name: 'The World' }).getByRole('textbox').fill('quay')
    await screen(playedOn(gm).last()).toContainText('Owns a boat')
  })

  it('does not move a fact to a worse match when the page that was typed cannot take it', async () => {
    const gm = await sitDown([
      ...SHOWN,
      { type: 'writePage', name: 'Harbour', text: 'Deep.' },
      { type: 'establish', name: 'The quay', text: 'It faces a harbour' },
      { type: 'propose', player: 'p1', element: 'vesk', text: 'Owns a boat' },
      { type: 'call' },
    ])
    await openPage(gm, 'Mother Vesk')
    await gm.click('Move to another page')
    await gm.write('Harb\n')
    await screen(gm.dialog).toContainText(/Harbour.*The quay.*only to another page that the table/s)
    await screen(gm.dialog.getByRole('button', { name: /^Move/ })).toBeDisabled()
  })

  it('lists the name of a secret page that was merged into it', async () => {
    const gm = await sitDown([
      ...SHOWN,
      { type: 'writePage', id: 'eel', name: 'Eel Queen', text: 'Slippery.' },
      { type: 'mergeElements', from: 'eel', into: 'vesk' },
      { type: 'writePage', id: 'twin', name: 'Mother Vesk', text: 'Old.' },
      { type: 'mergeElements', from: 'twin', into: 'vesk' },
    ])
    await openPage(gm, 'Mother Vesk')
    await gm.click('More', 'Kind, aliases and tags…')
    await screen(gm.dialog).toContainText('also answers to “Eel Queen”, for you alone')
  })

  it('is offered in place of its twin, and gives the table only its name', async () => {
    const gm = await sitDown(VESK)
    await gm.say('p 1', 'Mother Vesk: limps')
    await gm.sees('You have a secret “Mother Vesk”')
    await gm.keys('Enter')
    await gm.sees('Does anyone withhold?')
    await gm.keys('Enter')
    await gm.sees('Just now')
    await gm.say('x', 'Mike: feverish')
    await openPage(gm, 'Mother Vesk')
    await screen(playedOn(gm)).toHaveText([/^limps/])
    await screen(marginOf(gm, 'Runs')).not.toContainText('Shown')
    await gm.keys('Escape')
    await openPage(gm, 'Mike')
    await gm.sees(/Grace[^]*feverish/)
  })
})

it.skipIf(!hasBrowser)(
  'syncs a folder of notes from the World, after showing what will change',
  async () => {
    const folder = folderOf({
      'NPCs/Odo.md':
        '---\njob: Ferryman\n---\nOwes 40 crowns.\n\n> [!info] At a glance\n> Rows.\n\n## GM notes\nSpies.',
      'Rules/Grab.md': 'Roll to hold on.',
    })
    const gm = await sitDown(FIVE)
    await gm.keys('Shift+F')
    await gm.click('Import notes…')
    await gm.dialog.getByLabel('paste a folder’s path').fill(folder)
    await gm.keys('Enter')
    await screen(gm.dialog).toContainText('Ready: 2 new pages')
    await gm.dialog.getByText('Leave some folders out').click()
    await gm.dialog.getByLabel('Rules').uncheck()
    await screen(gm.dialog).toContainText('Ready: 1 new page (1 character)')
    expect(await violations(gm.page)).toEqual([])
    await gm.click('Import')
    await gm.page.getByRole('button', { name: 'Sync notes…' }).waitFor()
    await gm.click(/Odo/)
    folderOf({ 'NPCs/Odo.md': 'Owes 60 crowns.' }, folder)
    await gm.page.evaluate(() => dispatchEvent(new Event('focus')))
    await gm.click('Notes have changed: sync…')
    await screen(gm.dialog).toContainText(/Ready: .*1 changed/)
    await gm.click('Sync')
    await screen(textOf(gm)).toHaveText('Owes 60 crowns.')

    await gm.click('Sync notes…')
    await screen(gm.dialog).toContainText(`From ${folder}`)
    await screen(gm.dialog).toContainText('Nothing to change')
    const other = folderOf({ 'Mill.md': 'Wet.' })
    await gm.dialog.locator('[webkitdirectory]').setInputFiles(other)
    await screen(gm.dialog.getByText(/^From /)).toHaveText(`From ${basename(other)}`)
  },
)
