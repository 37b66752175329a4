/** A campaign's file, held open for appending. It handles bytes, and does not parse them. */
import * as fs from 'node:fs'
import { basename } from 'node:path'
import { crc32 } from 'node:zlib'
import type { RefusalCode } from '../../../shared/commands/codes'
import { ok, refuse, type Refusal, type Result } from '../../../shared/result'
import { membersOf, readPart } from '../../platform/disk/archive'
import {
  diskRefusal,
  tryOnDisk,
  ignoreDiskError,
  withFile,
  writeNew,
  writeAtomically,
} from '../../platform/disk/files'
import { lock, type Lock } from '../../platform/disk/lock'
import { readInParts, type ByteSource, type Sink } from '../../platform/disk/streams'
import { MAX_FILE_BYTES } from '../format'
import { isPacked, JOURNAL_MEMBER } from '../pictures/archive'
import { Pictures } from '../pictures/store'
import { tooLargeRefusal } from './scan'

export function readJournal(path: string): Result<Buffer> {
  return tryOnDisk('open', path, () => {
    const stats = fs.statSync(path)
    if (!stats.isFile()) {
      const what = stats.isDirectory() ? 'a folder' : 'a device or a pipe'
      return refuse('foreign', `“${path}” is ${what}, not a Commonpool campaign.`)
    }
    const part = membersOf(path).get(JOURNAL_MEMBER) ?? { start: 0, size: stats.size }
    if (part.size > MAX_FILE_BYTES) return tooLargeRefusal(basename(path))
    return ok(withFile(path, 'r', (fd) => readPart(fd, part)))
  })
}

/** Steps cannot be added to an archive, so its pictures move into a folder beside it. */
function unpack(path: string): Result<null> {
  const pictures = new Pictures(path)
  const moved = pictures.adopt(pictures)
  const bytes = moved.ok ? readJournal(path) : moved
  return bytes.ok ? writeAtomically(path, bytes.value) : bytes
}

function checkWritable(path: string, file: string): Result<null> {
  return tryOnDisk('write to', file, () => {
    const stats = fs.statSync(path)
    // An administrator could write to it anyway, but someone marked it for a reason.
    if (stats.isFile() && stats.mode & 0o222) return withFile(path, 'r+', () => ok(null))
    return refuse('read-only', `“${file}” is read-only.`)
  })
}

export class Journal {
  /** Why nothing more can be appended. */
  readOnly: Refusal | null = null
  /** The last line was refused because the file has reached its size limit. */
  full = false
  private fd: number | null = null
  private lastStats: fs.Stats | null = null
  /** The file's stats when `holdsAll` last read it and found it complete. */
  private verifiedStats: fs.Stats | null = null
  private length = 0
  /** The file's checksum. It tells a real change from a sync tool rewriting the same bytes. */
  private sum = 0
  private midLine = false

  private constructor(
    private readonly path: string,
    private fileLock: Lock | null,
  ) {}

  /** Locks the file and reads it. One that cannot be written to, or locked, opens read-only. */
  static open(path: string): Result<{ journal: Journal; bytes: Buffer }> {
    const real = ignoreDiskError(() => fs.realpathSync(path)) ?? path
    const writable = checkWritable(real, basename(path))
    const fileLock = writable.ok ? lock(real) : ok(null)
    if (!fileLock.ok) return fileLock
    const journal = new Journal(real, fileLock.value)
    const unpacked = fileLock.value && isPacked(real) ? unpack(real) : ok(null)
    // The stats are taken first, so that a change during the read is noticed at the first append.
    journal.lastStats = ignoreDiskError(() => fs.statSync(real)) ?? null
    const bytes = unpacked.ok ? readJournal(path) : unpacked
    if (!bytes.ok) {
      journal.close()
      return bytes
    }
    journal.setContents(bytes.value)
    // With no lock, two writers could each put a line in the same place.
    const noLock = `No lock can be made beside “${basename(path)}”, so it is read-only.`
    const why = writable.ok ? noLock : writable.message
    if (!fileLock.value) journal.stop('read-only', `${why} Duplicate it to play on.`)
    return ok({ journal, bytes: bytes.value })
  }

  /** Moves the bytes from `at` on into a file of their own, and gives that file's name. */
  setAside(bytes: Buffer, at: number): Result<string> {
    const torn = bytes.subarray(at)
    const aside = `${this.path}.${crc32(torn).toString(16)}.torn`
    const cut = this.withOpenFile((fd) => {
      const kept = writeAtomically(aside, torn)
      if (!kept.ok) return kept
      fs.ftruncateSync(fd, at)
      fs.fdatasyncSync(fd)
      this.setContents(bytes.subarray(0, at))
      return ok(basename(aside))
    })
    if (!cut.ok && !this.readOnly) this.stop('read-only', `${cut.message} Duplicate it to play on.`)
    return cut
  }

  /** Refused if another program has changed the file. */
  contents(): Result<Buffer> {
    return this.withOpenFile(() => ok(fs.readFileSync(this.path)))
  }

