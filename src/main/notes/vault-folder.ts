/** Writing a vault into a folder that is also somebody's own. A list says which files are ours. */
import * as fs from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { z } from 'zod'
import { ok, type Result } from '../../shared/result'
import { collected, type Progress, type Work } from '../../shared/work'
import { digest } from '../disk/file-names'
import { cannot, quietly, writeWhole } from '../disk/files'
import type { Book } from '../log/export/book'
import { noteKey, VAULT_FOLDERS, vaultOf, type Notes } from './vault'

const LIST = '.commonpool-vault.json'
const OURS = new RegExp(`^(${VAULT_FOLDERS.join('|')})/[^/\\\\]+\\.md$`)
/** A path, with the digests of what we may have left there. */
const listItem = z.tuple([z.string().regex(OURS), z.array(z.string())])

export interface VaultReport {
  notes: number
  /** Ours, but edited since, and so left as they are. */
  kept: string[]
}

function* readList(folder: string): Work<Map<string, string[]>> {
  const text = quietly(() => fs.readFileSync(join(folder, LIST), 'utf8'))
  try {
    const listed = new Map<string, string[]>()
    for (const item of JSON.parse(text ?? '[]') as unknown[]) {
      listed.set(...listItem.parse(item))
      yield
    }
    return listed
  } catch {
    // Without it, every file counts as somebody else's.
    return new Map()
  }
}

/** Null if there is nothing there. Only a plain file has a digest that can match. */
function digestAt(path: string): string | null {
  const stats = fs.lstatSync(path, { throwIfNoEntry: false })
  if (!stats) return null
  return (stats.isFile() && quietly(() => digest(fs.readFileSync(path, 'utf8'), 32))) || ''
}

function notesIn(folder: string): string[] {
  return ['', ...VAULT_FOLDERS].flatMap((inner) =>
    (quietly(() => fs.readdirSync(join(folder, inner))) ?? [])
      .filter((name) => /\.md$/i.test(name))
      .map((name) => `${inner && `${inner}/`}${name}`),
  )
}

/** Adopts the files that are just what we would write, as an unzipped vault has no list. */
function* notesFor(folder: string, book: Book, listed: Map<string, string[]>): Work<Notes> {
  const plainly = yield* vaultOf(book)
  const taken: string[] = []
  for (const found of notesIn(folder)) {
    yield
    const path = found.normalize()
    if (listed.has(path)) continue
    const own = plainly.get(path)
    const sum = own && digest(yield* collected(own()), 32)
    if (sum && digestAt(join(folder, path)) === sum) listed.set(path, [sum])
    else taken.push(noteKey(basename(path).slice(0, -3)))
  }
  return taken.length > 0 ? yield* vaultOf(book, taken) : plainly
}

function* write(folder: string, book: Book, progress?: Progress): Work<Result<VaultReport>> {
  fs.mkdirSync(folder, { recursive: true })
  const listed = yield* readList(folder)
  const isUntouched = (path: string): boolean =>
    listed.get(path)?.includes(digestAt(join(folder, path)) ?? '') ?? false
  const notes = yield* notesFor(folder, book, listed)

  // The list goes first and has both digests, so that a crash leaves no file of ours unclaimed.
  const [sums, both] = [new Map<string, string>(), new Map(listed)]
  for (const [path, text] of notes) {
    const sum = digest(yield* collected(text()), 32)
    both.set(path, [...new Set([...(listed.get(path) ?? []), sum])])
    sums.set(path, sum)
    progress?.(sums.size / notes.size / 3)
  }
  const claimed = writeWhole(join(folder, LIST), JSON.stringify([...both]))
  if (!claimed.ok) return claimed

  const kept = new Set<string>()
  for (const path of listed.keys()) {
    yield
    if (notes.has(path)) continue
    if (isUntouched(path)) fs.unlinkSync(join(folder, path))
    else if (digestAt(join(folder, path)) !== null) kept.add(path)
  }
  for (const [at, [path, text]] of [...notes].entries()) {
    yield
    progress?.((1 + (2 * at) / notes.size) / 3)
    const [file, now] = [join(folder, path), digestAt(join(folder, path))]
    if (now === sums.get(path)) continue
    // Made before the file is looked at again, so that no pause comes between look and write.
    const content = yield* collected(text())
    if (digestAt(file) !== null && !isUntouched(path)) {
      kept.add(path)
      continue
    }
    fs.mkdirSync(dirname(file), { recursive: true })
    const written = writeWhole(file, content)
    if (!written.ok) return written
  }
  const left = [...sums].map(([path, sum]) => [path, kept.has(path) ? both.get(path) : [sum]])
  const saved = writeWhole(join(folder, LIST), JSON.stringify(left))
  return saved.ok ? ok({ notes: notes.size, kept: [...kept] }) : saved
}

export function* writeVault(
  folder: string,
  book: Book,
  progress?: Progress,
): Work<Result<VaultReport>> {
  try {
    return yield* write(folder, book, progress)
  } catch (error) {
    return cannot('write', folder, error)
  }
}
