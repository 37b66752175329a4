/** Several files in one, as a tar archive. It is read a member at a time, so it can be of any size. */
import { fstatSync, readSync } from 'node:fs'
import { Header } from 'tar/header'
import { withFile } from './files'

const BLOCK = 512

export interface Member {
  start: number
  size: number
}

export function readPart(fd: number, { start, size }: Member): Buffer<ArrayBuffer> {
  const bytes = Buffer.alloc(size)
  return bytes.subarray(0, readSync(fd, bytes, 0, size, start))
}

function headerIn(block: Buffer): Header | null {
  const header = block.toString('latin1', 257, 262) === 'ustar' ? new Header(block) : null
  return header?.cksumValid ? header : null
}

export function isArchive(start: Buffer): boolean {
  return start.length >= BLOCK && headerIn(start.subarray(0, BLOCK)) !== null
}

/** By name, and without one that has been cut short. Empty if the file is no archive. */
export function membersOf(path: string): Map<string, Member> {
  const members = new Map<string, Member>()
  withFile(path, 'r', (fd) => {
    const end = fstatSync(fd).size
    for (let start = BLOCK; start <= end;) {
      const { path: name, size = 0 } =
        headerIn(readPart(fd, { start: start - BLOCK, size: BLOCK })) ?? {}
      if (name === undefined || size < 0 || start + size > end) return
      members.set(name, { start, size })
      start += BLOCK * (1 + Math.ceil(size / BLOCK))
    }
  })
  return members
}

/** What goes before a member's bytes, and after them. */
export function wrapping(name: string, size: number): [Buffer, Buffer] {
  const header = Buffer.alloc(BLOCK)
  new Header({ path: name, size, type: 'File', mode: 0o644, mtime: new Date(0) }).encode(header)
  return [header, Buffer.alloc((BLOCK - (size % BLOCK)) % BLOCK)]
}

export const END_OF_ARCHIVE = Buffer.alloc(2 * BLOCK)
