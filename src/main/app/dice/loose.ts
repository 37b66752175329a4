/**
 * Finds the loose throws. Each face in the journal records which thrown die it came from, and a die
 * is loose if no face refers to it. So cancel, undo and redo need no bookkeeping here.
 */
import { isForeignDie } from '../../../shared/dice/readers'
import type { LooseThrow, TrayView } from '../../../shared/view'
import { diceHeldBy } from '../../engine/dice/slots'
import type { Game } from '../game'
import { rowFor, awaitedDice, type LooseDie } from './routing'
import type { SavedThrow } from '../saved/pending-input'

/** A throw older than this is folded away, and is never suggested for a roll. */
const FRESH_MS = 10 * 60_000
const UNFOLDED = 4
/** A limit, so that somebody fidgeting with the tray does not make every view larger. */
const MAX_SHOWN = 200

export interface LooseDice extends Omit<SavedThrow, 'dice'> {
  dice: LooseDie[]
}

export function diceWithIds({ id, dice }: SavedThrow): (LooseDie & { dismissed?: boolean })[] {
  return dice.map((die, at) => ({ ...die, from: `${id}.${at}` }))
}

/** Oldest first. A throw's cocked dice are listed only while none of its dice has been used. */
export function findLoose(throws: SavedThrow[], game: Game | null): LooseDice[] {
  if (throws.length === 0) return []
  const open = game ? [game.state, ...game.state.threads.map((thread) => thread.open)] : []
  const held = new Set(open.flatMap(diceHeldBy))
  return throws.flatMap((saved) => {
    const left = diceWithIds(saved).filter(
      ({ from, dismissed }) => !dismissed && !held.has(from) && !game?.readModel.hasSettled(from),
    )
    const faces = left.filter(({ face }) => face !== null)
    return faces.length === 0
      ? []
      : [{ ...saved, dice: left.length === saved.dice.length ? left : faces }]
  })
}

/** Where a throw belongs, if its reader has an owner. */
function placeOf(
  { player, dice }: LooseDice,
  game: Game | null,
): Pick<LooseThrow, 'row' | 'room' | 'isOutOfTurn'> {
  if (!game || !player || dice.some(isForeignDie)) {
    return { row: null, room: null, isOutOfTurn: false }
  }
  const { state, highlight } = game
  const row = rowFor(state, highlight, player)
  const room = awaitedDice(state, highlight, player)
  const isBusy = Boolean(state.tool ?? state.challenge ?? state.rolls[0])
  return { row, room, isOutOfTurn: isBusy && !row && !room }
}

/** The throw to suggest: the latest, except in a Group Challenge, where members throw in order. */
function suggestedThrow(fresh: LooseDice[], game: Game | null): LooseDice | undefined {
  if (!game?.state.challenge || game.state.tool) return fresh.at(-1)
  const since = game.readModel.lastRollTime()
  return fresh.find(({ time }) => time > since) ?? fresh[0]
}

export function looseView(loose: LooseDice[], game: Game | null): Pick<TrayView, 'loose' | 'next'> {
  const shown = loose.slice(-MAX_SHOWN)
  const fresh = shown.filter(({ time }) => Date.now() - time < FRESH_MS)
  const inTurn = fresh.filter((thrown) => !placeOf(thrown, game).isOutOfTurn)
  const next = suggestedThrow(inTurn, game)
  const latest = Math.max(0, fresh.length - UNFOLDED)
  const first = next ? Math.min(fresh.indexOf(next), latest) : latest
  const unfolded = fresh.slice(first, first + UNFOLDED)
  const view = (thrown: LooseDice): LooseThrow => ({
    id: thrown.id,
    time: new Date(thrown.time).toISOString(),
    dice: thrown.dice.map(({ sides, face }) => ({ sides, face })),
    names: thrown.dice.map(({ from }) => from),
    source: thrown.source,
    player: thrown.player ?? null,
    ...placeOf(thrown, game),
    folded: !unfolded.includes(thrown),
  })
  return { loose: shown.map(view), next: next?.id ?? null }
}
