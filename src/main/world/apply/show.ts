/** Applies the events that show facts to the table, and those that take them back. */
import { isSameContent, takesFromPlayersAlone } from '../../engine/private/notes'
import type { EventOf, PastEntry } from '../../engine/types'
import type { StoredPage } from '../page/stored-page'
import { originOf } from '../entries'
import { copyFrom, StoredFact } from '../fact'
import { passedOnFact } from './private'

function giveCopies(page: StoredPage, entry: PastEntry, event: EventOf<'revealed'>): void {
  // The table's copy is dated to when it was shown, and never to when the GM wrote it.
  const origin = originOf(entry)
  const revealed = { entry: entry.id, session: entry.session }
  for (const [place, { fact: id, content }] of (event.copies ?? []).entries()) {
    const today = page.fact(id)
    const passed = passedOnFact(page, id, event)
    const own = passed ?? today
    if (!own) continue
    if (today) today.secret = today.marked = false
    // A player may pass on an older wording than another player has, and that player keeps theirs.
    page.privateCopies.takeBack(
      ({ copy }) => copy.id === id && (!passed || isSameContent(copy.fact.content, content)),
    )
    page.hidden.add(id)
    const shown = new StoredFact(id, { ...origin, from: own.origin.from }, false, content, event)
    page.give(
      copyFrom(shown, { source: own.content, isFixed: true, revealed: { ...revealed, place } }),
    )
  }
}

/** Before format 4 the table got the GM's own facts, each with the entry that established it. */
function giveLegacyCopies(page: StoredPage, entry: PastEntry, event: EventOf<'revealed'>): void {
  const { target, facts } = event
  const { standing } = page.facts
  const listed = (target === undefined ? facts : [target])?.flatMap((id) => page.fact(id) ?? [])
  const shown = listed ?? (page.secret ? standing.filter(({ secret }) => !secret) : [])
  if (page.secret && target === undefined && listed) for (const fact of standing) fact.secret = true
  const revealed = { entry: entry.id, session: entry.session }
  for (const [place, fact] of shown.entries()) {
    fact.secret = fact.marked = false
    page.hidden.delete(fact.id)
    page.give(
      copyFrom(fact, { source: fact.content, isFixed: false, revealed: { ...revealed, place } }),
    )
  }
}

export function applyReveal(page: StoredPage, entry: PastEntry, event: EventOf<'revealed'>): void {
  const { target, facts, copies, aliases, tags, name } = event
  const introduces = page.secret && (copies !== undefined || target === undefined)
  if (copies) giveCopies(page, entry, event)
  else giveLegacyCopies(page, entry, event)
  if (introduces) {
    page.introductions.add(entry.id)
    page.names.revealOnly(aliases)
    page.tags.holdBack()
    page.kept ||= facts !== undefined
    page.secret = false
  } else {
    const isBare = (target ?? facts ?? copies ?? tags) === undefined
    page.names.revealMore(aliases ?? (isBare ? page.names.merged : []))
  }
  page.kept ||= copies !== undefined
  page.piecemeal = target !== undefined && (introduces || page.piecemeal)
  page.tags.show(tags)
  if (name !== undefined) page.names.show(name)
  page.shownKind = event.elementKind ?? page.shownKind
  if (!introduces || !copies) return
  page.shownAt = entry.index
  if (page.names.shown === page.names.name && target === undefined) return
  page.shownId = entry.id
  page.ids.push(entry.id)
}

export function applyHide(page: StoredPage, event: EventOf<'hidden'>): void {
  const isNews = !takesFromPlayersAlone(event, page)
  page.privateCopies.takeBackFacts(event.facts)
  if (!isNews) return
  page.kept ||= page.isKnown
  page.takeBack(event.facts)
  page.names.holdBack(event.aliases ?? [])
  page.tags.holdBack(event.tags ?? [])
  if (page.goesWith(event.facts)) page.makeSecret()
}
