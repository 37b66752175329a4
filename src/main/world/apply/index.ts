/** Applies each entry of the log to its page. */
import { isStruck } from '../../engine/past-entries'
import type { Content, EventOf, PastEntry } from '../../engine/types'
import { restoreFact, restorePage } from './carried'
import type { StoredPage } from '../page/stored-page'
import {
  characterOf,
  isFact,
  isPlayed,
  initialContent,
  originOf,
  rewords,
  subjectIn,
} from '../entries'
import { copyFrom, OwnFact, StoredFact } from '../fact'
import { applyPrivateShow, restorePrivateCopies } from './private'
import { applyHide, applyReveal } from './show'
import { applyWrite } from './write'
import { restatedBy } from './format-2'

export function applyEntry(page: StoredPage, entry: PastEntry): void {
  const { event } = entry
  page.entries.push(entry)
  page.version++
  page.played ||= isPlayed(entry)
  switch (event.type) {
    case 'pageWritten':
      return applyWrite(page, entry, event)
    case 'revealed':
      return applyReveal(page, entry, event)
    case 'confided':
      return applyPrivateShow(page, entry, event)
    case 'hidden':
      return applyHide(page, event)
    case 'factEdited':
      return editFact(page, event)
    case 'pageCarried':
      restorePrivateCopies(page, entry, event)
      return restorePage(page, event)
    case 'entryCarried':
      return restoreFact(page, entry, event)
  }
  applyMetadata(page, entry)
  const secret = event.type === 'factEstablished' && event.secret && !event.isNew
  // An entry that makes a character's page, or imports a note, would give away that a secret was
  // written.
  const givesSecretAway = event.type === 'elementEdited' && (event.character ?? event.imported)
  if (page.secret || secret || givesSecretAway) page.hidden.add(entry.id)
  if (isFact(entry) && !isStruck(entry)) addFact(page, entry, secret)
}

function applyMetadata(page: StoredPage, entry: PastEntry): void {
  const { event } = entry
  const own = event.type === 'elementEdited' || event.type === 'factEstablished' ? event : null
  // A page keeps the kind and name from its first entry, even if that entry is struck.
  if (!own && isStruck(entry) && page.entries.length > 1) return
  const filing = own ?? subjectIn(entry)
  const kind = !own && characterOf(entry) ? 'character' : filing?.elementKind
  if (kind) page.kind = page.shownKind = kind
  if (page.secret && filing?.name !== undefined) page.names.former.push(page.names.name)
  const unsaid = own?.type === 'elementEdited' ? own.unsaid : undefined
  if ((filing?.name ?? own?.aliases) !== undefined) {
    page.names.set(filing?.name, own?.aliases, unsaid?.aliases)
  }
  if (own?.tags) page.tags.set(own.tags, unsaid?.tags)
  if (own?.type === 'elementEdited') {
    page.retired = own.retired ?? page.retired
    page.autoLink = own.autoLink ?? page.autoLink
    if (own.shownAs !== undefined) page.names.choose(own.shownAs)
    if (own.imported) page.notes.set(own.imported.id, own.imported)
    page.kept ||= own.imported !== undefined && !own.character && page.entries.length === 1
  }
  if (!own?.secret || (own.type === 'factEstablished' && !own.isNew)) return
  page.privateCopies.takeBack(() => true)
  page.makeSecret()
}

/**
 * Removes the facts that a rewording replaces. Pictures, and facts that the GM has not shown, stay.
 */
function reword(page: StoredPage, { event }: PastEntry): void {
  const isOwn = !('wording' in event) || 'rewordsAll' in event
  const isReplaced = (fact: OwnFact): boolean => {
    if (fact.secret || fact.content.pictures || !(isOwn || fact.played)) return false
    return page.secret ? !fact.written : page.copy(fact.id) !== undefined
  }
  page.facts.remove(page.facts.standing.filter(isReplaced))
  page.copies.remove(page.copies.standing.filter(({ fact }) => fact.pictures.length === 0))
}

