import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll } from 'vitest'

const folders: string[] = []

afterAll(() => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
})

/** A new, empty folder, removed after the test file. */
export function scratch(): string {
  const folder = realpathSync.native(mkdtempSync(join(tmpdir(), 'commonpool-')))
  folders.push(folder)
  return folder
}
