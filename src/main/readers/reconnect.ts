/** Keeps a reader connected: opens its transport, ticks its decoder, and reopens when lost. */
import { setTimeout as sleep } from 'node:timers/promises'
import { problems, type Problem } from './problems'
import type { Decoder } from './decoder'
import type { OpenTransport, Transport } from './transport'

const TICK_MS = 50
const RETRY_MS = 1000
const MAX_GAP_MS = 250

export interface ConnectionOptions {
  open: OpenTransport
  /** Makes a decoder for each new connection. The decoder calls `dead` to give the connection up. */
  read(transport: Transport, dead: (problem: Problem) => void): Decoder
  failed(problem: Problem): void
}

/** Resolves once `signal` has aborted and the transport is closed. */
export async function stayConnected(
  options: ConnectionOptions,
  signal: AbortSignal,
): Promise<void> {
  while (!signal.aborted) {
    await connectOnce(options, signal)
    await sleep(RETRY_MS, null, { signal }).catch(() => null)
  }
}

async function connectOnce(options: ConnectionOptions, signal: AbortSignal): Promise<void> {
  let live: { decoder: Decoder; clock: () => number } | null = null
  let finish = (): void => undefined
  const finished = new Promise<void>((resolve) => (finish = resolve))
  const stop = (): void => {
    live = null
    finish()
  }
  const dead = (problem: Problem): void => {
    if (!live) return
    stop()
    options.failed(problem)
  }

  const opened = await options.open({
    data(chunk) {
      try {
        live?.decoder.receive(chunk, live.clock())
      } catch (error) {
        // A stream whose listener has thrown stays open, and never reads again.
        dead(problems.mishandled)
        throw error
      }
    },
    lost: () => dead(problems.unplugged),
  })
  if (!opened.ok) {
    if (!signal.aborted) options.failed({ code: opened.code, message: opened.message })
    return
  }
  if (!signal.aborted) {
    signal.addEventListener('abort', stop)
    live = { decoder: options.read(opened.value, dead), clock: listeningClock() }
    const timer = setInterval(() => live?.decoder.tick(live.clock()), TICK_MS)
    live.decoder.tick(0)
    await finished
    clearInterval(timer)
    signal.removeEventListener('abort', stop)
  }
  await opened.value.close()
}

/**
 * Counts only the time for which this process was listening. A long export or a closed lid is
 * neither the tray's silence, nor a gap that turns a repeated face into a new throw.
 */
function listeningClock(): () => number {
  let last = performance.now()
  let total = 0
  return () => {
    const now = performance.now()
    total += Math.min(now - last, MAX_GAP_MS)
    last = now
    return total
  }
}
