/**
 * A campaign as it may be shared. It plays to what the table has seen, and has no secret, and no
 * words that were cancelled, struck or replaced.
 */
import { randomUUID } from 'node:crypto'
import type { Progress, Work } from '../../shared/work'
import { apply } from '../engine/apply'
import { written } from '../engine/context'
import { EMPTY_STATE } from '../engine/state'
import type { Character, EventOf, GameEvent, State } from '../engine/types'
import type { LogRecord } from './record'
import { ShownWords } from './shown-words'
import { Story } from './story'
import type { Element } from './world/element'
import { isFact, wordingOf } from './world/facts'

interface Step {
  time: number
  events: readonly GameEvent[]
}

const REWRITTEN = new Set<string>(['noteWritten', 'sceneSet', 'factEstablished', 'elementEdited'])

function keyOf({ of, field }: EventOf<'entryEdited'>): string {
  return JSON.stringify([of, field])
}

class Cleaner {
  readonly story = new Story()
  state: State = EMPTY_STATE
  private readonly lastEdits = new Map<string, GameEvent>()
  /** By id: each prepared character as the table first met them. */
  private readonly entrances = new Map<string, Character>()
  private readonly prepared = new Set<string>()
  private readonly met = new Set<string>()

  /** It must hear every step before it can say what to share of any. */
  hear({ events, time }: Step, depth: number): void {
    for (const event of events) {
      this.story.advance(this.state, event, depth, time)
      this.state = apply(this.state, event)
      this.note(event)
    }
  }

  shared(event: GameEvent): GameEvent[] {
    if (event.type === 'characterAdded' || event.type === 'characterEdited') {
      return this.sheet(event)
    }
    if (event.type === 'volumeOpened') {
      const characters = event.state.characters.flatMap((sheet) => this.firstSheet(sheet))
      return [{ ...event, state: { ...event.state, characters, tensionUses: [] } }]
    }
    if (event.type === 'tensionUsesSet') return []
    if ('subject' in event) return [this.opening(event)]
    const id = 'entry' in event ? event.entry : 'of' in event ? event.of : null
    const record = id === null ? undefined : this.story.entry(id)
    if (!record) return [event]
    if (this.story.hides(record)) return []
    // A fact that was once a secret is told where it came out, and what followed it before is lost.
    const moved = this.story.elements.of(record)?.revealedBy.has(record)
    if (moved) return []
    return 'entry' in event ? this.entry(record) : this.overlay(event, record)
  }

  /** An element with secrets in its past gets its names last, as they are today. */
  closing(): GameEvent[] {
    return this.story.elements.all(false).flatMap((element): GameEvent[] => {
      if (!this.hasHadSecrets(element)) return []
      const { id, name, aliases, kind: elementKind, retired } = element
      const filing = { element: id, name, aliases, elementKind, retired }
      return [{ type: 'elementEdited', entry: randomUUID(), ...filing, carried: true }]
    })
  }

  private note(event: GameEvent): void {
    if (event.type === 'entryEdited') this.lastEdits.set(keyOf(event), event)
    const { characters } = this.state
    if (event.type === 'revealed') {
      const sheet = characters.find(({ id }) => id === event.character)
      if (sheet) this.entrances.set(sheet.id, sheet)
    } else if (/^(character|volume)/.test(event.type)) {
      for (const { id, secret } of characters) if (secret) this.prepared.add(id)
    }
  }

  private hasHadSecrets({ hidden, revealedBy }: Element): boolean {
    return hidden.size + revealedBy.size > 0
  }

  private firstSheet(sheet: Character): Character[] {
    const shown = this.prepared.has(sheet.id) ? this.entrances.get(sheet.id) : sheet
    return shown ? [shown] : []
  }

  private sheet(event: EventOf<'characterAdded' | 'characterEdited'>): GameEvent[] {
    if (event.type === 'characterAdded') {
      return this.firstSheet(event.character).map((character) => ({ ...event, character }))
    }
    const { id } = event.character
    return !this.prepared.has(id) || this.met.has(id) ? [event] : []
  }

