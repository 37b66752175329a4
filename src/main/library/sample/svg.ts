/** The sample's pictures are drawn as SVG. */
import { pictureIdSync } from '../../campaign/pictures/store'

export function picture(
  width: number,
  height: number,
  shapes: string,
): { id: string; bytes: Buffer } {
  const bytes = Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" height="${height}" stroke-linecap="round" stroke-linejoin="round">${shapes}</svg>`,
  )
  return { id: pictureIdSync(bytes, 'svg'), bytes }
}
