/** A part of a note as a fact's content: its links tied to pages, and its pictures found. */
import { posix } from 'node:path'
import { LIMITS } from '../../shared/game'
import { isNoteFile, isPictureFile } from '../../shared/notes'
import type { Content, Link } from '../engine/types'
import { foldersOf } from './filing'
import { isNamedForTheGm } from './marks'
import type { Note } from './note'
import type { Part } from './parts'
import { PathIndex } from './paths'
import type { Pile } from './pile'
import type { Reporter } from './reporter'

export interface TiedPart extends Part {
  links: Link[]
}

export function contentOf({ text, links: found }: TiedPart, old?: Content): Content {
  // A note that is chosen alone comes without its neighbours and its pictures.
  const kept = (old?.links ?? []).filter(
    ([target]) => text.includes(target) && !found.some(([each]) => each === target),
  )
  const links = [...found, ...kept]
  const ids = new Set(links.flatMap(([, is, id]) => (is === 'picture' ? id : [])))
  const pictures = [...ids].slice(0, LIMITS.pictures)
  return {
    text,
    markdown: true,
    ...(links.length > 0 && { links }),
    ...(ids.size > 0 && { pictures }),
  }
}

export class Ties {
  /** The picture files that some note shows. */
  readonly shown = new Set<string>()
  private readonly pages: PathIndex<string>
  private readonly files: PathIndex<string>

  /** `pages` has each note's path, with its page's id. `stored` has the campaign's pictures. */
  constructor(
    private readonly pile: Pile,
    pages: [string, string][],
    private readonly stored: Set<string>,
    private readonly reporter: Reporter,
  ) {
    this.pages = new PathIndex(pages)
    const pictures = [...pile.vault.files.keys()].filter(isPictureFile)
    this.files = new PathIndex(pictures.map((path) => [path, path]))
  }

  /** `path` is the note's in its whole vault, of which less may have been chosen. */
  tied(part: Part, note: Note, path: string): TiedPart {
    const tied: TiedPart = { ...part, links: [] }
    const seen = new Set<string>()
    for (const { target, embeds } of part.references.toSorted((a, b) => +b.embeds - +a.embeds)) {
      if (!target || seen.has(target)) continue
      seen.add(target)
      const page = this.pages.find(target, path)
      if (embeds && isPictureFile(target)) this.addPicture(tied, target, note)
      else if (page) tied.links.push([target, 'element', page])
      else if (embeds && /\.[a-z]\w{1,9}$/i.test(target) && !isNoteFile(target)) {
        this.reporter.remark(
          note.path,
          'it embeds a file that is neither a note nor a picture',
          target,
        )
      }
    }
    return tied
  }

  private addPicture(part: TiedPart, target: string, note: Note): void {
    // Our own vault names a picture by its id.
    if (this.stored.has(target)) {
      this.shown.add(this.files.find(target, note.path) ?? '')
      return void part.links.push([target, 'picture', target])
    }
    const beside = posix.join(posix.dirname(note.path), target.replaceAll('\\', '/'))
    const file = this.files.find(target, note.path) ?? (beside.startsWith('../') ? null : beside)
    const source = note.inlaid.get(target) ?? file
    const id = source ? this.pile.picture(source) : null
    this.shown.add(file ?? '')
    if (!id?.ok) {
      const why = id?.message ?? `“${target}” is outside the folder.`
      return this.reporter.remark(note.path, 'a picture is left out', why.replace(/\.$/, ''))
    }
    part.links.push([target, 'picture', id.value])
    part.secret ||= !note.exported && foldersOf(file ?? '').some(isNamedForTheGm)
  }
}
