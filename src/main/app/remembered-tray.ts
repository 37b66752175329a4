/** The tray that the GM picked, kept beside the library so that they pick it only once. */
import { mkdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Result } from '../../shared/result'
import { traySettings, type TraySettings } from '../../shared/queries'
import { onDisk, writeWhole } from '../platform/disk/files'

const FILE = 'tray.json'

export function recallTray(dataDir: string): TraySettings | null {
  try {
    return traySettings.parse(JSON.parse(readFileSync(join(dataDir, FILE), 'utf8').trim()))
  } catch {
    // Missing or spoilt, it comes to the same: the GM picks the tray again.
    return null
  }
}

export function rememberTray(dataDir: string, settings: TraySettings | null): Result<null> {
  return onDisk('write to', dataDir, () => {
    mkdirSync(dataDir, { recursive: true })
    return writeWhole(join(dataDir, FILE), `${JSON.stringify(settings)}\n`)
  })
}
