/** Log entries for what happens around play: sessions, house rules, attendance and bookkeeping. */
import {
  PRESSURE_RULE_TEXTS,
  usesPools,
  usesRolls,
  type Plays,
  type Rules,
} from '../../../shared/game'
import { counted, listOf, poolUnits, rollDice } from '../../../shared/text/words'
import { characterName, playerName } from '../../engine/lookup'
import type { EventOf, AdjustmentEvents, SessionEvents, State } from '../../engine/types'
import { describeChanges } from './changes'
import { mainText, type EntryContent, type EntryContext, type Describers } from './context'
import { setUpName } from '../procedures/roll'
import { capitalized, excerpt, verbFor } from '../../../shared/text/prose'
import { describeOpen } from './threads'

const PLAYS_CLAUSES: Record<Plays, string> = {
  both: 'The table plays with both sets of rules.',
  narrative: 'The table plays with the narrative tools alone.',
  teamwork: 'The table plays with the teamwork rolls alone.',
}

const APP_DICE = 'Players may have the app roll their dice.'

/** Our own rulings, for the rules that the table plays with. */
function houseRules(rules: Rules): string[] {
  const { refill, currency, tokenValue, pressure } = rules
  const pools = [
    `an empty pool refills ${refill === 'full' ? 'to the dealt size' : 'by just one'}`,
    ...(currency === 'tokens' ? [`a token is worth ${tokenValue} in a Deus Ex Machina`] : []),
  ]
  return [
    ...(usesPools(rules) ? pools : []),
    ...(usesRolls(rules) ? [PRESSURE_RULE_TEXTS[pressure]] : []),
  ]
}

function allSettings(rules: Rules): string[] {
  return [
    rules.gmPlays ? 'the GM is dealt a pool' : 'the GM is dealt no pool',
    `the pools hold ${rules.currency}`,
    ...houseRules({ ...rules, plays: 'both' }),
  ]
}

function withNote(context: EntryContext, headline: string, details: string[] = []): EntryContent {
  return { headline, texts: [mainText(context, 'Note')], details }
}

function describeRules(context: EntryContext, { rules }: EventOf<'rulesSet'>): EntryContent {
  const { at } = context
  const old = allSettings(at.rules)
  const details = allSettings(rules)
    .map((clause, n) => ({ clause, later: n === 0 && at.session !== null }))
    .filter(({ clause }) => !old.includes(clause))
    .map(
      ({ clause, later }) => `${later ? `From the next session, ${clause}` : capitalized(clause)}.`,
    )
  if (rules.currency === 'dice' && rules.tokenValue !== at.rules.tokenValue) {
    details.push(`A token would be worth ${rules.tokenValue} in a Deus Ex Machina.`)
  }
  if (rules.appDice !== at.rules.appDice) {
    details.push(rules.appDice ? APP_DICE : 'Players throw their own dice.')
  }
  if (rules.plays !== at.rules.plays) details.unshift(PLAYS_CLAUSES[rules.plays])
  const headline =
    details.length > 0 ? 'The house rules change' : 'The house rules stay as they are'
  return withNote(context, headline, details)
}

function describeStart(context: EntryContext, event: EventOf<'sessionStarted'>): EntryContent {
  const { at } = context
  const deal = event.changes.filter((change) => change.kind === 'personal')
  const dealt = deal.map(({ player }) => playerName(at, player))
  const size = poolUnits(deal[0]?.delta ?? 0, at.rules.currency)
  const gmPool = at.rules.gmPlays
    ? 'The GM has a Personal Pool too, like the players.'
    : 'The GM has no Personal Pool.'
  const away = event.away.map((player) => playerName(at, player))
  return {
    headline: `Session ${event.number} begins`,
    texts: [mainText(context, 'Title of the session')],
    details: [
      ...(usesPools(at.rules)
        ? [`${listOf(dealt)} ${verbFor(dealt, `is dealt ${size}`, `are dealt ${size} each`)}.`]
        : []),
      ...(away.length > 0 ? [`${listOf(away)} ${verbFor(away, 'is', 'are')} away.`] : []),
      ...(usesPools(at.rules) ? [gmPool] : []),
      `House rules, where the rule texts are silent: ${houseRules(at.rules).join('; ')}.`,
      ...(at.rules.appDice ? [APP_DICE] : []),
    ],
  }
}

