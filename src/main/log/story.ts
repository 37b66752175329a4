/** The log and the World. It follows a campaign's events cheaply, and tells them when asked. */
import type { Entry, LogPage } from '../../shared/log'
import { isStruck, type PastEntry, type Projection } from '../engine/context'
import { settlesAction } from '../engine/corrections/accepted'
import type { GameEvent, LoggedEvent, Overlay } from '../engine/events'
import { appearing } from '../engine/secrets'
import type { State } from '../engine/state'
import { quietPlayers } from './cast'
import { filterFor, type PageQuery } from './filter'
import { altersAShiftedRoll, diceSettledBy, renames, rollsOf, stateFor } from './following'
import { isGmOnly, isQuiet, kindOf, type LogRecord } from './record'
import { wordsOf } from './search'
import { tell } from './tell'
import type { Element } from './world/element'
import { Mentions } from './world/mentions'
import { World } from './world/world'

export class Story implements Projection {
  /** Changes when an entry or the World does, undo included. */
  revision = 0

  private readonly records: LogRecord[] = []
  private readonly byId = new Map<string, LogRecord>()
  readonly elements = new World()
  readonly mentions = new Mentions(this, this.records)
  readonly notes: LogRecord[] = []
  private readonly scenes: LogRecord[] = []
  /** By character: the depth at which the table met them. */
  private readonly appeared = new Map<string, number>()
  /** The accepted d8 rolls. */
  private readonly rolls: LogRecord[] = []
  /** By the entry of a Deus Ex Machina, that of its roll. An undo may have taken the roll's away. */
  private readonly shifted = new Map<string, LogRecord>()
  /** The thrown dice that entries hold. */
  private readonly settledDice = new Set<string>()
  /** Whatever changed entries already made: an overlay on one, or (null) something else. */
  private readonly retellings: { depth: number; of: LogRecord | null }[] = []
  /** Kept between searches, since a search is typed a letter at a time. */
  private searched = new WeakMap<LogRecord, string>()
  private hasSearched = false

  advance(before: State, event: GameEvent, depth: number, time: number): void {
    if ('entry' in event) this.keep(before, event, depth, time)
    else if ('of' in event) this.overlay(event, depth)
    for (const character of appearing(event) ?? []) {
      if (character !== null && !this.appeared.has(character)) this.appeared.set(character, depth)
    }
    if (renames(before, event) || altersAShiftedRoll(before, event)) this.retell(depth, null)
  }

  retreat(depth: number): void {
    const { records, retellings } = this
    while ((retellings.at(-1)?.depth ?? depth) > depth) {
      const of = retellings.pop()?.of ?? null
      of?.overlays?.pop()
      this.changed(of)
    }
    for (const [character, at] of this.appeared) if (at > depth) this.appeared.delete(character)
    for (let last = records.at(-1); last && last.depth > depth; last = records.at(-1)) {
      records.pop()
      this.byId.delete(last.id)
      for (const die of diceSettledBy(last)) this.settledDice.delete(die)
      if (this.rolls.at(-1) === last) this.rolls.pop()
      if (this.notes.at(-1) === last) this.notes.pop()
      if (this.scenes.at(-1) === last) this.scenes.pop()
      this.mentions.forget(last)
      this.unsearch(last)
      this.elements.forget(last)
      this.revision++
    }
  }

  elementStatus(id: string): 'present' | 'retired' | 'struck' | undefined {
    const element = this.elements.get(id)
    if (!element) return undefined
    return !element.present ? 'struck' : element.retired ? 'retired' : 'present'
  }

  element(id: string): Element | undefined {
    return this.elements.get(id)
  }

  hides(past: PastEntry): boolean {
    const { event } = past
    if (event.type === 'revealed' && event.element === undefined) {
      const note = this.entry(event.target ?? '')
      return note !== undefined && !this.isPublic(note)
    }
    if (!('element' in event)) return isGmOnly(past)
    return this.elements.of(past as LogRecord)?.hidden.has(past as LogRecord) ?? false
  }

  /** It is part of the story that the table knows. */
  isPublic(record: LogRecord): boolean {
    return !this.hides(record) && !isStruck(record)
  }

  hasAppeared(character: string): boolean {
    return this.appeared.has(character)
  }

  entry(id: string): LogRecord | undefined {
    return this.byId.get(id)
  }

  latestRoll(): LogRecord | undefined {
    return this.rolls.findLast((record) => !isStruck(record))
  }

  shiftedBy(deus: string): LogRecord | undefined {
    const record = this.shifted.get(deus)
    return record && this.records[record.index] === record ? record : undefined
  }

  fieldsOf(id: string): readonly string[] | undefined {
    const record = this.entry(id)
    if (!record) return undefined
    const entry = this.tell(record, record.before)
    return [entry, ...entry.parts].flatMap(({ texts }) => texts.map(({ field }) => field))
  }

  told(state: State, id: string): Entry | null {
    const record = this.entry(id)
    return record ? this.tell(record, state) : null
  }

  hasSettled(die: string): boolean {
    return this.settledDice.has(die)
  }

