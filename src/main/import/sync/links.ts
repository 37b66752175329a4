/** Resolves a note's links to pages and its embeds to pictures, by the vault's paths. */
import { posix } from 'node:path'
import { isHeicFile, isNoteFile, isPictureFile, type Remark } from '../../../shared/world/import'
import { refuseHeic } from '../../campaign/pictures/store'
import type { Link } from '../../engine/types'
import { PathIndex } from '../../export/vault/paths'
import { isGmOnlyLabel } from '../../world/markdown/gm-only/marks'
import { foldersOf, stemOf } from '../note/naming'
import type { Note } from '../note'
import type { VaultReader } from '../vault/reader'

export interface NoteLinks {
  links: Link[]
  /** The ids of the pictures that are in a GM-only folder, or have a GM-only name. */
  heldPictures: string[]
  pictures: [path: string, id: string][]
  /** A picture cannot be read today, so the page keeps the stored one. */
  lacksPicture?: boolean
}

export class Linker {
  /** The picture files that some note shows. */
  readonly used = new Set<string>()
  /** The HEIC files that have been reported with their notes. */
  readonly reportedHeicFiles = new Set<string>()
  private readonly pages: PathIndex<string>
  private readonly files: PathIndex<string>

  /** `pages` pairs each note's path with its page's id. `stored` has the campaign's picture ids. */
  constructor(
    private readonly reader: VaultReader,
    pages: [string, string][],
    private readonly stored: Set<string>,
    private readonly remarks: Remark[],
  ) {
    this.pages = new PathIndex(pages)
    const pictures = [...reader.vault.files.keys()].filter(
      (path) => isPictureFile(path) || isHeicFile(path),
    )
    this.files = new PathIndex(pictures.map((path) => [path, path]))
  }

  /** `path` is the note's path in its whole vault, even if only a part of the vault was chosen. */
  linksOf(note: Note, path: string): NoteLinks {
    const found: NoteLinks = { links: [], heldPictures: [], pictures: [] }
    const seen = new Set<string>()
    for (const [target, embeds] of note.references.toSorted((a, b) => +b[1] - +a[1])) {
      if (seen.has(target)) continue
      seen.add(target)
      const page = this.pages.find(target, path)
      if (isPictureFile(target) && (embeds || !page)) this.addPicture(found, target, note, embeds)
      else if (page) found.links.push([target, 'element', page])
      else if (embeds && isHeicFile(target)) {
        this.reportedHeicFiles.add(this.files.find(target, note.path) ?? '')
        this.remark(note, 'a picture is left out', refuseHeic(target).message)
      } else if (embeds && /\.[a-z]\w{1,9}$/i.test(target) && !isNoteFile(target)) {
        this.remark(note, 'it embeds a file that is neither a note nor a picture', target)
      }
    }
    return found
  }

  private remark({ path }: Note, why: string, detail: string): void {
    this.remarks.push({ path, why, detail: detail.replace(/\.$/, '') })
  }

  private addPicture(found: NoteLinks, target: string, note: Note, embeds: boolean): void {
    const { links, heldPictures, pictures } = found
    // An exported vault names a picture by its id.
    if (this.stored.has(target)) {
      const own = this.files.find(target, note.path)
      this.used.add(own ?? '')
      // Read the file, so that it can mend a damaged stored copy.
      if (own) this.reader.pictures.idOf(own)
      return void links.push([target, 'picture', target])
    }
    const beside = posix.join(posix.dirname(note.path), target.replaceAll('\\', '/'))
    const file = this.files.find(target, note.path) ?? (beside.startsWith('../') ? null : beside)
    const source = note.embeddedPictures.get(target) ?? file
    const id = source ? this.reader.pictures.idOf(source) : null
    this.used.add(file ?? '')
    if (!id?.ok) {
      found.lacksPicture = true
      const why = id?.message ?? `“${target}” is outside the folder.`
      return this.remark(note, 'a picture is left out', why)
    }
    const warning = source && this.reader.pictures.warnings.get(source)
    if (warning) this.remark(note, 'a picture lacks something', warning)
    links.push([target, 'picture', id.value])
    if (typeof source === 'string') pictures.push([source, id.value])
    // An embedded picture's name is already checked as a label in the text.
    const labels = [...foldersOf(file ?? ''), embeds ? '' : stemOf(target)]
    if (labels.some(isGmOnlyLabel)) heldPictures.push(id.value)
  }
}
