/** The path of each page, session and picture in a vault, and how a link names it. */
import { posix } from 'node:path'
import { unescape } from 'node:querystring'
import { isPictureFile } from '../../../shared/world/import'
import { excerpt } from '../../../shared/text/prose'
import type { Work } from '../../../shared/work'
import type { PageView } from '../../../shared/world'
import { safeFileName } from '../../platform/disk/file-names'
import type { ExportContext } from '../context'
import { PathIndex } from './paths'

export const VAULT_FOLDERS = ['World', 'Sessions', 'Pictures'] as const
const [WORLD, SESSIONS, PICTURES] = VAULT_FOLDERS

/** Obsidian reads these as part of a link, and other readers as markup. */
const UNLINKABLE = /[#^[\]`%$~=&@\ufffe\uffff]|\p{Cf}/gu
const WIKI_LINK = /(!?)\[\[(?!\[)((?:(?!\[\[|\]\])[^\n])+)\]\]/g
const ADDRESS = /(?<=\]\()(?:<([^<>#\n]+)(?=[#>])|([^\s()<>#]+)(?=[\s)#]))/g

/** Equal for two names that Obsidian, or any file system, could take for one. */
export function noteKey(stem: string): string {
  return stem.normalize('NFKC').toUpperCase().toLowerCase().normalize('NFKC')
}

function titleOf({ name, wording }: PageView): string {
  return name || excerpt(wording).replace(/…$/, '')
}

function withoutExtension(path: string): string {
  return path.replace(/\.\w+$/, '')
}

/** An imported note's own path, changed only where a file system or a link could not hold it. */
function safePath(path: string): string {
  const names = withoutExtension(path).split('/')
  return [WORLD, ...names.map((name) => safeFileName(name.replace(/[#^]|\[\[|\]\]/g, ' ')))].join(
    '/',
  )
}

export interface PageLinks {
  id: string
  /** By the target of each link that is written on the page: the id that it leads to. */
  targets: Map<string, string>
}

export class VaultFiles {
  /** Paths by id. A picture can have several, if the imported vault had copies of it. */
  readonly pages = new Map<string, string>()
  readonly pictures = new Map<string, string[]>()
  readonly sessions = new Map<number, string>()
  /** The ids of the files that have the same path as in the imported vault. */
  private readonly unmoved = new Set<string>()
  private readonly paths = new Set<string>()
  /** By key: the last number that a name was given, and how many files have that name. */
  private readonly numbers = new Map<string, number>()
  private readonly namesakes = new Map<string, number>()
  private readonly taken: Set<string>
  private index: PathIndex<string> | undefined

  /** `taken` has the keys of names that other people's notes have. */
  constructor(
    private readonly context: ExportContext,
    taken: Iterable<string>,
  ) {
    this.taken = new Set(taken)
    for (const key of this.taken) this.numbers.set(key, 1)
  }

  /** Imported notes come first, so that the links between them need not change. */
  *place(): Work {
    const { pages, sessions, files, queries } = this.context
    const folders = new Map<string, string>()
    for (const { id } of pages) {
      const note = queries.world.importedNote(id)
      yield
      if (!note) continue
      const path = safePath(note.path)
      const key = noteKey(posix.basename(path))
      folders.set(id, posix.dirname(path))
      if (!note.isRenamed && !this.taken.has(key) && this.claim(`${path}.md`)) {
        this.pages.set(id, `${path}.md`)
        this.numbers.set(key, 1)
        if (path === `${WORLD}/${withoutExtension(note.path).normalize()}`) this.unmoved.add(id)
      }
      for (const [file, picture] of note.pictures) this.placePicture(file, picture)
    }
    for (const { number, name } of sessions) {
      this.sessions.set(number, this.claimFreePath(SESSIONS, name))
      yield
    }
    for (const page of pages) {
      const { id } = page
      if (!this.pages.has(id))
        this.pages.set(id, this.claimFreePath(folders.get(id) ?? WORLD, titleOf(page)))
      yield
    }
    for (const [id, { name }] of files ?? []) {
      const path = `${PICTURES}/${name}`
      if (!this.pictures.has(id)) this.pictures.set(id, this.claim(path) ? [path] : [])
    }
  }

  /** The target for a link to this file: its name, or its path if another file has the same name. */
  nameOf(path: string): string {
    const name = posix.basename(path)
    const target = (this.namesakes.get(noteKey(name)) ?? 0) > 1 ? path : name
    return target.replace(/(?<!\])\.md$/, '')
  }

  linkTo(id: string): string | undefined {
    const path =
      this.pages.get(id) ?? this.pictures.get(id)?.[0] ?? this.context.files?.get(id)?.name
    return path && this.nameOf(path)
  }

  /**
   * Rewrites the links in the GM's Markdown, so that each leads where it does in the app. In a
   * line of the `original` note, a link that led nowhere in the imported vault is left alone.
   */
  rewriteLinks(text: string, page: PageLinks, original = ''): string {
    if (!text.includes('[')) return text
    const unedited = new Set(original.match(/^.+/gm))
    const newTarget = (target: string, line: string): string | undefined => {
      const id = page.targets.get(target)
      if (!id) return undefined
      this.index ??= new PathIndex([
        ...[...this.pages].map(([each, path]): [string, string] => [path, each]),
        ...[...this.pictures].flatMap(([each, paths]) =>
          paths.map((path): [string, string] => [path, each]),
        ),
      ])
      const found = this.index.find(target, this.pages.get(page.id) ?? '')
      const isRight = found === id || (unedited.has(line) && !found && this.unmoved.has(id))
      return isRight ? undefined : this.linkTo(id)
    }
    return text.replace(/^.+/gm, (line) => {
      const bar = /^[ >]*\|| \| /.test(line) ? '\\|' : '|'
      return line
        .replace(WIKI_LINK, (whole, embeds: string, inner: string) => {
          const [target = ''] = inner.split(/#|\\?\|/, 1)
          const name = newTarget(target.trim(), line)
          const rest = inner.slice(target.length)
          const words = embeds || rest.includes('|') ? '' : bar + posix.basename(target)
          return name ? `${embeds}[[${name}${rest}${words}]]` : whole
        })
        .replace(ADDRESS, (whole, wrapped?: string, bare = '') => {
          const name = newTarget(unescape(wrapped ?? (bare as string)), line)
          if (!name) return whole
          const address = encodeURI(isPictureFile(name) ? name : `${name.replace(/\.md$/, '')}.md`)
          return (wrapped ? '<' : '') + address.replaceAll('(', '%28').replaceAll(')', '%29')
        })
    })
  }

  private placePicture(file: string, id: string): void {
    const path = safePath(file) + posix.extname(file)
    if (!this.context.files?.has(id) || !isPictureFile(path) || !this.claim(path)) return
    this.pictures.set(id, [...(this.pictures.get(id) ?? []), path])
    if (path === `${WORLD}/${file.normalize()}`) this.unmoved.add(id)
  }

  /** False if another file has that path. */
  private claim(path: string): boolean {
    if (this.paths.has(noteKey(path))) return false
    const name = noteKey(posix.basename(path))
    this.paths.add(noteKey(path))
    this.namesakes.set(name, (this.namesakes.get(name) ?? 0) + 1)
    return true
  }

  /** Takes a path in the folder, with a name that no other note has. */
  private claimFreePath(folder: string, name: string): string {
    const spaced = name.replace(UNLINKABLE, ' ').replace(/[<>:"/\\|?*_]+/g, ' ')
    const stem = safeFileName(spaced.replace(/\.(?=\w+[\s.]*$)/, ' ')).replace('~', ' ')
    let free = stem
    let count = this.numbers.get(noteKey(stem)) ?? 1
    while (this.numbers.has(noteKey(free))) free = `${stem} (${++count})`
    this.numbers.set(noteKey(stem), count).set(noteKey(free), this.numbers.get(noteKey(free)) ?? 1)
    this.claim(`${folder}/${free}.md`)
    return `${folder}/${free}.md`
  }
}
