/** Importing a setting from Markdown notes: what is read, and what is said of it. */
import { counted } from './words'

const MIB = 1024 * 1024

export const NOTE_LIMITS = { noteBytes: MIB, notes: 5000, totalBytes: 16 * MIB } as const
export const NOTE_EXTENSIONS = ['.md', '.markdown', '.mdown', '.txt']

export interface Remark {
  path: string
  why: string
}

export interface ImportReport {
  /** Notes that became elements. */
  added: number
  /** Notes imported before, which have new parts. */
  extended: number
  /** Notes that the World has already. */
  unchanged: number
  skipped: Remark[]
  /** About notes that were imported all the same. */
  remarks: Remark[]
}

/** The hidden file or folder that a path is in, such as `.obsidian`. */
export function hiddenPart(path: string): string | null {
  return /^(?:.*?\/)??(?:\.[^/]+|__MACOSX|node_modules)(?=\/|$)/.exec(path)?.[0] ?? null
}

/** Null for a file that is worth reading. */
export function whyUnread(path: string, size: number): string | null {
  if (hiddenPart(path)) return 'it is hidden, or a program’s own'
  const name = path.toLowerCase()
  if (!NOTE_EXTENSIONS.some((each) => name.endsWith(each))) return 'it is not a Markdown file'
  if (name.endsWith('.excalidraw.md')) return 'it is a drawing'
  return size > NOTE_LIMITS.noteBytes ? `it is over ${NOTE_LIMITS.noteBytes / MIB} MiB` : null
}

export const NOTE_LIMITS_TEXT =
  `One import takes ${NOTE_LIMITS.notes.toLocaleString('en')} notes and ` +
  `${NOTE_LIMITS.totalBytes / MIB} MiB at most, and ${NOTE_LIMITS.noteBytes / MIB} MiB a note.`

/** "12 new elements, 3 notes already in the World" */
export function tally({ added, extended, unchanged, skipped }: ImportReport): string {
  return [
    counted(added, 'new element'),
    extended > 0 && `more about ${counted(extended, 'element')}`,
    unchanged > 0 && `${counted(unchanged, 'note')} already in the World`,
    skipped.length > 0 && `${skipped.length} skipped`,
  ]
    .filter(Boolean)
    .join(', ')
}
