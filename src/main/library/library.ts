/** The GM's campaigns: all that the start screen does to them. */
import { mkdirSync, mkdtempSync, readdirSync, rmdirSync, unlinkSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import type { Shelf, Shelved } from '../../shared/library'
import { ok, refuse, type Result } from '../../shared/result'
import { encodeJournal } from '../campaign/format'
import { readJournal } from '../campaign/journal'
import { replay } from '../campaign/replay'
import { scanHeader, scanJournal } from '../campaign/scan'
import { campaignName, EXTENSION, fileKey, safeFileName } from '../platform/disk/file-names'
import { onDisk, quietly, syncFolder, writeNew, writeWhole } from '../platform/disk/files'
import { lock } from '../platform/disk/lock'
import { rename } from '../platform/disk/rename'
import type { Fill } from '../platform/disk/streams'
import {
  addBackup,
  addBackupNow,
  backupsIn,
  clearBackupFolder,
  moveBackups,
  sessionOf,
} from './backups'
import { checkName, named, nameOf } from './naming'
import { realPath, Shelves } from './shelves'

const GONE = refuse('missing', 'That campaign is no longer there. It may have been moved.')
/** A longer file is known by its header. Opening checks every line, and once is enough. */
const CHECKED_BYTES = 4 * 1024 * 1024
const LEFT_BEHIND = 'They are safe, and listed under Removed.'

function newestFirst(a: Shelved, b: Shelved): number {
  return b.changed.localeCompare(a.changed)
}

function isTaken(folder: string, file: string, except?: string): boolean {
  return readdirSync(folder).some((each) => each !== except && fileKey(each) === fileKey(file))
}

function without(paths: string[], path: string): string[] {
  return paths.filter((each) => each !== path)
}

export class Library {
  private readonly shelves: Shelves

  /** `warn` hears of what went wrong on the side of something that was done. */
  constructor(
    dataDir: string,
    private readonly warn: (message: string) => void = console.error,
  ) {
    this.shelves = new Shelves(dataDir)
  }

  shelf(): Shelf {
    const { shelves } = this
    const campaigns = shelves.campaigns().map((path) => {
      const shelved = shelves.shelved(path)
      const backups = backupsIn(shelves.backupFolder(path)).map((each) => ({
        ...shelves.shelved(each, shelved.name),
        session: sessionOf(each),
      }))
      return { ...shelved, elsewhere: shelves.isElsewhere(path), backups }
    })
    const lastTraces = shelves.orphans().flatMap((folder) => backupsIn(folder).slice(0, 1))
    const removed = [...shelves.removed(), ...lastTraces].map((path) => shelves.shelved(path))
    const { last } = shelves.index()
    return {
      campaigns: campaigns.sort(newestFirst),
      removed: removed.sort(newestFirst),
      last: campaigns.some(({ id }) => id === last) ? last : null,
    }
  }

  pathOf(id: string): Result<string> {
    const path = this.find(id, this.shelves.campaigns())
    return path ? ok(path) : GONE
  }

  /** Here and below, a name that is taken gets a number: “Saltmarsh (2)”. */
  create(name: string): Result<string> {
    const checked = checkName(name)
    return checked.ok ? this.add(checked.value, encodeJournal([])) : checked
  }

  /** Remembers a file elsewhere, to be played where it is. A damaged one too, to be recovered. */
  link(path: string): Result<string> {
    const { shelves } = this
    const real = realPath(path)
    const known = shelves.campaigns().find((each) => realPath(each) === real)
    if (known) return ok(shelves.idOf(known))
    const bytes = readJournal(real)
    if (!bytes.ok) return bytes
    const isLong = bytes.value.length > CHECKED_BYTES && scanHeader(bytes.value) !== null
    const fault = isLong ? null : scanJournal(bytes.value, basename(path)).fault
    if (fault && fault.code !== 'damaged') return fault
    if (shelves.isStored(real)) return this.add(`${nameOf(real)} (restored)`, bytes.value)
    return onDisk('open', shelves.root, () => {
      mkdirSync(shelves.root, { recursive: true })
      const saved = shelves.amend(({ linked, unlinked }) => ({
        linked: [...without(linked, real), real],
        unlinked: without(unlinked, real),
      }))
      return saved.ok ? ok(shelves.idOf(real)) : saved
    })
  }

  /** `name` may be the name of the file that the bytes came from. */
  upload(name: string, content: Uint8Array): Result<string> {
    const bytes = Buffer.from(content.buffer, content.byteOffset, content.length)
    const { fault, typedName } = replay(bytes, name)
    if (fault && fault.code !== 'damaged') return fault
    const checked = checkName(campaignName(name, typedName))
    return checked.ok ? this.add(checked.value, bytes) : checked
  }

  /** Removes what a killed app left half-written. */
  tidy(): void {
    this.shelves.tidy()
  }

  /** So that `tidy` looks there too. */
  markWritten(folders: string[]): void {
    this.shelves.amend(() => ({ written: folders.map((folder) => resolve(folder)) }))
  }

  markOpened(id: string): void {
    if (this.shelves.index().last !== id) this.shelves.amend(() => ({ last: id }))
  }

  rename(id: string, typed: string): Result<string> {
    const name = checkName(typed)
    if (!name.ok) return name
    return this.whileLocked(id, 'rename', (path) => {
      const file = safeFileName(name.value) + EXTENSION
      if (isTaken(dirname(path), file, basename(path))) {
        return refuse('name-taken', `There is already a campaign called “${name.value}”.`)
      }
      const bytes = readJournal(path)
      if (!bytes.ok) return bytes
      const renamed = named(bytes.value, name.value)
      const written = renamed === bytes.value ? ok(null) : writeWhole(path, renamed)
      return written.ok ? this.move(path, join(dirname(path), file)) : written
    })
  }

  duplicate(id: string): Result<string> {
    return this.withBytes(id, (bytes, path) => this.add(`${nameOf(path)} (copy)`, bytes))
  }

  /** A file elsewhere stays where it is, and only leaves the shelf. */
  remove(id: string): Result<null> {
    const { shelves } = this
    return this.whileLocked(id, 'remove', (path) => {
      if (shelves.isElsewhere(path)) {
        return shelves.amend(({ linked, unlinked }) => ({
          linked: without(linked, path),
          unlinked: [...unlinked, path],
        }))
      }
      mkdirSync(shelves.bin, { recursive: true })
      const moved = this.move(path, join(mkdtempSync(join(shelves.bin, 'x')), basename(path)))
      return moved.ok ? ok(null) : moved
    })
  }

  /** Brings back a removed campaign, or a backup as a campaign of its own. */
  restore(id: string): Result<string> {
    const { shelves } = this
    const removed = this.find(id, shelves.removed())
    if (removed) {
      return shelves.index().unlinked.includes(removed) ? this.link(removed) : this.unbin(removed)
    }
    for (const campaign of shelves.campaigns()) {
      const backup = this.find(id, backupsIn(shelves.backupFolder(campaign)))
      if (!backup) continue
      const bytes = readJournal(backup)
      return bytes.ok ? this.add(`${nameOf(campaign)} (restored)`, bytes.value) : bytes
    }
    for (const folder of shelves.orphans()) {
      const backup = this.find(id, backupsIn(folder))
      if (backup) return this.adopt(backup, folder)
    }
    return GONE
  }

  /** A new campaign with all that was in play before the damage. */
  recover(id: string): Result<string> {
    return this.withBytes(id, (bytes, path) => {
      const { fault, timeline } = replay(bytes, basename(path))
      if (fault?.code === 'newer' || fault?.code === 'foreign') return fault
      return this.add(`${nameOf(path)} (recovered)`, encodeJournal(timeline.inPlay()))
    })
  }

  /** While play goes on. Nothing else here may be asked meanwhile, as it could move the folder. */
  async backUp(id: string, session: number, copy: Fill): Promise<Result<null>> {
    const path = this.pathOf(id)
    if (!path.ok) return path
    return addBackup(this.shelves.backupFolder(path.value), nameOf(path.value), session, copy)
  }

  /** For when play must wait for it. */
  backUpNow(id: string, session: number, bytes: Buffer): Result<null> {
    const path = this.pathOf(id)
    if (!path.ok) return path
    return addBackupNow(this.shelves.backupFolder(path.value), nameOf(path.value), session, bytes)
  }

  /** For what is kept about a campaign outside its history. It follows the campaign as its backups do. */
  fileBeside(path: string, name: string): string {
    return join(this.shelves.backupFolder(path), name)
  }

  private warnOf(result: Result<null>, so: string): void {
    if (!result.ok) this.warn(`${result.message} ${so}`)
  }

  private find(id: string, paths: string[]): string | undefined {
    return paths.find((path) => this.shelves.idOf(path) === id)
  }

  private withBytes<T>(id: string, work: (bytes: Buffer, path: string) => Result<T>): Result<T> {
    const path = this.pathOf(id)
    if (!path.ok) return path
    const bytes = readJournal(path.value)
    return bytes.ok ? work(bytes.value, path.value) : bytes
  }

  private whileLocked<T>(id: string, verb: string, work: (path: string) => Result<T>): Result<T> {
    const path = this.pathOf(id)
    if (!path.ok) return path
    const held = lock(realPath(path.value))
    if (!held.ok) return held
    try {
      return onDisk(verb, nameOf(path.value), () => work(path.value))
    } finally {
      held.value?.release()
    }
  }

  private place(wanted: string, bytes: Buffer): Result<string> {
    const { home } = this.shelves
    return onDisk('write to', home, () => {
      mkdirSync(home, { recursive: true })
      for (let number = 1; ; number++) {
        const name = number === 1 ? wanted : `${wanted} (${number})`
        const file = safeFileName(name) + EXTENSION
        if (isTaken(home, file)) continue
        const written = writeNew(join(home, file), named(bytes, name))
        return written.ok ? ok(join(home, file)) : written
      }
    })
  }

  private add(name: string, bytes: Buffer): Result<string> {
    const path = this.place(name, bytes)
    if (!path.ok) return path
    this.warnOf(
      clearBackupFolder(this.shelves.backupFolder(path.value)),
      'It may list another campaign’s backups.',
    )
    return ok(this.shelves.idOf(path.value))
  }

  private copyIn(source: string, name: string): Result<string> {
    const bytes = readJournal(source)
    return bytes.ok ? this.place(name, bytes.value) : bytes
  }

  /** Makes a campaign again from its last backup, with all of its backups. */
  private adopt(backup: string, folder: string): Result<string> {
    const path = this.copyIn(backup, nameOf(backup))
    if (!path.ok) return path
    this.warnOf(moveBackups(folder, this.shelves.backupFolder(path.value)), LEFT_BEHIND)
    return ok(this.shelves.idOf(path.value))
  }

  private unbin(removed: string): Result<string> {
    const path = this.copyIn(removed, nameOf(removed))
    if (!path.ok) return path
    quietly(() => unlinkSync(removed))
    quietly(() => rmdirSync(dirname(removed)))
    return this.follow(removed, path.value)
  }

  private move(from: string, to: string): Result<string> {
    rename(from, to)
    syncFolder(dirname(to))
    return this.follow(from, to)
  }

  /** Brings the backups and the index along to a campaign's new path, and gives its new id. */
  private follow(from: string, to: string): Result<string> {
    const { shelves } = this
    const [old, id] = [shelves.idOf(from), shelves.idOf(to)]
    this.warnOf(moveBackups(shelves.backupFolder(from), shelves.backupFolder(to)), LEFT_BEHIND)
    const elsewhere = shelves.index().linked.includes(from) && shelves.isElsewhere(to)
    const saved = shelves.amend(({ linked, last }) => ({
      linked: [...without(linked, from), ...(elsewhere ? [to] : [])],
      last: last === old ? id : last,
    }))
    // Only a file elsewhere depends on the index to be found again.
    return elsewhere && !saved.ok ? saved : ok(id)
  }
}
