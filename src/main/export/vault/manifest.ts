/** The file in a vault's folder that says which files Commonpool wrote, and from which campaign. */
import * as fs from 'node:fs'
import { join } from 'node:path'
import { z } from 'zod'
import { PICTURE_TYPES } from '../../../shared/world/pictures'
import type { Work } from '../../../shared/work'
import { digest } from '../../platform/disk/file-names'
import { isSameFile, ignoreDiskError } from '../../platform/disk/files'
import { VAULT_FOLDERS } from './files'

export const MANIFEST = '.commonpool-vault.json'
const OURS = new RegExp(
  `^(${VAULT_FOLDERS.join('|')})(/[^./\\\\][^/\\\\]*)+\\.(md|jpeg|${PICTURE_TYPES.join('|')})$`,
  'i',
)

const manifestItem = z.tuple([
  z.string().regex(OURS),
  z.array(z.string()),
  z.object({ campaign: z.string(), gmNotes: z.boolean() }).optional(),
])
/**
 * A path, the digests that our file there may have, and its source. Before 0.3 there was no source.
 */
export type ManifestItem = z.infer<typeof manifestItem>

export function* readManifest(folder: string): Work<ManifestItem[]> {
  const text = ignoreDiskError(() => fs.readFileSync(join(folder, MANIFEST), 'utf8'))
  try {
    const items: ManifestItem[] = []
    for (const item of JSON.parse(text ?? '[]') as unknown[]) {
      items.push(manifestItem.parse(item))
      yield
    }
    return items
  } catch {
    // Without a manifest, every file counts as somebody else's.
    return []
  }
}

/** Null for anything but a plain file that can be read. */
function bytesAt(path: string): Buffer | null {
  const isFile = fs.lstatSync(path, { throwIfNoEntry: false })?.isFile()
  return (isFile && ignoreDiskError(() => fs.readFileSync(path))) || null
}

export function textAt(path: string): string {
  return bytesAt(path)?.toString() ?? ''
}

/**
 * Null if nothing is at the path. Anything but a plain file gives an empty digest, which matches
 * none.
 */
export function digestAt(path: string): string | null {
  if (!fs.lstatSync(path, { throwIfNoEntry: false })) return null
  const bytes = bytesAt(path)
  return bytes ? digest(bytes, 32) : ''
}

/** The paths of the notes in a folder, read lazily, as there may be many thousands. */
function* walkNotes(folder: string): Generator<string, void, void> {
  const folders: string[] = ['', ...VAULT_FOLDERS]
  for (const inner of folders) {
    const files = ignoreDiskError(() => fs.opendirSync(join(folder, inner)))
    try {
      for (let file = files?.readSync(); file; file = files?.readSync()) {
        if (inner && file.isDirectory()) folders.push(`${inner}/${file.name}`)
        else if (/\.md$/i.test(file.name)) yield `${inner && `${inner}/`}${file.name}`
      }
    } finally {
      files?.closeSync()
    }
  }
}

/**
 * The notes in a folder, spelled as in `items`. A disk that ignores letter case puts
 * `Places/Inn.md` into a `places` that is already there, and it is still the same note.
 */
export function* notesIn(folder: string, items: ManifestItem[]): Generator<string, void, void> {
  const spellings = new Map(items.map(([path]) => [path.toLowerCase(), path]))
  for (const found of walkNotes(folder)) {
    const listed = spellings.get(found.normalize().toLowerCase()) ?? found
    yield listed !== found && isSameFile(join(folder, listed), join(folder, found)) ? listed : found
  }
}
