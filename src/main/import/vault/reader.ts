/** The notes of one vault. Each is read and parsed once, however often the import is planned. */
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js'
import {
  isPictureFile,
  NOTE_LIMITS,
  describeNoteLimits,
  whyTooDense,
  whyUnread,
  type NoteFolder,
  type Remark,
} from '../../../shared/world/import'
import { byAlphabet } from '../../../shared/world/links'
import { ok, refuse, type Result } from '../../../shared/result'
import type { Work } from '../../../shared/work'
import { tidied } from '../../export/vault/stamp'
import { digest } from '../../platform/disk/file-names'
import { diskCause } from '../../platform/disk/files'
import { exclusionTest, type Exclusions } from './exclusions'
import { readNote, type Note, type NoteText } from '../note'
import { isChosen, type Vault } from './index'
import { VaultPictures } from './pictures'

const TOO_MUCH = refuse(
  'too-large',
  `That is too much, so nothing was imported. ${describeNoteLimits()} Leave some folders out.`,
)
/** Deeper folders are not offered for unticking. */
const DEEPEST_FOLDER = 3

export interface VaultContents {
  texts: NoteText[]
  skipped: Remark[]
  /** The picture files in the chosen folder. */
  pictures: string[]
}

function decodeText(bytes: Buffer): Result<string> {
  try {
    const text = new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes)
    // eslint-disable-next-line no-control-regex
    if (!/[\0-\x08]/.test(text)) return ok(text)
    return refuse('bad-encoding', 'it is not UTF-8 text. If it is a note, save it as UTF-8')
  } catch {
    return refuse('bad-encoding', 'it is not UTF-8. Save it as UTF-8, and import it again')
  }
}

export class VaultReader {
  readonly pictures: VaultPictures
  private readonly texts = new Map<string, Result<NoteText>>()
  private readonly notes = new Map<NoteText, Result<Note>>()

  constructor(readonly vault: Vault) {
    this.pictures = new VaultPictures(vault.root)
  }

  /** The folders that the GM can untick. */
  folders(): NoteFolder[] {
    const counts = new Map<string, number>()
    for (const path of this.classifyFiles({}).paths) {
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

  /** Reads the notes' texts, without parsing them. */
  *read(exclusions: Exclusions): Work<Result<VaultContents>> {
    const { paths, skipped, pictures } = this.classifyFiles(exclusions)
    const bytes = paths.reduce((sum, path) => sum + (this.vault.files.get(path) ?? 0), 0)
    if (paths.length > NOTE_LIMITS.notes || bytes > NOTE_LIMITS.totalBytes) return TOO_MUCH
    const texts: NoteText[] = []
    for (const path of paths) {
      const text = this.texts.get(path) ?? this.textAt(path)
      this.texts.set(path, text)
      if (text.ok) texts.push(text.value)
      else skipped.push({ path, why: text.message })
      yield
    }
    return ok({ texts, skipped, pictures })
  }

  parse(text: NoteText): Result<Note> {
    const note = this.notes.get(text) ?? readNote(text)
    this.notes.set(text, note)
    return note
  }

  private classifyFiles(
    exclusions: Exclusions,
  ): { paths: string[] } & Omit<VaultContents, 'texts'> {
    const { vault } = this
    const exclusionOf = exclusionTest(vault, exclusions)
    const skipped = new Map(vault.skipped.map((each) => [each.path, each]))
    const paths: string[] = []
    const pictures: string[] = []
    for (const [path, size] of vault.files) {
      if (!isChosen(vault, path)) continue
      const why = whyUnread(path, size)
      const left = exclusionOf(path) ?? (why && !isPictureFile(path) ? { path, why } : null)
      if (left) skipped.set(left.path, left)
      else (why ? pictures : paths).push(path)
    }
    return { paths: paths.sort(byPath), pictures, skipped: [...skipped.values()] }
  }

  private textAt(path: string): Result<NoteText> {
    try {
      const text = decodeText(readFileSync(join(this.vault.root, path)))
      if (!text.ok) return text
      const tidy = tidied(text.value)
      const why = whyTooDense(tidy)
      if (why) return refuse('too-large', why)
      return ok({ path, text: tidy, typed: text.value, sum: digest(tidy.replace(/^\n+/, ''), 16) })
    } catch (error) {
      return refuse('missing', diskCause(error))
    }
  }
}

/** A folder's files and folders come straight after it. */
function byPath(a: string, b: string): number {
  return byAlphabet(a.replaceAll('/', '\t'), b.replaceAll('/', '\t'))
}
