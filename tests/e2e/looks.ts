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
