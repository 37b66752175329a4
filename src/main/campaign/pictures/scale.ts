/** Scales pictures one at a time, and caches the latest results. */
import type { Frame } from '../../../shared/world/maps'
import { PICTURE_SIZES, type Scaled } from '../../../shared/world/pictures'
import type { PictureRequest } from '../../../shared/requests/queries'
import { ok, type Refusal, type Result } from '../../../shared/result'
import { checkPicture, pictureId, type Pictures } from './store'
import { svgWarning } from './svg-labels'
import { scaleInWorker } from './worker'

const CACHE_BYTES = 32 * 1024 * 1024

/** With a `frame`, only that part is wanted. */
type PictureCrop = PictureRequest & { frame?: Frame }

let queue: Promise<unknown> = Promise.resolve()
/** By size, id and frame, most recently used last. An id is a hash, so campaigns can share it. */
const cache = new Map<string, Scaled>()
/** Requests that timed out, by the same keys. Trying one again would keep the others waiting. */
const timedOut = new Map<string, Refusal>()

function addToCache(key: string, scaled: Scaled): void {
  cache.delete(key)
  cache.set(key, scaled)
  let total = [...cache.values()].reduce((sum, { bytes }) => sum + bytes.length, 0)
  for (const [oldest, { bytes }] of cache) {
    if (total <= CACHE_BYTES) return
    total -= bytes.length
    cache.delete(oldest)
  }
}

/** `read` loads the picture's file. `name` is what a refusal calls it. */
export function scale(
  { id, size, frame }: PictureCrop,
  read: () => Promise<Result<Uint8Array>>,
  name = id,
): Promise<Result<Scaled>> {
  const key = JSON.stringify([size, id, frame])
  const cached = (): Result<Scaled> | undefined => {
    const scaled = cache.get(key)
    if (scaled) addToCache(key, scaled)
    return scaled ? ok(scaled) : timedOut.get(key)
  }
  const work = async (): Promise<Result<Scaled>> => {
    const bytes = await read()
    if (!bytes.ok) return bytes
    const order = {
      bytes: bytes.value,
      longest: PICTURE_SIZES[size],
      isSvg: id.endsWith('.svg'),
      mayAnimate: !frame && PICTURE_SIZES[size] >= PICTURE_SIZES.screen,
      frame,
    }
    const scaled = await scaleInWorker(order, name)
    if (scaled.ok) addToCache(key, scaled.value)
    else if (scaled.code === 'too-slow') timedOut.set(key, scaled)
    return scaled
  }
  const ready = cached()
  if (ready) return Promise.resolve(ready)
  const done = queue.then(() => cached() ?? work())
  queue = done.catch(() => undefined)
  return done
}

export async function scaledFrom(pictures: Pictures, order: PictureCrop): Promise<Result<Scaled>> {
  if (!order.frame || order.size !== 'thumb') return scale(order, () => pictures.read(order.id))
  // A large map takes seconds to decode, and the TV must not wait while that is done twice.
  const cut = await scaledFrom(pictures, { ...order, size: 'screen' })
  const key = `${order.id} ${JSON.stringify(order.frame)}`
  return cut.ok
    ? scale({ id: key, size: 'thumb' }, () => Promise.resolve(ok(cut.value.bytes)))
    : cut
}

/**
 * Checks, decodes and stores a picture, and returns its id. `notify` gets a warning if part of an
 * SVG cannot be drawn.
 */
export async function addPicture(
  pictures: Pictures,
  name: string,
  bytes: Uint8Array<ArrayBuffer>,
  notify: (message: string) => void,
): Promise<Result<string>> {
  const ending = checkPicture(name, bytes)
  if (!ending.ok) return ending
  const id = await pictureId(bytes, ending.value)
  const scaled = await scale({ id, size: 'screen' }, () => Promise.resolve(ok(bytes)), name)
  const stored = scaled.ok ? await pictures.add(id, bytes) : scaled
  if (!stored.ok) return stored
  const lost = ending.value === 'svg' && svgWarning(name, bytes)
  if (lost) notify(lost)
  return ok(id)
}
