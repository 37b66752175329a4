// Opening a picture, framing it and pinning it: by mouse, by keyboard, and by touch on a phone.
import { describe, expect, it } from 'vitest'
import { hasBrowser } from '../support/browser'
import { halves } from '../support/pictures'
import { ask, openPage, saved } from './document'
import { FIVE, screen } from './gm'
import { sitDown } from './rig'
import { withPhones } from './seated'

const ISLE = [
  ...FIVE,
  { type: 'writePage', id: 'isle', name: 'The Isle', text: 'Windy' },
  { type: 'writePage', id: 'lair', name: 'Dragon’s lair', text: 'It sleeps' },
  { type: 'editElement', element: 'lair', shownAs: 'A cave' },
  { type: 'establish', id: 'inn', name: 'The inn', text: 'It is warm' },
]

/** It is green on the left and red on the right. Gives its id. */
async function addMap(gm, width = 800) {
  await openPage(gm, 'The Isle')
  const file = { name: 'isle.png', mimeType: 'image/png', buffer: await halves(width, width / 2) }
  await gm.page.locator('.page [type=file]').setInputFiles(file)
  await saved(gm, 'isle').toMatch(/^!\[\[/)
  await gm.page.locator('.page .opener img').waitFor()
  return (await ask(gm, 'page', { is: 'element', id: 'isle' })).about.picture
}

const layerOf = (page) => page.locator('dialog .layer:not(.waiting)').first()
const widthOf = async (page) => (await layerOf(page).boundingBox()).width

/** On the screen, of a place on the open picture. */
async function pointAt(page, x, y) {
  const box = await layerOf(page).boundingBox()
  return [box.x + x * box.width, box.y + y * box.height]
}

async function dragOn({ page }, from, to) {
  await page.mouse.move(...(await pointAt(page, ...from)))
  await page.mouse.down()
  await page.mouse.move(...(await pointAt(page, ...to)), { steps: 4 })
  await page.mouse.up()
}

const upOn = (gm) => screen.poll(async () => (await ask(gm, 'displayView', {})).game.stage.map)
const near = (x, y) => ({ x: expect.closeTo(x, 1), y: expect.closeTo(y, 1) })

describe.skipIf(!hasBrowser)('a map', () => {
  it('asks before a part is shown of one that is for the GM only', async () => {
    const gm = await sitDown(ISLE)
    const id = await addMap(gm)
    const commands = [{ type: 'writePage', element: 'isle', text: `## GM notes\n\n![[${id}]]` }]
    const { promptId: prompt } = (await ask(gm, 'view', {})).game
    await ask(gm, 'play', { commands, prompt, request: 'mark' })
    await gm.page.locator('.page .chip.private').waitFor()
    await gm.click('Open the picture', 'Frame a part')
    await dragOn(gm, [0.05, 0.1], [0.45, 0.9])
    await gm.click('Show this part')
    await screen(gm.dialog).toContainText('This picture is GM only')
    await upOn(gm).toBeNull()
    await gm.click('Show this part')
    await upOn(gm).toMatchObject({ pins: [] })
  })

  it('asks before a picture takes the rest of its box to the table, which then stands beside the map', async () => {
    const gm = await sitDown(ISLE)
    const [tv, id] = [await gm.openDisplay(), await addMap(gm)]
    const play = async (request, ...commands) =>
      ask(gm, 'play', { commands, prompt: (await ask(gm, 'view', {})).game.promptId, request })
    await play('box', {
      type: 'writePage',
      element: 'isle',
      text: `> [!infobox]\n> ![[${id}]]\n> Ruled by a vampire`,
    })
    await gm.page.locator('.page').getByText('Ruled by a vampire').waitFor()
    await gm.click('Show the picture')
    await screen(gm.dialog).toContainText(/shown with the picture.*Ruled by a vampire/s)
    await gm.click('Show')
    await tv.locator('.whole').waitFor()
    await play('map', { type: 'showMap', picture: id })
    await ask(gm, 'exhibit', { kind: 'picture', id })
    await play(
      'more',
      { type: 'establish', element: 'inn', text: 'It has a cellar' },
      { type: 'reveal', element: 'lair' },
    )
    await screen(tv.locator('.docked')).toContainText('It sleeps')
  })

  it('is zoomed, framed, pinned and taken down by mouse', async () => {
    const gm = await sitDown(ISLE)
    const { page } = gm
    const tv = await gm.openDisplay()
    await addMap(gm, 6000)
    await gm.click('Open the picture')
    const fitted = await widthOf(page)
    await page.mouse.move(...(await pointAt(page, 0.5, 0.5)))
    await page.mouse.wheel(0, -1000)
    const sharpest = page.locator('dialog .layer:not(.coming) img').last()
    await screen.poll(() => sharpest.evaluate((img) => img.naturalWidth)).toBe(6000)
    await gm.click('Show all of it')
    await screen(gm.dialog).toContainText('not just what is in view')
    await gm.click('Cancel', 'See all of it')
    await screen.poll(() => widthOf(page)).toBeCloseTo(fitted, 0)

    await gm.click('Frame a part')
    await dragOn(gm, [0.05, 0.1], [0.45, 0.9])
    await gm.click('Show this part')
    const shown = tv.locator('.display-map img')
    await screen.poll(() => shown.evaluate((img) => img.naturalWidth / 100)).toBeCloseTo(24, 0)

    await gm.dialog.getByRole('region', { name: 'The table has' }).waitFor()
    await gm.click('Add a pin')
    await page.mouse.click(...(await pointAt(page, 0.25, 0.5)))
    await gm.click(/Dragon’s lair/)
    await screen(gm.dialog).toContainText('The table would get “A cave”')
    await upOn(gm).toMatchObject({ pins: [] })
    await gm.click('Show the pin')
    await screen(tv.locator('.display-map .pin')).toHaveText('A cave')
    await dragOn(gm, [0.25, 0.5], [0.15, 0.3])
    await upOn(gm).toMatchObject({ pins: [near(0.25, 0.25)] })
    await gm.click('The party is here')
    await page.mouse.click(...(await pointAt(page, 0.35, 0.7)))
    await upOn(gm).toMatchObject({ party: near(0.75, 0.75) })
    await screen(tv.getByRole('img', { name: 'The party' })).toBeVisible()
    expect(await tv.content()).not.toMatch(/Dragon|Isle/)

    await gm.click('Close', 'Take the map down')
    await screen(shown).toHaveCount(0)
    await gm.click(/^On the table display/, /Put it up$/)
    await screen(shown).toBeVisible()
  })

  it.each([
    ['the list', (gm) => gm.click('Show the pin: A new wreck')],
    ['the bar', (gm) => gm.click('Show the pin')],
    ['its key', (gm) => gm.keys('v')],
  ])('says first that a pin off the table’s maps would give away its name: %s', async (_, show) => {
    const gm = await sitDown(ISLE)
    await addMap(gm)
    await gm.click('Open the picture', 'Add a pin')
    await gm.page.mouse.click(...(await pointAt(gm.page, 0.25, 0.5)))
    await gm.page.keyboard.type('A new wreck')
    await gm.keys('Enter')
    await screen(gm.dialog).toContainText('would get “A new wreck”, but not where')
    await show(gm)
    await screen(gm.dialog).toContainText('would learn of “A new wreck” at once')
    await gm.keys('Escape')
    await screen(gm.dialog).toContainText('would get “A new wreck”, but not where')
    await show(gm)
    await screen(gm.dialog).toContainText('would learn of “A new wreck” at once')
    expect(JSON.stringify(await ask(gm, 'displayView', {}))).not.toContain('wreck')
    await gm.click('Show it anyway')
    await screen(gm.dialog).toContainText('The table knows of “A new wreck”, but not where')
    await gm.keys('v')
    await screen(gm.dialog).toContainText('would get “A new wreck”, but not where')
    await show(gm)
    await screen(gm.dialog).toContainText('would learn of “A new wreck” at once')
    await gm.keys('Enter')
    await screen(gm.dialog).toContainText('The table knows of “A new wreck”, but not where')
  })

  it('is made by keyboard, and stays up through a roll', async () => {
    const gm = await sitDown(ISLE)
    const { page } = gm
    const tv = await gm.openDisplay()
    await addMap(gm)
    await gm.keys('z')
    const fitted = await widthOf(page)
    await gm.keys('+')
    await screen.poll(() => widthOf(page)).toBeGreaterThan(1.5 * fitted)
    await gm.keys('0 f ArrowLeft Shift+ArrowRight Enter')
    await upOn(gm).toMatchObject({ pins: [], party: null })
    await gm.say('p ArrowUp Enter', 'A new wreck')
    await gm.keys('v')
    await upOn(gm).toMatchObject({ pins: [{ name: 'A new wreck', ...near(0.5, 0.45) }] })
    await gm.keys('Delete')
    await upOn(gm).toMatchObject({ pins: [] })
    await gm.keys('Control+z h Enter')
    await upOn(gm).toMatchObject({ pins: [{ name: 'A new wreck' }], party: near(0.5, 0.5) })
    await gm.keys('v')
    await screen(gm.dialog).toContainText('The table has had only a part so far')
    await gm.keys('Escape Escape Escape r 1 1')
    await screen(tv.locator('body')).toContainText('Wren rolls')
    await screen(tv.locator('.display-map .pin')).toHaveText('A new wreck')
    await gm.keys('Shift+U')
    await screen.poll(() => widthOf(page)).toBeGreaterThan(fitted)
  })

  it('is not made of a plain picture, which leaves the TV when play goes on', async () => {
    const gm = await sitDown(ISLE)
    const tv = await gm.openDisplay()
    await addMap(gm)
    await gm.keys('z')
    await layerOf(gm.page).waitFor()
    await gm.keys('v')
    await screen(gm.dialog.getByRole('button', { name: 'Take it down' })).toBeVisible()
    expect((await ask(gm, 'displayView', {})).game.stage).toMatchObject({
      exhibit: { kind: 'picture' },
      map: null,
    })
    await gm.keys('Escape Escape r 1 1')
    await screen(tv.locator('body')).toContainText('Wren rolls')
  })

  it('is pinched on a phone, where a pin opens its page', async () => {
    const [gm, ana] = await withPhones(['Ana'], ISLE)
    const { page } = ana
    const picture = await addMap(gm)
    const play = (...commands) => ask(gm, 'play', { commands })
    await play(
      { type: 'addPin', id: 'p', picture, x: 0.25, y: 0.5, element: 'inn' },
      { type: 'addPin', picture, x: 0.2, y: 0.4, element: 'lair' },
      { type: 'showPin', pin: 'p' },
      { type: 'showMap', picture, frame: { x: 0, y: 0, width: 0.5, height: 1 } },
    )
    await ana.tap('Map')
    const fitted = await widthOf(page)
    await screen(page.locator('.pin')).toHaveText(['The inn'])
    const fingers = await page.context().newCDPSession(page)
    const touch = (type, apart) =>
      fingers.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: apart
          ? [-1, 1].map((id) => ({ id: id + 1, x: 180, y: 320 + id * apart }))
          : [],
      })
    await touch('touchStart', 50)
    for (const apart of [70, 100, 150]) await touch('touchMove', apart)
    await touch('touchEnd', 0)
    await screen.poll(() => widthOf(page)).toBeCloseTo(3 * fitted, -1)
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1)
    await ana.button('The inn').tap()
    await ana.sees('It is warm')

    await play({ type: 'takeDownMap' })
    await ana.tap('World', 'Map')
    await screen(page.locator('.pin')).toHaveText(['The inn'])
    await play({ type: 'hidePin', pin: 'p' })
    await screen(page.locator('.pin')).toHaveCount(0)
    await play({ type: 'hideMap', picture })
    await screen(page.getByRole('dialog')).toHaveCount(0)
    await screen(ana.button('Map')).toHaveCount(0)
  })
})
