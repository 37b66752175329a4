/** Which records a page of the log has. */
import type { LogQuery } from '../../shared/queries'
import { isStruck } from '../engine/context'
import { canStrike } from '../engine/corrections/strike'
import { playersIn } from '../log/cast'
import { isListed, isQuiet, isStarred, kindOf, type LogRecord } from '../log/record'
import { searchFor } from '../log/search'
import type { Story } from '../log/story'
import { awaitsWording } from '../world/procedures/proposal'
import type { Gate } from './gate'

/** Filing is left out, unless a search, a `kind` or `whole` asks for it. */
export type Filter = Omit<LogQuery, 'limit' | 'before'> & { whole?: boolean }

/** An amended Proposal with no final wording, and nothing later in its place. */
function isUnworded(story: Story, record: LogRecord): boolean {
  const element = awaitsWording(record) ? story.world.of(record) : undefined
  return element?.fact(record.id) !== undefined && !element.retired
}

/** The cheap tests come first, so that most records are passed over without being told. */
export function filterFor(gate: Gate, filter: Filter): (record: LogRecord) => boolean {
  const { story } = gate
  const { session, kind, starred, player, untold, unworded, correctable } = filter
  const matches = searchFor(filter.search)
  const whole = filter.whole ?? Boolean(matches ?? kind ?? starred)
  // To the table, a secret belongs where it came out.
  const isEarly = (record: LogRecord): boolean => {
    const revealed = gate.isGm ? undefined : story.revealedIn(record)
    return revealed !== undefined && (!whole || revealed > (session ?? Infinity))
  }
  return (record) =>
    (session === undefined || story.order.placeOf(record).session === session) &&
    (!unworded || isUnworded(story, record)) &&
    (whole ? isListed(record) : !isQuiet(record)) &&
    (!kind || kindOf(record) === kind) &&
    (!starred || isStarred(record)) &&
    gate.passes(record) &&
    !isEarly(record) &&
    (!correctable || (canStrike(record) && !isStruck(record))) &&
    (player === undefined || playersIn(record).includes(player)) &&
    (!untold || gate.tell(record).untold) &&
    (!matches || matches(gate.wordsOf(record)))
}
