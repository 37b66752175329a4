/** Markdown that GitHub and Obsidian show alike. */
import type { ShownDie } from '../../../shared/dice'
import { OUTCOME_NAMES } from '../../../shared/game'
import type { Entry, EntryText, Passage, WorldElement } from '../../../shared/log'
import { oneLine } from '../prose'
import {
  castOf,
  diceInWords,
  isHeading,
  labelledOutcome,
  mainOf,
  NOTHING_YET,
  printable,
} from './book'
import { shelvesOf, stepOf, textsOf, UNWORDED, worldHeading, type Book, type Chapter } from './book'
import { clockTime, longDate } from './time'

/** Markup anywhere in a line, with Obsidian's ==highlights==, %%comments%%, $maths$ and ^ids. */
const INLINE = /[\\`*_[\]<>|~#&$^@]|=(?==)|(?<==)=|%(?=%)|(?<=%)%|:(?=\/\/)|(?<=www)\./gi
const LIST_MARKER = /^[-+]|(?<=^\d+)[.)]/
/** GitHub links an e-mail address however it is escaped, unless a tag parts it. */
const IN_AN_ADDRESS = /(?<=[\w.+-])(?=\\@\S+\.\w)/g

/** Line breaks become <br>, so that no text can start a line and, with it, a block of its own. */
function escaped(text: string): string {
  return printable(text)
    .trim()
    .replace(INLINE, '\\$&')
    .replace(LIST_MARKER, '\\$&')
    .replace(IN_AN_ADDRESS, '<wbr>')
    .replaceAll('\n', '<br>')
}

function line(text: string): string {
  return escaped(oneLine(text))
}

function face({ face, struck, read }: ShownDie): string {
  if (struck) return `~~${face}~~`
  return read ? `**${face}**` : `${face}`
}

function labelled({ label, text }: EntryText): string {
  return `*${line(label)}:* ${escaped(text)}`
}

function bullets(passage: Passage): string[] {
  const { dice, details, changes } = passage
  const outcome = labelledOutcome(passage)
  const { said, end } = textsOf(passage)
  const result = [diceInWords(dice, face, line), outcome && `**${OUTCOME_NAMES[outcome]}**`]
  return [
    ...said.map(labelled),
    result.filter(Boolean).join(' → '),
    line(details.join(' ')),
    ...end.map(labelled),
    changes.length > 0 ? `*${line(changes.join(' · '))}*` : '',
  ]
    .filter(Boolean)
    .map((item) => `- ${item}`)
}

function partLines(part: Passage): string[] {
  const { lead } = textsOf(part)
  const head = `- **${line(part.headline)}**${lead && `: ${escaped(lead)}`}`
  return [head, ...bullets(part).map((item) => `  ${item}`)]
}

function entryBlocks(entry: Entry, { opening }: Chapter): string[] {
  const star = entry.starred ? '★ ' : ''
  if (isHeading(entry)) return [`### ${star}${line(mainOf(entry) || entry.headline)}`]
  const through = (text: string): string => (entry.struck ? `~~${text}~~` : text)
  const lead = entry === opening ? '' : textsOf(entry).lead
  const headline = entry.gmOnly ? `${entry.headline} for the GM only` : entry.headline
  return [
    `${star}${through(`**${line(headline)}**`)} · ${clockTime(entry.time)}`,
    lead && `> ${through(escaped(lead))}`,
    [...entry.parts.flatMap(partLines), ...bullets(entry)].join('\n'),
  ]
}

function chapterBlocks(chapter: Chapter): string[] {
  const { name, title, time, entries } = chapter
  return [
    `## ${name}${title && `: ${line(title)}`}`,
    `*${longDate(time)}*`,
    ...entries.flatMap((entry) => entryBlocks(entry, chapter)),
  ]
}

function elementLines({ wording, retired, history }: WorldElement): string[] {
  return [
    `- ${retired ? '*Retired:* ' : ''}${wording ? escaped(wording) : `*${UNWORDED}*`}`,
    ...history.map((entry) => `  - ${line(stepOf(entry))}`),
  ]
}

export function toMarkdown(book: Book): string {
  const blocks = [
    `# ${line(book.title)}`,
    line(castOf(book).join(' · ')),
    book.chapters.length === 0 ? NOTHING_YET : '',
    ...book.chapters.flatMap(chapterBlocks),
    book.world.length > 0 ? `## ${worldHeading(book)}` : '',
    ...shelvesOf(book).flatMap(({ name, elements }) => [
      `### ${name}`,
      elements.flatMap(elementLines).join('\n'),
    ]),
  ]
  return `${blocks.filter(Boolean).join('\n\n')}\n`
}
