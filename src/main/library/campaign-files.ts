/** Adds and moves campaigns' files, together with their pictures and backups. */
import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { ok, type Result } from '../../shared/result'
import { readJournal } from '../campaign/file/journal'
import { Pictures } from '../campaign/pictures/store'
import { EXTENSION, fileKey, safeFileName } from '../platform/disk/file-names'
import { tryOnDisk, ignoreDiskError, syncFolder, writeNew } from '../platform/disk/files'
import { rename } from '../platform/disk/retry'
import { backedUpPictures, clearBackupFolder, moveBackups } from './backups'
import { withName, readName } from './names'
import type { LibraryLayout } from './layout'

const BACKUPS_NOT_MOVED = 'They are safe, and listed under Removed.'

export function isTaken(folder: string, file: string, except?: string): boolean {
  return readdirSync(folder).some((each) => each !== except && fileKey(each) === fileKey(file))
}

export function without(paths: string[], path: string): string[] {
  return paths.filter((each) => each !== path)
}

export class CampaignFiles {
  constructor(
    private readonly layout: LibraryLayout,
    private readonly warn: (message: string) => void,
  ) {}

  /** Adds a campaign with all the pictures of `sources`. Returns its id. */
  add(name: string, bytes: Buffer, sources: Pictures[] = []): Result<string> {
    const path = this.writeCampaign(name, bytes, sources)
    if (!path.ok) return path
    this.warnIfRefused(
      clearBackupFolder(this.layout.backupFolder(path.value)),
      'It may list another campaign’s backups.',
    )
    return ok(this.layout.idOf(path.value))
  }

  /** Recreates a lost campaign from a backup, and gives it all the backups in `folder`. */
  restoreOrphan(backup: string, folder: string): Result<string> {
    const path = this.copyCampaign(backup, [backedUpPictures(folder)])
    if (!path.ok) return path
    this.warnIfRefused(moveBackups(folder, this.layout.backupFolder(path.value)), BACKUPS_NOT_MOVED)
    return ok(this.layout.idOf(path.value))
  }

  restoreRemoved(removed: string): Result<string> {
    const path = this.copyCampaign(removed, [new Pictures(removed)])
    if (!path.ok) return path
    ignoreDiskError(() => rmSync(dirname(removed), { recursive: true }))
    return this.moveBackupsAndIndex(removed, path.value)
  }

  /** Moves a campaign with its pictures and backups. Returns its new id. */
  move(from: string, to: string): Result<string> {
    if (from === to) return ok(this.layout.idOf(to))
    if (fileKey(from) !== fileKey(to)) return this.moveFiles(from, to)
    // A disk that ignores letter case takes both names for one file, and may then rename nothing
    // and report success. So the campaign goes by way of a third name.
    const detour = `${to.slice(0, -EXTENSION.length)} ${Date.now()}${EXTENSION}`
    const moved = this.moveFiles(from, detour)
    return moved.ok ? this.moveFiles(detour, to) : moved
  }

  /** The pictures are in both places until the file has moved, so that a crash loses none. */
  private moveFiles(from: string, to: string): Result<string> {
    const old = new Pictures(from)
    const pictures = new Pictures(to)
    const hadFolder = existsSync(pictures.folder)
    const copied = pictures.adopt(old)
    const moved = copied.ok ? tryOnDisk('move', from, () => ok(rename(from, to))) : copied
    if (!moved.ok) {
      // The next campaign of that name would get these pictures.
      if (!hadFolder) ignoreDiskError(() => rmSync(pictures.folder, { recursive: true }))
      return moved
    }
    syncFolder(dirname(to))
    ignoreDiskError(() => rmSync(old.folder, { recursive: true }))
    return this.moveBackupsAndIndex(from, to)
  }

  private writeCampaign(wanted: string, bytes: Buffer, sources: Pictures[]): Result<string> {
    const { campaignsFolder } = this.layout
    return tryOnDisk('write to', campaignsFolder, () => {
      mkdirSync(campaignsFolder, { recursive: true })
      for (let number = 1; ; number++) {
        const name = number === 1 ? wanted : `${wanted} (${number})`
        const file = safeFileName(name) + EXTENSION
        if (isTaken(campaignsFolder, file)) continue
        const path = join(campaignsFolder, file)
        const failed = sources
          .map((each) => new Pictures(path).adopt(each))
          .find((each) => !each.ok)
        const written = failed ?? writeNew(path, withName(bytes, name))
        return written.ok ? ok(path) : written
      }
    })
  }

  private copyCampaign(source: string, sources: Pictures[]): Result<string> {
    const bytes = readJournal(source)
    return bytes.ok ? this.writeCampaign(readName(source), bytes.value, sources) : bytes
  }

  private warnIfRefused(result: Result<null>, consequence: string): void {
    if (!result.ok) this.warn(`${result.message} ${consequence}`)
  }

  /** Follows a campaign to its new path. Returns its new id. */
  private moveBackupsAndIndex(from: string, to: string): Result<string> {
    const { layout } = this
    const old = layout.idOf(from)
    const id = layout.idOf(to)
    this.warnIfRefused(
      moveBackups(layout.backupFolder(from), layout.backupFolder(to)),
      BACKUPS_NOT_MOVED,
    )
    const elsewhere = layout.index().linked.includes(from) && layout.isElsewhere(to)
    const saved = layout.updateIndex(({ linked, last, unpacked }) => ({
      unpacked: Object.fromEntries(
        Object.entries(unpacked).map(([key, each]) => [key, each === old ? id : each]),
      ),
      linked: [...without(linked, from), ...(elsewhere ? [to] : [])],
      last: last === old ? id : last,
    }))
    // Only a file elsewhere depends on the index to be found again.
    return elsewhere && !saved.ok ? saved : ok(id)
  }
}
