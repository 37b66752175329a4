/** What can be wrong with how a page looks. */
import AxeBuilder from '@axe-core/playwright'

/** Those of these parts that hold more than they show, once the page has been painted. */
export function overflowing(page, parts: string, ways = ['Width', 'Height']) {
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

export async function violations(page) {
  const axe = new AxeBuilder({ page }).setLegacyMode().exclude('iframe')
  return (await axe.analyze()).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)
}

/** Whatever has opened and is not in the window: a dialog, a menu, or else the prompt's heading and keys. */
export function outOfView(page) {
  return page.evaluate(async () => {
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)))
    const shown = (parts) =>
      [...document.querySelectorAll(parts)].filter((part) => part.checkVisibility())
    const opened = [
      'dialog, dialog .foot',
      '.menu',
      '.prompt:has([aria-keyshortcuts=Escape]) :is(h2, .keys, [data-answer])',
    ]
      .map(shown)
      .find((parts) => parts.length > 0)
    return (opened ?? []).flatMap((part) => {
      const { top, right, bottom, left } = part.getBoundingClientRect()
      const pane = part.closest('main.middle')?.getBoundingClientRect()
      const [highest, lowest] = [
        Math.max(0, pane?.top ?? 0),
        Math.min(innerHeight, pane?.bottom ?? Infinity),
      ]
      const fits = top > highest - 1 && bottom < lowest + 1 && left > -1 && right < innerWidth + 1
      return fits ? [] : `${part.tagName}.${part.className} from ${top | 0} to ${bottom | 0}`
    })
  })
}
