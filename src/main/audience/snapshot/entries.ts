/** Packs an entry for a snapshot, with every word removed that the entry does not display. */
import type { Entry } from '../../../shared/log'
import { excerpt, sentence } from '../../../shared/text/prose'
import { isWaiting } from '../../engine/private/notes'
import { unpackEntry, currentText } from '../../engine/past-entries'
import { EMPTY_STATE } from '../../engine/state'
import type { Overlay, Packed, PackedEvent, PastEntry, State } from '../../engine/types'
import { endOf, stateLeftBy } from '../../log/sessions'
import { contentOf, isFact, isOwnText } from '../../world/entries'
import type { Knowledge } from '../knowledge'

/** These fields hold ids and the app's own codes. Any other string counts as a person's words. */
const CODES = new Set(
  `type kind entry id of player players givers away to by character leader members beneficiary target
  setUps clock thread page facts outcome read rungs consequence pressure source why cause
  answers elementKind imported zone plays refill currency`.split(/\s+/),
)
/** A reveal event has already been cut down to the labels that its page shows. */
const LABELS = new Set(['aliases', 'tags'])
/** These fields appear in the middle of a sentence, without quotation marks. */
const NAMES = new Set(['attribute', 'skill', 'who'])

/** The sentences of an entry, other than its texts. */
function sentencesOf(entry: Entry): string[] {
  return [entry, ...entry.parts].flatMap((each) => [
    each.headline,
    ...each.details,
    ...each.changes,
  ])
}

/** The part of a string that these sentences display. */
function shownIn(sentences: string[], key: string, text: string): string {
  const has = (part: string): boolean => sentences.some((each) => each.includes(part))
  if (NAMES.has(key)) return has(text) ? text : ''
  if (sentences.includes(sentence(text.trim()))) return text
  return [text, text.trim(), excerpt(text)].find((each) => has(`“${each}”`)) ?? ''
}

/** A copy with every string emptied, except ids, codes and what the sentences display. */
function redacted<T>(knowledge: Knowledge, whole: T, sentences: string[], page: string | null): T {
  const json = JSON.stringify(whole)
  const walk = (value: unknown, key: string, within: object): unknown => {
    if (Array.isArray(value)) return value.map((each) => walk(each, key, within))
    if (value && typeof value === 'object') {
      return Object.fromEntries(Object.entries(value).map(([k, v]) => [k, walk(v, k, value)]))
    }
    if (typeof value !== 'string' || CODES.has(key) || LABELS.has(key)) return value
    // A Proposal has the GM's id for its page, which may give a name away.
    if (key === 'element') return page ?? ''
    // A set-up is quoted with the current text of its own entry.
    const made = 'd8' in within && 'id' in within && knowledge.entry(String(within.id))
    return shownIn(sentences, key, made ? currentText(unpackEntry(made), 'text', value) : value)
  }
  return walk(JSON.parse(json), '', {}) as T
}

/** The parts of the state that are needed to describe this entry. */
function partsRead({ event, before }: PastEntry, today: State): Partial<State> {
  const { tool, challenge, rolls, assists, session, marks, setUps, tension, threads } = before
  switch (event.type) {
    case 'proposalSettled':
    case 'inviteSettled':
      return { tool }
    case 'deusSettled':
      return { tool, rolls }
    case 'rollSettled':
      return { challenge, rolls, assists }
    case 'challengeCancelled':
    case 'threadDropped':
      return { challenge, rolls: rolls.filter(({ deus }) => deus) }
    case 'rulesSet':
    case 'presenceSet':
      return { session }
    case 'clockTicked':
      return { clocks: before.clocks.filter(({ id }) => id === event.clock) }
    case 'volumeOpened':
      return { marks, setUps, tension, threads }
    case 'sessionEnded': {
      const characters = before.characters
        .filter(({ id }) => today.characters.some((each) => each.id === id))
        .map((each) => ({ ...each, attributes: [], skills: [] }))
      return { marks, setUps, tension, threads, session, players: before.players, characters }
    }
    default:
      return {}
  }
}

