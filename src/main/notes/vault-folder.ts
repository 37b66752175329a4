/** Writing a vault into a folder that is also somebody's own. A list says which files are ours. */
import * as fs from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { z } from 'zod'
import { ok, type Result } from '../../shared/result'
import { digest } from '../disk/file-names'
import { onDisk, quietly, writeWhole } from '../disk/files'
import type { Book } from '../log/export/book'
import { noteKey, VAULT_FOLDERS, vaultOf } from './vault'

const LIST = '.commonpool-vault.json'
const OURS = new RegExp(`^(${VAULT_FOLDERS.join('|')})/[^/\\\\]+\\.md$`)
/** Each path, with the digests of what we may have left there. */
const listSchema = z.array(z.tuple([z.string().regex(OURS), z.array(z.string())]))

export interface VaultReport {
  notes: number
  /** Ours, but edited since, and so left as they are. */
  kept: string[]
}

function readList(folder: string): Map<string, string[]> {
  const text = quietly(() => fs.readFileSync(join(folder, LIST), 'utf8'))
  try {
    return new Map(listSchema.parse(JSON.parse(text ?? '[]')))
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

function write(folder: string, book: Book): Result<VaultReport> {
  fs.mkdirSync(folder, { recursive: true })
  const listed = readList(folder)
  const isUntouched = (path: string): boolean =>
    listed.get(path)?.includes(digestAt(join(folder, path)) ?? '') ?? false
  const plainly = vaultOf(book)
  const present = notesIn(folder).map((path) => path.normalize())
  for (const path of present) {
    // An unzipped vault has no list, but a file that is just what we would write can be ours.
    const own = listed.has(path) ? undefined : plainly.get(path)
    const sum = own === undefined ? '' : digest(own, 32)
    if (sum && digestAt(join(folder, path)) === sum) listed.set(path, [sum])
  }
  const taken = present
    .filter((path) => !listed.has(path))
    .map((path) => noteKey(basename(path).slice(0, -3)))
  const files = taken.length > 0 ? vaultOf(book, taken) : plainly

  // The list goes first and has both digests, so that a crash leaves no file of ours unclaimed.
  const sums = new Map([...files].map(([path, content]) => [path, digest(content, 32)]))
  const both = new Map(listed)
  for (const [path, sum] of sums) both.set(path, [...new Set([...(listed.get(path) ?? []), sum])])
  const claimed = writeWhole(join(folder, LIST), JSON.stringify([...both]))
  if (!claimed.ok) return claimed

  const kept: string[] = []
  for (const path of listed.keys()) {
    if (files.has(path)) continue
    if (isUntouched(path)) fs.unlinkSync(join(folder, path))
    else if (digestAt(join(folder, path)) !== null) kept.push(path)
  }
  for (const [path, content] of files) {
    const [file, now] = [join(folder, path), digestAt(join(folder, path))]
    if (now === sums.get(path)) continue
    if (now !== null && !isUntouched(path)) {
      kept.push(path)
      continue
    }
    fs.mkdirSync(dirname(file), { recursive: true })
    const written = writeWhole(file, content)
    if (!written.ok) return written
  }
  const left = [...sums].map(([path, sum]) => [path, kept.includes(path) ? both.get(path) : [sum]])
  const saved = writeWhole(join(folder, LIST), JSON.stringify(left))
  return saved.ok ? ok({ notes: files.size, kept }) : saved
}

export function writeVault(folder: string, book: Book): Result<VaultReport> {
  return onDisk('write', folder, () => write(folder, book))
}
