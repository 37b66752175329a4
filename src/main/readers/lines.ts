import { ReadlineParser } from '@serialport/parser-readline'

/** In bytes. A longer line is cut to one byte more, so that it can be recognized and dropped. */
export const MAX_LINE = 256

/**
 * Splits a tray's bytes into lines, one character to a byte, in bounded memory. Make one for each
 * connection: half a line from before an unplug must never be joined to half of a later one.
 * A `$` starts a new line, however much noise came before it.
 */
export function lineSplitter(onLine: (line: string) => void): (chunk: Buffer) => void {
  // As UTF-8, a broken character at the end of one line would spoil the next.
  const parser = new ReadlineParser({ encoding: 'latin1' })
  parser.on('data', (line: string) => {
    if (line.trim() !== '') onLine(line)
  })
  let length = 0

  // The parser has no limit of its own, and copies all that it holds for every chunk.
  function bounded(piece: string, index: number): string {
    if (index > 0) length = 0
    const kept = piece.slice(0, MAX_LINE + 1 - length)
    length += kept.length
    return kept
  }

  return (chunk) => {
    const text = chunk.toString('latin1').replaceAll('\r', '\n')
    // The space keeps a frame that never got its line end from passing for a whole one.
    const pieces = text.replaceAll('$', ' \n$').split('\n')
    parser.write(pieces.map(bounded).join('\n'), 'latin1')
  }
}

/** A line as a person should see it: UTF-8 decoded, and nothing that could steer a terminal. */
export function legible(line: string): string {
  const text = Buffer.from(line, 'latin1')
    .toString('utf8')
    .replaceAll('\t', ' ')
    .replace(/\p{C}/gu, '\uFFFD')
  return line.length > MAX_LINE ? `${text}…` : text
}
