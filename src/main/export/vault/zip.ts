/** A vault as a zip file, made a note at a time. */
import { deflateRawSync } from 'node:zlib'
import { Zip, ZipPassThrough } from 'fflate'
import type { Progress, Work } from '../../../shared/work'
import type { Notes } from './notes'

const CHUNK_BYTES = 64 * 1024

/** fflate's own deflater sets aside large buffers for each file, and a vault has thousands. */
class Deflated extends ZipPassThrough {
  override compression = 8
  /** Unix. Debian's `unzip` reads the names of any other system in a DOS code page. */
  override os = 3
  override attrs = 0o100644 * 0x10000

  protected override process(bytes: Uint8Array): void {
    this.ondata(null, deflateRawSync(bytes, { chunkSize: 1024 }), true)
  }
}

/** Each piece of work gives the next bytes of the file. Finish one before taking the next. */
export function* zipVault(notes: Notes, progress: Progress): Generator<Work<Buffer>> {
  const chunks: Uint8Array[] = []
  let size = 0
  let done = 0
  let isOver = false
  const zip = new Zip((error, chunk, last) => {
    if (error) throw error
    chunks.push(chunk)
    size += chunk.length
    isOver = last
  })
  const remaining = notes.entries()
  function* next(): Work<Buffer> {
    for (size = 0; size < CHUNK_BYTES && !isOver; progress(done++ / notes.size)) {
      yield
      const [path, text] = remaining.next().value ?? []
      if (path === undefined || !text) zip.end()
      else {
        const file = new Deflated(path)
        zip.add(file)
        file.push(yield* text(), true)
      }
    }
    return Buffer.concat(chunks.splice(0))
  }
  while (!isOver) yield next()
}
