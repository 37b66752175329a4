/** Draws an SVG with the app's own font. sharp has none, and would leave a map's labels out. */
import { readdirSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { initWasm, Resvg } from '@resvg/resvg-wasm'
import { ROOT } from '../../built'

const FONTS = join(ROOT, 'out', 'renderer', 'assets')

let ready: Promise<void> | undefined

/** As a PNG, of which the longer side has this many pixels. */
export async function drawnSvg(svg: Uint8Array, longest: number): Promise<Uint8Array> {
  const wasm = createRequire(import.meta.url).resolve('@resvg/resvg-wasm/index_bg.wasm')
  await (ready ??= initWasm(readFileSync(wasm)))
  const fontBuffers = readdirSync(FONTS)
    .filter((name) => /^inter-.*\.woff2$/.test(name))
    .map((name) => readFileSync(join(FONTS, name)))
  const { width, height } = new Resvg(svg)
  const fitTo = { mode: width > height ? 'width' : 'height', value: longest } as const
  return new Resvg(svg, { fitTo, font: { fontBuffers } }).render().asPng()
}
