/** The worker that decodes pictures off the main thread. It is an entry point of the build. */
import { parentPort } from 'node:worker_threads'
import sharp, { type Region, type Sharp } from 'sharp'
import { WHOLE, type Frame } from '../../../shared/world/maps'
import { PICTURE_LIMITS, PICTURE_SIZES, type Scaled } from '../../../shared/world/pictures'
import { renderSvg, loadSvgRenderer } from './svg'
import type { ScaleRequest } from './worker'

const BACKGROUNDS = { light: '#fbf8f0', dark: '#111626' }

sharp.cache(false)
// The other core is for play.
sharp.concurrency(1)

/**
 * Picks a light or a dark background for a transparent picture, which is shown both on dark screens
 * and on paper. The partly transparent pixels decide, as they are the ink that touches the
 * background.
 */
async function backgroundFor(picture: Sharp): Promise<string> {
  const pixels = await picture.resize(97, 97, { fit: 'fill' }).raw().toBuffer()
  const ink = { all: 0, light: 0, dark: 0 }
  for (let at = 0; at < pixels.length; at += 4) {
    const [red = 0, green = 0, blue = 0, alpha = 0] = pixels.subarray(at, at + 4)
    if (alpha === 255) continue
    const grey = 0.21 * red + 0.72 * green + 0.07 * blue
    ink.all += alpha
    if (grey > 180) ink.light += alpha
    if (grey < 90) ink.dark += alpha
  }
  // Most pictures are drawn for paper, so even a little dark ink gets the light background.
  return ink.light > ink.all / 2 && ink.dark < ink.all / 200 ? BACKGROUNDS.dark : BACKGROUNDS.light
}

/** The pixels that lie wholly within a frame, and at least one. */
function regionOf(frame: Frame, size: { width: number; height: number }): Region {
  const span = (start: number, length: number, pixels: number): [number, number] => {
    const first = Math.min(pixels - 1, Math.ceil(start * pixels - 1e-6))
    const end = Math.min(pixels, Math.floor((start + length) * pixels + 1e-6))
    return [first, Math.max(1, end - first)]
  }
  const [left, width] = span(frame.x, frame.width, size.width)
  const [top, height] = span(frame.y, frame.height, size.height)
  return { left, top, width, height }
}

async function scalePicture(request: ScaleRequest): Promise<Scaled> {
  const { bytes, longest, isSvg, mayAnimate, frame } = request
  const share = Math.max((frame ?? WHOLE).width, (frame ?? WHOLE).height)
  const drawn = Math.min(PICTURE_SIZES.whole, Math.ceil(longest / share))
  const source = isSvg ? await renderSvg(bytes, drawn) : bytes
  const open = (animated = false): Sharp =>
    sharp(source, {
      limitInputPixels: PICTURE_LIMITS.pixels,
      autoOrient: true,
      failOn: 'error',
      animated,
    })
  const { hasAlpha, width, height, pages = 1, autoOrient } = await open().metadata()
  const cut = (all: Sharp): Sharp => (frame ? all.extract(regionOf(frame, autoOrient)) : all)
  const isAnimated =
    mayAnimate && pages > 1 && width * height * pages <= PICTURE_LIMITS.movingPixels
  const picture = cut(open(isAnimated)).resize(longest, longest, {
    fit: 'inside',
    withoutEnlargement: true,
  })
  if (hasAlpha) picture.flatten({ background: await backgroundFor(cut(open())) })
  const out = isAnimated ? picture.webp({ quality: 85, effort: 0 }) : picture.jpeg({ quality: 85 })
  return { type: isAnimated ? 'webp' : 'jpeg', bytes: new Uint8Array(await out.toBuffer()) }
}

// Loaded before "ready", so that a broken installation is not reported as a damaged picture.
await loadSvgRenderer()
parentPort?.postMessage('ready')
parentPort?.on('message', (order: ScaleRequest) => {
  void scalePicture(order)
    .catch(() => null)
    .then((answer) => parentPort?.postMessage(answer))
})