/** The entry's rules, unless they equal the current ones, with which the new file begins. */
function rulesOf({ before: { rules } }: PastEntry, today: State): Partial<State> {
  return JSON.stringify(rules) === JSON.stringify(today.rules) ? {} : { rules }
}

/** A session's opening entry also needs what the previous session left unfinished. */
function leftBehind(knowledge: Knowledge, past: PastEntry): Partial<State> {
  const { event } = past
  if (event.type !== 'sessionStarted' || event.number === 1) return {}
  const { threads, clocks, conditions } = stateLeftBy(knowledge.state, past)
  const { waiting } = endOf(knowledge.state, undefined, past)
  const running = clocks.filter(({ retired }) => !retired)
  return { threads: redacted(knowledge, threads, waiting, null), clocks: running, conditions }
}

function eventOf({ event }: PastEntry, { gmOnly, to }: Entry): PackedEvent {
  if (event.type === 'volumeOpened') return { ...event, state: EMPTY_STATE }
  // An entry that was inserted late is copied at its listed position, so it needs no `after`.
  if (event.type === 'noteWritten') {
    const by = event.to && !to ? undefined : event.by
    const answers = to && event.answers
    return { ...event, gmOnly, to, by, answers, after: undefined, from: undefined }
  }
  return event.type === 'sceneSet' ? { ...event, after: undefined } : (event as PackedEvent)
}

/** An amended Proposal also needs its earlier wording, to say that this has lapsed. */
function correctionsOf({ overlays }: PastEntry): Overlay[] {
  const all = overlays ?? []
  const amendedAt = all.findLastIndex(({ type }) => type === 'proposalAmended')
  return all.filter((each, at) =>
    each.type === 'entryEdited'
      ? each.field === 'wording' && at < amendedAt
      : each.type !== 'entryFlagged' && each.type !== 'factEdited',
  )
}

/** The fact's current content, unless the entry's own texts already give the same. */
function factOf(knowledge: Knowledge, past: PastEntry, entry: Entry): Overlay[] {
  const { id } = past
  const page = knowledge.pageAbout(past)
  if (!page || !isFact(past)) return []
  const fact = page.fact(id) ?? page.formerFacts().find((each) => each.id === id)
  const content = fact?.content ?? { text: entry.fact }
  const overlays = past.overlays?.filter(({ type }) => type !== 'factEdited') ?? null
  const { index, time, session, before, event } = past
  const unedited = contentOf({ id, index, time, session, before, event, overlays })
  if (!isOwnText(past) && JSON.stringify(content) === JSON.stringify(unedited)) return []
  return [{ type: 'factEdited', entry: id, of: id, element: page.id, content }]
}

/** `entry` is the same entry, described. */
export function packedEntry(knowledge: Knowledge, record: PastEntry, entry: Entry): Packed {
  const past = unpackEntry(record)
  const { state } = knowledge
  const { id, session, players, starred, element: pageId } = entry
  const parts = { ...rulesOf(past, state), ...partsRead(past, state) }
  const data = { event: eventOf(past, entry), parts, corrections: correctionsOf(past) }
  const shown = redacted(knowledge, data, sentencesOf(entry), pageId)
  const before = { ...shown.parts, ...leftBehind(knowledge, past) }
  const overlays = [...shown.corrections, ...factOf(knowledge, past, entry)]
  if (entry.to && !isWaiting(record))
    overlays.push({ type: 'entryFlagged', of: id, pinned: entry.pinned })
  if (starred) overlays.push({ type: 'entryFlagged', of: id, starred })
  const texts =
    isFact(past) && isOwnText(past) ? [] : [entry, ...entry.parts].flatMap((each) => each.texts)
  return {
    session,
    players,
    ...knowledge.withStandIns({
      event: shown.event,
      ...(Object.keys(before).length > 0 && { before }),
      ...(overlays.length > 0 && { overlays }),
    }),
    texts: Object.fromEntries(texts.map(({ field, text }) => [field, text])),
  }
}