  /** When the latest d8 roll was accepted, in milliseconds since 1970. */
  lastRollTime(): number {
    return this.rolls.at(-1)?.time ?? 0
  }

  /** The very latest entry, if it is a note or a fact that `latest` passes over as GM-only. */
  latestSecret(state: State): Entry | null {
    const record = this.records.at(-1)
    const written = record && kindOf(record) !== 'table' && !isQuiet(record) && !isStruck(record)
    return written && this.hides(record) ? this.tell(record, state) : null
  }

  opensSession(id: string): boolean {
    return this.entry(id)?.event.type === 'sessionStarted'
  }

  page(state: State, query: PageQuery, withGmNotes: boolean): LogPage {
    const { session, before, limit } = query
    const wanted = filterFor(this, state, query, withGmNotes)
    const [start, sessionEnd] = this.span(session)
    const end = before === undefined ? sessionEnd : (this.entry(before)?.index ?? 0)
    const entries: Entry[] = []
    for (let index = Math.min(end, sessionEnd) - 1; index >= start; index--) {
      const record = this.records[index]
      if (!record || !wanted(record)) continue
      if (entries.length === limit) return { entries: entries.reverse(), more: true }
      entries.push(this.tell(record, state))
    }
    return { entries: entries.reverse(), more: false }
  }

  /** The open session's latest entry that the table knows. */
  latest(state: State): Entry | null {
    const record =
      state.session && this.records.findLast((each) => !isQuiet(each) && this.isPublic(each))
    return record ? this.tell(record, state) : null
  }

  /** Players who have led nothing lately in this session, while others have. */
  quietPlayers(state: State): string[] {
    return quietPlayers(state, this.records)
  }

  /** A volume that begins in mid-session has its own first entry in place of the session's. */
  openingOf(session: number): LogRecord | undefined {
    const [start, end] = this.span(session)
    const first = this.records[start]
    for (let at = start; at < end; at++) {
      if (this.records[at]?.event.type === 'sessionStarted') return this.records[at]
    }
    return start < end && first?.event.type === 'volumeOpened' ? first : undefined
  }

  latestScene(): LogRecord | undefined {
    return this.scenes.findLast((scene) => !isStruck(scene))
  }

  lastRecords(count: number): LogRecord[] {
    return this.records.slice(-count)
  }

  recordsOf(session: number): LogRecord[] {
    return this.records.slice(...this.span(session))
  }

  tell(record: LogRecord, state: State): Entry {
    return tell(record, state, this, this.elements.of(record))
  }

  private keep(previous: State, event: LoggedEvent, depth: number, time: number): void {
    const { entry: id } = event
    if (id === null) return
    const index = this.records.length
    const before = stateFor(event, previous)
    const session = event.type === 'sessionStarted' ? event.number : Math.max(1, before.sessions)
    const record: LogRecord = {
      id,
      index,
      before,
      event,
      depth,
      time,
      session,
      overlays: null,
    }
    this.records.push(record)
    this.byId.set(id, record)
    this.revision++
    if (event.type === 'rollSettled') this.rolls.push(record)
    for (const die of diceSettledBy(record)) this.settledDice.add(die)
    if (settlesAction(event)) {
      for (const { deus } of rollsOf(before)) if (deus) this.shifted.set(deus.entry, record)
    }
    if (event.type === 'noteWritten') this.notes.push(record)
    if (event.type === 'sceneSet') this.scenes.push(record)
    this.elements.keep(record)
    this.unsearch(record)
  }

  private overlay(event: Overlay, depth: number): void {
    const record = event.of === null ? undefined : this.entry(event.of)
    if (!record) return
    if (event.type === 'rollAmended' && event.deus) this.shifted.set(event.deus.entry, record)
    record.overlays ??= []
    record.overlays.push(event)
    this.retell(depth, record)
  }

  private retell(depth: number, of: LogRecord | null): void {
    this.retellings.push({ depth, of })
    this.changed(of)
  }

  private changed(record: LogRecord | null): void {
    if (record) this.elements.touch(record)
    if (record) this.mentions.forget(record)
    this.searched = new WeakMap()
    this.revision++
  }

  /** An edit, a merge or a reveal changes what the element's other entries say. */
  private unsearch(record: LogRecord): void {
    if (!this.hasSearched || !('element' in record.event)) return
    for (const each of this.elements.of(record)?.records ?? []) this.searched.delete(each)
  }

  wordsOf(record: LogRecord, state: State): string {
    const words = this.searched.get(record) ?? wordsOf(this.tell(record, state))
    this.searched.set(record, words)
    this.hasSearched = true
    return words
  }

  /** Where a session's records start and end; with no session, all of them. */
  private span(session?: number): [number, number] {
    if (session === undefined) return [0, this.records.length]
    return [this.firstOf(session), this.firstOf(session + 1)]
  }

  private firstOf(session: number): number {
    let [low, high] = [0, this.records.length]
    while (low < high) {
      const middle = (low + high) >>> 1
      if ((this.records[middle]?.session ?? session) < session) low = middle + 1
      else high = middle
    }
    return low
  }
}
