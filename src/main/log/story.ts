/** The log and the World. It follows a campaign's events cheaply, and tells them when asked. */
import type { ElementKind } from '../../shared/game'
import type { Entry, LogPage, LogQuery, Recap, WorldPage, WorldQuery } from '../../shared/log'
import type { Projection } from '../engine/context'
import type { GameEvent } from '../engine/events'
import { characterName, playerName } from '../engine/lookup'
import type { State } from '../engine/state'
import { playersIn, quietPlayers } from './cast'
import { isGmOnly, isPlay, isStarred, kindOf, written } from './record'
import type { LoggedEvent, LogRecord, Overlay } from './record'
import { recapOf } from './recap'
import { searchable, searchFor, wordsOf } from './search'
import { tell } from './tell'
import { stillStanding } from './tell/table'
import { elementOf, rewords, elementState, wordingOf, type ElementState } from './world'

function renames(before: State, event: GameEvent): boolean {
  if (event.type === 'playerEdited')
    return playerName(before, event.player.id) !== event.player.name
  if (event.type !== 'characterEdited') return false
  return characterName(before, event.character.id) !== event.character.name
}

export class Story implements Projection {
  /** Changes when an entry or the World does, undo included. */
  revision = 0

  private readonly records: LogRecord[] = []
  private readonly byId = new Map<string, LogRecord>()
  /** Each element's records, in the order in which the elements were made. */
  private readonly histories = new Map<string, LogRecord[]>()
  /** Whatever changed entries already made: an overlay on one, or (null) a new name in many. */
  private readonly retellings: { depth: number; of: LogRecord | null }[] = []
  /** Kept between searches, since a search is typed a letter at a time. */
  private searched = new WeakMap<LogRecord, string>()

  private readonly find = (id: string): LogRecord | undefined => this.byId.get(id)

  advance(before: State, event: GameEvent, depth: number, time: number): void {
    if ('entry' in event) this.keep(before, event, depth, time)
    else if ('of' in event) this.overlay(event, depth)
    else if (renames(before, event)) this.retell(depth, null)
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
      const element = elementOf(last)
      if (element !== null) {
        const history = this.histories.get(element)
        history?.pop()
        if (!history?.length) this.histories.delete(element)
      }
      this.revision++
    }
  }

  hasElement(id: string): boolean {
    return this.histories.has(id)
  }

  fieldsOf(id: string): readonly string[] | undefined {
    const record = this.find(id)
    if (!record) return undefined
    const entry = this.tell(record, record.before)
    return [entry, ...entry.parts].flatMap(({ texts }) => texts.map(({ field }) => field))
  }

  isNote(id: string): boolean {
    return this.find(id)?.event.type === 'noteWritten'
  }

  opensSession(id: string): boolean {
    return this.find(id)?.event.type === 'sessionStarted'
  }

  page(state: State, query: LogQuery, withGmNotes: boolean): LogPage {
    const { session, before, limit } = query
    const wanted = this.filter(state, query, withGmNotes)
    const [start, sessionEnd] = this.span(session)
    const end = before === undefined ? sessionEnd : (this.find(before)?.index ?? 0)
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
    for (const [id, history] of [...this.histories].reverse()) {
      const now = elementState(history)
      if ((now.retired && !retired) || (kind && now.kind !== kind)) continue
      if (matches && !matches(searchable(history.map(wordingOf).join('\n')))) continue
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
      const history = whole.filter((record) => record.session <= session)
      if (session !== Infinity && history.at(-1)?.session !== session) return []
      return [{ id, ...elementState(history), history: history.map((record) => record.id) }]
    })
  }

  /** The open session's latest entry that is not GM-only. */
  latest(state: State): Entry | null {
    const record = state.session && this.records.findLast((each) => !isGmOnly(each))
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
    const records = this.records.slice(...this.span(session))
    const lastText = (type: LoggedEvent['type']): string => {
      const record = records.findLast(({ event }) => event.type === type)
      if (!record) return ''
      return written(record, 'text', 'text' in record.event ? record.event.text : '')
    }
    const played = new Set(records.filter(isPlay).map(elementOf))
    const opening = state.session && this.records[this.firstOf(session + 1)]
    const { marks, setUps, tension } = opening?.before ?? state
    return recapOf({
      session,
      summary: lastText('sessionEnded'),
      starred: records
        .filter((record) => isStarred(record) && !isGmOnly(record))
        .map((record) => this.tell(record, state)),
      world: this.elementsOf(session)
        .filter(({ id, retired }) => played.has(id) && !retired)
        .map(({ wording }) => wording),
      lastScene: lastText('sceneSet'),
      standing: stillStanding({ at: { ...state, marks, setUps, tension }, find: this.find }),
    })
  }

  private keep(before: State, event: LoggedEvent, depth: number, time: number): void {
    const { entry: id } = event
    if (id === null) return
    const index = this.records.length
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

    const element = elementOf(record)
    if (element === null) return
    const history = this.histories.get(element)
    const previous = history?.at(-1)
    if (previous) record.base = rewords(previous) ? previous : previous.base
    if (history) history.push(record)
    else this.histories.set(element, [record])
  }

  private overlay(event: Overlay, depth: number): void {
    const record = this.find(event.of)
    if (!record) return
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
    return tell(record, state, this.find)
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
    const { kind, starred, player, untold } = query
    const matches = searchFor(query.search)
    return (record) =>
      (withGmNotes || !isGmOnly(record)) &&
      (!kind || kindOf(record) === kind) &&
      (!starred || isStarred(record)) &&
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
