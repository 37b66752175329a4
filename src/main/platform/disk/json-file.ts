/** A small JSON file outside the journal, such as a campaign's drafts. It is written whole. */
import { existsSync, mkdirSync, readFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { z } from 'zod'
import { ok, type Refusal, type Result } from '../../../shared/result'
import { tryOnDisk, writeAtomically } from './files'
import { readText } from './retry'

export class JsonFile<T> {
  /** Why the last read failed. A write would then destroy what the file holds. */
  private unread: Refusal | null = null

  constructor(
    private readonly path: string,
    private readonly schema: z.ZodType<T>,
  ) {}

  /** Null if the file is missing, damaged or cannot be read. */
  read(): T | null {
    return this.readWith(readText)
  }

  /**
   * What the last read failed to get, if the file can be read now. The caller must merge it into
   * its next write. It does not wait for a file that is in use, as it runs during play.
   */
  readMissed(): T | null {
    return this.unread && this.readWith((path) => readFileSync(path, 'utf8'))
  }

  write(value: T): Result<null> {
    const { path, unread } = this
    if (unread) return unread
    return tryOnDisk('write to', path, () => {
      mkdirSync(dirname(path), { recursive: true })
      return writeAtomically(path, `${JSON.stringify(value)}\n`)
    })
  }

  private readWith(read: (path: string) => string): T | null {
    const { path } = this
    const text = tryOnDisk('read', path, () => ok(existsSync(path) ? read(path) : ''))
    this.unread = text.ok ? null : text
    try {
      // Trimming drops the byte order mark that some editors add.
      return text.ok ? this.schema.parse(JSON.parse(text.value.trim())) : null
    } catch {
      return null
    }
  }
}

/** One campaign's file. If an earlier campaign at the same path left it, it reads as missing. */
export class SidecarFile<T extends object> extends JsonFile<T> {
  constructor(
    path: string,
    schema: z.ZodType<T>,
    private readonly campaign: { readonly born: number | null },
  ) {
    const born = z.number().refine((time) => time === campaign.born)
    super(path, z.object({ born: born.nullable() }).and(schema))
  }

  override write(value: T): Result<null> {
    return super.write({ ...value, born: this.campaign.born })
  }
}
