/** Where things lie in the library's folder, and the index of what lies outside it. */
import { readdirSync, readFileSync, readSync, realpathSync, statSync } from 'node:fs'
import { join, relative, resolve } from 'node:path'
import { z } from 'zod'
import type { Shelved } from '../../shared/library'
import type { Result } from '../../shared/result'
import { campaignName, digest, isCampaignFile } from './file-names'
import { quietly, withFile, writeWhole } from './files'
import { scanHeader } from './scan'

const paths = z.array(z.string()).catch([])
const indexSchema = z.looseObject({
  /** Campaigns that are played where they are. */
  linked: paths,
  /** Those of them that were removed from the shelf. Their files are not ours to move. */
  unlinked: paths,
  last: z.string().nullable().catch(null),
})
type Index = z.infer<typeof indexSchema>

/** Enough for the header of a campaign with the longest name. */
const HEADER_BYTES = 64 * 1024

function namesIn(folder: string): string[] {
  return (quietly(() => readdirSync(folder)) ?? []).sort()
}

function isFile(path: string): boolean {
  return quietly(() => statSync(path).isFile()) ?? false
}

function campaignsIn(folder: string): string[] {
  // Hidden names are macOS's shadows of files, on disks that it did not format.
  const names = namesIn(folder).filter((name) => isCampaignFile(name) && !name.startsWith('.'))
  return names.map((name) => join(folder, name)).filter(isFile)
}

export function realPath(path: string): string {
  return quietly(() => realpathSync.native(path)) ?? resolve(path)
}

export function nameOf(path: string): string {
  const opening = Buffer.alloc(HEADER_BYTES)
  const length = quietly(() => withFile(path, 'r', (fd) => readSync(fd, opening))) ?? 0
  return campaignName(path, scanHeader(opening.subarray(0, length))?.typedName ?? null)
}

export class Shelves {
  readonly root: string
  readonly home: string
  readonly bin: string

  constructor(dataDir: string) {
    this.root = resolve(dataDir)
    this.home = join(this.root, 'campaigns')
    this.bin = join(this.root, 'removed')
  }

  /** An id says nothing of the path, and is only ever matched against files that were listed. */
  idOf(path: string): string {
    return digest(relative(this.root, path), 16)
  }

  shelved(path: string, name = nameOf(path)): Shelved {
    const changed = quietly(() => statSync(path).mtime) ?? new Date(0)
    return { id: this.idOf(path), name, changed: changed.toISOString() }
  }

  campaigns(): string[] {
    return [...campaignsIn(this.home), ...this.index().linked.filter(isFile)]
  }

  /** Each of our own has a folder to itself in the bin, since names may repeat. */
  removed(): string[] {
    const binned = namesIn(this.bin).flatMap((folder) => campaignsIn(join(this.bin, folder)))
    return [...binned, ...this.index().unlinked.filter(isFile)]
  }

  backupFolder(campaign: string): string {
    return join(this.root, 'backups', this.idOf(campaign))
  }

  /** Newest first. They are numbered, because a clock can be set back. */
  backups(campaign: string): string[] {
    return campaignsIn(this.backupFolder(campaign)).reverse()
  }

  /** A lost or broken index costs only the list of files elsewhere. */
  index(): Index {
    try {
      const text = readFileSync(join(this.root, 'library.json'), 'utf8')
      return indexSchema.parse(JSON.parse(text.trim()))
    } catch {
      return indexSchema.parse({})
    }
  }

  amend(change: (index: Index) => Partial<Index>): Result<null> {
    const index = this.index()
    const text = JSON.stringify({ ...index, ...change(index) }, null, 2)
    return writeWhole(join(this.root, 'library.json'), `${text}\n`)
  }
}
