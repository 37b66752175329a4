/**
 * What each audience is given of an event. The tables below cover every event type, so a new type
 * does not compile until it has a rule. The rules run when the log is read, because a later hide or
 * show changes what the table has of earlier entries.
 */
import { isStruck, unpackEntry } from '../../engine/past-entries'
import { isHiddenRoll } from '../../engine/hidden-rolls/visibility'
import { isSecret } from '../../engine/lookup'
import { omitUndefined } from '../../engine/immutable'
import type {
  EventOf,
  LoggedEvent,
  LogIndex,
  Overlay,
  PackedEvent,
  PastEntry,
} from '../../engine/types'
import type { StoredPage } from '../../world/page/stored-page'
import { isFact, isOwnText, shownContent, subjectIn } from '../../world/entries'
import type { World } from '../../world/world'
import type { SecretEntries } from './secret-entries'
import { isGmOnly } from '../record'
import { stateFor } from './state'

export type Audience = 'gm' | 'table'

/** The GM's complete, current knowledge, which the rules consult. */
export interface ProjectionContext extends Pick<LogIndex, 'entry' | 'hides'> {
  world: World
  secretEntries: SecretEntries
}

type Rule<Event> = (event: Event, record: PastEntry, context: ProjectionContext) => Event | null

const whole = <Event>(event: Event): Event => event
const nothing = (): null => null

/** A hidden roll that has been shown since is given as if it had been rolled in the open. */
function unlessHidden<Event extends { hidden?: true }>(
  event: Event,
  record: PastEntry,
): Event | null {
  if (isHiddenRoll(record)) return null
  return event.hidden ? omitUndefined({ ...event, hidden: undefined }) : event
}

/** Wraps a rule for an entry about a page. The table gets nothing if the entry was hidden. */
function onPage<Event>(
  rule: (event: Event, page: StoredPage, record: PastEntry) => Event | null,
): Rule<Event> {
  return (event, record, { world }) => {
    const page = world.of(record)
    return page && !page.hidden.has(record.id) ? rule(event, page, record) : null
  }
}

const revealedOnPage = onPage<EventOf<'revealed'>>((event, page) => {
  const { type, entry, target, character, imported, by } = event
  if (!page.isKnown) return null
  const facts = page.copiesShownBy(entry).map(({ id }) => id)
  const aliases = event.aliases?.filter((each) => page.names.isShown(each))
  const tags = event.tags?.filter((each) => page.tags.isShown(each))
  const name = event.name === undefined ? undefined : page.names.shown
  const listed = [
    target ?? [],
    event.facts ?? [],
    event.copies ?? [],
    event.aliases ?? [],
    event.tags ?? [],
  ]
  const isAllTakenBack =
    listed.some(({ length }) => length > 0) &&
    [facts, aliases ?? [], tags ?? []].flat().length === 0
  if (isAllTakenBack && name === undefined && !page.introductions.has(entry)) return null
  const copies = event.copies && []
  return {
    type,
    entry,
    element: page.shownId,
    facts,
    ...omitUndefined({ character, aliases, tags, name, copies, imported, by }),
  }
})

type Carried = EventOf<'entryCarried'>

function withoutContent({ fact }: Carried): Carried['fact'] {
  return fact && { ...fact, text: '', altered: undefined, links: undefined, copy: undefined }
}

const carriedTextOnPage = onPage<Carried>((event, page) => {
  const { type, entry, told, revealed, ended } = event
  // Its text was finished when it was copied, so hiding any of its facts hides the whole entry.
  if (!told || told.facts.some((id) => !page.copies.ever(id) && page.hidden.has(id))) return null
  const fact = withoutContent(event)
  return {
    type,
    entry,
    element: page.shownId,
    told,
    ...omitUndefined({ fact, revealed, ended }),
  }
})

/** A copied entry follows the rule of the event inside it. `overlaysFor` supplies its text. */
const carried: Rule<Carried> = (event, record, context) => {
  const { type, entry, packed, revealed } = event
  const page = context.world.of(record)
  if (!packed) {
    if (!page) return isGmOnly(record) ? null : event
    return page.isKnown ? carriedTextOnPage(event, record, context) : null
  }
  const theirs = eventFor('table', unpackEntry(record), context) as PackedEvent | null
  const rest = omitUndefined({ element: page?.shownId, fact: withoutContent(event), revealed })
  return (
    theirs && {
      type,
      entry,
      packed: { ...packed, event: theirs, overlays: [], texts: {} },
      ...rest,
    }
  )
}

