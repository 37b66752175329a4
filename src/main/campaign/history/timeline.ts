/** A campaign's steps in memory, and the state that those in play lead to. */
import { apply } from '../../engine/apply'
import { EMPTY_STATE } from '../../engine/state'
import type { Follower, State } from '../../engine/types'
import { insertStep, isWhisper, type SavedStep } from './steps'

const MAX_CHECKPOINTS = 512

export class Timeline {
  state: State = EMPTY_STATE
  /** How many steps are in play. The rest are waiting for a redo. */
  depth = 0
  /** The depth of each whisper that is in play, in rising order. */
  readonly whisperDepths: number[] = []
  /** Checkpoint `i` is the state after `i * spacing` steps. Undo replays from the nearest one. */
  private checkpoints: State[] = [EMPTY_STATE]
  private spacing = 16

  /** It starts with none of `steps` in play, and changes that list in place. */
  constructor(
    private readonly follower: Follower,
    private readonly steps: SavedStep[] = [],
  ) {}

  /** The step this far back from the head: 0 is the head, and -1 is the next to redo. */
  back(distance: number): SavedStep | undefined {
    return this.steps[this.depth - 1 - distance]
  }

  /** The line number of the latest step in play, or 0 if there is none. */
  get head(): number {
    return this.back(0)?.n ?? 0
  }

  inPlay(): SavedStep[] {
    return this.steps.slice(0, this.depth)
  }

  /** Adds a new step, whose events the caller has already applied. */
  add(step: SavedStep, befores: State[], after: State): void {
    insertStep(this.steps, this.depth, step)
    step.events.forEach((event, at) => {
      this.follower.advance(befores[at] as State, event, this.depth + 1, step.time)
    })
    this.advance(step, after)
  }

  /** Redoes a step that has been written to the file again. `repeats` is its earlier line number. */
  redoAs(step: SavedStep, repeats: number): void {
    insertStep(this.steps, this.depth, step, repeats)
    this.redo()
  }

  redo(): void {
    const step = this.steps[this.depth]
    if (!step) throw new Error('There is no step to redo.')
    let { state } = this
    for (const event of step.events) {
      this.follower.advance(state, event, this.depth + 1, step.time)
      state = apply(state, event)
    }
    this.advance(step, state)
  }

  undo(): void {
    if (this.depth === 0) throw new Error('There is no step to undo.')
    if (isWhisper(this.back(0))) this.whisperDepths.pop()
    this.depth--
    const nearest = Math.floor(this.depth / this.spacing)
    this.checkpoints.length = nearest + 1
    this.state = this.steps
      .slice(nearest * this.spacing, this.depth)
      .reduce((state, step) => step.events.reduce(apply, state), this.checkpoints[nearest] as State)
    this.follower.retreat(this.depth)
  }

  private advance(step: SavedStep, after: State): void {
    this.state = after
    this.depth++
    if (isWhisper(step)) this.whisperDepths.push(this.depth)
    if (this.depth % this.spacing === 0) this.checkpoints.push(after)
    if (this.checkpoints.length <= MAX_CHECKPOINTS) return
    this.checkpoints = this.checkpoints.filter((_, index) => index % 2 === 0)
    this.spacing *= 2
  }
}
