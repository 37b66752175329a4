/** Turns a record into a readable entry. It reports what the events say, and applies no rules. */
import type { Entry } from '../../../shared/log'
import { sentence } from '../../../shared/text/prose'
import { unpackEntry } from '../../engine/past-entries'
import { canStrike, costOf } from '../../engine/corrections/strike'
import { updateState } from '../../engine/state'
import type { LoggedEvent, LogIndex, PastEntry, State } from '../../engine/types'
import { describeCredit } from '../../world/credit'
import { creditOf, isFact, wordingOf } from '../../world/entries'
import type { Page } from '../../world/page'
import { carriedDescribers } from './carried'
import { playersIn } from '../participants'
import { describeSettlement, describeUnrefunded } from './changes'
import { privateDescribers, recipientsOf } from './private'
import type { EntryContent, EntryContext, Describers } from './context'
import { clockAndConditionDescribers } from './clocks-and-conditions'
import { outsideDescribers } from './outside-roll'
import { procedureDescribers } from '../procedures'
import { describeCalledOff } from '../procedures/challenge'
import { edgeOf, isPinned, isPlay, isQuiet, isStarred, kindOf, type LogRecord } from '../record'
import { bookkeepingDescribers } from './bookkeeping'
import { pageNameIn, worldDescribers } from './pages'

const DESCRIBERS: Describers<LoggedEvent['type']> = {
  ...procedureDescribers,
  ...bookkeepingDescribers,
  ...worldDescribers,
  ...privateDescribers,
  ...carriedDescribers,
  ...clockAndConditionDescribers,
  ...outsideDescribers,
  threadDropped: describeCalledOff,
}

function isUntold({ texts, outcome, parts = [] }: EntryContent): boolean {
  if (outcome === 'amended') return !texts.some(({ field, text }) => field === 'wording' && text)
  return ![{ texts }, ...parts].some((passage) => passage.texts.some(({ text }) => text))
}

function contentOf(context: EntryContext): EntryContent {
  const { event } = context.record
  const describe = DESCRIBERS[event.type] as (
    context: EntryContext,
    event: LoggedEvent,
  ) => EntryContent
  return describe(context, event)
}

function contextFor(
  record: PastEntry,
  today: State,
  log: EntryContext['log'],
  page?: Page,
): EntryContext {
  const past = unpackEntry(record)
  const at = updateState(past.before, { players: today.players, characters: today.characters })
  return { record: past, at, today, log, page, pageName: () => pageNameIn(record, page, log) }
}

/** The entry's text fields, the main one first. They do not depend on its page. */
export function textFieldsOf(record: PastEntry, log: EntryContext['log']): string[] {
  const content = contentOf(contextFor(record, record.before, log))
  return [content, ...(content.parts ?? [])].flatMap(({ texts }) => texts.map(({ field }) => field))
}

/** What an entry needs to know of the rest of the log. */
export interface LogLookup extends Pick<LogIndex, 'entry' | 'shiftedBy' | 'shiftOf' | 'hides'> {
  pageAbout(record: PastEntry): Page | undefined
  /** The session and the time that the entry is listed with. */
  placeOf(record: PastEntry): Pick<PastEntry, 'index' | 'session' | 'time'>
  zoneOf(session: number): string | undefined
  /** The entry that covers this one in the story. */
  within(record: PastEntry): string | undefined
}

/** `log` looks up the other entries that this one quotes. */
export function describeEntry(
  record: LogRecord,
  today: State,
  lookup: LogLookup,
  log: EntryContext['log'] = lookup,
): Entry {
  const { session, time } = lookup.placeOf(record)
  const context = contextFor(record, today, log, lookup.pageAbout(record))
  const { record: past, at, page } = context
  const { event, overlays } = past
  const content = contentOf(context)
  const strike = overlays?.find((each) => each.type === 'entryStruck')
  const struck = strike
    ? [
        'Struck: it never happened.',
        sentence(strike.text.trim()),
        ...describeSettlement(at, strike.changes),
        ...describeUnrefunded(at, costOf(record), strike.changes),
      ]
    : []
  return {
    id: record.id,
    session,
    time: new Date(time).toISOString(),
    zone: lookup.zoneOf(session),
    kind: kindOf(record),
    players: playersIn(record),
    headline: content.headline,
    texts: content.texts,
    parts: content.parts ?? [],
    dice: content.dice ?? [],
    outcome: content.outcome ?? null,
    details: [...(content.details ?? []), ...struck.filter(Boolean)],
    changes: content.changes ?? [],
    roll: content.roll,
    element: page?.id ?? null,
    fact: wordingOf(record),
    facts: content.facts ?? (isFact(past) ? [record.id] : []),
    credit:
      content.credit ?? describeCredit((event.type !== 'revealed' && creditOf(past)) || '', today),
    edge: edgeOf(record),
    within: lookup.within(record),
    outside: content.outside,
    outsideRoll: content.outsideRoll,
    filled: content.filled,
    condition: content.condition,
    markdown: content.markdown,
    untold: !strike && isPlay(record) && isUntold(content),
    starred: isStarred(record),
    gmOnly: lookup.hides(record),
    to: recipientsOf(record),
    pinned: isPinned(record),
    quiet: isQuiet(record),
    struck: strike !== undefined,
    correctable: !strike && canStrike(record),
  }
}
