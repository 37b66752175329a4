// Every screen and state, with eight players and long names.
import AxeBuilder from '@axe-core/playwright'
import { describe, expect, it } from 'vitest'
import { hasBrowser } from '../support/browser'
import { EIGHT } from './gm'
import { sitDown } from './rig'
import { tour } from './tour'

const A_TOUR_MS = 600_000

/** Those of these parts that hold more than they show, once the page has been painted. */
function overflowing(page, parts: string, ways = ['Width', 'Height']) {
  return page.evaluate(
    async ([parts, ways]) => {
      await document.fonts.ready
      await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)))
      return [...document.querySelectorAll(parts)]
        .filter((part) => ways.some((way) => part[`scroll${way}`] > part[`client${way}`]))
        .map((part) => part.ariaLabel ?? part.tagName)
    },
    [parts, ways],
  )
}

async function violations(page) {
  const axe = new AxeBuilder({ page }).setLegacyMode().exclude('iframe')
  return (await axe.analyze()).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)
}

/** Tours the screens, and gives what `inspect` finds, each with its state. */
async function faults(gm, inspect) {
  const found = []
  await tour(gm, async (state) => {
    found.push(...(await inspect(state)).map((fault) => `${state}: ${fault}`))
  })
  return found
}

const IN_PLAY = 'html, .screen > :is(main, header, footer), [aria-label=Pools], .pools > ol'

describe.skipIf(!hasBrowser)('the screens', { timeout: A_TOUR_MS }, () => {
  it.each([
    [1366, 768],
    // What is left of 768 under a title bar, a menu and a task bar.
    [1366, 640],
    [1920, 1080],
  ])('need no scrolling of the pools or the prompt at %i×%i', async (width, height) => {
    const gm = await sitDown(EIGHT, { viewport: { width, height }, reducedMotion: 'reduce' })
    const inspect = (state) => (state === 'library' ? [] : overflowing(gm.page, IN_PLAY))
    expect(await faults(gm, inspect)).toEqual([])
  })

  it.each([
    [1366, 768],
    [1920, 1080],
  ])('never scroll sideways at %i×%i zoomed to double size', async (width, height) => {
    const viewport = { width: width / 2, height: height / 2 }
    const gm = await sitDown(EIGHT, { viewport, deviceScaleFactor: 2, reducedMotion: 'reduce' })
    const inspect = () => overflowing(gm.page, `${IN_PLAY}, dialog, dialog .body`, ['Width'])
    expect(await faults(gm, inspect)).toEqual([])
  })

  it.each(['dark', 'light'])('have no axe violations in the %s theme', async (colorScheme) => {
    const gm = await sitDown(EIGHT, { colorScheme, reducedMotion: 'reduce' })
    expect(await faults(gm, () => violations(gm.page))).toEqual([])
  })

  it('have no axe violations at a first start, and axe would find one', async () => {
    const gm = await sitDown()
    expect(await violations(gm.page)).toEqual([])
    await gm.write('Heist\n')
    await gm.sees('Who is at the table?')
    expect(await violations(gm.page)).toEqual([])
    await gm.prompt.evaluate((prompt) => prompt.append(document.createElement('input')))
    expect(await violations(gm.page)).toEqual([expect.stringMatching(/^label/)])
  })

  it('fit the table display, with no axe violations and no secrets', async () => {
    const viewport = { width: 1920, height: 1080 }
    const gm = await sitDown(EIGHT, { viewport, reducedMotion: 'reduce' })
    const display = await gm.openDisplay()
    let last = ''
    const inspect = async () => {
      const text = await display.locator('body').innerText()
      if (text === last) return []
      last = text
      return [
        ...(await overflowing(display, 'html, main, .stage, .pools > ol')),
        ...(await violations(display)),
        ...(text.match(/headmaster/) ?? []),
      ]
    }
    expect(await faults(gm, inspect)).toEqual([])
  })
})
