/** Importing Markdown notes: which files are read, the limits, and the report. */
import { PAGE_KINDS, type PageKind } from '../game'
import { groupBy } from '../lists'
import { PICTURE_TYPES } from './pictures'
import { counted } from '../text/words'

const MIB = 1024 * 1024
/** How many skipped files the one-line summary names. */
const MOST_NAMED = 3

export const NOTE_LIMITS = {
  noteBytes: MIB,
  /** The most lines, square brackets and HTML tags in one note. Parsing slows with very many. */
  lines: 10_000,
  brackets: 20_000,
  tags: 40_000,
  /** How deeply quotations, lists and footnotes may nest. */
  depth: 32,
  notes: 10_000,
  totalBytes: 32 * MIB,
  /** Files of any kind. This stops the import of a whole home folder early. */
  files: 100_000,
} as const
export const NOTE_EXTENSIONS = ['.md', '.markdown', '.mdown', '.txt']

export interface Remark {
  path: string
  /** Identical for all files with the same cause, so that they can be listed together. */
  why: string
  detail?: string
}

export interface NoteFolder {
  path: string
  notes: number
}

/** The folder that a campaign's notes were last imported from. */
export interface NoteSource {
  folder: string
  without: string[]
  state: 'same' | 'changed' | 'missing'
}

export interface ImportReport {
  /** New pages, by kind. */
  added: Partial<Record<PageKind, number>>
  /** Notes whose existing pages are updated. */
  changed: Remark[]
  /** Updated notes whose pages were also edited in the app. */
  conflicts: Remark[]
  unchanged: number
  /** Pictures that are new to the campaign. */
  pictures: number
  /** How many of the imported pages the table knows afterwards, and how many it does not. */
  known: number
  hidden: number
  /** How many pages the table loses, or loses some facts of. */
  takenBack: number
  /** Notes with parts that are marked as GM only. */
  secrets: Remark[]
  skipped: Remark[]
  /** Warnings about notes that were still imported. */
  remarks: Remark[]
}

/** The hidden file or folder that a path is in, such as `.obsidian`. */
export function hiddenPart(path: string): string | null {
  return /^(?:.*?\/)??(?:\.[^/]+|__MACOSX|node_modules)(?=\/|$)/.exec(path)?.[0] ?? null
}

export function isNoteFile(path: string): boolean {
  return NOTE_EXTENSIONS.some((each) => path.toLowerCase().endsWith(each))
}

export function isHeicFile(path: string): boolean {
  return /\.hei[cf]$/i.test(path)
}

export function isPictureFile(path: string): boolean {
  return [...PICTURE_TYPES, 'jpeg'].some((each) => path.toLowerCase().endsWith(`.${each}`))
}

/** Why a file is skipped, or null if it should be read. */
export function whyUnread(path: string, size: number): string | null {
  if (!isNoteFile(path)) return 'it is not a Markdown file'
  if (/\.excalidraw\.md$/i.test(path)) return 'it is a drawing'
  return size > NOTE_LIMITS.noteBytes ? `it is over ${NOTE_LIMITS.noteBytes / MIB} MiB` : null
}

/** Why a note is refused, or null if its lines, brackets and tags are within the limits. */
export function whyTooDense(text: string): string | null {
  const { lines, brackets, tags } = NOTE_LIMITS
  const isOver = (pattern: RegExp, most: number): boolean =>
    (text.match(pattern)?.length ?? 0) > most
  const why = (most: number, what: string): string =>
    `it has over ${most.toLocaleString('en')} ${what}. Split it into several notes`
  if (isOver(/\S.*/g, lines)) return why(lines, 'lines of text')
  if (isOver(/<\/?[a-z]/gi, tags)) return why(tags, 'HTML tags')
  return isOver(/[[\]]/g, brackets) ? why(brackets, 'square brackets') : null
}

export const TOO_DEEP = `it has quotations or lists nested over ${NOTE_LIMITS.depth} deep`

export function describeNoteLimits(): string {
  const { notes, totalBytes, noteBytes } = NOTE_LIMITS
  return `One import takes ${notes.toLocaleString('en')} notes and ${totalBytes / MIB} MiB of text at most, and ${noteBytes / MIB} MiB a note.`
}

function newPages({ added }: ImportReport): number {
  return Object.values(added).reduce((sum, count) => sum + count, 0)
}

export function changesAnything(report: ImportReport): boolean {
  return newPages(report) + report.changed.length > 0
}

/** "12 new pages (4 locations, 8 characters), 3 notes already in the World" */
export function tally(report: ImportReport): string {
  const { added, changed, conflicts, unchanged, pictures, skipped } = report
  const kinds = PAGE_KINDS.flatMap((kind) => (added[kind] ? counted(added[kind], kind) : []))
  const paths = skipped.slice(0, MOST_NAMED).map(({ path }) => path)
  if (skipped.length > MOST_NAMED) paths.push('…')
  const isSorted = newPages(report) > (added.other ?? 0)
  return [
    counted(newPages(report), 'new page') + (isSorted ? ` (${kinds.join(', ')})` : ''),
    pictures > 0 && counted(pictures, 'picture'),
    changed.length > 0 && `${changed.length} changed`,
    conflicts.length > 0 && `${conflicts.length} in conflict`,
    unchanged > 0 && `${counted(unchanged, 'note')} already in the World`,
    skipped.length > 0 && `${skipped.length} skipped (${paths.join(', ')})`,
  ]
    .filter(Boolean)
    .join(', ')
}

function whoSees({ known, hidden, secrets }: ImportReport, isPublic: boolean): string {
  const marked = secrets.length > 0 ? ', but for the parts that are for the GM' : ''
  if (known === 0) return 'They are secret until you show them.'
  if (!isPublic)
    return `The table knows ${known} of them already. It gets nothing new until you show it.`
  if (hidden === 0) return `The table can see them${marked}.`
  return `The table can see ${known} of them${marked}, and ${counted(hidden, 'stays', 'stay')} secret until you show them.`
}

/** Who can see the notes afterwards, and what the table loses. */
export function visibility(report: ImportReport, isPublic: boolean): string {
  const { takenBack } = report
  const lost = ` All or part of ${counted(takenBack, 'page')} is taken back from the table.`
  return whoSees(report, isPublic) + (takenBack > 0 ? lost : '')
}

export interface RemarkGroup {
  lead: string
  why: string
  remarks: Remark[]
}

export function grouped(lead: string, all: Remark[]): RemarkGroup[] {
  return [...groupBy(all, ({ why }) => why)].map(([why, remarks]) => ({ lead, why, remarks }))
}

/** The report's details, grouped by cause. */
export function remarkGroups(report: ImportReport): RemarkGroup[] {
  const { conflicts, changed, secrets, remarks, skipped } = report
  const lists = {
    'In conflict': conflicts,
    Updated: changed,
    'With secrets': secrets,
    Imported: remarks,
    Skipped: skipped,
  }
  return Object.entries(lists).flatMap(([lead, all]) => grouped(lead, all))
}