const ENTRIES: { [Type in LoggedEvent['type']]: Rule<EventOf<Type>> } = {
  // What the whole table saw happen.
  rulesSet: whole,
  sessionStarted: whole,
  sessionEnded: whole,
  presenceSet: whole,
  playerRemoved: whole,
  poolAdjusted: whole,
  tensionChanged: whole,
  challengeCancelled: whole,
  threadDropped: whole,
  deusSettled: whole,
  proposalSettled: whole,
  inviteSettled: whole,

  rollSettled: unlessHidden,
  outsideRolled: unlessHidden,
  setUpDiscarded(event, _, context) {
    const [setUp] = event.changes.flatMap((change) => ('setUp' in change ? change.setUp : []))
    const made = setUp?.hidden && context.entry(setUp.id)
    return setUp?.hidden && (!made || context.hides(made)) ? null : event
  },
  marksCleared(event, { before }) {
    // A secret character gets marks by assisting a hidden roll.
    const changes = event.changes.filter(
      (change) => change.kind !== 'mark' || !isSecret(before, change.character),
    )
    return changes.length > 0 ? { ...event, changes } : null
  },
  volumeOpened: ({ type, entry, state, zone }) => ({
    type,
    entry,
    state: stateFor('table', state),
    zone,
  }),
  noteWritten({ type, entry, text, gmOnly, after, to, by }, record) {
    // The table is not told who got the note privately, or who whispered it.
    const note = { type, entry, text, gmOnly, ...omitUndefined({ after, by: to ? undefined : by }) }
    return isGmOnly(record) ? null : note
  },
  sceneSet({ type, entry, text, after, page: id = '' }, _, { world }) {
    const page = world.get(id)
    return { type, entry, text, after, page: page?.isKnown ? page.shownId : undefined }
  },
  clockTicked: (event, record, { secretEntries }) => (secretEntries.hides(record) ? null : event),
  conditionChanged: (event, record, { secretEntries }) =>
    secretEntries.hides(record) ? null : event,

  pageWritten: nothing,
  hidden: nothing,
  confided: nothing,
  factEdited: nothing,
  pageCarried: nothing,
  // The fact's text comes from the table's copy, which `overlaysFor` adds.
  factEstablished: onPage(({ type, entry, isNew, elementKind, by, imported }, page) => ({
    type,
    entry,
    element: page.shownId,
    isNew,
    elementKind,
    secret: false,
    text: '',
    by,
    imported: imported && 'notes',
  })),
  elementEdited: onPage((event, page) => {
    const { type, entry, text, elementKind, retired, carried } = event
    if (carried && !page.isKnown) return null
    const name =
      (event.name ?? event.aliases ?? event.shownAs) === undefined ? undefined : page.names.shown
    return {
      type,
      entry,
      element: page.shownId,
      text: text && '',
      elementKind,
      retired,
      carried,
      name,
    }
  }),
  elementsMerged: onPage(({ type, entry }, { shownId }) => ({
    type,
    entry,
    element: shownId,
    from: shownId,
  })),
  revealed(event, record, context) {
    if (event.element !== undefined) return revealedOnPage(event, record, context)
    const note = context.entry(event.target ?? '')
    return note && (context.hides(note) || isStruck(note)) ? null : event
  },
  entryCarried: carried,
}

/** The event that makes this entry for that audience, or null if they have no such entry. */
export function eventFor(
  audience: Audience,
  record: PastEntry,
  context: ProjectionContext,
): LoggedEvent | null {
  const { event } = record
  return audience === 'gm'
    ? event
    : (ENTRIES[event.type] as Rule<LoggedEvent>)(event, record, context)
}

const OVERLAYS: {
  [Type in Overlay['type']]: (overlay: EventOf<Type>, record: PastEntry) => Overlay | null
} = {
  entryFlagged: whole,
  entryStruck: whole,
  rollAmended: whole,
  proposalAmended: whole,
  deusAmended: whole,
  outsideReassigned: whole,
  entryEdited: (edit, record) =>
    edit.field === 'text' && isFact(record) && isOwnText(record) ? null : edit,
  factEdited: nothing,
}

/** A Proposal or an Invite whose fact was removed keeps its cost, but loses all its text. */
function withoutWords({ id: of, before }: PastEntry, overlays: Overlay[]): Overlay[] {
  const counters = before.players.map(({ id }) => `counter:${id}`)
  const emptied = ['text', 'answer', 'suggestion', ...counters].map((field): Overlay => ({
    type: 'entryEdited',
    of,
    field,
    text: '',
  }))
  const noWording: Overlay = { type: 'entryEdited', of, field: 'wording', text: '' }
  return [noWording, ...overlays.filter(({ type }) => type !== 'entryEdited'), ...emptied]
}

/** The later edits to an entry, as the table may see them. */
export function overlaysFor(past: PastEntry, { world }: ProjectionContext): Overlay[] | null {
  const record = unpackEntry(past)
  const rule = (overlay: Overlay): Overlay | null =>
    (OVERLAYS[overlay.type] as (overlay: Overlay, record: PastEntry) => Overlay | null)(
      overlay,
      record,
    )
  const overlays = record.overlays?.flatMap((each) => rule(each) ?? []) ?? null
  const page = isFact(record) ? world.of(record) : undefined
  if (!page) return overlays
  const { id } = record
  if (subjectIn(record) && page.hidden.has(id)) return withoutWords(record, overlays ?? [])
  const content = page.copies.ever(id)?.fact.content ?? shownContent(record)
  return [
    ...(overlays ?? []),
    { type: 'factEdited', entry: id, of: id, element: page.shownId, content },
  ]
}
