/** Recognizes what belongs to a hidden roll, so that none of it reaches the table. */
import type { GameEvent, LogIndex, Open, PastEntry, State } from '../types'

export type Entries = Pick<LogIndex, 'entry' | 'hides'>

/** A hidden roll is never part of a Group Challenge, so it is the only roll there. */
export function hasHiddenRoll({ rolls }: Open): boolean {
  return rolls[0]?.hidden ?? false
}

/** A hidden roll is open with no tool on top of it, so any dice thrown now belong to it. */
export function isHiddenRollOnTop(state: State): boolean {
  return hasHiddenRoll(state) && !state.tool
}

/** The entry is a d8 roll or another game's roll, and was played in this file. */
export function isRollEntry({ event }: PastEntry): boolean {
  return event.type === 'rollSettled' || event.type === 'outsideRolled'
}

export function isHiddenRoll(past: PastEntry | undefined): boolean {
  if (!past || !isRollEntry(past)) return false
  const flag = past.overlays?.findLast((each) => each.type === 'entryFlagged' && 'gmOnly' in each)
  return (flag?.type === 'entryFlagged' ? flag.gmOnly : undefined) ?? 'hidden' in past.event
}

/** Returns the same array if nothing is hidden, because callers cache by identity. */
function withoutHidden<T>(all: T[], isHidden: (each: T) => unknown): T[] {
  return all.some(isHidden) ? all.filter((each) => !isHidden(each)) : all
}

/** The state as the players know it: without hidden rolls, threads and set-ups. */
export function withoutHiddenRolls(state: State): State {
  const setUps = withoutHidden(state.setUps, ({ hidden }) => hidden)
  const threads = withoutHidden(state.threads, ({ open }) => hasHiddenRoll(open))
  if (hasHiddenRoll(state)) return { ...state, setUps, threads, rolls: [], assists: [] }
  return setUps === state.setUps && threads === state.threads
    ? state
    : { ...state, setUps, threads }
}

/** A hidden roll, or the discarding of a hidden set-up. */
function isHiddenEntry(id: string, log: Entries): boolean {
  const past = log.entry(id)
  return past?.event.type === 'setUpDiscarded' ? log.hides(past) : isHiddenRoll(past)
}

/** Such an event is kept from the table, though it may still change a count. */
export function isPartOfHiddenRoll(before: State, event: GameEvent, log: Entries): boolean {
  switch (event.type) {
    case 'rollOpened':
    case 'rollSettled':
    case 'outsideRolled':
      return event.hidden ?? false
    case 'rollChanged':
    case 'rollReassigned':
    case 'rollRuled':
    case 'rollCancelled':
    case 'pressureSet':
    case 'assistPromised':
    case 'assistWithdrawn':
    case 'assisterChanged':
      return hasHiddenRoll(before)
    case 'facesEntered':
    case 'facesChanged':
    case 'described':
    case 'threadSetAside':
      return isHiddenRollOnTop(before)
    case 'narrated':
      return hasHiddenRoll(before) && before.tool?.id !== event.activity
    case 'threadResumed':
    case 'threadDropped':
      return before.threads.some(({ id, open }) => id === event.thread && hasHiddenRoll(open))
    case 'setUpDiscarded':
      return event.changes.some((change) => 'setUp' in change && change.setUp.hidden)
    case 'characterAdded':
      return event.character.secret ?? false
    case 'characterEdited': {
      const { id, secret = false } = event.character
      return secret && before.characters.some((each) => each.id === id && each.secret)
    }
    case 'entryFlagged':
      return event.gmOnly === undefined && isHiddenEntry(event.of, log)
    case 'entryEdited':
    case 'entryStruck':
    case 'rollAmended':
    case 'outsideReassigned':
      return isHiddenEntry(event.of ?? '', log)
    default:
      return false
  }
}
