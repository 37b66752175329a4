/** Helpers for URLs, arguments, file names and locales. Tests can call them without Electron. */
import { extname, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'

/** The `appId` of electron-builder.yml. */
export const APP_ID = 'app.commonpool.Commonpool'

/** This cannot compare `origin`, which Node gives as "null" for every URL of a custom scheme. */
export function isSameSite(url: string, page: string): boolean {
  if (!URL.canParse(url)) return false
  const a = new URL(url)
  const b = new URL(page)
  return a.protocol === b.protocol && a.host === b.host
}

/** Unpackaged, the app's own folder comes before the file. Linux desktops may pass a URL. */
export function campaignIn(argv: string[], folder: string, unpackaged: boolean): string | null {
  const words = argv.slice(1).filter((word) => !word.startsWith('-'))
  const file = words[unpackaged ? 1 : 0]
  if (!file) return null
  return file.startsWith('file:///') ? fileURLToPath(file) : resolve(folder, file)
}

/** The file that a second instance was started with. */
export function fileIn(data: unknown): string | null {
  const file = typeof data === 'object' && data !== null && 'file' in data ? data.file : null
  return typeof file === 'string' ? file : null
}

/** The save dialogs of Linux add no extension. */
export function withExtension(path: string, extension: string): string {
  return extname(path).toLowerCase() === extension ? path : path + extension
}

const LETTER_COUNTRIES = ['US', 'CA', 'MX', 'CL', 'CO', 'CR', 'GT', 'PA', 'PH', 'PR', 'VE']

export function paperFor(country: string): 'Letter' | 'A4' {
  return LETTER_COUNTRIES.includes(country) ? 'Letter' : 'A4'
}

/** A system can name a locale in ways that `Intl` refuses, such as “C” and “en-US@posix”. */
export function localeTag(system: string): string {
  return /^[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2})?\b/.exec(system)?.[0] ?? 'en'
}
