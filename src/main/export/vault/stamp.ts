/** The checksums in an exported note's properties. With them, an import can tell what was changed. */
import { isPictureFile } from '../../../shared/world/import'
import { nameKey } from '../../../shared/world/links'
import { digest } from '../../platform/disk/file-names'
import { isGmOnlyLabel, isGmOnlyProperty } from '../../world/markdown/gm-only/marks'
import { lettersOf } from '../../world/markdown/note/properties'

export const STAMP = 'commonpool-facts'
/** Takes the place of `STAMP` on an imported note. Only the GM's vault has those. */
export const NOTE_STAMP = 'commonpool-note'

/** It wraps a secret fact. */
export const SECRET_CALLOUT = '> [!warning] Secret\n'

/** The properties that are no part of a page's own table of them. */
export const OWN_PROPERTIES =
  /^(name|title|alias(es)?|tags?|kind|type|retired|cssclass(es)?|commonpool(facts|for|note)?)$/

const BOOKKEEPING =
  /^(date|file|last)?(created|creation|modified|modification|updated|edited|[cm]time|lastmod)(at|on|date|time)?$/

export interface StampedFact {
  /** Checksums of the fact's id, of its Markdown in the note, and of what it showed in the World. */
  id: string
  sum: string
  shown: string
}

/** Evens out line ends, spaces and accents, in which editors differ, and undoes inert-html.ts. */
export function tidied(text: string): string {
  return text.replace(/\r\n?/g, '\n').replace(/\xa0/g, ' ').replaceAll('<\u2060', '<').normalize()
}

export function sumOf(text: string): string {
  return digest(tidied(text).trim(), 8)
}

export function shownSum(words: string, pictures: readonly string[] = []): string {
  return sumOf([words, ...pictures].join('\n'))
}

export function filingSum(name: string, kind: string, secret: boolean, labels: string[]): string {
  return sumOf([name, kind, secret, ...labels].join('\n'))
}

export function stampOf(filing: string, facts: StampedFact[]): string {
  return [filing, ...facts.map(({ id, sum, shown }) => `${id}.${sum}.${shown}`)].join(' ')
}

export function readStamp(stamp: string): { filing: string; facts: StampedFact[] } {
  const [filing = '', ...rest] = stamp.split(/\s+/)
  const facts = rest.map((each) => each.split('.'))
  return { filing, facts: facts.map(([id = '', sum = '', shown = '']) => ({ id, sum, shown })) }
}

export interface NoteStamp {
  /** Checksums of the file without its stamp, and of its page's document. */
  content: string
  document: string
  /** Whether the table had been shown all of it, apart from what is GM only. */
  isShown: boolean
  /** If the page's name, aliases or tags had been changed in the app: the checksum of its name. */
  refiled: string
  /** Checksums of the paragraphs from play, which follow the note's own text. */
  played: string[]
}

export function contentSum(file: string): string {
  return sumOf(tidied(file).replace(/^commonpool(-note)?: .*\n/gm, ''))
}

/** An export may number a file, or drop a character that file names cannot have. */
export function nameSum(name: string): string {
  return sumOf(nameKey(name.replace(/ \(\d+\)$|[^\p{L}\p{N}]/gu, '')))
}

export function noteStampOf({ content, document, isShown, refiled, played }: NoteStamp): string {
  const state = (isShown ? 'shown' : 'unshown') + (refiled && `.${refiled}`)
  return [content, document, state, ...played].join(' ')
}

export function readNoteStamp(stamp: string): NoteStamp {
  const [content = '', document = '', both = '', ...played] = stamp.split(/\s+/)
  const [state, refiled = ''] = both.split('.')
  return { content, document, isShown: state === 'shown', refiled, played }
}

/** Whether a property only says when its file was made or changed. A date in the story does not. */
export function isBookkeeping(name: string, value: string): boolean {
  return BOOKKEEPING.test(lettersOf(name)) && /(?<!\d)20\d\d|^\d{10,}$|^<%|^\{\{/.test(value)
}

/** Each row is a name and a value, in Markdown. */
export function propertyTable(rows: [string, string][], title = ''): string {
  const cell = (text: string): string =>
    text
      .replace(/\\?\|/g, '\\|')
      .replace(/\s+/g, (gap) =>
        gap.includes('\n') ? `<br>${gap.slice(gap.lastIndexOf('\n') + 1)}` : gap,
      )
  const lines = rows.map(([name, value]) => `| ${cell(name)} | ${cell(value)} |`)
  return rows.length > 0
    ? [title ? `| ${cell(title)} | |` : '| | |', '| - | - |', ...lines].join('\n')
    : ''
}

/**
 * Whether an import would read the property back unchanged, and not as filing or a mark of secrecy.
 */
export function isPlainProperty(name: string, value: string): boolean {
  const key = lettersOf(name)
  const isSpecial =
    /secret|private|hidden|spoiler|[gd]m|master|publi|share|visib|reveal|player|draft|^pc/
  return (
    /^\p{L}[\p{L}\p{N} _-]*$/u.test(name) &&
    !OWN_PROPERTIES.test(key) &&
    !isSpecial.test(key) &&
    !isGmOnlyProperty(name) &&
    !isBookkeeping(name, value) &&
    !isGmOnlyLabel(value) &&
    !isPictureFile(value)
  )
}
