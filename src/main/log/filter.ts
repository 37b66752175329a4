/** Which records a page of the log has. */
import type { LogQuery } from '../../shared/queries'
import { isStruck } from '../engine/context'
import { canStrike } from '../engine/corrections/strike'
import { playersIn } from './cast'
import type { Played } from './paging'
import { awaitsWording } from './procedures/proposal'
import { isQuiet, isStarred, kindOf, type LogRecord } from './record'
import { searchFor, wordsOf } from './search'
import type { Story } from './story'

/** Filing is left out, unless a search, a `kind` or `whole` asks for it. */
export type PageQuery = LogQuery & { whole?: boolean }

/** An amended Proposal with no final wording, and nothing later in its place. */
export function isUnworded(story: Story, record: LogRecord): boolean {
  const element = awaitsWording(record) ? story.elements.of(record) : undefined
  return element !== undefined && !element.retired && element.facts.includes(record)
}

/** The cheap tests come first, so that most records are passed over without being told. */
export function filterFor(
  game: Played,
  query: Omit<PageQuery, 'limit'>,
  withGmNotes: boolean,
): (record: LogRecord) => boolean {
  const { story } = game
  const { kind, starred, player, untold, unworded, correctable } = query
  const matches = searchFor(query.search)
  const mayMatch = matches && story.index.mayMatch(game.state, query.search ?? '')
  const whole = query.whole ?? Boolean(matches ?? kind ?? starred)
  // To the table, a secret belongs where it came out.
  const isEarly = (record: LogRecord): boolean => {
    const reveal = 'element' in record.event && story.elements.of(record)?.revealedBy.get(record)
    return !!reveal && (!whole || reveal.session > (query.session ?? Infinity))
  }
  return (record) =>
    (!unworded || isUnworded(story, record)) &&
    (whole || !isQuiet(record)) &&
    (withGmNotes || (!story.hides(record) && !isEarly(record))) &&
    (!kind || kindOf(record) === kind) &&
    (!starred || isStarred(record)) &&
    (!correctable || (canStrike(record) && !isStruck(record))) &&
    (player === undefined || playersIn(record).includes(player)) &&
    (!untold || story.tell(record, game.state).untold) &&
    (!mayMatch || mayMatch(story.index.wordsOf(record, game.state))) &&
    (!matches || matches(wordsOf(story.tell(record, game.state))))
}
