/** Entries as the table display shows them: the story, with none of the bookkeeping. */
import type { Entry } from '../../../shared/log'
import type { PoolChange, Slide, SlideContent } from '../../../shared/view/slide'
import { isStruck, unpackEntry } from '../../engine/past-entries'
import { playerName } from '../../engine/lookup'
import { rollsIn } from '../../engine/corrections/accepted'
import type { Change, EventOf } from '../../engine/types'
import { anchorOf } from '../../log/order'
import { edgeOf, isQuiet, textOf, type LogRecord } from '../../log/record'
import type { Knowledge } from '../knowledge'
import { portraitOf } from '../pages/page-view'

/** Facts of one page that are shown within this time of each other stay up together. */
const TOGETHER_MS = 20_000

/** A slide whose body is still a list of fact ids. */
export type SlideOutline = Slide<string[]>
type Content = SlideContent<string[]>

function poolChange(change: Change): PoolChange[] {
  if (change.kind === 'mark' || !('delta' in change)) return []
  const player = change.kind === 'personal' ? change.player : null
  const isRefill = 'why' in change && change.why === 'refill'
  return [{ pool: change.kind, player, delta: change.delta, isRefill }]
}

function played(record: LogRecord, entry: Entry): Content {
  const { event } = unpackEntry(record)
  const changes = 'changes' in event ? event.changes.flatMap(poolChange) : []
  const last = rollsIn(unpackEntry(record)).at(-1)
  const reading = last && {
    shift: last.roll.deus?.shift ?? null,
    read: { value: last.reading.value, outcome: last.reading.outcome },
  }
  return { kind: 'play', entry, changes, reading }
}

function words(text: string): Content {
  return { kind: 'words', page: null, name: '', portrait: null, body: [], text }
}

function shown(knowledge: Knowledge, record: LogRecord, entry: Entry): Content | null {
  const page = knowledge.pageAbout(record)
  if (!page) return null
  const scene = knowledge.pageOfScene(knowledge.runningScene())
  const isScene = page.id === scene?.id
  const name = isScene ? '' : page.name
  const facts = entry.facts.flatMap((id) => page.fact(id) ?? [])
  const isBackdrop = (id: string): boolean => isScene && id === portraitOf(scene)
  // A fact that is only an embed has neither words nor pictures of its own.
  const body = facts.filter(
    ({ text, pictures }) => text || pictures.length === 0 || !pictures.every(isBackdrop),
  )
  // If a page is shown with no facts, the slide has only its name and its aliases.
  const text = facts.length === 0 ? entry.details.join(' ') : ''
  // A bare name, such as a pin's, gets no slide.
  if (body.length === 0 && !text) return null
  const portrait = isScene ? null : portraitOf(page)
  return { kind: 'words', page: page.id, name, portrait, body: body.map(({ id }) => id), text }
}

function met(knowledge: Knowledge, id: string): Content | null {
  const character = knowledge.state.characters.find((each) => each.id === id)
  if (!character) return null
  const page = knowledge.pageOfCharacter(knowledge.withStandIns({ character: id }).character)
  const portrait = portraitOf(page)
  return { kind: 'words', page: null, name: character.name, portrait, body: [], text: '' }
}

function ticked(record: LogRecord, event: EventOf<'clockTicked'>): Content | null {
  const clock = unpackEntry(record).before.clocks.find(({ id }) => id === event.clock)
  if (!clock) return null
  const { name, size } = clock
  const value = clock.value + event.delta
  return { kind: 'clock', clock: { name, size, value }, text: textOf(record) }
}

function closing(knowledge: Knowledge, record: LogRecord): Content {
  const { session } = record
  const art = knowledge.scenePages(session).flatMap((page) => portraitOf(page) ?? [])
  const name = textOf(knowledge.openingOf(session))
  return { kind: 'closing', session, name, text: textOf(record), picture: art.at(-1) ?? null }
}

/** Null for bookkeeping. */
function contentOf(knowledge: Knowledge, record: LogRecord): Content | null {
  const { event } = unpackEntry(record)
  if (edgeOf(record) === 'ends') return closing(knowledge, record)
  if (event.type === 'clockTicked') return ticked(record, event)
  if (event.type === 'conditionChanged') {
    const { character, text, cleared = false } = event
    return { kind: 'condition', characters: [character], text, cleared }
  }
  if (event.type === 'revealed' && event.element === undefined) {
    if (event.character !== undefined) return met(knowledge, event.character)
    const target = knowledge.entry(event.target ?? '')
    return target ? contentOf(knowledge, target) : null
  }
  const entry = knowledge.describe(record)
  switch (entry.kind) {
    case 'table':
      return null
    case 'scene':
      return { kind: 'scene', text: textOf(record) }
    case 'note':
      return words(textOf(record))
    case 'fact':
    case 'reveal':
      return shown(knowledge, record, entry)
    case 'tension':
      return textOf(record) ? played(record, entry) : null
    default:
      return played(record, entry)
  }
}

/** A player's words must not be taken for the GM's. */
function creditOf(knowledge: Knowledge, record: LogRecord): string | undefined {
  const { event } = record
  if (event.type === 'revealed') return event.by && knowledge.describe(record).credit
  if (event.type !== 'noteWritten') return undefined
  return event.by && `Shared by ${playerName(knowledge.state, event.by)}`
}

function slideOf(knowledge: Knowledge, record: LogRecord): SlideOutline | null {
  const content = isStruck(record) ? null : contentOf(knowledge, record)
  const credit = creditOf(knowledge, record)
  return content && { ...content, ...(credit && { credit }), id: record.id, time: record.time }
}

/** Merges two slides if they belong together, and otherwise returns null. */
function joined(earlier: SlideOutline, slide: SlideOutline): SlideOutline | null {
  if (slide.time - earlier.time > TOGETHER_MS) return null
  if (slide.kind === 'condition' && earlier.kind === 'condition') {
    const isSame = slide.text === earlier.text && slide.cleared === earlier.cleared
    return isSame ? { ...slide, characters: [...earlier.characters, ...slide.characters] } : null
  }
  if (slide.kind !== 'words' || earlier.kind !== 'words' || slide.page !== earlier.page) return null
  if (slide.page === null || slide.text || earlier.text) return null
  if (slide.credit !== earlier.credit) return null
  return { ...slide, body: [...new Set([...earlier.body, ...slide.body])] }
}

/** The slide for an entry that the GM puts up. A bookkeeping entry is shown by its headline. */
export function entrySlide(knowledge: Knowledge, id: string): SlideOutline | null {
  const record = knowledge.entry(id)
  if (!record || isStruck(record)) return null
  const entry = knowledge.describe(record)
  return slideOf(knowledge, record) ?? { kind: 'play', entry, changes: [], id, time: record.time }
}

/** Null while nothing has happened in the session. */
export function latestSlide(knowledge: Knowledge): SlideOutline | null {
  let latest: SlideOutline | null = null
  for (const record of knowledge.newest()) {
    if (edgeOf(record) === 'opens') break
    if (latest && latest.time - record.time > TOGETHER_MS) break
    const isNow = anchorOf(record) === undefined && !isQuiet(record)
    const slide = isNow ? slideOf(knowledge, record) : null
    if (!slide) continue
    const both: SlideOutline | null = latest ? joined(slide, latest) : slide
    if (!both) break
    latest = both
    if (both.kind !== 'words' && both.kind !== 'condition') break
  }
  return latest
}