  /** Every line has been checked already, so one checksum is enough to verify a copy. */
  get saved(): { size: number; copy: ByteSource } {
    const { path, length, sum } = this
    const copy: ByteSource = async (sink) => {
      let found = 0
      const summingSink: Sink = (bytes) => {
        found = crc32(bytes, found)
        return sink(bytes)
      }
      const read = await readInParts(path, summingSink, length)
      if (!read.ok || found === sum) return read
      return refuse('changed', `Another program has changed “${basename(path)}”.`)
    }
    return { size: length, copy }
  }

  /** Keeps these bytes as `FILE.suffix`. An earlier such copy is never replaced. */
  copyBeside(suffix: string, bytes: Buffer): Result<null> {
    const copied = writeNew(`${this.path}.${suffix}`, bytes)
    if (copied.ok || copied.code !== 'exists') return copied
    return writeAtomically(`${this.path}.${crc32(bytes).toString(16)}.${suffix}`, bytes)
  }

  /** On success the line is on the disk. On failure the file is as it was. */
  append(line: string): Result<null> {
    const bytes = Buffer.from(this.midLine ? `\n${line}` : line)
    this.full = this.length + bytes.length > MAX_FILE_BYTES
    if (this.full) {
      const limit = `${MAX_FILE_BYTES / 2 ** 20} MiB`
      return refuse('too-large', `A campaign is ${limit} at most. Play on in a new volume of it.`)
    }
    return this.withOpenFile((fd) => {
      try {
        for (let done = 0; done < bytes.length;) {
          done += fs.writeSync(fd, bytes, done, bytes.length - done, this.length + done)
        }
        fs.fdatasyncSync(fd)
      } catch (error) {
        return this.rollBack(fd, diskRefusal('save to', basename(this.path), error))
      }
      this.length += bytes.length
      this.sum = crc32(bytes, this.sum)
      this.midLine = false
      return ok(null)
    })
  }

  /** Whether the file still begins with every line that was written to it. It writes nothing. */
  holdsAll(): boolean {
    const now = ignoreDiskError(() => fs.statSync(this.path))
    if (!now || now.size < this.length) return false
    const { lastStats, verifiedStats } = this
    const isAs = (known: fs.Stats | null): boolean =>
      now.ino === known?.ino && now.mtimeMs === known.mtimeMs && now.size === known.size
    if (isAs(lastStats) || isAs(verifiedStats)) return true
    const bytes = ignoreDiskError(() => fs.readFileSync(this.path))
    if (!bytes || crc32(bytes.subarray(0, this.length)) !== this.sum) return false
    this.verifiedStats = now
    return true
  }

  close(): void {
    this.stop('closed', 'This campaign has been closed.')
    this.fileLock?.release()
    this.fileLock = null
  }

  private setContents(bytes: Buffer): void {
    this.length = bytes.length
    this.sum = crc32(bytes)
    this.midLine = bytes.at(-1) !== 0x0a
  }

  private withOpenFile<T>(work: (fd: number) => Result<T>): Result<T> {
    if (this.readOnly) return this.readOnly
    return tryOnDisk('save to', basename(this.path), () => {
      const fd = this.openIfUnchanged()
      if (fd === null) {
        return this.stop(
          'changed',
          `Another program changed, moved or removed “${basename(this.path)}”, ` +
            (this.holdsAll()
              ? 'so nothing more is saved to it. It has all of your steps: open it again to play on.'
              : 'so nothing more is saved to it.'),
        )
      }
      const result = work(fd)
      this.lastStats = ignoreDiskError(() => fs.fstatSync(fd)) ?? null
      return result
    })
  }

  /** A descriptor for the file now at the path, or null if another program has changed it. */
  private openIfUnchanged(): number | null {
    const now = fs.statSync(this.path, { throwIfNoEntry: false })
    if (now?.size !== this.length) return null
    const { lastStats } = this
    if (now.ino === lastStats?.ino && now.mtimeMs === lastStats.mtimeMs) {
      return (this.fd ??= fs.openSync(this.path, 'r+'))
    }
    this.closeDescriptor()
    this.fd = fs.openSync(this.path, 'r+')
    return crc32(fs.readFileSync(this.fd)) === this.sum ? this.fd : null
  }

  private rollBack(fd: number, { code, message }: Refusal): Refusal {
    try {
      fs.ftruncateSync(fd, this.length)
      fs.fdatasyncSync(fd)
      return refuse(code, `${message} That step was not taken; everything before it is safe.`)
    } catch {
      return this.stop('read-only', `${message} Open the campaign again once that is put right.`)
    }
  }

  private stop(code: RefusalCode, message: string): Refusal {
    this.closeDescriptor()
    this.readOnly = refuse(code, message)
    return this.readOnly
  }

  private closeDescriptor(): void {
    const { fd } = this
    this.fd = null
    if (fd !== null) ignoreDiskError(() => fs.closeSync(fd))
  }
}
