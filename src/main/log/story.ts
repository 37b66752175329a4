/** The log and the World. It follows a campaign's events cheaply, and tells them when asked. */
import type { ElementKind } from '../../shared/game'
import type { Entry, LogPage, LogQuery, Recap, WorldPage, WorldQuery } from '../../shared/log'
import type { Follower } from '../engine/context'
import type { GameEvent } from '../engine/events'
import { characterName, playerName } from '../engine/lookup'
import type { State } from '../engine/state'
import { playersIn, quietPlayers } from './cast'
import { isGmOnly, isPlay, isStarred, kindOf, written } from './moment'
import type { LoggedEvent, Moment, Overlay } from './moment'
import { recapOf } from './recap'
import { searchable, searchFor, wordsOf } from './search'
import { tell } from './tell'
import { stillStanding } from './tell/table'
import { elementOf, rewords, standing, wordingOf, type Standing } from './world'

function renames(before: State, event: GameEvent): boolean {
  if (event.type === 'playerEdited')
    return playerName(before, event.player.id) !== event.player.name
  if (event.type !== 'characterEdited') return false
  return characterName(before, event.character.id) !== event.character.name
}

export class Story implements Follower {
  /** Changes when an entry or the World does, undo included. */
  revision = 0

  private readonly moments: Moment[] = []
  private readonly byId = new Map<string, Moment>()
  /** Each element's moments, in the order in which the elements were made. */
  private readonly histories = new Map<string, Moment[]>()
  /** Whatever changed entries already made: an overlay on one, or (null) a new name in many. */
  private readonly retellings: { depth: number; of: Moment | null }[] = []
  /** Kept between searches, since a search is typed a letter at a time. */
  private searched = new WeakMap<Moment, string>()

  private readonly find = (id: string): Moment | undefined => this.byId.get(id)

  advance(before: State, event: GameEvent, depth: number, time: number): void {
    if ('entry' in event) this.keep(before, event, depth, time)
    else if ('of' in event) this.overlay(event, depth)
    else if (renames(before, event)) this.retell(depth, null)
  }

  retreat(depth: number): void {
    const { moments, retellings } = this
    while ((retellings.at(-1)?.depth ?? depth) > depth) {
      retellings.pop()?.of?.overlays?.pop()
      this.searched = new WeakMap()
      this.revision++
    }
    for (let last = moments.at(-1); last && last.depth > depth; last = moments.at(-1)) {
      moments.pop()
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
    const moment = this.find(id)
    if (!moment) return undefined
    const entry = this.tell(moment, moment.before)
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
      const moment = this.moments[index]
      if (!moment || !wanted(moment)) continue
      if (entries.length === limit) return { entries: entries.reverse(), more: true }
      entries.push(this.tell(moment, state))
    }
    return { entries: entries.reverse(), more: false }
  }

  /** A search covers past wordings too. Retired elements are left out, unless `retired` is set. */
  world(state: State, { search, kind, retired = false, limit }: WorldQuery): WorldPage {
    const matches = searchFor(search)
    const elements: WorldPage['elements'] = []
    for (const [id, history] of [...this.histories].reverse()) {
      const now = standing(history)
      if ((now.retired && !retired) || (kind && now.kind !== kind)) continue
      if (matches && !matches(searchable(history.map(wordingOf).join('\n')))) continue
      if (elements.length === limit) return { elements, more: true }
      elements.push({ id, ...now, history: history.map((moment) => this.tell(moment, state)) })
    }
    return { elements, more: false }
  }

  element(_: State, id: string): { kind: ElementKind; wording: string } | null {
    const history = this.histories.get(id)
    if (!history) return null
    const { kind, wording } = standing(history)
    return { kind, wording }
  }

  /**
   * The elements that a session made or changed, oldest first, as they stood when it was over.
   * With no session, the whole World. `history` holds the ids of their entries.
   */
  elementsOf(session = Infinity): (Standing & { id: string; history: string[] })[] {
    return [...this.histories].flatMap(([id, whole]) => {
      const history = whole.filter((moment) => moment.session <= session)
      if (session !== Infinity && history.at(-1)?.session !== session) return []
      return [{ id, ...standing(history), history: history.map((moment) => moment.id) }]
    })
  }

