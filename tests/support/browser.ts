import { join } from 'node:path'
import { chromium, type Browser } from '@playwright/test'
import { findProgram, missing } from './programs'

const onWindows = ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].flatMap((name) => {
  const folder = process.env[name]
  const programs = ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe']
  return folder ? programs.map((program) => join(folder, program)) : []
})
const onMac = ['Google Chrome', 'Chromium', 'Microsoft Edge'].map(
  (name) => `/Applications/${name}.app/Contents/MacOS/${name}`,
)
const onLinux = ['google-chrome', 'chromium', 'chromium-browser', 'microsoft-edge']

const chosen = process.env.COMMONPOOL_BROWSER
export const executablePath = findProgram(
  ...(chosen ? [chosen] : [...onLinux, ...onMac, ...onWindows]),
)

/** For `describe.skipIf(!hasBrowser)`. */
export const hasBrowser: boolean = executablePath !== null || missing('Chromium, Chrome or Edge')

export function launchBrowser(path = executablePath): Promise<Browser> {
  if (!path) throw new Error('Install Chromium, or name one in COMMONPOOL_BROWSER.')
  return chromium.launch({ executablePath: path, args: ['--disable-gpu', '--disable-quic'] })
}
