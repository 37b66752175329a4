/** Applies the GM's edits to a page. They change nothing that the table has. */
import type { Content, EventOf, PastEntry, WrittenFact } from '../../engine/types'
import type { StoredPage } from '../page/stored-page'
import { markdownContent } from '../document'
import { originOf } from '../entries'
import { OwnFact } from '../fact'

function contentAfter({ text, splice, links }: WrittenFact, old?: Content): Content {
  const was = old?.text ?? ''
  const spliced = splice && was.slice(0, splice[0]) + splice[2] + was.slice(splice[1])
  return markdownContent(text ?? spliced ?? was, links ?? old?.links)
}

function writeFacts(page: StoredPage, entry: PastEntry, event: EventOf<'pageWritten'>): void {
  const origin = originOf(entry)
  page.facts.remove((event.removed ?? []).map((id) => ({ id })))
  for (const written of event.facts ?? []) {
    const { id, after, gap, text, splice, links } = written
    const old = page.facts.ever(id)
    const isReworded = (text ?? splice ?? links) !== undefined
    if (!old && text === undefined) continue
    let fact = old as OwnFact
    if (isReworded) {
      const content = contentAfter(written, old?.content)
      fact = new OwnFact(id, old?.origin ?? origin, false, content, event)
      fact.written = true
      // A whole new text loses the mark, since the text itself says whether it is GM only.
      fact.secret = fact.marked = text === undefined && old?.marked === true
    }
    fact.gap = gap
    if (after === undefined && page.fact(id)) page.facts.replace(fact)
    else page.facts.put(fact, after)
  }
}

export function applyWrite(
  page: StoredPage,
  entry: PastEntry,
  event: EventOf<'pageWritten'>,
): void {
  const { name, aliases, tags, imported } = event
  page.secret ||= page.entries.length === 1
  page.written = true
  if (page.secret && name !== undefined) page.names.former.push(page.names.name)
  if ((name ?? aliases) !== undefined) page.names.write(name, aliases, !page.secret)
  if (tags) page.tags.write(tags)
  page.kind = event.elementKind ?? page.kind
  page.retired = event.retired ?? page.retired
  page.end = event.end ?? page.end
  page.heldPictures = event.heldPictures ?? page.heldPictures
  writeFacts(page, entry, event)
  if (!imported) return
  page.notes.set(imported.id, imported)
  page.noteTexts.set(imported.id, event.noteText ?? page.document)
}
