/** The pictures of one vault, each read once however often an import is planned. */
import { readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { PICTURE_LIMITS, tooLargeAPicture } from '../../shared/pictures'
import { ok, refuse, type Result } from '../../shared/result'
import type { Progress } from '../../shared/work'
import { checkPicture, pictureIdNow, type Pictures } from '../campaign/pictures/store'

export class VaultPictures {
  /** By path, or by the bytes that a note holds. */
  private readonly ids = new Map<string | Buffer, Result<string>>()

  constructor(private readonly root: string) {}

  /** The id of a picture in a file of the vault, or in a note's own text. */
  idOf(source: string | Buffer): Result<string> {
    const known = this.ids.get(source)
    if (known) return known
    const bytes = this.bytesOf(source)
    const ending = bytes.ok
      ? checkPicture(typeof source === 'string' ? source : 'A picture', bytes.value)
      : bytes
    const id = bytes.ok && ending.ok ? ok(pictureIdNow(bytes.value, ending.value)) : ending
    this.ids.set(source, id)
    return id
  }

  /** Puts these pictures on the disk, before the step that names them. */
  async store(
    needed: Set<string>,
    into: Pictures | null,
    job: { signal?: AbortSignal; progress?: Progress } = {},
  ): Promise<Result<null>> {
    const wanted = new Set(needed)
    for (const [source, id] of this.ids) {
      if (!into || !id.ok || !wanted.delete(id.value)) continue
      job.signal?.throwIfAborted()
      job.progress?.(1 - wanted.size / needed.size)
      const bytes = this.bytesOf(source)
      if (!bytes.ok || !id.value.startsWith(pictureIdNow(bytes.value, ''))) {
        return refuse('changed', `“${String(source)}” has just changed. Choose the notes again.`)
      }
      const added = await into.add(id.value, bytes.value)
      if (!added.ok) return added
    }
    return ok(null)
  }

  private bytesOf(source: string | Buffer): Result<Buffer> {
    if (typeof source !== 'string') return ok(source)
    try {
      const stats = statSync(join(this.root, source))
      if (!stats.isFile()) return refuse('not-a-file', `“${source}” is not a file.`)
      if (stats.size > PICTURE_LIMITS.bytes) return tooLargeAPicture(source)
      return ok(readFileSync(join(this.root, source)))
    } catch {
      return refuse('missing', `“${source}” cannot be found or read.`)
    }
  }
}
