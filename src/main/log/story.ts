/** The log and the World. It follows a campaign's events cheaply, and tells them when asked. */
import type { ElementKind } from '../../shared/game'
import type { Entry, LogPage, LogQuery, Recap, WorldPage, WorldQuery } from '../../shared/log'
import { folded } from '../../shared/words'
import { isStruck, written, type Projection } from '../engine/context'
import { settlesAction } from '../engine/corrections/accepted'
import { canStrike } from '../engine/corrections/strike'
import type { GameEvent, LoggedEvent, Overlay } from '../engine/events'
import type { State } from '../engine/state'
import { playersIn, quietPlayers } from './cast'
import { altersAShiftedRoll, diceSettledBy, renames, rollsOf, stateFor } from './following'
import { recapOf } from './recap'
import { isGmOnly, isPlay, isPublic, isStarred, kindOf, type LogRecord } from './record'
import { searchFor, wordsOf } from './search'
import { stillStanding } from './table'
import { tell } from './tell'
import { elementOf, elementState, isRetired, rewords, unstruck, wordingOf } from './world'
import type { ElementState } from './world'

export class Story implements Projection {
  /** Changes when an entry or the World does, undo included. */
  revision = 0

  private readonly records: LogRecord[] = []
  private readonly byId = new Map<string, LogRecord>()
  /** Each element's records, in the order in which the elements were made. */
  private readonly histories = new Map<string, LogRecord[]>()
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

  advance(before: State, event: GameEvent, depth: number, time: number): void {
    if ('entry' in event) this.keep(before, event, depth, time)
    else if ('of' in event) this.overlay(event, depth)
    if (renames(before, event) || altersAShiftedRoll(before, event)) this.retell(depth, null)
  }

  retreat(depth: number): void {
    const { records, retellings } = this
    while ((retellings.at(-1)?.depth ?? depth) > depth) {
      retellings.pop()?.of?.overlays?.pop()
      this.searched = new WeakMap()
      this.revision++
    }
    for (let last = records.at(-1); last && last.depth > depth; last = records.at(-1)) {
      records.pop()
      this.byId.delete(last.id)
      for (const die of diceSettledBy(last)) this.settledDice.delete(die)
      if (this.rolls.at(-1) === last) this.rolls.pop()
      const element = elementOf(last)
      if (element !== null) {
        const history = this.histories.get(element)
        history?.pop()
        if (!history?.length) this.histories.delete(element)
      }
      this.revision++
    }
  }

