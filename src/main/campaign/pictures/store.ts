/** A campaign's pictures. They lie in a folder beside its file, or inside a copy that is one file. */
import { subtle } from 'node:crypto'
import * as fs from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { imageSize } from 'image-size'
import {
  PICTURE_ID,
  PICTURE_LIMITS,
  PICTURE_TYPES,
  tooLargeAPicture,
} from '../../../shared/world/pictures'
import { ok, refuse, type Refusal, type Result } from '../../../shared/result'
import { membersOf, readPart, type Member } from '../../platform/disk/archive'
import { digest } from '../../platform/disk/file-names'
import {
  tryOnDisk,
  ignoreDiskError,
  syncFolder,
  withFile,
  writeAtomically,
} from '../../platform/disk/files'
import { writeInParts } from '../../platform/disk/streams'

export function pictureFolder(campaign: string): string {
  return `${campaign}.pictures`
}

/** An SVG has no fixed header: its root tag may come after any amount of preamble. */
function isSvg({ buffer, byteOffset, length }: Uint8Array): boolean {
  const bytes = Buffer.from(buffer, byteOffset, length)
  return bytes.toString('utf8', 0, 200).trimStart().startsWith('<') && bytes.includes('<svg')
}

export function refuseHeic(name: string): Refusal {
  return refuse(
    'not-a-picture',
    `“${name}” is a HEIC photo, which Commonpool cannot read. Open it in Photos or Preview, and export or save it as a JPEG.`,
  )
}

/** Checks a picture's header and size, and returns its file extension. */
export function checkPicture(name: string, bytes: Uint8Array): Result<string> {
  if (bytes.length > PICTURE_LIMITS.bytes) return tooLargeAPicture(name)
  if (isSvg(bytes)) return ok('svg')
  try {
    const { type = '', width, height } = imageSize(bytes)
    if (/^(hei|hev|m[is]f1)/.test(type)) return refuseHeic(name)
    if (width * height > PICTURE_LIMITS.pixels) {
      const most = `${PICTURE_LIMITS.pixels / 1e6} megapixels`
      return refuse('too-large', `“${name}” is ${width} × ${height}. A picture is ${most} at most.`)
    }
    if (PICTURE_TYPES.some((each) => each === type)) return ok(type)
  } catch {
    // An unreadable header gets the same refusal as an unknown format.
  }
  return refuse(
    'not-a-picture',
    `“${name}” is no picture in PNG, JPEG, GIF, WebP, AVIF or SVG, or it is damaged.`,
  )
}

export async function pictureId(
  bytes: Uint8Array<ArrayBuffer>,
  extension: string,
): Promise<string> {
  return `${Buffer.from(await subtle.digest('SHA-256', bytes)).toString('hex', 0, 16)}.${extension}`
}

/** `pictureId` for callers that cannot await. */
export function pictureIdSync(bytes: Uint8Array, extension: string): string {
  return `${digest(bytes, 32)}.${extension}`
}

export class Pictures {
  readonly folder: string

  constructor(private readonly campaign: string) {
    this.folder = pictureFolder(campaign)
  }

  ids(): string[] {
    const loose = ignoreDiskError(() => fs.readdirSync(this.folder)) ?? []
    return [...new Set([...loose, ...this.packed().keys()])].filter((id) => PICTURE_ID.test(id))
  }

  has(id: string): boolean {
    return PICTURE_ID.test(id) && (fs.existsSync(join(this.folder, id)) || this.packed().has(id))
  }

  async read(id: string): Promise<Result<Buffer<ArrayBuffer>>> {
    const bytes = await fs.promises
      .readFile(join(this.folder, id))
      .catch(() => this.readFromArchive(id))
    if (bytes) return ok(bytes)
    return refuse('missing', `The picture “${id}” is missing from “${basename(this.folder)}”.`)
  }

  /** Whether the picture's file exists and still matches the hash in its id. */
  async isWhole(id: string): Promise<boolean> {
    const bytes = await this.read(id)
    return bytes.ok && id.startsWith(await pictureId(bytes.value, ''))
  }

  /** `read` for callers that cannot await. It throws if the picture is missing. */
  readSync(id: string, packed = this.packed()): Buffer {
    return this.readFromArchive(id, packed) ?? fs.readFileSync(join(this.folder, id))
  }

  /** Resolves once the picture is safely on disk. A damaged copy is overwritten. */
  async add(id: string, bytes: Uint8Array): Promise<Result<null>> {
    const path = join(this.folder, id)
    const stored = await fs.promises.readFile(path).catch(() => null)
    if (stored?.equals(bytes)) return ok(null)
    const made = this.makeFolder()
    const all = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)
    return made.ok ? writeInParts(path, (sink) => sink(all).then(() => ok(null))) : made
  }

  /** Takes over all the pictures of another campaign, as hard links where possible. */
  adopt(from: Pictures): Result<null> {
    const wanted = from.ids().filter((id) => !fs.existsSync(join(this.folder, id)))
    const made = wanted.length > 0 ? this.makeFolder() : ok(null)
    if (!made.ok) return made
    const packed = from.packed()
    for (const id of wanted) {
      const source = join(from.folder, id)
      const path = join(this.folder, id)
      const isLinked = ignoreDiskError(() => {
        fs.linkSync(source, path)
        return true
      })
      if (isLinked) continue
      const copied = tryOnDisk('copy', source, () =>
        writeAtomically(path, from.readSync(id, packed)),
      )
      if (!copied.ok) return copied
    }
    syncFolder(this.folder)
    return ok(null)
  }

  private makeFolder(): Result<null> {
    return tryOnDisk('write to', this.folder, () => {
      if (fs.mkdirSync(this.folder, { recursive: true })) syncFolder(dirname(this.folder))
      return ok(null)
    })
  }

  private packed(): Map<string, Member> {
    return ignoreDiskError(() => membersOf(this.campaign)) ?? new Map<string, Member>()
  }

  private readFromArchive(id: string, packed = this.packed()): Buffer<ArrayBuffer> | undefined {
    const member = packed.get(id)
    return member && withFile(this.campaign, 'r', (fd) => readPart(fd, member))
  }
}
