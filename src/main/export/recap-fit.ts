/** Making a recap fit one chat message. */
import type { Recap } from '../../shared/log'
import { oneLine, shortened } from '../../shared/prose'

const CHAT_MESSAGE = 2000
/** Lines are cut to each of these in turn before any is left out. */
const LINE_LENGTHS = [CHAT_MESSAGE, 400, 240]
const SUMMARY_LENGTH = 700
const ENDING_LENGTH = 500
const TITLE_LENGTH = 100

export interface Line {
  text: string
  /** The lightest are left out first. */
  weight: number
}

export interface Section {
  title: string
  lines: Line[]
  /** Its lines are moments of one story, and no list of things. */
  isStory?: boolean
}

export function fitted(session: number, named: string, all: Section[]): Recap {
  const title = shortened(oneLine(named), TITLE_LENGTH)
  const whole = all.map((section) => ({
    ...section,
    title: shortened(oneLine(section.title), TITLE_LENGTH),
    lines: section.lines
      .map((line) => ({ ...line, text: oneLine(line.text) }))
      .filter(({ text }) => text),
  }))

  const story = whole.flatMap(({ lines, isStory }) => (isStory ? lines : []))

  function laidOut(length: number, kept: Set<Line>): Recap {
    const sections = whole.flatMap(({ title, lines, isStory }, at) => {
      const most = (line: Line): number =>
        Math.max(length, at === 0 ? SUMMARY_LENGTH : line === story.at(-1) ? ENDING_LENGTH : 0)
      const shown = lines
        .filter((line) => kept.has(line))
        .map((line) => shortened(line.text, most(line)))
      const more = isStory ? 0 : lines.length - shown.length
      return shown.length > 0
        ? { title, lines: more > 0 ? [...shown, `…and ${more} more.`] : shown }
        : []
    })
    const head = `Previously, in session ${session}${title && `, “${title}”`}…`
    const blocks = sections.map(({ title, lines }) => [title, ...lines].join('\n• '))
    return { session, title, sections, text: [head, ...blocks].join('\n\n') }
  }

  // The story gives way in its middle. Each further line of a list counts for less.
  const middle = (story.length - 1) / 2
  const moments = story.map((line, at) => {
    return { line, worth: line.weight + Math.abs(at - middle) / (middle + 1) }
  })
  const listed = whole.flatMap(({ lines, isStory }) =>
    (isStory ? [] : lines.toReversed())
      .sort((a, b) => b.weight - a.weight)
      .map((line, place) => ({ line, worth: line.weight / (1 + place / 3) })),
  )
  const ranked = [...moments, ...listed].sort((a, b) => b.worth - a.worth).map(({ line }) => line)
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
