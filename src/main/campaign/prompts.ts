/**
 * Prompt ids. A window sends the id of its current view with each command. The id names a point in
 * recent history, so the command can be checked against what its sender had seen.
 */
import { randomUUID } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import type { Command } from '../../shared/commands'
import {
  actionActivity,
  currentActivity,
  promptKey,
  type Activity,
} from '../engine/play/activities'
import { ruleFor } from '../engine/decide'
import type { Relies } from '../engine/rule'
import type { GameEvent, LogIndex, State } from '../engine/types'

/** How many points are kept. A window that is further behind than this has been asleep. */
const MAX_POINTS = 1000

export interface Point {
  state: State
  /** The window that took the step which led here. An undefined writer never equals another. */
  writer: unknown
  /** The states that the step passed through. */
  between: readonly State[]
  /** The events that the step played, undid or redid. */
  events: readonly GameEvent[]
}

function targetActivity(state: State, command: Command, relies: Relies): Activity | null {
  if (relies === 'action') return actionActivity(state)
  return currentActivity(state, 'character' in command ? command.character : undefined)
}

/** `points` runs from the one that was seen to the present. */
function isStillValid(points: Point[], command: Command, writer: unknown, log: LogIndex): boolean {
  const [seen, ...since] = points as [Point, ...Point[]]
  const isOthers = (point: Point): boolean => writer === undefined || point.writer !== writer
  const isLeftAlone = (parts: unknown[]): boolean =>
    since.every((point, at) => !isOthers(point) || isDeepStrictEqual(parts[at], parts[at + 1]))
  if (command.type === 'undo' || command.type === 'redo') return !since.some(isOthers)
  const rule = ruleFor(command)
  if (!isLeftAlone(points.map(({ state }) => rule.overwrites?.(state, command)))) return false
  const clashes = (event: GameEvent): boolean => rule.conflictsWith?.(command, event, log) ?? false
  if (since.some((point) => isOthers(point) && point.events.some(clashes))) return false
  const relies = typeof rule.relies === 'function' ? rule.relies(command) : rule.relies
  if (relies === 'nothing') return true
  if (relies === 'history') return !since.some(isOthers)

  const activities =
    relies === 'prompt' ? [] : points.map(({ state }) => targetActivity(state, command, relies))
  const then = activities[0]
  const now = activities.at(-1)
  if (!then || !now) {
    // The states between count too: one step can open a thing and settle it.
    const asked = promptKey(seen.state)
    return since.every(({ between, state }) =>
      [...between, state].every((each) => promptKey(each) === asked),
    )
  }
  if (then.id !== now.id) return false
  return relies === 'activity' ? isLeftAlone(activities) : then.stage === now.stage
}

export class Prompts {
  /** Part of every id, so that ids from another campaign or from before a restart never match. */
  private readonly run = randomUUID()
  private points: Point[]
  private dropped = 0

  constructor(
    state: State,
    private readonly log: LogIndex,
  ) {
    this.points = [{ state, writer: undefined, between: [], events: [] }]
  }

  get current(): string {
    return `${this.run}.${this.dropped + this.points.length - 1}`
  }

  add(point: Point): void {
    if (this.points.push(point) < 2 * MAX_POINTS) return
    this.points = this.points.slice(MAX_POINTS)
    this.dropped += MAX_POINTS
  }

  /** Whether these commands still mean what they did to a writer who had seen `token`. */
  allow(token: string, commands: readonly Command[], writer: unknown): boolean {
    if (token === this.current) return true
    const [, run, number] = /^(.+)\.(\d+)$/.exec(token) ?? []
    const at = Number(number) - this.dropped
    if (run !== this.run || !this.points[at]) return false
    const points = this.points.slice(at)
    return commands.every((command) => isStillValid(points, command, writer, this.log))
  }
}
