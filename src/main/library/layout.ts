/** The library's folders, and its index of the campaigns that are outside them. */
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs'
import { basename, dirname, join, relative, resolve, sep } from 'node:path'
import { z } from 'zod'
import type { CatalogFile } from '../../shared/requests/library'
import type { Result } from '../../shared/result'
import { pictureFolder } from '../campaign/pictures/store'
import { digest, isCampaignFile } from '../platform/disk/file-names'
import {
  tryOnDisk,
  ignoreDiskError,
  removeStaleTempFiles,
  writeAtomically,
} from '../platform/disk/files'
import { readText } from '../platform/disk/retry'
import { readName } from './names'

const paths = z.array(z.string()).catch([])
const indexSchema = z.looseObject({
  /** Campaigns outside the library's folder, which are opened in place. */
  linked: paths,
  /** Linked campaigns that the GM has removed. Their files stay where they are. */
  unlinked: paths,
  /** The folders outside the library that the latest export or copy went to. */
  written: paths,
  /** Maps the digest of a copy with pictures to the id of the campaign that was unpacked from it. */
  unpacked: z.record(z.string(), z.string()).catch({}),
  last: z.string().nullable().catch(null),
})
type Index = z.infer<typeof indexSchema>

/** A lost or broken index costs only the list of files elsewhere. */
function parseIndex(text: string): Index {
  try {
    return indexSchema.parse(JSON.parse(text.trim()))
  } catch {
    return indexSchema.parse({})
  }
}

function namesIn(folder: string): string[] {
  return (ignoreDiskError(() => readdirSync(folder)) ?? []).sort()
}

function isFile(path: string): boolean {
  return ignoreDiskError(() => statSync(path).isFile()) ?? false
}

/** macOS writes a hidden `._NAME` beside each file, on disks that it did not format. */
function isListed(name: string): boolean {
  return isCampaignFile(name) && !name.startsWith('.')
}

function campaignsIn(folder: string): string[] {
  const names = namesIn(folder).filter(isListed)
  return names.map((name) => join(folder, name)).filter(isFile)
}

export function campaignsInSubfolders(folder: string): string[] {
  return namesIn(folder).flatMap((name) => campaignsIn(join(folder, name)))
}

export function realPath(path: string): string {
  return ignoreDiskError(() => realpathSync.native(path)) ?? resolve(path)
}

export class LibraryLayout {
  readonly root: string
  readonly campaignsFolder: string
  readonly removedFolder: string
  private readonly backupsFolder: string
  private readonly indexFile: string

  constructor(dataDir: string) {
    this.root = resolve(dataDir)
    this.campaignsFolder = join(this.root, 'campaigns')
    this.removedFolder = join(this.root, 'removed')
    this.backupsFolder = join(this.root, 'backups')
    this.indexFile = join(this.root, 'library.json')
  }

  /** An id does not reveal the path. It is only compared with listed files, never opened. */
  idOf(path: string): string {
    return digest(relative(this.root, path), 16)
  }

  describe(path: string, name = readName(path)): CatalogFile {
    const changed = ignoreDiskError(() => statSync(path).mtime) ?? new Date(0)
    return { id: this.idOf(path), name, changed: changed.toISOString() }
  }

  campaigns(): string[] {
    return [
      ...new Set([...campaignsIn(this.campaignsFolder), ...this.index().linked.filter(isFile)]),
    ]
  }

  isElsewhere(path: string): boolean {
    return dirname(path) !== this.campaignsFolder || !isListed(basename(path))
  }

  /** Such a file cannot be opened in place, since the library moves and deletes it. */
  isBackupOrRemoved(path: string): boolean {
    return [this.removedFolder, this.backupsFolder].some((folder) =>
      path.startsWith(realPath(folder) + sep),
    )
  }

  /** Each removed campaign has its own subfolder, since names may repeat. */
  removed(): string[] {
    return [...campaignsInSubfolders(this.removedFolder), ...this.index().unlinked.filter(isFile)]
  }

  backupFolder(campaign: string): string {
    return join(this.backupsFolder, this.idOf(campaign))
  }

  /** The backup folders of campaigns whose files were deleted or moved outside the app. */
  orphanedBackupFolders(): string[] {
    const owned = [...this.campaigns(), ...this.removed()].map((path) => this.idOf(path))
    const names = namesIn(this.backupsFolder).filter((name) => !owned.includes(name))
    return names.map((name) => join(this.backupsFolder, name))
  }

  /** Looks in every folder that a killed app may have been writing to. */
  removeStaleTempFiles(): void {
    const { linked, written } = this.index()
    const inner = [this.backupsFolder, this.removedFolder].flatMap((top) =>
      namesIn(top).map((name) => join(top, name)),
    )
    const pictures = this.campaigns().map(pictureFolder)
    const elsewhere = [...linked.map((path) => dirname(path)), ...written]
    const folders = [this.root, this.campaignsFolder, ...inner, ...elsewhere, ...pictures]
    for (const folder of folders) removeStaleTempFiles(folder)
  }

  index(): Index {
    return parseIndex(ignoreDiskError(() => readFileSync(this.indexFile, 'utf8')) ?? '')
  }

  /** Refused if the index is there but cannot be read, as writing would then empty it. */
  updateIndex(change: (index: Index) => Partial<Index>): Result<null> {
    const path = this.indexFile
    return tryOnDisk('read', path, () => {
      const index = parseIndex(existsSync(path) ? readText(path) : '')
      return writeAtomically(path, `${JSON.stringify({ ...index, ...change(index) }, null, 2)}\n`)
    })
  }
}
