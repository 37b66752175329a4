/** What becomes of a page whose note is gone. */
import type { LoggedEvent } from '../../engine/types'
import { legacyDocument, legacyParts } from '../legacy/imports'
import { hidePageEvents, type Destination } from './page'
import { newId, type NoteOrigin } from '../matching/origins'

/** Retires the page, unless the GM has added to it or the table still knows it. */
export function syncDeletedNote(
  origin: NoteOrigin,
  into: Destination,
  isPublic: boolean,
): { events: LoggedEvent[]; why: string } {
  const { page, record } = origin
  const older = legacyParts(origin, into.readModel.world)
  const text = older ? legacyDocument(older, page) : (page.noteText(record.id) ?? '')
  const isOnlyItsNote = page.document === text && !page.played && !page.character
  const retires = isOnlyItsNote && (isPublic || !page.isKnown) && !page.retired
  const written: LoggedEvent = {
    type: 'pageWritten',
    imported: { ...record, gone: retires ? 'retired' : 'kept' },
    entry: newId(),
    element: page.id,
    ...(retires && { retired: true }),
    ...(text !== page.document && { noteText: text }),
  }
  const events = [written, ...(retires && page.isKnown ? hidePageEvents(into, page) : [])]
  if (retires || page.retired) return { events, why: 'its note is gone, so its page is retired' }
  const why = isOnlyItsNote
    ? 'its note is gone, and its page stays because the table knows it'
    : 'its note is gone, and its page stays because it has more than the note'
  return { events, why }
}
