/** Queries on one audience's log. They return readable entries, and never raw records. */
import { mayName, type Named, type NameFinder } from '../../../shared/world/links'
import type { Entry, LogResults } from '../../../shared/log'
import type { LogQuery } from '../../../shared/requests/queries'
import type { Progress, Work } from '../../../shared/work'
import { isStruck, textOnlyEntry, unpackEntry } from '../../engine/past-entries'
import type { SessionEnd } from '../../engine/types'
import { anchorOf } from '../../log/order'
import { isListed, isQuiet, textOf, type LogRecord } from '../../log/record'
import { castOf, endOf, membersOf, type Member } from '../../log/sessions'
import { filterFor, type Filter } from './filter'
import type { Knowledge } from '../knowledge'

/** Records between two pauses. Describing one takes about 30 µs. */
const RECORDS_PER_SLICE = 16

export class LogQueries {
  constructor(private readonly knowledge: Knowledge) {}

  /** Identifies this campaign, and this volume of it. */
  get origin(): string {
    return this.knowledge.origin
  }

  entry(id: string): Entry | null {
    return this.described(this.knowledge.entry(id))
  }

  /** Oldest first. */
  *entries(filter: Filter, progress?: Progress): Generator<Entry, void, void> {
    const { knowledge } = this
    const wanted = filterFor(knowledge, filter)
    const [start, end] = knowledge.span(filter.session)
    for (let at = start; at < end; at++) {
      for (const record of knowledge.entriesAt(at)) {
        if (!wanted(record)) continue
        progress?.(at / knowledge.span()[1])
        yield knowledge.describe(record)
      }
    }
  }

  /** Returns a test of whether `entries` would include the entry with an id. */
  has(filter: Filter): (id: string) => boolean {
    const wanted = filterFor(this.knowledge, filter)
    return (id) => {
      const record = this.knowledge.entry(id)
      return record !== undefined && wanted(record)
    }
  }

  page(query: LogQuery & Filter, progress?: Progress): Work<LogResults> {
    const { knowledge } = this
    const [start, end] = knowledge.span(query.session)
    const passes = filterFor(knowledge, query)
    const isTidied = knowledge.audience !== 'gm' && !(query.whole ?? query.kind ?? query.starred)
    const wanted = (record: LogRecord): boolean =>
      passes(record) && !(isTidied && this.isShownLater(record))
    if (query.before === undefined) return this.newest([start, end], query.limit, wanted, progress)
    const last = knowledge.entry(query.before)
    const place = last ? knowledge.placeOf(last).index : -1
    const there = knowledge.entriesAt(place).map(({ id }) => id)
    const later = there.slice(there.indexOf(query.before))
    const isSeen = filterFor(knowledge, { whole: true })
    const isEarlier = (record: LogRecord): boolean =>
      query.inclusive && record.id === query.before
        ? isSeen(record)
        : !later.includes(record.id) && wanted(record)
    return this.newest([start, Math.min(place + 1, end)], query.limit, isEarlier, progress)
  }

  /** The entries whose texts name a page or a character. A page's own history is left out. */
  mentions(named: Named, finder: NameFinder, limit: number): Work<LogResults> {
    const { knowledge } = this
    const may = mayName(named)
    const isSeen = filterFor(knowledge, { whole: true })
    return this.newest(knowledge.span(), limit, (record) => {
      if (!may(knowledge.wordsOf(record)) || !isSeen(record) || isStruck(record)) return false
      const entry = knowledge.describe(record)
      if (named.is === 'element' && entry.element === named.id) return false
      const texts = [entry, ...entry.parts].flatMap((passage) => passage.texts)
      return texts.some(({ text }) => finder.mentions(text, named))
    })
  }

  /** The latest entry that is neither housekeeping nor struck. */
  latest(): Entry | null {
    for (const record of this.knowledge.newest()) {
      const isNow = anchorOf(record) === undefined && !isQuiet(record) && !isStruck(record)
      if (isNow) return this.knowledge.describe(record)
    }
    return null
  }

