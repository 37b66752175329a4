/** Compares two views to find which dice moved, and along which path. */
import type { PoolChange, Slide } from '../../../../shared/view/slide'
import type { GameView } from '../../../../shared/view'

/** More than this at once cannot be followed by eye. */
const MAX_PER_PLACE = 8

export interface Flight {
  look: 'pool' | 'tension' | 'd8' | 'pressure'
  /** The player whose colour the die has. */
  player: string | null
  /** The `data-place` of each stop. `out` is out of the game. */
  stops: string[]
  /** It sets off after the others have landed. */
  isLate?: boolean
}

type Snapshot = Pick<GameView, 'tool' | 'challenge' | 'setUps' | 'players' | 'characters' | 'stage'>

function repeat(count: number, flight: Flight): Flight[] {
  return Array<Flight>(Math.min(Math.abs(count), MAX_PER_PLACE)).fill(flight)
}

function placeOf({ pool, player }: PoolChange): string {
  return pool === 'personal' ? `player ${player}` : pool === 'removed' ? 'out' : pool
}

/** A contested Proposal's dice go to the proposer when the vote is called, to be thrown. */
function voteFlights(before: Snapshot, { tool, players }: Snapshot): Flight[] {
  if (tool?.kind !== 'proposal' || tool.voting) return []
  if (before.tool?.id !== tool.id || before.tool.kind !== 'proposal' || !before.tool.voting)
    return []
  return players
    .filter(({ pledged }) => pledged > 0)
    .map(({ id }) => ({ look: 'pool', player: id, stops: [`player ${id}`, 'actor'] }))
}

function paymentFlights(
  before: Snapshot,
  { entry, changes }: Extract<Slide, { kind: 'play' }>,
): Flight[] {
  const payment = changes.filter(({ pool, isRefill }) => pool !== 'tension' && !isRefill)
  const payee = payment.find(({ delta }) => delta > 0)
  const wasThrown = before.tool?.kind === 'proposal' && !before.tool.voting
  const stopsFrom = (payer: PoolChange, end: string): string[] => {
    if (entry.kind === 'deus') return [placeOf(payer), 'dice', end]
    if (entry.kind !== 'proposal') return [placeOf(payer), end]
    return wasThrown ? ['actor', end] : [placeOf(payer), 'actor', end]
  }
  return changes.flatMap((change) => {
    const { pool, player, delta, isRefill } = change
    if (pool === 'tension') {
      const stops = delta > 0 ? ['actor', 'tension'] : ['tension', 'actor']
      return repeat(delta, { look: 'tension', player, stops })
    }
    if (isRefill && delta > 0) {
      const stops = ['collective', placeOf(change)]
      return repeat(delta, { look: 'pool', player, stops, isLate: true })
    }
    if (isRefill || delta > 0 || !payee) return []
    return repeat(delta, { look: 'pool', player, stops: stopsFrom(change, placeOf(payee)) })
  })
}

function acceptedFlights(before: Snapshot, now: Snapshot): Flight[] {
  const last = before.stage.slide
  const slide = now.stage.slide
  // An undo brings back an older slide, whose dice must not fly again.
  const isNew = slide?.id !== last?.id && (slide?.time ?? 0) >= (last?.time ?? 0)
  return isNew && slide?.kind === 'play' ? paymentFlights(before, slide) : []
}

function contributionFlights(before: Snapshot, { challenge, characters }: Snapshot): Flight[] {
  if (!challenge || before.challenge?.id !== challenge.id) return []
  const given = before.challenge.contributions.map(({ character }) => character)
  return challenge.contributions.flatMap(({ character, bonus }) => {
    const member = characters.find(({ id }) => id === character)
    if (!member || given.includes(character)) return []
    const way = { player: member.player, stops: [`member ${member.label}`, 'actor'] }
    return [
      ...repeat(bonus.d8, { ...way, look: 'd8' }),
      ...repeat(bonus.d6, { ...way, look: 'pressure' }),
    ]
  })
}

function setUpFlights(before: Snapshot, { setUps, characters, stage }: Snapshot): Flight[] {
  const made = setUps.find(({ id }) => id === stage.slide?.id)
  if (!made || before.setUps.some(({ id }) => id === made.id)) return []
  const player = characters.find(({ id }) => id === made.beneficiary)?.player ?? null
  return repeat(made.d8, { look: 'd8', player, stops: ['dice', `player ${player}`] })
}

export function flightsBetween(before: Snapshot, now: Snapshot): Flight[] {
  return [voteFlights, acceptedFlights, contributionFlights, setUpFlights].flatMap((kind) =>
    kind(before, now),
  )
}
