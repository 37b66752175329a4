/** The worker that decodes pictures. It is an entry of the build, and keeps that work off the table's thread. */
import { parentPort } from 'node:worker_threads'
import sharp from 'sharp'
import { PICTURE_LIMITS, type Scaled } from '../../../shared/pictures'
import type { ScaleOrder } from './scale'
import { drawnSvg } from './svg'

sharp.cache(false)
// The other core is for play.
sharp.concurrency(1)

async function scaled({ bytes, longest, isDrawing }: ScaleOrder): Promise<Scaled> {
  const picture = sharp(isDrawing ? await drawnSvg(bytes, longest) : bytes, {
    limitInputPixels: PICTURE_LIMITS.pixels,
    autoOrient: true,
    failOn: 'error',
  })
  const { hasAlpha } = await picture.metadata()
  picture.resize(longest, longest, { fit: 'inside', withoutEnlargement: true })
  const out = hasAlpha ? picture.webp({ quality: 85, effort: 0 }) : picture.jpeg({ quality: 85 })
  return { type: hasAlpha ? 'webp' : 'jpeg', bytes: new Uint8Array(await out.toBuffer()) }
}

parentPort?.on('message', (order: ScaleOrder) => {
  void scaled(order)
    .catch(() => null)
    .then((answer) => parentPort?.postMessage(answer))
})
