/** A campaign's backups: numbered folders, each holding the file as it was, under its own name. */
import { mkdirSync, renameSync, rmSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import type { Result } from '../../shared/result'
import { EXTENSION, safeFileName } from '../disk/file-names'
import { onDisk, quietly, writeNew } from '../disk/files'
import { campaignsBelow } from './shelves'

const KEPT = 10

/** Newest first. They go by number, because a clock can be set back. */
export function backupsIn(folder: string): string[] {
  return campaignsBelow(folder).reverse()
}

function nextPlace(folder: string): string {
  const numbers = backupsIn(folder).map((backup) => Number(basename(dirname(backup))) || 0)
  return join(folder, String(Math.max(0, ...numbers) + 1).padStart(6, '0'))
}

export function addBackup(folder: string, name: string, bytes: Buffer): Result<null> {
  return onDisk('back up', name, () => {
    const place = nextPlace(folder)
    mkdirSync(place, { recursive: true })
    const written = writeNew(join(place, safeFileName(name) + EXTENSION), bytes)
    for (const old of written.ok ? backupsIn(folder).slice(KEPT) : []) {
      quietly(() => rmSync(dirname(old), { recursive: true }))
    }
    return written
  })
}

/** Frees a folder that holds another campaign's backups. They may be all that is left of it. */
export function clearBackupFolder(folder: string): void {
  quietly(() => renameSync(folder, `${folder}-${Date.now()}`))
}

export function moveBackups(from: string, to: string): void {
  if (from === to) return
  clearBackupFolder(to)
  quietly(() => renameSync(from, to))
}
