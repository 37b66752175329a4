/** From a record to its entry. It reports what the events say, and decides nothing again. */
import type { Entry } from '../../shared/log'
import { canStrike, costOf } from '../engine/corrections/strike'
import { replacing } from '../engine/state'
import type { LoggedEvent, LogIndex, State } from '../engine/types'
import { playersIn } from './cast'
import { tellSettling, tellUnsettled } from './changes'
import type { EntryContent, EntryContext, Tellers } from './context'
import { procedureTellers } from './procedures'
import { tellCalledOff } from './procedures/challenge'
import { sentence } from './prose'
import { isPinned, isPlay, isQuiet, isStarred, kindOf, type LogRecord } from './record'
import { tableTellers } from './table'
import type { Element } from './world/element'
import { worldTellers } from './world/entries'
import { wordingOf } from './world/facts'
import { calledIn } from './world/told'

const TELLERS: Tellers<LoggedEvent['type']> = {
  ...procedureTellers,
  ...tableTellers,
  ...worldTellers,
  threadDropped: tellCalledOff,
}

function isUntold({ texts, outcome, parts = [] }: EntryContent): boolean {
  if (outcome === 'amended') return !texts.some(({ field, text }) => field === 'wording' && text)
  return ![{ texts }, ...parts].some((passage) => passage.texts.some(({ text }) => text))
}

export function tell(
  record: LogRecord,
  today: State,
  log: LogIndex,
  element?: Element,
  zone?: string,
): Entry {
  const { before, event, overlays } = record
  const at = replacing(before, { players: today.players, characters: today.characters })
  const teller = TELLERS[event.type] as (context: EntryContext, event: LoggedEvent) => EntryContent
  const elementName = (): string => calledIn(record, element)
  const told = teller({ record, at, today, log, element, elementName }, event)
  const strike = overlays?.find((each) => each.type === 'entryStruck')
  const struck = strike
    ? [
        'Struck: it never happened.',
        sentence(strike.text.trim()),
        ...tellSettling(at, strike.changes),
        ...tellUnsettled(at, costOf(record), strike.changes),
      ]
    : []
  return {
    id: record.id,
    session: record.session,
    time: new Date(record.time).toISOString(),
    zone,
    kind: kindOf(record),
    players: playersIn(record),
    headline: told.headline,
    texts: told.texts,
    parts: told.parts ?? [],
    dice: told.dice ?? [],
    outcome: told.outcome ?? null,
    details: [...(told.details ?? []), ...struck.filter(Boolean)],
    changes: told.changes ?? [],
    element: element?.id ?? null,
    fact: wordingOf(record),
    untold: !strike && isPlay(record) && isUntold(told),
    starred: isStarred(record),
    gmOnly: log.hides(record),
    pinned: isPinned(record),
    quiet: isQuiet(record),
    struck: strike !== undefined,
    correctable: !strike && canStrike(record),
  }
}
