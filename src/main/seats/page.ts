/** The phone's page, compressed once. The GM's page is not in this folder. */
import { readFile } from 'node:fs/promises'
import type { IncomingMessage } from 'node:http'
import { extname, join } from 'node:path'
import { promisify } from 'node:util'
import { gzip } from 'node:zlib'
import { ASSET, ROOT, SAFE_HEADERS, TYPES } from '../built'
import { pathOf, type Answer } from '../http/messages'

const files = new Map<string, { plain: Buffer; zipped: Buffer }>()

/** Null for anything that is not one of the page's own files. */
export async function phonePage(request: IncomingMessage): Promise<Answer | null> {
  const path = pathOf(request)
  const name = path === '/' ? '/index.html' : ASSET.exec(path)?.[0]
  const type = name && TYPES[extname(name)]
  if (!name || !type) return null
  let file = files.get(name)
  if (!file) {
    const plain = await readFile(join(ROOT, 'out', 'phone', name)).catch(() => null)
    if (!plain) return null
    files.set(name, (file = { plain, zipped: await promisify(gzip)(plain) }))
  }
  const zips = /\bgzip\b/.test(request.headers['accept-encoding'] ?? '')
  const headers = {
    ...SAFE_HEADERS,
    'content-type': type,
    vary: 'accept-encoding',
    // An asset's name changes with its contents.
    ...(path !== '/' && { 'cache-control': 'max-age=31536000, immutable' }),
    ...(zips && { 'content-encoding': 'gzip' }),
  }
  return { status: 200, headers, body: zips ? file.zipped : file.plain }
}
