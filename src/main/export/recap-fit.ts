/** Making a recap fit one chat message. */
import type { Recap } from '../../shared/log'
import { oneLine, shortened } from '../../shared/prose'

const CHAT_MESSAGE = 2000
/** Lines are cut to each of these in turn before any is left out. */
const LINE_LENGTHS = [CHAT_MESSAGE, 400, 240]
const SUMMARY_LENGTH = 700
const TITLE_LENGTH = 100

interface Line {
  text: string
  /** The lightest are left out first. */
  weight: number
}

interface Section {
  title: string
  lines: Line[]
}

export function fitted(session: number, named: string, all: Section[]): Recap {
  const title = shortened(oneLine(named), TITLE_LENGTH)
  const whole = all.map((section) => ({
    ...section,
    lines: section.lines
      .map((line) => ({ ...line, text: oneLine(line.text) }))
      .filter(({ text }) => text),
  }))

  function laidOut(length: number, kept: Set<Line>): Recap {
    const sections = whole.flatMap(({ title, lines }, at) => {
      const most = at === 0 ? Math.max(length, SUMMARY_LENGTH) : length
      const shown = lines.filter((line) => kept.has(line)).map(({ text }) => shortened(text, most))
      const more = lines.length - shown.length
      return shown.length > 0
        ? { title, lines: more > 0 ? [...shown, `…and ${more} more.`] : shown }
        : []
    })
    const head = `Previously, in session ${session}${title && `, “${title}”`}…`
    const blocks = sections.map(({ title, lines }) => [title, ...lines].join('\n• '))
    return { session, title, sections, text: [head, ...blocks].join('\n\n') }
  }

  // Each further line of a section counts for less, so that no one section crowds out the rest.
  const ranked = whole
    .flatMap(({ lines }) =>
      lines
        .toReversed()
        .sort((a, b) => b.weight - a.weight)
        .map((line, place) => ({ line, worth: line.weight / (1 + place / 3) })),
    )
    .sort((a, b) => b.worth - a.worth)
    .map(({ line }) => line)
  const fits = ({ text }: Recap): boolean => text.length <= CHAT_MESSAGE
  for (const length of LINE_LENGTHS) {
    const recap = laidOut(length, new Set(ranked))
    if (fits(recap)) return recap
  }
  const [length = 0] = LINE_LENGTHS.slice(-1)
  let count = 1
  while (fits(laidOut(length, new Set(ranked.slice(0, count + 1))))) count++
  return laidOut(length, new Set(ranked.slice(0, count)))
}
