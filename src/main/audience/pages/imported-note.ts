/** What the vault export needs to know about the note that a page was imported from. */
import { nameKey } from '../../../shared/world/links'
import { contentLinks } from '../../world/document'
import { noteChanges, type NoteChanges } from '../../world/page/note-changes'
import type { StoredPage } from '../../world/page/stored-page'
import type { Knowledge } from '../knowledge'

export interface ImportedNote {
  /** The note's path in its original vault. */
  path: string
  isRenamed: boolean
  pictures: [path: string, id: string][]
  read: () => OriginalNote | null
}

export interface OriginalNote extends NoteChanges {
  /** The table has been shown all of it, except the GM-only parts. */
  isShown: boolean
}

function originalNote(
  knowledge: Knowledge,
  page: StoredPage,
  changes: NoteChanges | null,
): OriginalNote | null {
  if (!changes) return null
  const isShown = knowledge
    .statusesIn(page)
    .every((each) => each.state === 'shown' || each.gmOnly || !knowledge.isShowable(each))
  return { ...changes, isShown: isShown && !page.secret }
}

/** Null for the table, and for a page that was not imported. */
export function importedNote(knowledge: Knowledge, id: string): ImportedNote | null {
  const page = knowledge.page(id)?.stored
  const record = [...(page?.notes.values() ?? [])].find(({ verbatim }) => verbatim)
  if (!page || !record) return null
  const { key, name } = page.names
  const isRenamed =
    key !== nameKey(record.name) && !name.startsWith(`${record.name.slice(0, 70)} (`)
  const read = (): OriginalNote | null =>
    originalNote(knowledge, page, noteChanges(page, record, isRenamed))
  return { path: record.path, isRenamed, pictures: record.pictures ?? [], read }
}

/** By link target: the id of the page or picture that each written link leads to. */
export function writtenLinks(knowledge: Knowledge, id: string): Map<string, string> {
  const links = knowledge.page(id)?.facts.flatMap(({ content }) => contentLinks(content)) ?? []
  return new Map(
    links.map(([target, is, tied]) => [target, knowledge.pageAt({ is, id: tied })?.id ?? tied]),
  )
}
