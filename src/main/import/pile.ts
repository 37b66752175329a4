/** The notes of one import, as they are read. Nothing is played until all are in. */
import {
  hiddenPart,
  NOTE_LIMITS,
  NOTE_LIMITS_TEXT,
  whyUnread,
  type Remark,
} from '../../shared/notes'
import { ok, refuse, type Result } from '../../shared/result'
import type { Work } from '../../shared/work'
import { readNote, type Note } from './note'

const TOO_MANY_NOTES = refuse(
  'too-large',
  `That is too much, so nothing was imported. ${NOTE_LIMITS_TEXT} Import a folder at a time.`,
)

export class Pile {
  readonly notes: Note[] = []
  private readonly reasons = new Map<string, string>()
  private bytes = 0

  get skipped(): Remark[] {
    return [...this.reasons].map(([path, why]) => ({ path, why }))
  }

  skip(path: string, why: string): Result<null> {
    this.reasons.set(hiddenPart(path) ?? path, why)
    return ok(null)
  }

  /** `read` is called only for a file that is worth it. It gives the bytes, or why it cannot. */
  *add(path: string, size: number, read: () => Buffer | string): Work<Result<null>> {
    const bytes = whyUnread(path, size) ?? read()
    if (typeof bytes === 'string') return this.skip(path, bytes)
    const note = yield* readNote(path, bytes)
    if (!note.ok) return this.skip(path, note.message)
    this.bytes += bytes.length
    if (this.notes.length >= NOTE_LIMITS.notes || this.bytes > NOTE_LIMITS.totalBytes) {
      return TOO_MANY_NOTES
    }
    this.notes.push(note.value)
    return ok(null)
  }
}
