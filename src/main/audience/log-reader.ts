/** The log, as one audience may read it. It hands out entries in words, and never a record. */
import { mayName, type Named, type NameFinder } from '../../shared/links'
import type { Entry, LogPage } from '../../shared/log'
import type { LogQuery } from '../../shared/queries'
import type { Progress, Work } from '../../shared/work'
import { isStruck } from '../engine/context'
import type { SessionEnd } from '../engine/types'
import { anchorOf } from '../log/order'
import { edgeOf, isListed, isQuiet, textOf, type LogRecord } from '../log/record'
import { castOf, endOf } from '../log/sessions'
import { filterFor, type Filter } from './filter'
import type { Gate } from './gate'

/** Between two pauses. Telling one takes some 30 µs. */
const RECORDS_A_STEP = 16

export class LogReader {
  constructor(private readonly gate: Gate) {}

  /** Tells this campaign from another, and from its own other volumes. */
  get origin(): string {
    const first = this.gate.story.at(0)
    return `${first?.time} ${first?.id}`
  }

  entry(id: string): Entry | null {
    const record = this.gate.record(id)
    return record ? this.gate.tell(record) : null
  }

  /** Oldest first. */
  *entries(filter: Filter, progress?: Progress): Generator<Entry, void, void> {
    const { gate } = this
    const wanted = filterFor(gate, filter)
    const [start, end] = gate.story.span(filter.session)
    for (let at = start; at < end; at++) {
      for (const record of gate.story.order.at(at)) {
        if (!wanted(record)) continue
        progress?.(at / gate.story.span()[1])
        yield gate.tell(record)
      }
    }
  }

  /** A test of whether `entries` has the one with an id. */
  has(filter: Filter): (id: string) => boolean {
    const wanted = filterFor(this.gate, filter)
    return (id) => {
      const record = this.gate.record(id)
      return record !== undefined && wanted(record)
    }
  }

  page(query: LogQuery & Filter, progress?: Progress): Work<LogPage> {
    const { gate } = this
    const [start, end] = gate.story.span(query.session)
    const wanted = filterFor(gate, query)
    if (query.before === undefined) return this.newest([start, end], query.limit, wanted, progress)
    const last = gate.record(query.before)
    const place = last ? gate.story.order.placeOf(last).index : -1
    const there = gate.story.order.at(place)
    const later = there.slice(there.findIndex((record) => record === last))
    const isEarlier = (record: LogRecord): boolean => !later.includes(record) && wanted(record)
    return this.newest([start, Math.min(place + 1, end)], query.limit, isEarlier, progress)
  }

  /** The entries whose texts name something. An element's own are its history, and are left out. */
  mentions(named: Named, finder: NameFinder, limit: number): Work<LogPage> {
    const { gate } = this
    const [may, isSeen] = [mayName(named), filterFor(gate, { whole: true })]
    return this.newest(gate.story.span(), limit, (record) => {
      if (!may(gate.wordsOf(record)) || !isSeen(record) || isStruck(record)) return false
      const entry = gate.tell(record)
      if (named.is === 'element' && entry.element === named.id) return false
      const texts = [entry, ...entry.parts].flatMap((passage) => passage.texts)
      return texts.some(({ text }) => finder.mentions(text, named))
    })
  }

  /** The latest that is neither filing nor struck. */
  latest(): Entry | null {
    const { gate } = this
    for (let at = gate.story.span()[1] - 1; at >= 0; at--) {
      const record = gate.story.at(at) as LogRecord
      const isNow = anchorOf(record) === undefined && !isQuiet(record) && !isStruck(record)
      if (isNow && gate.passes(record)) return gate.tell(record)
    }
    return null
  }

  /** The open session's latest scene heading, or empty. */
  scene(): string {
    const scene = this.gate.story.latestScene()
    return scene && scene.session === this.gate.state.session?.number ? textOf(scene) : ''
  }

  /** The id of that scene's page, if it has one that this audience knows. */
  scenePage(): string | null {
    const { story, state } = this.gate
    const scene = story.latestScene()
    const isNow = scene?.event.type === 'sceneSet' && scene.session === state.session?.number
    return (isNow && 'page' in scene.event && this.gate.element(scene.event.page ?? '')?.id) || null
  }

  /** When a held set-up was made, unless that was in this scene. */
  since(setUp: string): string | null {
    const { story, state } = this.gate
    const made = story.entry(setUp)
    if (!made) return 'an earlier volume'
    if (made.session < state.sessions) return `session ${made.session}`
    return made.index < (story.latestScene()?.index ?? 0) ? 'an earlier scene' : null
  }

  /** The entry whose text is the session's title. */
  opening(session: number): Entry | null {
    const record = this.gate.story.openingOf(session)
    return record ? this.gate.tell(record) : null
  }

  ending(session: number): SessionEnd & { summary: string } {
    const { story, state } = this.gate
    const last = story.recordsOf(session).findLast((record) => edgeOf(record) === 'ends')
    return { ...endOf(story, state, session, last), summary: textOf(last) }
  }

  /** "Ana as Wren", for everyone who plays today. */
  cast(): string[] {
    const { state } = this.gate
    return castOf({ ...state, session: null }, state)
  }

  revealedIn(id: string): number | undefined {
    const record = this.gate.record(id)
    return record && this.gate.story.revealedIn(record)
  }

  /** After this, a search is quick. Newest first, as a search goes. */
  *readAhead(): Work {
    const { gate } = this
    for (let at = gate.story.span()[1] - 1; at >= 0; at--) {
      const record = gate.story.at(at)
      if (record && isListed(record) && gate.passes(record)) gate.wordsOf(record)
      if (at % RECORDS_A_STEP === 0) yield
    }
  }

  private *newest(
    [start, end]: [number, number],
    limit: number,
    wanted: (record: LogRecord) => boolean,
    progress?: Progress,
  ): Work<LogPage> {
    const entries: Entry[] = []
    for (let index = end - 1; index >= start; index--) {
      if (index % RECORDS_A_STEP === 0) {
        progress?.((end - index) / (end - start))
        yield
      }
      for (const record of this.gate.story.order.at(index).reverse()) {
        if (!wanted(record)) continue
        if (entries.length === limit) return { entries: entries.reverse(), more: true }
        entries.push(this.gate.tell(record))
      }
    }
    return { entries: entries.reverse(), more: false }
  }
}
