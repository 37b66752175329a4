/** The GM's campaigns, and everything that the start screen can do with them. */
import { mkdirSync, mkdtempSync, rmdirSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { crc32 } from 'node:zlib'
import type { Catalog, CatalogFile } from '../../shared/requests/library'
import { ok, refuse, type Result } from '../../shared/result'
import { encodeJournal } from '../campaign/format'
import { readJournal } from '../campaign/file/journal'
import { isPacked } from '../campaign/pictures/archive'
import { Pictures } from '../campaign/pictures/store'
import { replay } from '../campaign/file/replay'
import { scanHeader, scanJournal } from '../campaign/file/scan'
import { isArchive } from '../platform/disk/archive'
import { campaignName, digest, EXTENSION, safeFileName } from '../platform/disk/file-names'
import { tryOnDisk, ignoreDiskError, writeAtomically } from '../platform/disk/files'
import { lock } from '../platform/disk/lock'
import type { ByteSource } from '../platform/disk/streams'
import { addBackup, addBackupNow, backedUpPictures, backupsIn, sessionOf } from './backups'
import { checkName, withName, readName } from './names'
import { isTaken, CampaignFiles, without } from './campaign-files'
import { realPath, LibraryLayout } from './layout'

const GONE = refuse('missing', 'That campaign is no longer there. It may have been moved.')
/** Linking a longer file checks only its header, since opening it will check every line. */
const CHECKED_BYTES = 4 * 1024 * 1024

function newestFirst(a: CatalogFile, b: CatalogFile): number {
  return b.changed.localeCompare(a.changed)
}

export class Library {
  private readonly layout: LibraryLayout
  private readonly files: CampaignFiles

  /** `warn` reports a minor failure during an operation that succeeded. */
  constructor(dataDir: string, warn: (message: string) => void = console.error) {
    this.layout = new LibraryLayout(dataDir)
    this.files = new CampaignFiles(this.layout, warn)
  }

  catalog(): Catalog {
    const { layout } = this
    const campaigns = layout.campaigns().map((path) => {
      const campaign = layout.describe(path)
      const backups = backupsIn(layout.backupFolder(path)).map((each) => ({
        ...layout.describe(each, campaign.name),
        session: sessionOf(each),
      }))
      return { ...campaign, elsewhere: layout.isElsewhere(path), backups }
    })
    const orphanedBackups = layout
      .orphanedBackupFolders()
      .flatMap((folder) => backupsIn(folder).slice(0, 1))
    const removed = [...layout.removed(), ...orphanedBackups].map((path) => layout.describe(path))
    const { last } = layout.index()
    return {
      campaigns: campaigns.sort(newestFirst),
      removed: removed.sort(newestFirst),
      last: campaigns.some(({ id }) => id === last) ? last : null,
    }
  }

  pathOf(id: string): Result<string> {
    const path = this.find(id, this.layout.campaigns())
    return path ? ok(path) : GONE
  }

  /** Here and below, a name that is taken gets a number: “Saltmarsh (2)”. */
  create(name: string): Result<string> {
    const checked = checkName(name)
    return checked.ok ? this.files.add(checked.value, encodeJournal([])) : checked
  }

  /** Lists a file outside the library, to be opened in place. A damaged file is listed for recovery. */
  link(path: string): Result<string> {
    const { layout } = this
    const real = realPath(path)
    const existing = layout.campaigns().find((each) => realPath(each) === real)
    if (existing) return ok(layout.idOf(existing))
    const bytes = readJournal(real)
    if (!bytes.ok) return bytes
    const isLong = bytes.value.length > CHECKED_BYTES && scanHeader(bytes.value) !== null
    const fault = isLong ? null : scanJournal(bytes.value, basename(path)).fault
    if (fault && fault.code !== 'damaged') return fault
    if (layout.isBackupOrRemoved(real)) {
      const sources = [new Pictures(real), backedUpPictures(dirname(dirname(real)))]
      return this.files.add(`${readName(real)} (restored)`, bytes.value, sources)
    }
    if (isPacked(real)) return this.unpack(real, bytes.value)
    return tryOnDisk('open', layout.root, () => {
      mkdirSync(layout.root, { recursive: true })
      const saved = layout.updateIndex(({ linked, unlinked }) => ({
        linked: [...without(linked, real), real],
        unlinked: without(unlinked, real),
      }))
      return saved.ok ? ok(layout.idOf(real)) : saved
    })
  }

  /** Adds a campaign from its bytes, with the pictures of the file `from`. `name` may be a file name. */
  upload(name: string, content: Uint8Array, from?: string): Result<string> {
    const bytes = Buffer.from(content.buffer, content.byteOffset, content.length)
    const { fault, typedName } = isArchive(bytes)
      ? { fault: null, typedName: null }
      : replay(bytes, name)
    if (fault && fault.code !== 'damaged') return fault
    const checked = checkName(campaignName(name, typedName))
    return checked.ok
      ? this.files.add(checked.value, bytes, from ? this.picturesOf(from) : [])
      : checked
  }

  /** Removes what a killed app left half-written. */
  removeStaleTempFiles(): void {
    this.layout.removeStaleTempFiles()
  }

  /** So that `removeStaleTempFiles` looks there too. */
  rememberExportFolders(folders: string[]): void {
    this.layout.updateIndex(() => ({ written: folders.map((folder) => resolve(folder)) }))
  }

  markOpened(id: string): void {
    if (this.layout.index().last !== id) this.layout.updateIndex(() => ({ last: id }))
  }

  rename(id: string, typed: string): Result<string> {
    const name = checkName(typed)
    if (!name.ok) return name
    return this.withLock(id, 'rename', (path) => {
      const file = safeFileName(name.value) + EXTENSION
      if (isTaken(dirname(path), file, basename(path))) {
        return refuse('name-taken', `There is already a campaign called “${name.value}”.`)
      }
      const bytes = readJournal(path)
      if (!bytes.ok) return bytes
      const renamed = withName(bytes.value, name.value)
      const written = renamed === bytes.value ? ok(null) : writeAtomically(path, renamed)
      return written.ok ? this.files.move(path, join(dirname(path), file)) : written
    })
  }

  duplicate(id: string): Result<string> {
    return this.withBytes(id, (bytes, path) =>
      this.files.add(`${readName(path)} (copy)`, bytes, this.picturesOf(path)),
    )
  }

  /** A file outside the library stays where it is, and is only taken off the list. */
  remove(id: string): Result<null> {
    const { layout } = this
    return this.withLock(id, 'remove', (path) => {
      if (layout.isElsewhere(path)) {
        return layout.updateIndex(({ linked, unlinked }) => ({
          linked: without(linked, path),
          unlinked: [...unlinked, path],
        }))
      }
      mkdirSync(layout.removedFolder, { recursive: true })
      const folder = mkdtempSync(join(layout.removedFolder, 'x'))
      const moved = this.files.move(path, join(folder, basename(path)))
      if (!moved.ok) ignoreDiskError(() => rmdirSync(folder))
      return moved.ok ? ok(null) : moved
    })
  }

  /** Brings back a removed campaign, or a backup as a campaign of its own. */
  restore(id: string): Result<string> {
    const { layout } = this
    const removed = this.find(id, layout.removed())
    if (removed) {
      return layout.index().unlinked.includes(removed)
        ? this.link(removed)
        : this.files.restoreRemoved(removed)
    }
    for (const campaign of layout.campaigns()) {
      const backup = this.find(id, backupsIn(layout.backupFolder(campaign)))
      if (!backup) continue
      const bytes = readJournal(backup)
      return bytes.ok
        ? this.files.add(`${readName(campaign)} (restored)`, bytes.value, this.picturesOf(campaign))
        : bytes
    }
    for (const folder of layout.orphanedBackupFolders()) {
      const backup = this.find(id, backupsIn(folder))
      if (backup) return this.files.restoreOrphan(backup, folder)
    }
    return GONE
  }

  /** Adds a campaign with every step that was in play before the damage. */
  recover(id: string): Result<string> {
    return this.withBytes(id, (bytes, path) => {
      const { fault, timeline, playerNotes } = replay(bytes, basename(path))
      if (fault?.code === 'newer' || fault?.code === 'foreign') return fault
      return this.files.add(
        `${readName(path)} (recovered)`,
        encodeJournal(timeline.inPlay(), undefined, playerNotes.all()),
        this.picturesOf(path),
      )
    })
  }

  /** Runs while play goes on. Callers must wait for it before they move or list campaigns. */
  async backUp(id: string, session: number, copy: ByteSource): Promise<Result<null>> {
    const path = this.pathOf(id)
    if (!path.ok) return path
    const folder = this.layout.backupFolder(path.value)
    const copied = backedUpPictures(folder).adopt(new Pictures(path.value))
    const backup = await addBackup(folder, readName(path.value), session, copy)
    return backup.ok ? copied : backup
  }

  /** Blocks until the backup is written, as before a file's format is upgraded. */
  backUpNow(id: string, session: number, bytes: Buffer): Result<null> {
    const path = this.pathOf(id)
    if (!path.ok) return path
    return addBackupNow(this.layout.backupFolder(path.value), readName(path.value), session, bytes)
  }

  /** A file for data outside a campaign's history. It is moved along with the backups. */
  sidecarPath(path: string, name: string): string {
    return join(this.layout.backupFolder(path), name)
  }

  /** The pictures beside the file, and those of its backups, in case the first are lost. */
  private picturesOf(path: string): Pictures[] {
    return [new Pictures(realPath(path)), backedUpPictures(this.layout.backupFolder(path))]
  }

  /** Unpacks a copy with pictures into the library. Opening that copy again finds the same campaign. */
  private unpack(path: string, bytes: Buffer): Result<string> {
    const { layout } = this
    const key = digest(`${path} ${crc32(bytes)}`, 16)
    const existing = layout.index().unpacked[key]
    if (existing && this.pathOf(existing).ok) return ok(existing)
    const name = campaignName(path, scanHeader(bytes)?.typedName ?? null)
    const id = this.files.add(name, bytes, [new Pictures(path)])
    if (id.ok)
      layout.updateIndex(({ unpacked }) => ({ unpacked: { ...unpacked, [key]: id.value } }))
    return id
  }

  private find(id: string, paths: string[]): string | undefined {
    return paths.find((path) => this.layout.idOf(path) === id)
  }

  private withBytes<T>(id: string, work: (bytes: Buffer, path: string) => Result<T>): Result<T> {
    const path = this.pathOf(id)
    if (!path.ok) return path
    const bytes = readJournal(path.value)
    return bytes.ok ? work(bytes.value, path.value) : bytes
  }

  private withLock<T>(id: string, verb: string, work: (path: string) => Result<T>): Result<T> {
    const path = this.pathOf(id)
    if (!path.ok) return path
    const acquired = lock(realPath(path.value))
    if (!acquired.ok) return acquired
    try {
      return tryOnDisk(verb, readName(path.value), () => work(path.value))
    } finally {
      acquired.value?.release()
    }
  }
}
