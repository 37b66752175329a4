/** A page of the log. Most records are passed over, so it can take long, and pauses as it goes. */
import type { Entry, LogPage } from '../../shared/log'
import type { Progress, Work } from '../../shared/work'
import type { State } from '../engine/types'
import { filterFor, type PageQuery } from './filter'
import type { LogRecord } from './record'
import type { Story } from './story'

/** Between two pauses. Telling one takes some 30 µs. */
const RECORDS_A_STEP = 16

/** The game may play on meanwhile, so its state is read afresh for each record. */
export interface Played {
  readonly story: Story
  readonly state: State
}

/** The newest entries from `start` up to `end` that are wanted. */
export function* newest(
  game: Played,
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
    const record = game.story.at(index)
    if (!record || !wanted(record)) continue
    if (entries.length === limit) return { entries: entries.reverse(), more: true }
    entries.push(game.story.tell(record, game.state))
  }
  return { entries: entries.reverse(), more: false }
}

export function logPage(
  game: Played,
  query: PageQuery,
  forGm: boolean,
  progress?: Progress,
): Work<LogPage> {
  const { story } = game
  const [start, end] = story.span(query.session)
  const mark = query.before === undefined ? null : story.entry(query.before)
  // To the table, a secret's id is nobody's.
  const before = mark === null ? end : mark && (forGm || !story.hides(mark)) ? mark.index : 0
  const span: [number, number] = [start, Math.min(before, end)]
  return newest(game, span, query.limit, filterFor(game, query, forGm), progress)
}
