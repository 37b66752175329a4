/** From a record to its entry. It reports what the events say, and decides nothing again. */
import type { Entry } from '../../../shared/log'
import type { EventOf } from '../../engine/events'
import type { State } from '../../engine/state'
import { playersIn } from '../cast'
import { isGmOnly, isPlay, isStarred, kindOf, type LoggedEvent, type LogRecord } from '../record'
import { elementOf } from '../world'
import { tellCalledOff, tellRoll } from './rolls'
import * as table from './table'
import { mainText, type EntryContext, type EntryContent } from './context'
import { tellDeus, tellInvite, tellProposal } from './tools'

type Teller<Event> = (context: EntryContext, event: Event) => EntryContent

const TELLERS: { [Type in LoggedEvent['type']]: Teller<EventOf<Type>> } = {
  proposalSettled: tellProposal,
  inviteSettled: tellInvite,
  deusSettled: tellDeus,
  rollSettled: tellRoll,
  challengeCancelled: tellCalledOff,
  rulesSet: table.tellRules,
  sessionStarted: table.tellStart,
  sessionEnded: table.tellEnd,
  presenceSet: table.tellPresence,
  poolAdjusted: table.tellAdjustment,
  tensionChanged: table.tellTension,
  marksCleared: table.tellMarks,
  setUpDiscarded: table.tellDiscard,
  elementEdited: table.tellElementEdit,
  sceneSet: (context, { text }) => ({
    headline: 'A new scene',
    texts: [mainText(context, 'Scene', text)],
  }),
  noteWritten: (context, { text }) => ({
    headline: 'A note',
    texts: [mainText(context, 'Note', text)],
  }),
}

function isUntold({ texts, outcome, parts = [] }: EntryContent): boolean {
  if (outcome === 'amended') return !texts.some(({ field, text }) => field === 'wording' && text)
  return ![{ texts }, ...parts].some((passage) => passage.texts.some(({ text }) => text))
}

export function tell(record: LogRecord, today: State, find: EntryContext['find']): Entry {
  const { before, event } = record
  const at = { ...before, players: today.players, characters: today.characters }
  const told = (TELLERS[event.type] as Teller<LoggedEvent>)({ record, at, find }, event)
  return {
    id: record.id,
    session: record.session,
    time: new Date(record.time).toISOString(),
    kind: kindOf(record),
    players: playersIn(record),
    headline: told.headline,
    texts: told.texts,
    parts: told.parts ?? [],
    dice: told.dice ?? [],
    outcome: told.outcome ?? null,
    details: told.details ?? [],
    changes: told.changes ?? [],
    element: elementOf(record),
    untold: isPlay(record) && isUntold(told),
    starred: isStarred(record),
    gmOnly: isGmOnly(record),
  }
}
