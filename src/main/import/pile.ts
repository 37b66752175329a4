/** The notes and pictures of one vault, each read once however often an import is planned. */
import { readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import {
  isPictureFile,
  NOTE_LIMITS,
  NOTE_LIMITS_TEXT,
  whyUnread,
  type NoteFolder,
  type Remark,
} from '../../shared/notes'
import { PICTURE_LIMITS, tooLargeAPicture } from '../../shared/pictures'
import { ok, refuse, type Result } from '../../shared/result'
import type { Progress, Work } from '../../shared/work'
import { checkPicture, pictureIdNow, type Pictures } from '../campaign/pictures/store'
import { digest } from '../platform/disk/file-names'
import { diskCause } from '../platform/disk/files'
import { leftOut, type Exclusions } from './left-out'
import { decoded, readNote, type Note } from './note'
import { isChosen, type Vault } from './vault'

const TOO_MUCH = refuse(
  'too-large',
  `That is too much, so nothing was imported. ${NOTE_LIMITS_TEXT} Leave some folders out.`,
)
/** Deeper folders are not offered for unticking. */
const DEEPEST_FOLDER = 3

export interface Notes {
  notes: Note[]
  skipped: Remark[]
  /** The picture files that were chosen with them. */
  pictures: string[]
}

export class Pile {
  private readonly notes = new Map<string, Result<Note>>()
  private readonly sums = new Map<string, string>()
  /** By path, or by the bytes that a note holds. */
  private readonly pictureIds = new Map<string | Buffer, Result<string>>()

  constructor(readonly vault: Vault) {}

  /** Those that the GM could untick. */
  folders(): NoteFolder[] {
    const counts = new Map<string, number>()
    for (const path of this.sorted({}).paths) {
      const names = path.split('/').slice(0, -1)
      const from = this.vault.chosen[0]?.split('/').filter(Boolean).length ?? 0
      for (let depth = from + 1; depth <= Math.min(names.length, from + DEEPEST_FOLDER); depth++) {
        const folder = names.slice(0, depth).join('/')
        counts.set(folder, (counts.get(folder) ?? 0) + 1)
      }
    }
    return [...counts]
      .map(([path, notes]) => ({ path, notes }))
      .sort((a, b) => byPath(a.path, b.path))
  }

  *read(
    exclusions: Exclusions,
    progress?: (done: number, of: number) => void,
  ): Work<Result<Notes>> {
    const { paths, skipped, pictures } = this.sorted(exclusions)
    const bytes = paths.reduce((sum, path) => sum + (this.vault.files.get(path) ?? 0), 0)
    if (paths.length > NOTE_LIMITS.notes || bytes > NOTE_LIMITS.totalBytes) return TOO_MUCH
    const notes: Note[] = []
    for (const [at, path] of paths.entries()) {
      const note = this.notes.get(path) ?? (yield* this.note(path))
      this.notes.set(path, note)
      if (note.ok) notes.push(note.value)
      else skipped.push({ path, why: note.message })
      progress?.(at + 1, paths.length)
      yield
    }
    return ok({ notes, skipped, pictures })
  }

  /** Changes whenever a note does, or comes, or goes. It parses nothing. */
  *sum(exclusions: Exclusions): Work<string> {
    const sums: string[] = []
    for (const path of this.sorted(exclusions).paths.slice(0, NOTE_LIMITS.notes)) {
      if (!this.sums.has(path)) this.text(path)
      yield void sums.push(path, this.sums.get(path) ?? '')
    }
    return digest(sums.join('\n'), 16)
  }

  /** The id of a picture in a file of the vault, or in a note's own text. */
  picture(source: string | Buffer): Result<string> {
    const known = this.pictureIds.get(source)
    if (known) return known
    const bytes = this.pictureBytes(source)
    const ending = bytes.ok
      ? checkPicture(typeof source === 'string' ? source : 'A picture', bytes.value)
      : bytes
    const id = bytes.ok && ending.ok ? ok(pictureIdNow(bytes.value, ending.value)) : ending
    this.pictureIds.set(source, id)
    return id
  }

  /** Puts these pictures on the disk, before the step that names them. */
  async store(
    ids: Set<string>,
    into: Pictures | null,
    job: { signal?: AbortSignal; progress?: Progress } = {},
  ): Promise<Result<null>> {
    const wanted = new Set(ids)
    for (const [source, id] of this.pictureIds) {
      if (!into || !id.ok || !wanted.delete(id.value)) continue
      job.signal?.throwIfAborted()
      job.progress?.(1 - wanted.size / ids.size)
      const bytes = this.pictureBytes(source)
      if (!bytes.ok || !id.value.startsWith(pictureIdNow(bytes.value, ''))) {
        return refuse('changed', `“${String(source)}” has just changed. Choose the notes again.`)
      }
      const added = await into.add(id.value, bytes.value)
      if (!added.ok) return added
    }
    return ok(null)
  }

  private pictureBytes(source: string | Buffer): Result<Buffer> {
    if (typeof source !== 'string') return ok(source)
    try {
      const stats = statSync(join(this.vault.root, source))
      if (!stats.isFile()) return refuse('not-a-file', `“${source}” is not a file.`)
      if (stats.size > PICTURE_LIMITS.bytes) return tooLargeAPicture(source)
      return ok(readFileSync(join(this.vault.root, source)))
    } catch {
      return refuse('missing', `“${source}” cannot be found or read.`)
    }
  }

  private sorted(exclusions: Exclusions): { paths: string[] } & Omit<Notes, 'notes'> {
    const { vault } = this
    const whyLeft = leftOut(vault, exclusions)
    const skipped = new Map(vault.skipped.map((each) => [each.path, each]))
    const [paths, pictures]: [string[], string[]] = [[], []]
    for (const [path, size] of vault.files) {
      if (!isChosen(vault, path)) continue
      const why = whyUnread(path, size)
      const left = whyLeft(path) ?? (why && !isPictureFile(path) ? { path, why } : null)
      if (left) skipped.set(left.path, left)
      else (why ? pictures : paths).push(path)
    }
    return { paths: paths.sort(byPath), pictures, skipped: [...skipped.values()] }
  }

  private text(path: string): Result<string> {
    try {
      const text = decoded(readFileSync(join(this.vault.root, path)))
      this.sums.set(path, text.ok ? digest(text.value, 16) : '')
      return text
    } catch (error) {
      return refuse('missing', diskCause(error))
    }
  }

  private *note(path: string): Work<Result<Note>> {
    const text = this.text(path)
    try {
      return text.ok ? yield* readNote(path, text.value) : text
    } catch (error) {
      if (!(error instanceof RangeError)) throw error
      return refuse('too-large', 'it is nested thousands deep')
    }
  }
}

const collator = new Intl.Collator('en', { numeric: true })

/** A folder's files and folders come straight after it. */
function byPath(a: string, b: string): number {
  return collator.compare(a.replaceAll('/', '\t'), b.replaceAll('/', '\t'))
}