  /** One that was cancelled may have been about an element that has since been hidden. */
  private opening(event: EventOf<'proposalOpened' | 'inviteOpened'>): GameEvent {
    const element = this.story.elements.get(event.subject.element)
    const known = !element || (element.id === event.subject.element && !element.secret)
    if (known || element.played) return event
    const open = [this.state, ...this.state.threads.map((thread) => thread.open)]
    if (open.some(({ tool }) => tool?.id === event.id)) return event
    return { ...event, subject: { ...event.subject, element: randomUUID() } }
  }

  private entry(record: LogRecord): GameEvent[] {
    const { event } = record
    switch (event.type) {
      case 'noteWritten':
        return [{ ...event, text: written(record, 'text', event.text), gmOnly: false }]
      case 'sceneSet':
        return [{ ...event, text: written(record, 'text', event.text) }]
      case 'factEstablished':
        return [this.fact(record, { ...event, text: written(record, 'text', event.text) })]
      case 'elementEdited':
        return [isFact(record) ? { ...event, text: wordingOf(record) } : event]
      case 'revealed':
        if (event.character !== undefined) this.met.add(event.character)
        return [...this.revealedFacts(record, event), event]
      default:
        return [event]
    }
  }

  private fact(record: LogRecord, event: EventOf<'factEstablished'>): GameEvent {
    const { from, ...fact } = event
    const source = this.story.entry(from ?? '')
    const kept = source && !this.story.hides(source) && source.index < record.index
    return kept ? event : fact
  }

  private revealedFacts(record: LogRecord, event: EventOf<'revealed'>): GameEvent[] {
    const { element, target } = event
    if (element === undefined) return []
    const facts = [...(this.story.elements.of(record)?.revealedBy ?? [])]
    return facts
      .filter(([, by]) => by === record)
      .flatMap(([fact], at): GameEvent[] => {
        const isNew = at === 0 && target === undefined
        const said = { entry: fact.id, element, text: wordingOf(fact) }
        const { event: was } = fact
        const imported = 'imported' in was && { imported: was.imported }
        const secret = isNew || target !== undefined
        const flags = fact.overlays?.flatMap((each) => this.overlay(each, fact)) ?? []
        const made = { type: 'factEstablished', ...said, isNew, secret, ...imported } as const
        return [made, ...flags.filter(({ type }) => type === 'entryFlagged')]
      })
  }

  private overlay(event: GameEvent, record: LogRecord): GameEvent[] {
    if (event.type === 'entryFlagged') {
      const { type, of, starred } = event
      return starred === undefined ? [] : [{ type, of, starred }]
    }
    if (event.type !== 'entryEdited') return [event]
    // Which of a Proposal's final wordings holds depends on when each was written.
    const amended = record.overlays?.some(({ type }) => type === 'proposalAmended')
    if (event.field === 'wording' && amended) return [event]
    const inEvent = REWRITTEN.has(record.event.type) && 'text' in record.event
    return !inEvent && this.lastEdits.get(keyOf(event)) === event ? [event] : []
  }
}

export function* cleaned<S extends Step>(steps: readonly S[], progress?: Progress): Work<S[]> {
  const cleaner = new Cleaner()
  for (const [at, step] of steps.entries()) {
    cleaner.hear(step, at + 1)
    progress?.(at / steps.length / 2)
    yield
  }
  const shown = new ShownWords(cleaner.story)
  yield* shown.read(cleaner.state)
  const shared: S[] = []
  for (const [at, step] of steps.entries()) {
    const events = step.events
      .flatMap((event) => cleaner.shared(event))
      .map((event) => shown.only(event))
    const isSame =
      events.length === step.events.length && events.every((each, n) => each === step.events[n])
    if (events.length > 0) shared.push(isSame ? step : { ...step, events })
    progress?.((1 + at / steps.length) / 2)
    yield
  }
  const last = shared.at(-1)
  for (const event of last ? cleaner.closing() : [])
    shared.push({ ...(last as S), events: [event] })
  return shared
}