  elementStatus(id: string): 'present' | 'retired' | 'struck' | undefined {
    const history = this.histories.get(id)
    if (!history) return undefined
    if (unstruck(history).length === 0) return 'struck'
    return isRetired(history) ? 'retired' : 'present'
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

  /** The very latest entry, if it is a note that `latest` passes over as GM-only. */
  latestSecret(state: State): Entry | null {
    const record = this.records.at(-1)
    return record && isGmOnly(record) && !isStruck(record) ? this.tell(record, state) : null
  }

  opensSession(id: string): boolean {
    return this.entry(id)?.event.type === 'sessionStarted'
  }

  page(state: State, query: LogQuery, withGmNotes: boolean): LogPage {
    const { session, before, limit } = query
    const wanted = this.filter(state, query, withGmNotes)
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

  /** A search covers past wordings too. Retired elements are left out, unless `retired` is set. */
  world(state: State, { search, kind, retired = false, limit }: WorldQuery): WorldPage {
    const matches = searchFor(search)
    const elements: WorldPage['elements'] = []
    for (const [id, whole] of [...this.histories].reverse()) {
      const history = unstruck(whole)
      const now = elementState(whole)
      if (history.length === 0 || (now.retired && !retired) || (kind && now.kind !== kind)) continue
      if (matches && !matches(folded(history.map(wordingOf).join('\n')))) continue
      if (elements.length === limit) return { elements, more: true }
      elements.push({ id, ...now, history: history.map((record) => this.tell(record, state)) })
    }
    return { elements, more: false }
  }

  element(_: State, id: string): { kind: ElementKind; wording: string } | null {
    const history = this.histories.get(id)
    if (!history) return null
    const { kind, wording } = elementState(history)
    return { kind, wording }
  }

  /**
   * The elements that a session made or changed, oldest first, as they stood when it was over.
   * With no session, the whole World. `history` holds the ids of their entries.
   */
  elementsOf(session = Infinity): (ElementState & { id: string; history: string[] })[] {
    return [...this.histories].flatMap(([id, whole]) => {
      const sofar = whole.filter((record) => record.session <= session)
      const history = unstruck(sofar)
      const last = history.at(-1)
      if (!last || (session !== Infinity && last.session !== session)) return []
      return [{ id, ...elementState(sofar), history: history.map((record) => record.id) }]
    })
  }

  /** The open session's latest entry that is neither GM-only nor struck. */
  latest(state: State): Entry | null {
    const record = state.session && this.records.findLast(isPublic)
    return record ? this.tell(record, state) : null
  }

  /** Players who have led nothing lately in this session, while others have. */
  quietPlayers(state: State): string[] {
    return quietPlayers(state, this.records)
  }

  /** The session before the open one, or the last one if none is open, as it was left. */
  recap(state: State): Recap | null {
    const session = state.sessions - (state.session ? 1 : 0)
    if (session < 1) return null
    const records = this.records.slice(...this.span(session)).filter(isPublic)
    const lastText = (type: LoggedEvent['type']): string => {
      const record = records.findLast(({ event }) => event.type === type)
      if (!record) return ''
      return written(record, 'text', 'text' in record.event ? record.event.text : '')
    }
    const played = new Set(records.filter(isPlay).map(elementOf))
    const opening = state.session && this.records[this.firstOf(session + 1)]
    const { marks, setUps, tension, threads } = opening?.before ?? state
    return recapOf({
      session,
      summary: lastText('sessionEnded'),
      starred: records.filter(isStarred).map((record) => this.tell(record, state)),
      world: this.elementsOf(session)
        .filter(({ id, retired }) => played.has(id) && !retired)
        .map(({ wording }) => wording),
      lastScene: lastText('sceneSet'),
      standing: stillStanding({ at: { ...state, marks, setUps, tension, threads }, log: this }),
    })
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
      base: null,
    }
    this.records.push(record)
    this.byId.set(id, record)
    this.revision++
    if (event.type === 'rollSettled') this.rolls.push(record)
    for (const die of diceSettledBy(record)) this.settledDice.add(die)
    if (settlesAction(event)) {
      for (const { deus } of rollsOf(before)) if (deus) this.shifted.set(deus.entry, record)
    }

    const element = elementOf(record)
    if (element === null) return
    const history = this.histories.get(element)
    const last = history?.at(-1)
    if (last) record.base = rewords(last) ? last : last.base
    if (history) history.push(record)
    else this.histories.set(element, [record])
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
    this.searched = new WeakMap()
    this.revision++
  }

  private tell(record: LogRecord, state: State): Entry {
    return tell(record, state, this)
  }

  private wordsOf(record: LogRecord, state: State): string {
    const words = this.searched.get(record) ?? wordsOf(this.tell(record, state))
    this.searched.set(record, words)
    return words
  }

  /** The cheap tests come first, so that most records are passed over without being told. */
  private filter(
    state: State,
    query: LogQuery,
    withGmNotes: boolean,
  ): (record: LogRecord) => boolean {
    const { kind, starred, player, untold, correctable } = query
    const matches = searchFor(query.search)
    return (record) =>
      (withGmNotes || !isGmOnly(record)) &&
      (!kind || kindOf(record) === kind) &&
      (!starred || isStarred(record)) &&
      (!correctable || (canStrike(record) && !isStruck(record))) &&
      (player === undefined || playersIn(record).includes(player)) &&
      (!untold || this.tell(record, state).untold) &&
      (!matches || matches(this.wordsOf(record, state)))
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
