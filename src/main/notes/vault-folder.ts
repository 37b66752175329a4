/** Writing a vault into a folder that is also somebody's own. A list says which files are ours. */
import * as fs from 'node:fs'
import { mkdir } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { z } from 'zod'
import { ok, type Result } from '../../shared/result'
import { collected, finish, joined, lazily, type Progress, type Work } from '../../shared/work'
import { digest } from '../disk/file-names'
import { cannot, quietly } from '../disk/files'
import { writeInParts } from '../disk/streams'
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

interface Plan {
  listed: Map<string, string[]>
  notes: Notes
  sums: Map<string, string>
  both: Map<string, string[]>
}

type Runner = <T>(work: Work<T>) => T | Promise<T>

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

/** One at a time, as a folder may have many thousands. */
function* notesIn(folder: string): Generator<string, void, void> {
  for (const inner of ['', ...VAULT_FOLDERS]) {
    const files = quietly(() => fs.opendirSync(join(folder, inner)))
    try {
      for (let file = files?.readSync(); file; file = files?.readSync()) {
        if (/\.md$/i.test(file.name)) yield `${inner && `${inner}/`}${file.name}`
      }
    } finally {
      files?.closeSync()
    }
  }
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

/** Every note, with its digest. `both` has those that its file may have, before or after. */
function* planned(folder: string, book: Book, progress?: Progress): Work<Plan> {
  const listed = yield* readList(folder)
  const notes = yield* notesFor(folder, book, listed)
  const [sums, both] = [new Map<string, string>(), new Map<string, string[]>()]
  for (const item of listed) {
    both.set(...item)
    yield
  }
  for (const [path, text] of notes) {
    const sum = digest(yield* collected(text()), 32)
    both.set(path, [...new Set([...(listed.get(path) ?? []), sum])])
    sums.set(path, sum)
    progress?.(sums.size / notes.size / 3)
  }
  return { listed, notes, sums, both }
}

function writeText(path: string, text: string): Promise<Result<null>> {
  return writeInParts(path, (sink) => sink(Buffer.from(text)).then(() => ok(null)))
}

async function write(
  folder: string,
  book: Book,
  run: Runner,
  progress?: Progress,
): Promise<Result<VaultReport>> {
  await mkdir(folder, { recursive: true })
  const { listed, notes, sums, both } = await run(planned(folder, book, progress))
  const kept = new Set<string>()
  const isUntouched = (path: string): boolean =>
    listed.get(path)?.includes(digestAt(join(folder, path)) ?? '') ?? false
  const writeList = async (items: Iterable<unknown>): Promise<Result<null>> => {
    const text = await run(collected(joined(',', lazily(items, JSON.stringify))))
    return writeText(join(folder, LIST), `[${text}]`)
  }

  function* removeOld(): Work {
    for (const path of listed.keys()) {
      yield
      if (notes.has(path)) continue
      if (isUntouched(path)) fs.unlinkSync(join(folder, path))
      else if (digestAt(join(folder, path)) !== null) kept.add(path)
    }
  }

  const left = notes.entries()
  let done = 0
  function* nextToWrite(): Work<[file: string, content: string] | null> {
    for (let next = left.next(); !next.done; next = left.next()) {
      yield
      progress?.((1 + (2 * done++) / notes.size) / 3)
      const [path, text] = next.value
      const file = join(folder, path)
      if (digestAt(file) === sums.get(path)) continue
      // Made before the file is looked at again, so that the write follows the look at once.
      const content = yield* collected(text())
      if (digestAt(file) === null || isUntouched(path)) return [file, content]
      kept.add(path)
    }
    return null
  }

  // The list goes first and has both digests, so that a crash leaves no file of ours unclaimed.
  const claimed = await writeList(both)
  if (!claimed.ok) return claimed
  await run(removeOld())
  for (let note = await run(nextToWrite()); note; note = await run(nextToWrite())) {
    await mkdir(dirname(note[0]), { recursive: true })
    const written = await writeText(...note)
    if (!written.ok) return written
  }
  const saved = await writeList(
    lazily(sums, ([path, sum]) => [path, kept.has(path) ? both.get(path) : [sum]]),
  )
  return saved.ok ? ok({ notes: notes.size, kept: [...kept] }) : saved
}

/** The disk is waited for between pieces of work, as a memory stick can take long over a file. */
export function writeVault(
  folder: string,
  book: Book,
  run: Runner = finish,
  progress?: Progress,
): Promise<Result<VaultReport>> {
  return write(folder, book, run, progress).catch((error) => cannot('write', folder, error))
}
