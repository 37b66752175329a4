/**
 * Undo and redo. In the file, each step in play names the one before it as its parent. So to undo a
 * step that a whisper follows, both are undone and the whisper is written again. Likewise, a step
 * that is redone after a whisper is written again.
 */
import { ok, refuse, type Result } from '../../../shared/result'
import { whispererOf } from '../../engine/private/notes'
import { isCarried } from '../../engine/snapshot'
import type { EventOf, GameEvent } from '../../engine/types'
import type { LineWriter } from '../file/line-writer'
import { encodeMove, encodeStep, type Stamp, type Step } from '../format'
import { isWhisper, type SavedStep } from './steps'
import type { Timeline } from './timeline'

function writingIn(step: Step | undefined): EventOf<'pageWritten'> | undefined {
  return step?.events.find((event) => event.type === 'pageWritten')
}

/** A stretch of writing on one page is saved in many steps, and undone as one. */
function continues(step: Step | undefined, previous: Step | undefined): boolean {
  const now = writingIn(step)
  const earlier = writingIn(previous)
  return now?.continues === true && now.element === earlier?.element && !earlier.imported
}

/** The latest step that an undo would take back, if there is one. */
export function undoableStep(timeline: Timeline): Step | undefined {
  let distance = 0
  while (isWhisper(timeline.back(distance))) distance++
  const step = timeline.back(distance)
  return isCarried(step?.events[0]) ? undefined : step
}

/** Latest first, including the whispers that are in the way. */
function stepsToUndo(timeline: Timeline): SavedStep[] {
  const steps: SavedStep[] = []
  for (let distance = 0; ; distance++) {
    const step = timeline.back(distance) as SavedStep
    steps.push(step)
    if (!isWhisper(step) && !continues(step, timeline.back(distance + 1))) return steps
  }
}

/** Oldest first, including any whispers that were undone together with the adding of their player. */
function stepsToRedo(timeline: Timeline): SavedStep[] {
  const steps: SavedStep[] = []
  for (let distance = -1; ; distance--) {
    const step = timeline.back(distance) as SavedStep
    const next = timeline.back(distance - 1)
    steps.push(step)
    if (!isWhisper(next) && !continues(next, step)) return steps
  }
}

interface RedoPlan {
  lines: string[]
  /** Each step as the lines save it, with the number of the line that it had. */
  redone: { saved: SavedStep; repeats: number }[]
}

/** Brings waiting steps back into play after the step `head`. The lines are numbered from `stamp`. */
function planRedo(steps: SavedStep[], head: number, stamp: Stamp): RedoPlan {
  const lines: string[] = []
  const redone = steps.map((step, at) => {
    const n = stamp.n + at
    const isMoved = step.parent !== head
    const saved = isMoved ? { ...step, n, parent: head } : step
    lines.push(isMoved ? encodeStep(saved, head, step.n) : encodeMove({ ...stamp, n }, step.n))
    head = saved.n
    return { saved, repeats: step.n }
  })
  return { lines, redone }
}

/** Returns the events that were undone. */
export function undo(timeline: Timeline, writer: LineWriter, stamp: Stamp): Result<GameEvent[]> {
  if (!undoableStep(timeline)) return refuse('nothing-to-undo', 'There is nothing to undo.')
  const steps = stepsToUndo(timeline)
  const events = steps.flatMap((step) => (isWhisper(step) ? [] : step.events))
  const leaving = events.flatMap((each) => (each.type === 'playerAdded' ? each.player.id : []))
  const whispers = steps
    .filter((step) => isWhisper(step) && !leaving.includes(whispererOf(step.events[0]) ?? ''))
    .reverse()
  const lines = steps.map(({ parent }, at) => encodeMove({ ...stamp, n: stamp.n + at }, parent))
  const head = steps.at(-1)?.parent ?? 0
  const restore = planRedo(whispers, head, { ...stamp, n: stamp.n + lines.length })
  const written = writer.write([...lines, ...restore.lines], stamp.time)
  if (!written.ok) return written
  steps.forEach(() => timeline.undo())
  for (const { saved, repeats } of restore.redone) timeline.redoAs(saved, repeats)
  return ok(events)
}

/** Returns the events that were redone. */
export function redo(timeline: Timeline, writer: LineWriter, stamp: Stamp): Result<GameEvent[]> {
  if (!timeline.back(-1)) return refuse('nothing-to-redo', 'There is nothing to redo.')
  const steps = stepsToRedo(timeline)
  const events = steps.flatMap((step) => step.events)
  const plan = planRedo(steps, timeline.head, stamp)
  const written = writer.write(plan.lines, stamp.time, events)
  if (!written.ok) return written
  for (const { saved, repeats } of plan.redone) timeline.redoAs(saved, repeats)
  return ok(events)
}
