// Running an evening from pages that are written as a real vault's are.
import { describe, expect, it } from 'vitest'
import { hasBrowser } from '../support/browser'
import { halves } from '../support/pictures'
import { ask, openPage, pointAt, press, saved, textOf } from './document'
import { FIVE, screen } from './gm'
import { violations } from './looks'
import { sitDown } from './rig'

const ODO = {
  type: 'writePage',
  id: 'odo',
  name: 'Odo Marsh',
  text: 'Tall.\n\n## Manner\nSoft spoken.\n\nA liar.\n\n## Past\nLong.',
}

async function onPage(text, ...more) {
  const gm = await sitDown([...FIVE, ...more, { type: 'writePage', id: 'inn', name: 'Inn', text }])
  await openPage(gm, 'Inn')
  return gm
}

async function addPicture(gm) {
  const file = { name: 'inn.png', mimeType: 'image/png', buffer: await halves(800, 400) }
  await gm.page.locator('.page [type=file]').setInputFiles(file)
  await saved(gm, 'inn').toMatch(/^!\[\[/)
  await gm.page.locator('.page .opener img').waitFor()
}

describe.skipIf(!hasBrowser)('a vault’s page', () => {
  it('has its HTML drawn and never run, with the source at a click', async () => {
    const box =
      '<div><h3>Prices</h3><table><tr><td>Ale<td>2</table><img src=x onerror="ran=1"></div>'
    const gm = await onPage(`A <b>warm</b> room &amp; board.\n\n${box}\n\nEnd.`)
    await screen(textOf(gm).locator('.strong')).toHaveText('warm')
    await screen(textOf(gm).locator('td')).toHaveText(['Ale', '2'])
    await screen(textOf(gm)).toContainText('A warm room & board.')
    const source = textOf(gm).locator('.cm-line', { hasText: box })
    await screen(source).toHaveCSS('font-size', '0px')
    await gm.page.mouse.click(...(await pointAt(gm, 'Prices')))
    await screen(source).not.toHaveCSS('font-size', '0px')
    await screen(textOf(gm).locator('td')).toHaveCount(0)
    expect(await gm.page.evaluate(() => 'ran' in window)).toBe(false)
  })

  it('leaves the rest of a line as typed once it has very much markup', async () => {
    const gm = await onPage(`${'`a` '.repeat(400)}\n\n**Next**`)
    await screen(textOf(gm).locator('.strong')).toHaveText('Next')
    await screen(textOf(gm).locator('.code')).toHaveCount(333)
    await screen(textOf(gm)).toContainText('a `a` `a`')
  })

  it('says why a part is GM only', async () => {
    const gm = await onPage('The DM rolls.\n\nWarm.\n\n> [!gm]\n> Rats.')
    await gm.sees('GM only: it says “DM”')
    await screen(textOf(gm).locator('.callout-title')).toHaveText('GM')
  })

  it('shows only what is ticked of an embedded section, and keeps the name chosen for its page', async () => {
    const disguise = { type: 'editElement', element: 'odo', shownAs: 'A stranger' }
    const gm = await onPage('Warm.\n\n![[Odo Marsh#Manner]]', ODO, disguise)
    await gm.click('Show what is embedded from Odo Marsh')
    await screen(gm.dialog).not.toContainText(/Tall|Long/)
    await gm.dialog.getByLabel('Soft spoken.').check()
    await screen(gm.dialog.getByLabel('What the table sees')).toContainText('Soft spoken.')
    expect(await violations(gm.page)).toEqual([])
    await gm.click('Show')
    const shown = async () =>
      JSON.stringify(await ask(gm, 'previewPage', { is: 'element', id: 'odo' }))
    await screen.poll(shown).toMatch(/A stranger.*Soft spoken/)
    expect(await shown()).not.toMatch(/Odo Marsh|liar|Tall/)
  })

  it('ticks no whole list for an embed of one item', async () => {
    const rumours = { ...ODO, text: '## Manner\n\nSoft.\n\n1. Lights. ^one\n2. Old coin. ^two' }
    const gm = await onPage('Warm.\n\n![[Odo Marsh#^two]]', rumours)
    await gm.click('Show what is embedded from Odo Marsh')
    await screen(gm.dialog).toContainText(/More than is embedded.*Lights.*Old coin/)
    await screen(gm.dialog.getByRole('button', { name: /^Tick all/ })).toHaveCount(0)
    await screen(gm.dialog.getByLabel(/Old coin/)).not.toBeChecked()
  })

  it('says whether the table has an embed, and updates an earlier wording', async () => {
    const gm = await onPage('Warm.\n\n![[Odo Marsh#Manner]]', ODO)
    const known = textOf(gm).locator('.known')
    const line = textOf(gm).locator('.embed')
    await gm.click('Show what is embedded from Odo Marsh')
    await screen(known).toHaveCount(0)
    await gm.dialog.getByLabel('Soft spoken.').check()
    await gm.click('Show')
    await screen(known).toHaveText('Shown in part')
    await gm.click('Show what is embedded from Odo Marsh')
    await gm.dialog.getByLabel('A liar.').check()
    await gm.click('Show')
    await screen(known).toHaveText('Shown')

    const text = ODO.text.replace('A liar.', 'A poor liar.')
    await ask(gm, 'play', { commands: [{ type: 'writePage', element: 'odo', text }] })
    await screen(known).toHaveText('The table has an earlier wording')
    await screen(line).toHaveCSS('border-left-style', 'dashed')
    await gm.click('Update what is embedded from Odo Marsh')
    await screen(gm.dialog.getByLabel('What the table sees')).toContainText('A poor liar.')
    await gm.click('Show')
    await screen(known).toHaveText('Shown')
    await screen(line).toHaveCSS('border-left-style', 'solid')
  })

  it('has one Show and one Hide for an embed, and Tick all leaves out the page’s name', async () => {
    const gm = await onPage('![[Odo Marsh#Manner]]', ODO)
    const shown = async () =>
      JSON.stringify(await ask(gm, 'previewPage', { is: 'element', id: 'odo' }))
    await gm.click('Show what is embedded from Odo Marsh')
    await gm.click('Tick all but GM only', 'Show')
    await screen.poll(shown).toMatch(/Soft spoken.*A liar/)
    expect(await shown()).not.toContain('Odo Marsh')
    await screen(gm.page.locator('.document').getByRole('button', { name: /^Show/ })).toHaveCount(0)
    await gm.click('Hide what is embedded from Odo Marsh')
    await screen(textOf(gm).locator('.known')).toHaveCount(0)
    expect(await shown()).not.toMatch(/Soft spoken|A liar/)
  })

  it('offers a page’s headings after its name and a #', async () => {
    const gm = await onPage('Warm.', ODO)
    await gm.page.mouse.click(...(await pointAt(gm, 'Warm')))
    await gm.page.keyboard.press('End')
    await gm.page.keyboard.type(' [[Odo Marsh#')
    await screen(gm.page.getByRole('option')).toContainText(['Manner', 'Past'])
    await gm.page.keyboard.type('pa')
    await screen(gm.page.locator('.cm-tooltip-autocomplete li')).toHaveText(['Past'])
    await gm.page.keyboard.press('Enter')
    await saved(gm, 'inn').toBe('Warm. [[Odo Marsh#Past]]')
  })

  it('fetches a page’s headings once for each link', async () => {
    const gm = await onPage('Warm.', ODO)
    const devtools = await gm.page.context().newCDPSession(gm.page)
    let fetches = 0
    devtools.on('Network.webSocketFrameSent', ({ response: { payloadData } }) => {
      if (payloadData.includes('"page"') && payloadData.includes('"odo"')) fetches++
    })
    await devtools.send('Network.enable')
    await gm.page.mouse.click(...(await pointAt(gm, 'Warm')))
    await gm.page.keyboard.press('End')
    const offered = screen(gm.page.locator('.cm-tooltip-autocomplete li'))
    for (const links of [1, 2]) {
      await gm.page.keyboard.type(' [[Odo Marsh#')
      await offered.toHaveText(['Manner', 'Past'])
      await gm.page.keyboard.type('p')
      await offered.toHaveText(['Past'])
      await gm.page.keyboard.type('x')
      await offered.toHaveCount(0)
      await gm.page.keyboard.press('Backspace')
      await gm.page.keyboard.type('a')
      await offered.toHaveText(['Past'])
      await gm.page.keyboard.press('Enter')
      await saved(gm, 'inn').toBe(`Warm.${' [[Odo Marsh#Past]]'.repeat(links)}`)
      expect(fetches).toBe(links)
    }
  })

  it('keeps the caret in a table’s cells, after a click beside the words and after Tab', async () => {
    const gm = await onPage('| Drink | Price |\n| - | - |\n| Ale | 2 |\n| Wine | |')
    const { x, y, width, height } = await textOf(gm)
      .locator('.table-row', { hasText: 'Ale' })
      .boundingBox()
    await gm.page.mouse.click(x + width - 10, y + height / 2)
    for (const words of [' cp', ', red', '5 cp', 'Tea']) {
      await gm.page.keyboard.type(words)
      await gm.page.keyboard.press('Tab')
    }
    await gm.page.keyboard.press('Shift+Tab')
    await gm.page.keyboard.type('!')
    await saved(gm, 'inn').toBe(
      '| Drink | Price |\n| - | - |\n| Ale | 2 cp |\n| Wine, red | 5 cp|\n| Tea! |  |',
    )
  })

  it('draws no column for the spaces after a row of a table', async () => {
    const gm = await onPage('Drink | Price\n--- | ---\n| Ale | 2 |  \n| Wine ||')
    await screen(textOf(gm).locator('.cell')).toHaveText([
      'Drink',
      '| Price',
      '| Ale',
      '| 2 |',
      '| Wine',
      '||',
    ])
  })

  it('keeps a link with its own words in one cell of a table', async () => {
    const gm = await onPage('| Who |\n| - |\n| Ask |', ODO)
    await gm.page.mouse.click(...(await pointAt(gm, 'Who')))
    await gm.page.keyboard.press('Tab')
    await gm.page.keyboard.type(' [[Odo Marsh|him]]')
    await saved(gm, 'inn').toBe('| Who |\n| - |\n| Ask [[Odo Marsh\\|him]] |')
  })

  it('puts an embed on the display when its paragraph is shown', async () => {
    const gm = await onPage('Warm.\n\n![[Odo Marsh#Past]]', ODO, { type: 'reveal', element: 'odo' })
    await ask(gm, 'play', { commands: [{ type: 'reveal', element: 'inn' }] })
    const tv = await gm.openDisplay()
    await screen(tv.getByRole('main')).toContainText(/Inn.*Warm.*Long/)
  })

  it('takes a Tab in a list that has a line of many quote marks', async () => {
    const marks = `  ${'> '.repeat(30)}Deep`
    const gm = await onPage(`- One\n${marks}\n- Two`)
    await gm.page.mouse.click(...(await pointAt(gm, 'Two')))
    await gm.page.keyboard.press('Tab')
    await saved(gm, 'inn').toMatch(/Deep\n +- Two$/)
  })

  it('goes by Tab to the buttons of the fact at the caret, past any picture', async () => {
    const gm = await onPage('Warm.\n\nLoud.')
    await addPicture(gm)
    await gm.page.mouse.click(...(await pointAt(gm, 'Loud')))
    const show = gm.page.getByRole('group', { name: 'Loud.' }).getByRole('button', { name: 'Show' })
    await screen(gm.page.locator('.at-caret')).toHaveAccessibleName('Loud.')
    await gm.page.keyboard.press('Tab')
    await screen(show).toBeFocused()
  })

  it('keeps a block’s id at the end of its line while the GM types there', async () => {
    const gm = await onPage('Tall and grey. ^look')
    await gm.page.mouse.click(...(await pointAt(gm, 'grey')))
    await gm.page.keyboard.press('End')
    await gm.page.keyboard.type(' She limps.')
    await saved(gm, 'inn').toBe('Tall and grey. She limps. ^look')
  })

  it.each([
    ['Tall and grey. ^look', 'Tall and grey.猫犬 ^look'],
    ['> Tall and grey.\n\n^look', '> Tall and grey.\n\n^look\n\n猫犬'],
  ])('keeps a block’s id whole when an input method types after %j', async (text, expected) => {
    const gm = await onPage(text)
    const devtools = await gm.page.context().newCDPSession(gm.page)
    await gm.page.mouse.click(...(await pointAt(gm, 'grey')))
    await gm.page.keyboard.press('Control+End')
    for (const [word, ...stages] of [
      ['猫', 'n', 'ね', 'ねこ'],
      ['犬', 'い', 'いぬ'],
    ]) {
      for (const text of stages) {
        const caret = { selectionStart: text.length, selectionEnd: text.length }
        await devtools.send('Input.imeSetComposition', { text, ...caret })
      }
      await devtools.send('Input.insertText', { text: word })
    }
    await saved(gm, 'inn').toBe(expected)
    await gm.page.keyboard.type('!')
    await saved(gm, 'inn').toBe(expected.replace('犬', '犬!'))
  })

  it('has its properties side by side on the TV', async () => {
    const gm = await onPage('| | |\n|-|-|\n| Race | Elf |\n| Age | 90 |')
    const tv = (await gm.openDisplay()).getByRole('main')
    await press(gm, 'Race', 'Show')
    const [race, elf, age] = await Promise.all(
      ['Race', 'Elf', 'Age'].map((words) => tv.getByText(words, { exact: true }).boundingBox()),
    )
    expect(elf.y).toBeGreaterThan(race.y)
    expect(age.x).toBeGreaterThan(race.x)
  })

  it('offers its picture when it starts as a scene', async () => {
    const gm = await onPage('Warm.')
    await addPicture(gm)
    await ask(gm, 'play', { commands: [{ type: 'scene', element: 'inn' }] })
    const backdrop = async () => (await ask(gm, 'displayView', {})).game.stage.picture
    await gm.click('Play')
    expect(await backdrop()).toBeFalsy()
    await gm.click('Show the scene’s picture')
    await screen.poll(backdrop).toBeTruthy()
    await screen(gm.prompt).not.toContainText('Show the scene’s picture')
  })

  it('suggests the pages that it links to for a pin, and finds a character who has no page', async () => {
    const other = { type: 'writePage', id: 'mill', name: 'The mill', text: 'Wet.' }
    const guard = { type: 'addCharacter', id: 'guard', name: 'Gate guard' }
    const gm = await onPage('Ask [[Odo Marsh]].', ODO, other, guard)
    await addPicture(gm)
    await gm.click('Open the picture', 'Add a pin', 'Put it here')
    const finder = gm.dialog.getByRole('region', { name: 'The pin’s page' })
    await screen(finder.getByRole('button')).toHaveText([/Odo Marsh/])
    await finder.getByRole('textbox').fill('Gate guard')
    await finder.getByRole('button', { name: /Gate guard/ }).click()
    await screen(gm.dialog.getByRole('region', { name: 'Pins' })).toContainText('Gate guard')
    const { listed } = await ask(gm, 'elements', { search: 'Gate guard', limit: 9 })
    expect(listed).toMatchObject([{ is: 'element', character: 'guard' }])
  })
})
