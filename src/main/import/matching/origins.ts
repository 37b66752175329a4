/** The World's records of imported notes, from which a sync starts. */
import { randomUUID } from 'node:crypto'
import type { NoteRecord } from '../../engine/types'
import type { StoredPage } from '../../world/page/stored-page'
import type { Note, NoteText } from '../note'

export interface NoteOrigin {
  page: StoredPage
  record: NoteRecord
  /** True if the record is from the journal, and false if it was guessed. */
  isStored: boolean
}

export function newId(): string {
  return randomUUID().slice(-12)
}

export function storedOrigins(pages: readonly StoredPage[]): NoteOrigin[] {
  return pages.flatMap((page) =>
    [...page.notes.values()].map((record) => ({ page, record, isStored: true })),
  )
}

/** Makes up a record for a page that came from this note, but has no record of it. */
export function guessOrigin(page: StoredPage, note: Note, known: Partial<NoteRecord>): NoteOrigin {
  const record = {
    id: newId(),
    vault: '',
    path: note.path,
    name: page.names.name,
    aliases: [],
    tags: [],
    kind: page.kind,
    secret: false,
    ...known,
  }
  return { page, record, isStored: false }
}

/** The note's document at its last import, or the page's document if that was not stored. */
export function lastTextOf({ page, record }: NoteOrigin): string {
  return page.noteText(record.id) ?? page.document
}

/**
 * Returns a lookup for notes that are unchanged since their last import, and so need no parsing.
 */
export function unchangedNotes(origins: NoteOrigin[]): (text: NoteText) => Note | undefined {
  const known = new Map(origins.map((each) => [`${each.record.sum} ${each.record.path}`, each]))
  return ({ path, sum, text }) => {
    const origin = known.get(`${sum} ${path}`)
    if (!origin || origin.record.stamp || text.includes('data:image/')) return undefined
    const { name, aliases, tags, kind, secret, references = [], verbatim } = origin.record
    return {
      path,
      sum,
      name,
      aliases,
      tags,
      kind,
      secret,
      references,
      verbatim,
      document: lastTextOf(origin),
      secrets: 0,
      embeddedPictures: new Map(),
      exported: null,
      remarks: [],
    }
  }
}
