import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

const folders: string[] = []

export function removeScratch(): void {
  for (const folder of folders.splice(0))
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
}

/** A new, empty folder, removed after the test file. */
export function scratch(): string {
  const folder = realpathSync.native(mkdtempSync(join(tmpdir(), 'commonpool-')))
  folders.push(folder)
  return folder
}
