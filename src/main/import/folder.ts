/** Reading notes, or folders of them, from the disk. */
import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs'
import { basename, join } from 'node:path'
import { hiddenPart } from '../../shared/notes'
import { ok, refuse, type Result } from '../../shared/result'
import type { Work } from '../../shared/work'
import { cannot, diskCause } from '../platform/disk/files'
import { Pile } from './pile'

/** Far more than a setting has with all its pictures, and soon reached in a home folder. */
const MOST_FILES = 100_000

interface Found {
  /** As the report calls it. */
  path: string
  file: string
  size: number
}

function* filesIn(root: string, pile: Pile): Work<Result<Found[]>> {
  const found: Found[] = []
  const seen = new Set<string>()
  const waiting = [{ path: '', file: root }]
  for (const { path, file } of waiting) {
    if (waiting.length > MOST_FILES) {
      return refuse('too-large', `“${root}” holds over ${MOST_FILES.toLocaleString('en')} files.`)
    }
    try {
      const stats = statSync(file)
      if (stats.isFile() || hiddenPart(path)) {
        found.push({ path: path || basename(file), file, size: stats.size })
      } else if (!stats.isDirectory()) pile.skip(path || basename(file), 'it is not a file')
      else if (seen.has(realpathSync(file))) pile.skip(path, 'it links to a folder already read')
      else {
        seen.add(realpathSync(file))
        for (const name of readdirSync(file).sort()) {
          waiting.push({ path: path ? `${path}/${name}` : name, file: join(file, name) })
        }
      }
    } catch (error) {
      if (!path) return cannot('read', root, error)
      pile.skip(path, diskCause(error))
    }
    yield
  }
  return ok(found)
}

function bytesOf(file: string): Buffer | string {
  try {
    return readFileSync(file)
  } catch (error) {
    return diskCause(error)
  }
}

export function* readFromDisk(
  roots: string[],
  progress: (done: number, of: number) => void,
): Work<Result<Pile>> {
  const pile = new Pile()
  let files: Found[] = []
  for (const root of roots) {
    const found = yield* filesIn(root, pile)
    if (!found.ok) return found
    files = files.concat(found.value)
  }
  for (const [at, { path, file, size }] of files.entries()) {
    const added = yield* pile.add(path, size, () => bytesOf(file))
    if (!added.ok) return added
    progress(at + 1, files.length)
    yield
  }
  return ok(pile)
}
