/** Markdown that GitHub and Obsidian show alike. */
import type { ShownDie } from '../../../shared/dice'
import { OUTCOME_NAMES } from '../../../shared/game'
import type { Entry, EntryText, Passage } from '../../../shared/log'
import type { WorldElement } from '../../../shared/world'
import { diceInWords, isHeading, labelledOutcome, mainOf, NOTHING_YET, standingOf } from './book'
import {
  shelvesOf,
  stepOf,
  textsOf,
  UNWORDED,
  whenIn,
  worldHeading,
  type Book,
  type Chapter,
} from './book'
import { escaped, line, type Linker } from './markdown-text'
import { longDate } from './time'

/** How deep a session's heading stands, and what makes links of names. */
interface Layout {
  depth: number
  linker?: Linker
}

function face({ face, struck, read }: ShownDie): string {
  if (struck) return `~~${face}~~`
  return read ? `**${face}**` : `${face}`
}

function bullets(passage: Passage, { linker }: Layout): string[] {
  const labelled = ({ label, text }: EntryText): string =>
    `*${line(label)}:* ${escaped(text, linker)}`
  const { dice, details, changes } = passage
  const outcome = labelledOutcome(passage)
  const { said, end } = textsOf(passage)
  const result = [diceInWords(dice, face, line), outcome && `**${OUTCOME_NAMES[outcome]}**`]
  return [
    ...said.map(labelled),
    result.filter(Boolean).join(' → '),
    line(details.join(' '), linker),
    ...end.map(labelled),
    changes.length > 0 ? `*${line(changes.join(' · '))}*` : '',
  ]
    .filter(Boolean)
    .map((item) => `- ${item}`)
}

function partLines(part: Passage, layout: Layout): string[] {
  const { lead } = textsOf(part)
  const head = `- **${line(part.headline)}**${lead && `: ${escaped(lead, layout.linker)}`}`
  return [head, ...bullets(part, layout).map((item) => `  ${item}`)]
}

function entryBlocks(entry: Entry, chapter: Chapter, layout: Layout): string[] {
  const { depth, linker } = layout
  const star = entry.starred ? '★ ' : ''
  if (isHeading(entry))
    return [`${'#'.repeat(depth + 1)} ${star}${line(mainOf(entry) || entry.headline)}`]
  const through = (text: string): string => (entry.struck ? `~~${text}~~` : text)
  const lead = entry === chapter.opening ? '' : textsOf(entry).lead
  const headline = entry.gmOnly ? `${entry.headline} for the GM only` : entry.headline
  return [
    `${star}${through(`**${line(headline, linker)}**`)} · ${whenIn(chapter, entry)}`,
    lead && `> ${through(escaped(lead, linker))}`,
    [...entry.parts.flatMap((part) => partLines(part, layout)), ...bullets(entry, layout)].join(
      '\n',
    ),
  ]
}

export function chapterBlocks(chapter: Chapter, layout: Layout): string[] {
  const { name, title, time, entries } = chapter
  return [
    `${'#'.repeat(layout.depth)} ${name}${title && `: ${line(title)}`}`,
    `*${longDate(time)}*`,
    ...entries.flatMap((entry) => entryBlocks(entry, chapter, layout)),
  ]
}

function elementLines(element: WorldElement): string[] {
  const { name, wording, history } = element
  const standing = standingOf(element)
  return [
    `- ${standing && `*${standing}:* `}${name && `**${line(name)}** · `}${wording ? escaped(wording) : `*${UNWORDED}*`}`,
    ...history.map((entry) => `  - ${line(stepOf(entry))}`),
  ]
}

export function toMarkdown(book: Book): string {
  const blocks = [
    `# ${line(book.title)}`,
    line(book.cast.join(' · ')),
    book.chapters.length === 0 ? NOTHING_YET : '',
    ...book.chapters.flatMap((chapter) => chapterBlocks(chapter, { depth: 2 })),
    book.world.length > 0 ? `## ${worldHeading(book)}` : '',
    ...shelvesOf(book).flatMap(({ name, elements }) => [
      `### ${name}`,
      elements.flatMap(elementLines).join('\n'),
    ]),
  ]
  return `${blocks.filter(Boolean).join('\n\n')}\n`
}
