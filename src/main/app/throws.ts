/** From a tray's throws to a roll's faces. A throw that does not plainly belong is kept loose. */
import type { CommandOf } from '../../shared/commands'
import { SIDES, sizeOf, SIZES, type DiceCount, type Size, type Source } from '../../shared/game'
import type { Payload } from '../../shared/requests'
import { ok, refuse, type Result } from '../../shared/result'
import type { ThrownDie } from '../../shared/tray'
import { counted, listOf } from '../../shared/words'
import { GM, TRAY } from '../engine/actors'
import { isTool } from '../engine/lookup'
import { missing } from '../engine/slots'
import type { State } from '../engine/types'
import type { Throw } from '../readers/tray'
import type { Game } from './game'
import { highlighted } from './highlight'
import { looseOf, namedDice, type Loose, type LooseDie } from './loose'
import type { KeptThrow, Unplayed } from './unplayed'

/** How far back cancel and undo can give a throw back, and how many can be loose. */
const USED_KEPT = 200
const LOOSE_KEPT = 2000
/** A die that lands later than this is not the rethrow of a cocked one. */
const RETHROW_MS = 2 * 60_000
const NO_THROW = refuse('no-throw', 'That throw is no longer loose.')

export function wanted(state: State, highlight: string | null): DiceCount | null {
  const thing = highlighted(state, highlight)
  return thing && missing(thing.slots)
}

function inWords(count: DiceCount): string {
  return listOf(SIZES.filter((size) => count[size] > 0).map((size) => `${count[size]} ${size}`))
}

/** The command that lays these dice in the highlighted roll, if every one of them fits. */
function laid(
  state: State,
  highlight: string | null,
  dice: LooseDie[],
  source: Source,
): Result<CommandOf<'faces'>> {
  const thing = highlighted(state, highlight)
  const room = wanted(state, highlight)
  if (!thing || !room) return refuse('not-waiting', 'No roll is waiting for dice.')
  // One size is asked for at a time, so that a Pressure die is never taken for a d8.
  const asked = room.d8 > 0 ? 'd8' : 'd6'
  const of = (size: Size): LooseDie[] =>
    dice.filter(({ sides }) => (sides ? sizeOf(sides) : asked) === size)
  const [d8, d6] = [of('d8'), of('d6')]
  const tooHigh = d6.find(({ face }) => (face ?? 1) > SIDES.d6)
  if (tooHigh) return refuse('does-not-fit', `A d6 has no ${tooHigh.face}.`)
  if (d8.length > room.d8 || d6.length > room.d6) {
    const has = inWords({ d8: d8.length, d6: d6.length })
    return refuse('does-not-fit', `That is ${has}, and the roll has room for ${inWords(room)}.`)
  }
  return ok({
    type: 'faces',
    ...(!isTool(thing) && { character: thing.character }),
    d8: d8.map(({ face }) => face),
    d6: d6.map(({ face }) => face),
    source,
    from: [...d8, ...d6].filter(({ face }) => face !== null).map(({ from }) => from),
  })
}

function isCocked({ face }: ThrownDie): boolean {
  return face === null
}

export class Throws {
  /** How many cocked dice the table has been asked to throw again. */
  cocked = 0

  constructor(
    readonly kept: Unplayed,
    private readonly game: Game | null,
    private readonly tell: (message: string) => void,
  ) {}

  get loose(): Loose[] {
    return looseOf(this.kept.throws, this.game)
  }

  arrive({ dice, age, virtual }: Throw): void {
    this.cocked = Math.max(0, this.cocked - dice.length) + dice.filter(isCocked).length
    if (dice.every(isCocked)) return
    const now = Date.now()
    // From the clock, so that no id is one that the journal already names.
    const id = Math.max(now, (this.kept.throws.at(-1)?.id ?? 0) + 1)
    const time = now - (Number.isFinite(age) ? age : 0)
    const thrown: KeptThrow = { id, time, source: virtual ? 'app' : 'tray', dice }
    if (!this.replacesCocked(thrown)) {
      this.kept.throws.push(thrown)
      this.fill(thrown, age)
    }
    this.prune()
    this.kept.changed()
  }

