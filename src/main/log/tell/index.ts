/** From a moment to its entry. It reports what the events say, and decides nothing again. */
import type { Entry } from '../../../shared/log'
import type { EventOf } from '../../engine/events'
import type { State } from '../../engine/state'
import { playersIn } from '../cast'
import { isGmOnly, isPlay, isStarred, kindOf, type LoggedEvent, type Moment } from '../moment'
import { elementOf } from '../world'
import { tellCalledOff, tellRoll } from './rolls'
import * as table from './table'
import { mainText, type Telling, type Told } from './telling'
import { tellDeus, tellInvite, tellProposal } from './tools'

type Teller<Event> = (telling: Telling, event: Event) => Told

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
  sceneSet: (telling, { text }) => ({
    headline: 'A new scene',
    texts: [mainText(telling, 'Scene', text)],
  }),
  noteWritten: (telling, { text }) => ({
    headline: 'A note',
    texts: [mainText(telling, 'Note', text)],
  }),
}

function isUntold({ texts, outcome, parts = [] }: Told): boolean {
  if (outcome === 'amended') return !texts.some(({ field, text }) => field === 'wording' && text)
  return ![{ texts }, ...parts].some((passage) => passage.texts.some(({ text }) => text))
}

export function tell(moment: Moment, today: State, find: Telling['find']): Entry {
  const { before, event } = moment
  const at = { ...before, players: today.players, characters: today.characters }
  const told = (TELLERS[event.type] as Teller<LoggedEvent>)({ moment, at, find }, event)
  return {
    id: moment.id,
    session: moment.session,
    time: new Date(moment.time).toISOString(),
    kind: kindOf(moment),
    players: playersIn(moment),
    headline: told.headline,
    texts: told.texts,
    parts: told.parts ?? [],
    dice: told.dice ?? [],
    outcome: told.outcome ?? null,
    details: told.details ?? [],
    changes: told.changes ?? [],
    element: elementOf(moment),
    untold: isPlay(moment) && isUntold(told),
    starred: isStarred(moment),
    gmOnly: isGmOnly(moment),
  }
}
