/** From a tray's throws to a roll's faces. A throw that does not plainly belong is kept loose. */
import type { CommandOf } from '../../shared/commands'
import { SIDES, SIZES, sizeOf, type DiceCount, type Size, type Source } from '../../shared/game'
import type { Payload } from '../../shared/requests'
import { ok, refuse, type Result } from '../../shared/result'
import type { ThrownDie } from '../../shared/tray'
import type { LooseThrow } from '../../shared/view'
import { counted } from '../../shared/words'
import { GM, TRAY } from '../engine/actors'
import { isTool } from '../engine/lookup'
import { missing } from '../engine/slots'
import type { State } from '../engine/state'
import type { Throw } from '../tray/tray'
import type { Game } from './game'
import { highlighted } from './highlight'

/** Somebody fidgeting with the tray all evening must not make every view larger. */
const LOOSE_KEPT = 50

export function wanted(state: State, highlight: string | null): DiceCount | null {
  const thing = highlighted(state, highlight)
  return thing && missing(thing.slots)
}

/** The command that lays these dice in the highlighted roll, if every one of them fits. */
function laid(
  state: State,
  highlight: string | null,
  dice: ThrownDie[],
  source: Source,
): Result<CommandOf<'faces'>> {
  const thing = highlighted(state, highlight)
  const room = wanted(state, highlight)
  if (!thing || !room) return refuse('not-waiting', 'No roll is waiting for dice.')
  // One size is asked for at a time, so that a Pressure die is never taken for a d8.
  const asked = room.d8 > 0 ? 'd8' : 'd6'
  const faces: Record<Size, (number | null)[]> = { d8: [], d6: [] }
  for (const { sides, face } of dice) faces[sides ? sizeOf(sides) : asked].push(face)
  const fits = (size: Size): boolean =>
    faces[size].length <= room[size] && faces[size].every((face) => (face ?? 1) <= SIDES[size])
  if (!SIZES.every(fits)) {
    return refuse('does-not-fit', 'That throw does not fit the roll. Pick the dice that count.')
  }
  return ok({
    type: 'faces',
    ...(!isTool(thing) && { character: thing.character }),
    ...faces,
    source,
  })
}

export class Throws {
  loose: LooseThrow[] = []
  private lastId = 0

  constructor(private readonly tell: (message: string) => void) {}

  arrive(game: Game | null, { dice, age, virtual }: Throw): void {
    const source = virtual ? 'app' : 'tray'
    if (dice.every(({ face }) => face === null)) return this.askForRethrow(dice)
    if (game && this.fill(game, dice, age, source)) return this.askForRethrow(dice)
    const time = new Date(Date.now() - (Number.isFinite(age) ? age : 0)).toISOString()
    this.loose = [...this.loose, { id: ++this.lastId, time, dice, source } as const].slice(
      -LOOSE_KEPT,
    )
  }

  /** The dice that are not picked stay loose. */
  pull(
    game: Game,
    { id, prompt, pick, first = [] }: Payload<'pullThrow'>,
    writer: unknown,
  ): Result<null> {
    const thrown = this.loose.find((each) => each.id === id)
    if (!thrown) return refuse('no-throw', 'That throw is no longer loose.')
    const opened = first.length > 0 ? game.campaign.preview(first) : ok({ after: game.state })
    if (!opened.ok) return opened
    const row =
      first.length > 0 ? (opened.value.after.rolls.at(-1)?.character ?? null) : game.highlight
    const isPicked = (_: ThrownDie, at: number): boolean => pick?.includes(at) ?? true
    const dice = thrown.dice.filter(isPicked)
    const faces = laid(opened.value.after, row, dice, thrown.source)
    if (!faces.ok) return faces
    const played = game.play([...first, faces.value], { actor: GM, writer, prompt })
    if (!played.ok) return played

    const rest = thrown.dice.filter((die, at) => !isPicked(die, at) && die.face !== null)
    if (rest.length === 0) this.drop(id)
    else this.loose = this.loose.with(this.loose.indexOf(thrown), { ...thrown, dice: rest })
    this.askForRethrow(dice)
    return ok(null)
  }

  drop(id: number): void {
    this.loose = this.loose.filter((each) => each.id !== id)
  }

  clear(): void {
    this.loose = []
  }

  private fill(game: Game, dice: ThrownDie[], age: number, source: Source): boolean {
    const thing = highlighted(game.state, game.highlight)
    if (!thing || age > game.askedFor(thing)) return false
    const faces = laid(game.state, game.highlight, dice, source)
    if (!faces.ok) return false
    const played = game.play([faces.value], { actor: TRAY })
    if (!played.ok) this.tell(`The throw is kept loose. ${played.message}`)
    return played.ok
  }

  private askForRethrow(dice: ThrownDie[]): void {
    const cocked = dice.filter(({ face }) => face === null).length
    if (cocked === 0) return
    this.tell(
      `${counted(cocked, 'die is', 'dice are')} cocked. Throw ${cocked === 1 ? 'it' : 'them'} again.`,
    )
  }
}
