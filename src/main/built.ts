/** The built files, and the one way in which both hosts serve the page. */
import { readFile } from 'node:fs/promises'
import { dirname, extname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

/** The package's folder. It is two up from this file, and from its bundle in out/main. */
export const ROOT = join(dirname(fileURLToPath(import.meta.url)), '..', '..')
export const PRELOAD = join(ROOT, 'out', 'preload', 'index.cjs')
/** Outside the archive, where the system's own dialogs can read it. */
export const ICON = join(ROOT.replace(/app\.asar$/, '$&.unpacked'), 'resources', 'icon-small.png')

/** The desktop app prints this once its window is up, which tells the launcher that it works. */
export const OPENED = 'Commonpool is open.'

/** Inline styles are for the export preview, whose frame inherits this policy. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "connect-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "font-src 'self' data:",
  "img-src 'self' data:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ')

export const SAFE_HEADERS = {
  'content-security-policy': POLICY,
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'no-referrer',
  'cross-origin-resource-policy': 'same-origin',
  'cache-control': 'no-store',
}

export const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
}

export const ASSET = /^\/assets\/\w[\w.-]*$/

export interface PageFile {
  body: Buffer<ArrayBuffer>
  headers: Record<string, string>
}

function pathFor(pathname: string): string | null {
  if (pathname === '/favicon.ico') return ICON
  if (pathname === '/') return join(ROOT, 'out', 'renderer', 'index.html')
  return ASSET.test(pathname) ? join(ROOT, 'out', 'renderer', pathname) : null
}

/** Null for anything that is not one of the page's own files. */
export async function pageFile(pathname: string): Promise<PageFile | null> {
  const path = pathFor(pathname)
  const type = path && TYPES[extname(path)]
  if (!type) return null
  const body = await readFile(path).catch(() => null)
  return body && { body, headers: { ...SAFE_HEADERS, 'content-type': type } }
}