  /** The open session's latest entry that is not GM-only. */
  latest(state: State): Entry | null {
    const moment = state.session && this.moments.findLast((each) => !isGmOnly(each))
    return moment ? this.tell(moment, state) : null
  }

  /** Players who have led nothing lately in this session, while others have. */
  quietPlayers(state: State): string[] {
    return quietPlayers(state, this.moments)
  }

  /** The session before the open one, or the last one if none is open, as it was left. */
  recap(state: State): Recap | null {
    const session = state.sessions - (state.session ? 1 : 0)
    if (session < 1) return null
    const moments = this.moments.slice(...this.span(session))
    const lastText = (type: LoggedEvent['type']): string => {
      const moment = moments.findLast(({ event }) => event.type === type)
      if (!moment) return ''
      return written(moment, 'text', 'text' in moment.event ? moment.event.text : '')
    }
    const played = new Set(moments.filter(isPlay).map(elementOf))
    const opening = state.session && this.moments[this.firstOf(session + 1)]
    const { marks, setUps, tension } = opening?.before ?? state
    return recapOf({
      session,
      summary: lastText('sessionEnded'),
      starred: moments
        .filter((moment) => isStarred(moment) && !isGmOnly(moment))
        .map((moment) => this.tell(moment, state)),
      canon: this.elementsOf(session)
        .filter(({ id, retired }) => played.has(id) && !retired)
        .map(({ wording }) => wording),
      lastScene: lastText('sceneSet'),
      standing: stillStanding({ at: { ...state, marks, setUps, tension }, find: this.find }),
    })
  }

  private keep(before: State, event: LoggedEvent, depth: number, time: number): void {
    const { entry: id } = event
    if (id === null) return
    const index = this.moments.length
    const session = event.type === 'sessionStarted' ? event.number : Math.max(1, before.sessions)
    const moment: Moment = {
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
    this.moments.push(moment)
    this.byId.set(id, moment)
    this.revision++

    const element = elementOf(moment)
    if (element === null) return
    const history = this.histories.get(element)
    const previous = history?.at(-1)
    if (previous) moment.base = rewords(previous) ? previous : previous.base
    if (history) history.push(moment)
    else this.histories.set(element, [moment])
  }

  private overlay(event: Overlay, depth: number): void {
    const moment = this.find(event.of)
    if (!moment) return
    moment.overlays ??= []
    moment.overlays.push(event)
    this.retell(depth, moment)
  }

  private retell(depth: number, of: Moment | null): void {
    this.retellings.push({ depth, of })
    this.searched = new WeakMap()
    this.revision++
  }

  private tell(moment: Moment, state: State): Entry {
    return tell(moment, state, this.find)
  }

  private wordsOf(moment: Moment, state: State): string {
    const words = this.searched.get(moment) ?? wordsOf(this.tell(moment, state))
    this.searched.set(moment, words)
    return words
  }

  /** The cheap tests come first, so that most moments are passed over without being told. */
  private filter(state: State, query: LogQuery, withGmNotes: boolean): (moment: Moment) => boolean {
    const { kind, starred, player, untold } = query
    const matches = searchFor(query.search)
    return (moment) =>
      (withGmNotes || !isGmOnly(moment)) &&
      (!kind || kindOf(moment) === kind) &&
      (!starred || isStarred(moment)) &&
      (player === undefined || playersIn(moment).includes(player)) &&
      (!untold || this.tell(moment, state).untold) &&
      (!matches || matches(this.wordsOf(moment, state)))
  }

  /** Where a session's moments start and end; with no session, all of them. */
  private span(session?: number): [number, number] {
    if (session === undefined) return [0, this.moments.length]
    return [this.firstOf(session), this.firstOf(session + 1)]
  }

  private firstOf(session: number): number {
    let [low, high] = [0, this.moments.length]
    while (low < high) {
      const middle = (low + high) >>> 1
      if ((this.moments[middle]?.session ?? session) < session) low = middle + 1
      else high = middle
    }
    return low
  }
}