  /** The dice that are not picked stay loose. */
  pull(game: Game, asked: Payload<'pullThrow'>, writer: unknown): Result<null> {
    const { id, prompt, first = [] } = asked
    const { loose } = this
    const thrown = loose.find((each) => each.id === id)
    if (!thrown) return NO_THROW
    const marked = asked.dice?.map(({ id: of, at, sides }) => {
      const die = loose.find((each) => each.id === of)?.dice[at]
      return die && { ...die, sides: die.sides ?? sides }
    })
    const dice = marked ?? thrown.dice
    if (!dice.every((die) => die !== undefined)) return NO_THROW
    if (new Set(dice.map(({ from }) => from)).size < dice.length) {
      return refuse('does-not-fit', 'A die can be picked only once.')
    }

    const opened = first.length > 0 ? game.campaign.preview(first) : ok({ after: game.state })
    if (!opened.ok) return opened
    const { after } = opened.value
    const added = after.rolls.find(({ id }) => !game.state.rolls.some((roll) => roll.id === id))
    const faces = laid(after, added?.character ?? game.highlight, dice, thrown.source)
    if (!faces.ok) return faces
    const played = game.play([...first, faces.value], { actor: GM, writer, prompt })
    if (!played.ok) return played
    this.cocked = dice.filter(isCocked).length
    return ok(null)
  }

  /** Dice of these throws that are in play stay there, and can still be given back. */
  dismiss(ids: number[]): void {
    const dice = this.loose.filter(({ id }) => ids.includes(id)).flatMap((each) => each.dice)
    const going = new Set(dice.map(({ from }) => from))
    for (const kept of this.kept.throws.filter(({ id }) => ids.includes(id))) {
      kept.dice = namedDice(kept).map(({ from, ...die }) =>
        going.has(from) ? { ...die, dismissed: true } : die,
      )
    }
    if (dice.some(isCocked)) this.cocked = 0
    this.kept.changed()
  }

  /** Puts a rethrow in the places of the cocked dice of the last throw, if that is still loose. */
  private replacesCocked({ dice, time }: KeptThrow): boolean {
    const last = this.kept.throws.at(-1)
    if (!last?.dice.some(isCocked) || time - last.time > RETHROW_MS) return false
    if (!looseOf([last], this.game)[0]?.dice.some(isCocked)) return false
    const mended = [...last.dice]
    const free = [...mended.keys()].filter((at) => mended[at]?.face === null)
    for (const { sides, face } of dice) {
      const place = free.findIndex(
        (at) => (mended[at]?.sides ?? sides) === (sides ?? mended[at]?.sides),
      )
      const [at] = place < 0 ? [] : free.splice(place, 1)
      if (at === undefined) return false
      mended[at] = { sides: sides ?? mended[at]?.sides ?? null, face }
    }
    last.dice = mended
    return true
  }

  private fill(thrown: KeptThrow, age: number): void {
    const { game } = this
    const thing = game && highlighted(game.state, game.highlight)
    if (!thing || !missing(thing.slots) || age > game.askedFor(thing)) return
    const faces = laid(game.state, game.highlight, namedDice(thrown), thrown.source)
    const played = faces.ok ? game.play([faces.value], { actor: TRAY }) : faces
    if (!played.ok) this.tell(`The throw is kept loose. ${played.message}`)
  }

  private prune(): void {
    const { throws } = this.kept
    if (throws.length <= USED_KEPT) return
    const loose = this.loose.map(({ id }) => id)
    if (loose.length > LOOSE_KEPT) {
      this.tell(`There are over ${counted(LOOSE_KEPT, 'loose throw')}, so the oldest is dropped.`)
    }
    const kept = new Set([
      ...loose.slice(-LOOSE_KEPT),
      ...throws.slice(-USED_KEPT).map(({ id }) => id),
    ])
    this.kept.throws = throws.filter(({ id }) => kept.has(id))
  }
}
