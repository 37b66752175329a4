// The TV.
import { describe, expect, it } from 'vitest'
import { hasBrowser } from '../support/browser'
import { scratch } from '../support/scratch'
import { AGREED, FIVE, screen } from './gm'
import { sitDown } from './rig'

const words = (count, last) => `${'A bell rings under the lake. '.repeat(count)}${last}`
const sizeOf = (text) => text.evaluate((each) => parseFloat(getComputedStyle(each).fontSize))

/** Whatever is cut short, or lies outside the window. */
function cutOn(page) {
  return page.evaluate(async () => {
    await document.fonts.ready
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted, 50)))
    return [...document.querySelectorAll('.screen *:not(svg, svg *, .unseen)')]
      .filter((each) => {
        const { top, bottom, left, right } = each.getBoundingClientRect()
        const clips = getComputedStyle(each).overflowX !== 'visible'
        const hides =
          each.scrollHeight > each.clientHeight + 1 || each.scrollWidth > each.clientWidth + 1
        return (
          (clips && hides) ||
          top < -1 ||
          left < -1 ||
          bottom > innerHeight + 1 ||
          right > innerWidth + 1
        )
      })
      .map((each) => `${each.className}: ${each.textContent.slice(0, 40)}`)
  })
}

describe.skipIf(!hasBrowser)('the table display', () => {
  it('cuts nothing of a Proposal, turned or not, and the idea is larger than its outcome', async () => {
    const gm = await sitDown(
      [
        ...FIVE,
        { type: 'propose', player: 'p1', text: words(14, 'Fin') },
        ...['p2', 'p3', 'p4'].map((player) => ({
          type: 'withhold',
          player,
          counter: words(8, player),
        })),
      ],
      { dataDir: scratch() },
    )
    const display = await gm.openDisplay()
    for (const degrees of [0, 90, 180]) {
      await screen(display.locator('.screen')).toHaveCSS('rotate', `${degrees}deg`)
      expect(await cutOn(display)).toEqual([])
      await gm.keys('Shift+S r Escape')
    }
    await gm.keys('Enter 6 1')
    for (const key of ['Enter', '']) {
      await screen(display.locator('.outcome')).toHaveText('Passed')
      expect(await cutOn(display)).toEqual([])
      expect(await sizeOf(display.locator('.idea'))).toBeGreaterThan(
        await sizeOf(display.locator('.outcome')),
      )
      if (key) await gm.keys(key)
      await gm.sees('Just now')
    }
  })

  it('says why a roll came out as it did, and shows marks whole under their character', async () => {
    const skill = 'Knowing where the exits of any building are'
    const gm = await sitDown([
      ...FIVE,
      ...AGREED,
      { type: 'addCharacter', id: 'cat', name: 'Cat', player: 'p2' },
      { type: 'roll', character: 'c1', dice: 1 },
      { type: 'assist', character: 'cat', target: 'c1', skill },
      { type: 'faces', d8: [2, 2] },
      { type: 'accept' },
      { type: 'roll', character: 'c1', dice: 2 },
      { type: 'faces', d8: [5, 2] },
    ])
    const display = await gm.openDisplay()
    await gm.keys('d 1 1 3 Enter')
    await screen(display.getByRole('main')).toContainText('Shifted +3 by a Deus Ex Machina, to 8.')
    await gm.keys('j 3')
    await screen(display.getByRole('main')).toContainText('Overruled: the dice say Clean.')
    for (const page of [gm.page, display]) {
      await screen(page.locator('[data-pool="player p2"] .plays')).toHaveText([
        `Cat${skill} ✓`,
        'Mike',
      ])
      expect((await cutOn(page)).filter((each) => each.includes('Knowing'))).toEqual([])
    }
  })

  it('shows a reveal under a prompt only if it came during that prompt', async () => {
    const secret = (id, name) => ({ type: 'establish', id, name, text: 'Hush', secret: true })
    const gm = await sitDown([
      ...FIVE,
      secret('quay', 'The Quay'),
      secret('crypt', 'The Crypt'),
      { type: 'reveal', element: 'quay' },
    ])
    const tv = (await gm.openDisplay()).getByRole('main')
    await screen(tv).toContainText('Shown: “The Quay”')
    await gm.keys('r 2 1')
    await screen(tv).toContainText('Mike rolls')
    await screen(tv).not.toContainText('Shown')
    await gm.say('Shift+F', 'crypt')
    await gm.click('Show…')
    await screen(gm.dialog).toBeVisible()
    await gm.click('Show')
    await screen(tv).toContainText(/Mike rolls.*Shown: “The Crypt”/)
  })

  it('leaves a gap between the paragraphs of a page', async () => {
    const text = 'Fog.\n\nA bell.'
    const gm = await sitDown([...FIVE, { type: 'establish', name: 'Quay', text, markdown: true }])
    const tv = await gm.openDisplay()
    await screen(tv.locator('.markdown p').last()).not.toHaveCSS('margin-top', '0px')
  })

  it('shows the recap, the scene, facts and threads, and what the GM puts up', async () => {
    const gm = await sitDown([
      ...FIVE,
      { type: 'establish', name: 'The Quay', text: 'Reeks of eels' },
      { type: 'establish', name: 'Hush', text: 'Under the Quay', secret: true },
      { type: 'invite', player: 'p1', question: 'Who saw them?' },
      { type: 'setAside' },
      { type: 'endSession', title: 'The theft', summary: 'They ran' },
      { type: 'startSession' },
    ])
    const tv = (await gm.openDisplay()).getByRole('main')
    await screen(tv).toContainText(/The theft.*Previously….*They ran/)
    await gm.say('n ArrowDown', 'The docks')
    await screen(tv).toContainText(
      /The docks.*The Quay: Reeks of eels.*Ana’s Invite: Who saw them\?/,
    )
    await gm.keys('r 1 1 8 3 Enter')
    await gm.sees(/Scene The docks.*Set aside Ana’s Invite/)
    await gm.keys('Shift+S 3')
    await screen(tv.getByRole('region', { name: 'Ties' })).toHaveText('The Quay')
    await gm.say('Shift+F', 'quay')
    await gm.click('More', 'Put the page on the TV')
    await screen(tv.getByRole('heading', { level: 2 })).toHaveText('The Quay')
    await gm.keys('Escape')
    await gm.entry(1).getByLabel('More for this entry').click()
    await gm.entry(1).getByRole('button', { name: 'Show the table' }).click()
    await screen(tv).toContainText(/A new scene\s*The docks/)
    await gm.keys('r 2 1')
    await screen(tv).toContainText('Mike rolls')
    await gm.keys('Shift+S 2 8 3 Enter')
    await screen(tv).toHaveText('The display is blank')
    await gm.keys('Shift+V')
    await screen(gm.dialog).toContainText('They ran')
    await gm.click('Show the table')
    await screen(tv).toContainText('They ran')
  })
})