function addFact(page: StoredPage, entry: PastEntry, secret: boolean): void {
  const { id, event } = entry
  const origin = originOf(entry)
  const content = initialContent(entry)
  const fact = new OwnFact(id, origin, isPlayed(entry), content, event)
  fact.secret = fact.marked = secret
  // A rewording with no text yet leaves the old wording in place.
  if (rewords(entry) && (content.text !== '' || event.type === 'elementEdited')) {
    page.wordings.push(id)
    reword(page, entry)
  } else {
    const restated = restatedBy(entry, fact, page.facts.standing)
    page.facts.remove(restated)
    page.copies.remove(restated)
  }
  const { after, copy }: { after?: string | null; copy?: Content } =
    event.type === 'factEstablished' ? event : {}
  page.facts.put(fact, after)
  if (page.hidden.has(id)) return
  const shownFact = copy ? new StoredFact(id, origin, false, copy, event) : fact
  const given = copyFrom(shownFact, { source: content, isFixed: copy !== undefined })
  page.copies.put(given, after === undefined ? undefined : page.shownAbove(id))
}

function editFact(page: StoredPage, event: EventOf<'factEdited'>): void {
  const { of: id, secret, after, removed, rewritten, copy } = event
  page.hidden.add(event.entry)
  const fact = page.fact(id)
  if (secret || removed) {
    if (fact ?? page.copy(id)) page.kept ||= page.secret || page.isKnown
    page.takeBack([id])
  }
  if (secret || removed || copy) page.privateCopies.takeBackFacts([id])
  if (!fact) return
  if (secret !== undefined) fact.secret = fact.marked = secret
  if (removed) return page.facts.remove([fact])
  if (rewritten) page.facts.replace(fact.reworded(rewritten, event))
  const old = page.copy(id)
  if (old && rewritten && copy) {
    const shownFact = new StoredFact(id, old.origin, false, copy, event)
    page.copies.replace(
      copyFrom(shownFact, { source: rewritten, isFixed: true, revealed: old.revealed }),
    )
  }
  if (after === undefined) return
  page.facts.put(page.fact(id) as OwnFact, after)
  const moved = page.copy(id)
  if (moved) page.copies.put(moved, page.shownAbove(id))
}

/** When a secret page is merged into a known one, its facts and names stay secret. */
export function mergePages(from: StoredPage, into: StoredPage, entry: PastEntry): void {
  const staysSecret = from.secret && !into.secret
  if (staysSecret) {
    for (const fact of from.facts.standing) fact.secret = fact.marked = true
    into.hidden.add(entry.id)
  } else {
    if (into.kind === 'other') into.kind = from.kind
    if (into.shownKind === 'other') into.shownKind = from.shownKind
  }
  into.names.absorb(from.names, staysSecret)
  into.tags.add(from.tags.own, staysSecret ? from.tags.own : from.tags.heldBack)
  into.piecemeal &&= from.piecemeal || staysSecret
  into.played ||= from.played
  into.kept ||= from.kept && !staysSecret
  into.written ||= from.written
  into.character ??= from.character
  into.heldPictures = [...into.heldPictures, ...from.heldPictures]
  for (const [id, note] of from.notes) into.notes.set(id, note)
  for (const [id, text] of from.noteTexts) into.noteTexts.set(id, text)
  for (const id of from.introductions) into.introductions.add(id)
  for (const id of from.ids) into.ids.push(id)
  if (from.isKnown)
    for (const id of [from.shownId, ...from.mergedShownIds]) into.mergedShownIds.push(id)
  for (const each of from.entries) into.entries.push(each)
  for (const id of from.wordings) into.wordings.push(id)
  for (const id of from.hidden) into.hidden.add(id)
  // A heading can make the text below it GM only, so two documents are never interleaved.
  into.facts.absorb(from.facts, into.written)
  into.copies.absorb(from.copies, false)
  into.privateCopies.absorb(from.privateCopies, from.secret ? from.id : undefined)
}

/** Moves a fact to another page. A fact that was secret stays secret. */
export function moveFact(id: string, from: StoredPage, to: StoredPage, move: PastEntry): void {
  if (from === to) return
  from.entries.push(move)
  from.version++
  const fact = from.fact(id)
  const copy = from.copy(id)
  if (!fact) return
  const wasHidden = from.hidden.has(id)
  from.kept ||= from.secret || from.isKnown
  from.facts.erase([id])
  from.copies.erase([id])
  from.privateCopies.takeBackFacts([id])
  from.hidden.delete(id)
  to.entries.push(...from.entries.filter((each) => each.id === id))
  from.entries = from.entries.filter((each) => each.id !== id)
  if (!copy && !to.secret && !fact.written) fact.secret = fact.marked = true
  if (wasHidden || !copy || to.secret) to.hidden.add(id)
  to.played ||= fact.played
  to.facts.put(fact)
  if (copy && !to.secret) to.copies.put(copy)
}
