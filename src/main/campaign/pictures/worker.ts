/** Runs the scaler's thread, one picture at a time. It is stopped when idle, to free memory. */
import { once } from 'node:events'
import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import type { Frame } from '../../../shared/world/maps'
import { PICTURE_LIMITS, type Scaled } from '../../../shared/world/pictures'
import { ok, refuse, type Result } from '../../../shared/result'
import { ROOT } from '../../built'

const IDLE_MS = 20_000

export interface ScaleRequest {
  bytes: Uint8Array
  /** The longer side, in pixels. */
  longest: number
  /** An SVG has no pixels of its own, so it is drawn at the size that is asked for. */
  isSvg: boolean
  /** If false, an animation gives only its first frame. */
  mayAnimate: boolean
  frame?: Frame
}

let worker: Worker | null = null
let idle: NodeJS.Timeout | undefined

function stop(): void {
  void worker?.terminate()
  worker = null
}

async function startWorker(): Promise<Result<Worker>> {
  if (worker) return ok(worker)
  try {
    const fresh = new Worker(join(ROOT, 'out', 'main', 'scaler.js'), { execArgv: [] })
    await once(fresh, 'message')
    return ok((worker = fresh))
  } catch (error) {
    const [cause] = String(error).split('\n')
    return refuse(
      'unexpected',
      `The part of Commonpool that draws pictures could not be loaded. Your picture is not at fault: install Commonpool again. (${cause})`,
    )
  }
}

/** `name` is what a refusal calls the picture. */
export async function scaleInWorker(request: ScaleRequest, name: string): Promise<Result<Scaled>> {
  clearTimeout(idle)
  const ready = await startWorker()
  if (!ready.ok) return ready
  const busy = ready.value
  const seconds = PICTURE_LIMITS.seconds[request.isSvg ? 'drawing' : 'other']
  const signal = AbortSignal.timeout(seconds * 1000)
  busy.ref()
  busy.postMessage(request)
  // This rejects on a timeout, or when the picture exhausts the worker's memory.
  const answer = await once(busy, 'message', { signal }).catch(stop)
  busy.unref()
  idle = setTimeout(stop, IDLE_MS).unref()
  const scaled = answer?.[0] as Scaled | null | undefined
  if (scaled) return ok(scaled)
  return signal.aborted
    ? refuse(
        'too-slow',
        `“${name}” takes over ${seconds} seconds to draw, which is the most for it. Export it as a PNG or a JPEG, perhaps smaller, and add that.`,
      )
    : refuse('not-a-picture', `“${name}” is damaged, and cannot be shown.`)
}
