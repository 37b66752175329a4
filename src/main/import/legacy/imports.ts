/**
 * Syncing notes that 0.2 or 0.3 imported. Those releases cut a note into facts and did not store
 * its text, so the base for a merge is rebuilt here.
 */
import { nameKey } from '../../../shared/world/links'
import type { Content, PastEntry, RecordedPart } from '../../engine/types'
import { sumOf } from '../../export/vault/stamp'
import { digest } from '../../platform/disk/file-names'
import { asMarkdown, asSecret } from '../../world/document'
import type { StoredPage } from '../../world/page/stored-page'
import { contentOf, importedNoteOf } from '../../world/entries'
import { splitSecrets } from '../../world/markdown/gm-only'
import type { World } from '../../world/world'
import { stemOf } from '../note/naming'
import type { Note } from '../note'
import { guessOrigin, type NoteOrigin } from '../matching/origins'

/** Keyed by the digest of the note's name, and then by the digest of its path. */
type LegacyPages = Map<string, Map<string, StoredPage>>

export interface LegacyPart extends RecordedPart {
  /** The text as it was imported. Empty if that is in an earlier volume. */
  text: string
}

/** Finds the pages that 0.2 imported. */
export function findLegacyPages(pages: readonly StoredPage[]): LegacyPages {
  const found: LegacyPages = new Map()
  for (const page of pages) {
    for (const entry of page.notes.size > 0 ? [] : page.entries) {
      const [name = '', path] = importedNoteOf(entry)?.split('.') ?? []
      if (path) found.set(name, (found.get(name) ?? new Map<string, StoredPage>()).set(path, page))
    }
  }
  return found
}

/**
 * Finds a note's page and removes it from `pages`. 0.2 kept only plain words, so the parts have no
 * checksums.
 */
export function takeLegacyOrigin(pages: LegacyPages, note: Note): NoteOrigin | undefined {
  const stem = stemOf(note.path)
  const here = digest(note.path.normalize(), 10)
  const name = digest(nameKey(stem), 10)
  const namesakes = pages.get(name)
  const [path = ''] = namesakes?.has(here) ? [here] : namesakes?.size === 1 ? namesakes.keys() : []
  const page = namesakes?.get(path)
  if (!page) return undefined
  namesakes?.delete(path)
  const parts = page.history
    .filter((entry) => importedNoteOf(entry) === `${name}.${path}`)
    .map(({ id }) => ({ fact: id, sum: '', heading: '', secret: false }))
  const kind = page.kind === 'other' ? 'other' : undefined
  return guessOrigin(page, note, { name: stem, kind, parts })
}

function asImported(entry: PastEntry): Content {
  return contentOf({ ...entry, overlays: null })
}

function textsIn(entry: PastEntry): string[] {
  const { event } = entry
  if (event.type === 'factEdited') return event.content ? [event.content.text] : []
  return importedNoteOf(entry) === undefined ? [] : [asImported(entry).text]
}

/** Undefined if the note has been synced in format 4. */
export function legacyParts({ page, record }: NoteOrigin, world: World): LegacyPart[] | undefined {
  if (page.noteText(record.id) !== undefined) return undefined
  const textsOn = (pages: readonly StoredPage[]): Map<string, string> =>
    new Map(
      pages.flatMap(({ entries }) => entries.flatMap(textsIn)).map((each) => [sumOf(each), each]),
    )
  const own = textsOn([page])
  // A fact that was moved has taken its entry to its new page.
  const movedTo = page.entries.flatMap(({ event }) =>
    event.type === 'factEdited' && event.from ? (world.get(event.element) ?? []) : [],
  )
  const moved = textsOn(movedTo)
  return (record.parts ?? []).map((part) => {
    const entry = part.sum ? undefined : page.entries.find(({ id }) => id === part.fact)
    const plain = entry && asMarkdown(asImported(entry))
    return { ...part, text: plain ?? own.get(part.sum) ?? moved.get(part.sum) ?? '' }
  })
}

/** The document that these parts would make if nobody had edited them since. */
export function legacyDocument(parts: LegacyPart[], { document }: StoredPage): string {
  const texts = parts.flatMap(({ text }) => text || [])
  return texts
    .map((text) => (document.includes(asSecret(text)) ? asSecret(text) : text))
    .join('\n\n')
}

/**
 * The ids of the copies to take back. A fact that 0.3 knew as secret only gets its mark back, so it
 * is left alone. 0.2 ignored marks, so a marked fact that it showed is taken back.
 */
export function legacyCopiesToTakeBack(
  newlyMarked: string[],
  parts: LegacyPart[],
  page: StoredPage,
): string[] {
  const ids = new Set(newlyMarked)
  for (const { fact, secret, sum, text } of parts) {
    if (secret) ids.delete(fact)
    else if (!sum && page.copy(fact) && splitSecrets(text).secrets.length > 0) ids.add(fact)
  }
  return [...ids]
}