  /** The heading of the open session's running scene, or empty. */
  scene(): string {
    return this.knowledge.state.session ? textOf(this.knowledge.runningScene()) : ''
  }

  /** The id of that scene's page, if it has one that this audience knows. */
  scenePage(): string | null {
    return this.knowledge.state.session ? this.runningPage() : null
  }

  /** Like `scenePage`, but also between sessions. */
  runningPage(): string | null {
    return this.knowledge.pageOfScene(this.knowledge.runningScene())?.id ?? null
  }

  /** The ids of the pages that the open session has played, or that the next will take over. */
  eveningScenes(): string[] {
    const { session, sessions } = this.knowledge.state
    return this.knowledge.scenePages(session?.number ?? sessions + 1).map(({ id }) => id)
  }

  /** When a held set-up was made, unless that was in this scene. */
  since(setUp: string): string | null {
    const { knowledge } = this
    const made = knowledge.entry(setUp)
    if (!made) return 'an earlier volume'
    if (made.session < knowledge.state.sessions) return `session ${made.session}`
    return made.index < (knowledge.latestScene()?.index ?? 0) ? 'an earlier scene' : null
  }

  /** The entry whose text is the session's title. */
  opening(session: number): Entry | null {
    return this.described(this.knowledge.openingOf(session))
  }

  ending(session: number): SessionEnd & { summary: string } {
    const { knowledge } = this
    const last = knowledge.endingOf(session)
    return {
      ...endOf(knowledge.state, last, knowledge.openingOf(session + 1)),
      summary: textOf(last),
    }
  }

  /** "Ana as Wren", for everyone who plays today. */
  cast(): string[] {
    const { state } = this.knowledge
    return castOf({ ...state, session: null }, state)
  }

  /**
   * Who was at a session, or else who plays now. Empty for a session that format 3 stored as text.
   */
  members(session?: number): Member[] {
    const { state } = this.knowledge
    if (session === undefined) return membersOf({ ...state, session: null }, state)
    const last = this.knowledge.endingOf(session)
    return last && textOnlyEntry(last)
      ? []
      : membersOf(last ? unpackEntry(last).before : state, state)
  }

  /** The id of the page of the scene that this entry heads, if this audience knows it. */
  pageOfScene(heading: string): string | null {
    return this.knowledge.pageOfScene(this.knowledge.entry(heading))?.id ?? null
  }

  /** The heading of the scene that a session took over from the one before. */
  sceneTakenOver(session: number): Entry | null {
    return this.described(this.knowledge.runningScene(this.knowledge.span(session)[0]))
  }

  /** Fills the search index, newest first, which is the order of a search. */
  *warmCache(): Work {
    let read = 0
    for (const record of this.knowledge.newest()) {
      if (isListed(record)) this.knowledge.wordsOf(record)
      if (++read % RECORDS_PER_SLICE === 0) yield
    }
  }

  /**
   * A secret note that was shown later is quoted by that later entry, so it is not listed twice.
   */
  private isShownLater({ id, event }: LogRecord): boolean {
    const shown = event.type === 'noteWritten' ? this.knowledge.shiftedBy(id)?.event : undefined
    return shown?.type === 'revealed'
  }

  private described(record: LogRecord | undefined): Entry | null {
    return record ? this.knowledge.describe(record) : null
  }

  private *newest(
    [start, end]: [number, number],
    limit: number,
    wanted: (record: LogRecord) => boolean,
    progress?: Progress,
  ): Work<LogResults> {
    const entries: Entry[] = []
    for (let index = end - 1; index >= start; index--) {
      if (index % RECORDS_PER_SLICE === 0) {
        progress?.((end - index) / (end - start))
        yield
      }
      for (const record of this.knowledge.entriesAt(index).reverse()) {
        if (!wanted(record)) continue
        if (entries.length === limit) return { entries: entries.reverse(), more: true }
        entries.push(this.knowledge.describe(record))
      }
    }
    return { entries: entries.reverse(), more: false }
  }
}
