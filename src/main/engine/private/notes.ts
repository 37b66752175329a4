/** Recognizes private notes and whispers in the log, and takes them back. */
import { refuse, type Refusal } from '../../../shared/result'
import { findPlayer, unlessRetired } from '../lookup'
import { isStruck, unpackEntry } from '../past-entries'
import type { Content, PageInfo, EventOf, GameEvent, LogIndex, PastEntry, State } from '../types'

export function isSameContent(a: Content, b: Content): boolean {
  return JSON.stringify(a) === JSON.stringify(b)
}

/** The note, if it was written for some players or whispered by one. */
export function privateNote(past: PastEntry): EventOf<'noteWritten'> | undefined {
  const { event } = unpackEntry(past)
  return event.type === 'noteWritten' && event.to ? event : undefined
}

/** The player whose whisper this is, if it is one. */
export function whispererOf(event: GameEvent | undefined): string | undefined {
  return event?.type === 'noteWritten' && event.to ? event.by : undefined
}

/** The players who have this private note: none, once it is hidden, shown to all or struck. */
export function holdersOf(past: PastEntry): string[] {
  const isOver = past.overlays?.some((each) => each.type === 'entryFlagged' && 'gmOnly' in each)
  return (!isOver && !isStruck(past) && privateNote(past)?.to) || []
}

/** A whisper waits until the GM unpins it. */
export function isWaiting(past: PastEntry): boolean {
  if (!privateNote(past)?.by || holdersOf(past).length === 0) return false
  const flag = unpackEntry(past).overlays?.findLast((each) => 'pinned' in each)
  return flag?.type !== 'entryFlagged' || flag.pinned === true
}

/** The players to whom this event of the GM's sends something privately. */
export function recipientsOf(event: GameEvent): string[] {
  const isSent = event.type === 'confided' || (event.type === 'noteWritten' && !event.by)
  return (isSent && event.to) || []
}

/** Whether an event concerns only some players, and so is kept from the table. */
export function isPrivate(event: GameEvent, log: LogIndex): boolean {
  if (event.type === 'confided' || event.type === 'noteWritten') return event.to !== undefined
  if (event.type === 'hidden') return takesFromPlayersAlone(event, log.page(event.element))
  const past = 'of' in event ? log.entry(event.of ?? '') : undefined
  if (!past || (!privateNote(past) && past.event.type !== 'confided')) return false
  return log.hides(past) && !(event.type === 'entryFlagged' && event.gmOnly === false)
}

export function takesFromPlayersAlone(event: EventOf<'hidden'>, page?: PageInfo): boolean {
  const isTheirs = (id: string): boolean =>
    Boolean(page?.privateCopies.of(id).length) && !page?.copies.ever(id)
  return (event.aliases ?? event.tags) === undefined && event.facts.every(isTheirs)
}

export function copiesOfNote(log: LogIndex, note: string): PastEntry[] {
  return log.privateNotes.filter((each) => privateNote(each)?.from === note)
}

/** Hides the players' private copies of a note, for when it is hidden or shown to all. */
export function hideCopiesOfNote(log: LogIndex, note: string): GameEvent[] {
  return copiesOfNote(log, note)
    .filter((each) => holdersOf(each).length > 0)
    .map(({ id }) => ({ type: 'entryFlagged', of: id, gmOnly: true }))
}

/** A note that is taken back from its players is pinned to the GM's pad. */
export function returnToPad(log: LogIndex, past: PastEntry): GameEvent[] {
  const note = privateNote(past)
  if (!note || note.by || holdersOf(past).length === 0) return []
  const original = log.entry(note.from ?? '')
  const isOnPad = original && log.hides(original) && !privateNote(original) && !isStruck(original)
  return [{ type: 'entryFlagged', of: isOnPad ? original.id : past.id, pinned: true }]
}

export function playersRefusal(state: State, to: string[]): Refusal | null {
  const twice = to.find((each, at) => to.indexOf(each) < at)
  if (twice) return refuse('listed-twice', `“${twice}” is in “to” twice.`)
  return to.map((id) => unlessRetired(findPlayer(state, id))).find((found) => !found.ok) ?? null
}
