// Writing pages, revealing them a piece at a time, pictures, and notes that stay in step.
import { describe, expect, it } from 'vitest'
import { hasBrowser } from '../support/browser'
import { photo } from '../support/pictures'
import { folderOf } from '../world/vaults'
import { FIVE, screen } from './gm'
import { violations } from './looks'
import { sitDown } from './rig'
import { withPhones } from './seated'

const VESK = [
  ...FIVE,
  { type: 'establish', id: 'weir', name: 'Weirside', text: 'A wet town' },
  { type: 'establish', id: 'vesk', name: 'Mother Vesk', text: 'Runs the eel market', secret: true },
  { type: 'establish', element: 'vesk', text: 'Drowned her husband' },
]
const facts = (gm) => gm.page.locator('[data-fact] .markdown')
const isDrawn = (picture) =>
  screen.poll(() => picture.evaluate((img) => img.naturalWidth)).toBeGreaterThan(0)

async function openPage(gm, name) {
  await gm.say('Shift+F', name)
  await screen(gm.page.getByRole('heading', { name, level: 2 })).toBeVisible()
}

describe.skipIf(!hasBrowser)('a page', () => {
  it('is written in place, with names offered and a draft that outlasts a reload', async () => {
    const gm = await sitDown(VESK)
    await openPage(gm, 'Weirside')
    await gm.keys('x')
    await gm.write('**Ruled** by [[Moth')
    await gm.page.getByRole('option', { name: /Mother Vesk/ }).click()
    await gm.looks()
    await gm.looks()
    await gm.page.reload()
    await gm.page.getByRole('region', { name: 'Pools' }).waitFor()
    await openPage(gm, 'Weirside')
    await screen(gm.page.locator('.cm-content')).toHaveText('**Ruled** by [[Mother Vesk]]')
    await gm.page.getByRole('button', { name: 'Save' }).dblclick()
    await screen(facts(gm)).toHaveText(['A wet town', 'Ruled by Mother Vesk'])
    await gm.page.locator('[data-fact]').last().focus()
    await gm.keys('Alt+ArrowUp')
    await screen(facts(gm)).toHaveText(['Ruled by Mother Vesk', 'A wet town'])
    await gm.keys('Delete')
    await screen(facts(gm)).toHaveText(['A wet town'])
  })

  it('keeps the caret in an editor that is clicked, and gives a click elsewhere the keys', async () => {
    const gm = await sitDown(VESK)
    await gm.keys('Shift+F')
    await gm.click(/Weirside/)
    await screen(gm.page.getByLabel('Search the World')).not.toBeFocused()
    await facts(gm).dblclick()
    await gm.page.locator('.cm-line').click()
    await gm.write(' drying rapidly\n')
    await screen(facts(gm)).toHaveText(['A wet town drying rapidly'])
  })

  it('gives a run of facts their credit once, and marks every secret', async () => {
    const more = (text, secret = false) => ({ type: 'establish', element: 'weir', text, secret })
    const gm = await sitDown([...VESK, more('Eels'), more('A bell', true), more('A key', true)])
    await openPage(gm, 'Weirside')
    const credits = gm.page.locator('[data-fact]').getByText('Established by')
    const shown = () =>
      credits.evaluateAll((all) => all.map((each) => getComputedStyle(each).opacity).join(''))
    await screen.poll(shown).toBe('1011')
    await facts(gm).nth(1).hover()
    await screen.poll(shown).toBe('1111')
  })

  it('is revealed a piece at a time, and its picture goes to the TV and the phones', async () => {
    const [gm, ana] = await withPhones(['Ana'], VESK)
    const display = await gm.openDisplay()
    await openPage(gm, 'Mother Vesk')
    const file = { name: 'vesk.jpg', mimeType: 'image/jpeg', buffer: await photo(90, 900, 1200) }
    await gm.page.locator('.page [type=file]').setInputFiles(file)
    await isDrawn(gm.page.locator('.page img'))
    await gm.click('Reveal…')
    await gm.dialog.getByLabel('Runs the eel market').check()
    await screen(gm.dialog.locator('.markdown')).toContainText(['Runs the eel market'])
    expect(await violations(gm.page)).toEqual([])
    await gm.click('Reveal')
    await screen(gm.dialog).toHaveCount(0)
    await gm.click('Show the picture')
    await gm.page.getByRole('button', { name: 'Take the picture down' }).waitFor()
    for (const page of [display, ana.page]) await isDrawn(page.locator('img').last())
    await gm.click('Take the picture down')
    await ana.tap('World', /^Mother Vesk/)
    await ana.sees('Runs the eel market')
    await screen(ana.page.locator('body')).not.toContainText('Drowned')
    await gm.page.locator('[data-fact]').getByRole('button', { name: 'Reveal' }).click()
    await ana.sees('Drowned her husband')
  })

  it('is offered in place of its twin, and gives the table only its name', async () => {
    const gm = await sitDown(VESK)
    await gm.say('p 1', 'Mother Vesk: limps')
    await gm.sees('You have a secret “Mother Vesk”')
    await gm.looks()
    await gm.keys('Enter')
    await gm.sees('Does anyone withhold?')
    await gm.keys('Enter')
    await gm.sees('Just now')
    await gm.say('x', 'Mike: feverish')
    await openPage(gm, 'Mother Vesk')
    await screen(gm.page.locator('[data-fact]:not(.hush) .markdown')).toHaveText(['limps'])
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
    await screen(gm.dialog).toContainText(/Ready: .*1 changed[^]*1 section changed/)
    await gm.click('Import')
    await screen(facts(gm)).toHaveText(['Owes 60 crowns.'])
  },
)
