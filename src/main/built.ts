/** Where the built files are, and the headers that every host sends them with. */
import { dirname, join } from 'node:path'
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
  "img-src 'self' data: blob:",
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