export function stillWaiting(at: State): string[] {
  return at.threads.map(({ open }) => {
    const { title, text } = describeOpen(at, open)
    return `${title}${text.trim() && ` (“${excerpt(text)}”)`} is set aside.`
  })
}

/** What outlasts a session: marks, held set-ups, Tension and threads, a phrase for each. */
function stillStanding(context: Pick<EntryContext, 'at' | 'log'>): string[] {
  const { at } = context
  return [
    ...at.marks.map(
      ({ character, skill, count }) =>
        `${characterName(at, character)} has ${counted(count, 'mark')} on ${skill}.`,
    ),
    ...at.setUps.map(
      (setUp) =>
        `${characterName(at, setUp.beneficiary)} holds ${rollDice(setUp)} from ${setUpName(context, setUp)}.`,
    ),
    ...(at.tension > 0 ? [`The GM has ${counted(at.tension, 'Tension Token')}.`] : []),
    ...stillWaiting(at),
  ]
}

function describeEnd(context: EntryContext): EntryContent {
  return {
    headline: `Session ${context.record.session} ends`,
    texts: [mainText(context, 'Summary of the session')],
    details: stillStanding(context),
  }
}

function describePresence(context: EntryContext, event: EventOf<'presenceSet'>): EntryContent {
  const { at } = context
  const late = event.changes.some((change) => change.kind === 'personal' && change.why === 'dealt')
  const dealtIn = at.session?.pools.some(({ player }) => player === event.player)
  const does = !event.present ? 'steps away' : dealtIn ? 'is back' : 'arrives'
  const headline = `${playerName(at, event.player)} ${does}`
  if (!usesPools(at.rules)) return withNote(context, headline)
  const details = late ? ['A latecomer is dealt in as if there from the start (house rule).'] : []
  return {
    ...withNote(context, headline, details),
    changes: describeChanges(at, event.changes),
  }
}

function describeAdjustment(context: EntryContext, event: EventOf<'poolAdjusted'>): EntryContent {
  const { at } = context
  const [change] = event.changes
  const pool =
    change?.kind === 'personal' ? `${playerName(at, change.player)}’s pool` : 'the Collective Pool'
  return {
    headline: `The GM adjusts ${pool} by hand`,
    texts: [mainText(context, 'Why', event.text)],
    changes: describeChanges(at, event.changes),
  }
}

function describeTension(context: EntryContext, event: EventOf<'tensionChanged'>): EntryContent {
  const delta = event.changes.find((change) => change.kind === 'tension')?.delta ?? 0
  const tokens = Math.abs(delta) === 1 ? 'a Tension Token' : `${Math.abs(delta)} Tension Tokens`
  return {
    headline: `The GM ${delta < 0 ? 'spends' : 'gains'} ${tokens}`,
    texts: [mainText(context, delta < 0 ? 'What for' : 'Why', event.text)],
    changes: describeChanges(context.at, event.changes),
  }
}

function describeMarks(context: EntryContext, { changes }: EventOf<'marksCleared'>): EntryContent {
  return {
    ...withNote(context, 'The GM clears marks'),
    changes: describeChanges(context.at, changes),
  }
}

function describeRemoval(context: EntryContext, event: EventOf<'playerRemoved'>): EntryContent {
  const headline = `${playerName(context.at, event.player)} was seated by mistake, and is removed`
  if (!usesPools(context.at.rules)) return withNote(context, headline)
  const details = event.changes.length > 0 ? ['The deal is put right (house rule).'] : []
  return {
    ...withNote(context, headline, details),
    changes: describeChanges(context.at, event.changes),
  }
}

type TableEvent =
  | keyof SessionEvents
  | Exclude<keyof AdjustmentEvents, 'tensionUsesSet'>
  | 'volumeOpened'
  | 'sceneSet'

export const bookkeepingDescribers: Describers<TableEvent> = {
  volumeOpened: (context) => ({
    ...withNote(context, 'A new volume begins'),
    details: stillStanding(context),
  }),
  rulesSet: describeRules,
  sessionStarted: describeStart,
  sessionEnded: describeEnd,
  presenceSet: describePresence,
  playerRemoved: describeRemoval,
  poolAdjusted: describeAdjustment,
  tensionChanged: describeTension,
  marksCleared: describeMarks,
  sceneSet: (context, { text }) => ({
    headline: 'A new scene',
    texts: [mainText(context, 'Scene', text)],
  }),
}
