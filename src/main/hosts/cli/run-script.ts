/** A script's bytes as commands, each given as soon as its line is complete. */
import { MAX_MESSAGE_BYTES } from '../../../shared/bridge'
import { causeOf, ok, refuse, type Result } from '../../../shared/result'
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js'

type Chunks = AsyncIterable<Buffer>

async function* asUtf8(chunks: Chunks): Chunks {
  let opening: Buffer | null = Buffer.alloc(0)
  let decoder: TextDecoder | null = null
  for await (let chunk of chunks) {
    if (opening) {
      opening = chunk = Buffer.concat([opening, chunk])
      if (opening.length < 2) continue
      const encoding = getBOMEncoding(opening)
      if (encoding?.startsWith('utf-16')) decoder = new TextDecoder(encoding)
      opening = null
    }
    yield decoder ? Buffer.from(decoder.decode(chunk, { stream: true })) : chunk
  }
  yield opening ?? Buffer.from(decoder?.decode() ?? '')
}

/** One character to a byte. A line over the limit is cut just past it, so memory stays bounded. */
async function* linesOf(chunks: Chunks): AsyncIterable<string> {
  let line = ''
  for await (const chunk of chunks) {
    for (const [at, piece] of chunk
      .toString('latin1')
      .split(/[\r\n]/)
      .entries()) {
      if (at > 0) {
        yield line
        line = ''
      }
      if (line.length <= MAX_MESSAGE_BYTES) line += piece
    }
  }
  yield line
}

const utf8 = new TextDecoder('utf-8', { fatal: true })

/** Null for a blank line. */
function parse(line: string): Result<unknown> | null {
  if (line.length > MAX_MESSAGE_BYTES) {
    return refuse('too-large', `A line is ${MAX_MESSAGE_BYTES / 2 ** 20} MiB at most.`)
  }
  try {
    const text = utf8.decode(Buffer.from(line, 'latin1')).trim()
    return text === '' ? null : ok(JSON.parse(text))
  } catch (error) {
    return error instanceof SyntaxError && !line.includes('\0')
      ? refuse('not-json', `A line must be one JSON command: ${causeOf(error)}.`)
      : refuse('bad-encoding', 'This line is not UTF-8. Save the script as UTF-8.')
  }
}

export async function* commandsIn(chunks: Chunks): AsyncIterable<Result<unknown>> {
  for await (const line of linesOf(asUtf8(chunks))) {
    const command = parse(line)
    if (command) yield command
  }
}
