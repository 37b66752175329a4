/** A folder for Obsidian: a note for each element and each session, whose links all resolve. */
import { ELEMENT_KIND_NAMES } from '../../../shared/game'
import type { LinkedPage, MarkdownNode } from '../../../shared/markdown'
import { oneLine } from '../../../shared/prose'
import { sortableDate } from '../../../shared/time'
import { collected, type Part, type Pieces, type Work } from '../../../shared/work'
import type { ToldElement, ToldFact } from '../../../shared/world'
import { safeFileName } from '../../platform/disk/file-names'
import { splitSecrets } from '../../world/markdown/gm-only'
import { isForTheGm } from '../../world/markdown/marks'
import { isPropertyTable, plainWords } from '../../world/markdown/tree'
import { markdownFrom, wikiLink, type Pointers } from '../../world/markdown/write'
import { factsOf, printable, titleOf, type Book, type Chapter } from '../book'
import { chapterText } from '../markdown'
import { escaped, line, paragraphs, type Linker } from '../markdown-text'
import {
  filingSum,
  isPlainProperty,
  propertyTable,
  SECRET_CALLOUT,
  shownSum,
  STAMP,
  stampOf,
  sumOf,
} from './stamp'

export const VAULT_FOLDERS = ['World', 'Sessions', 'Pictures'] as const

/** Obsidian reads these as part of a link, and other readers as markup. */
const UNLINKABLE = /[#^[\]`%$~=&@\ufffe\uffff]|\p{Cf}/gu
const WIKI_LINK = /\[\[([^[\]|#\\]+)(#[^[\]|\\]*|)(\\?\|[^[\]]*)?\]\]/g
const PLAIN = /^[\p{L}\p{N}\p{M} '’.,()-]+$/u

/** Equal for two names that Obsidian, or any file system, could take for one. */
export function noteKey(stem: string): string {
  return stem.normalize('NFKC').toUpperCase().toLowerCase().normalize('NFKC')
}

/** A JSON string is YAML too. Brackets are spelled out, as Obsidian finds links in properties. */
function quoted(text: string): string {
  return JSON.stringify(oneLine(printable(text))).replace(
    /[[\]\ufeff\ufffe\uffff]/g,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )
}

function note(properties: (string | false)[], blocks: Part[]): Pieces {
  const front = ['---', ...properties.filter(Boolean), '---'].join('\n')
  return paragraphs([front], blocks)
}

/** By path: what makes that file. */
export type Notes = Map<string, () => Work<Uint8Array>>

function* bytesOf(text: Pieces): Work<Uint8Array> {
  return Buffer.from(yield* collected(text))
}

class Vault {
  private readonly elements = new Map<string, string>()
  private readonly sessions = new Map<number, string>()
  /** By key: the last number that a name was given. */
  private readonly used = new Map<string, number>()
  /** By target: the ids that the links of the page last written lead to. */
  private linksOn: { page: string; links: Map<string, string> } | null = null

  constructor(
    private readonly book: Book,
    taken: Iterable<string>,
  ) {
    for (const key of taken) this.used.set(key, 1)
  }

  /** Every note gets its name first, as any may link to it. */
  *notes(): Work<Notes> {
    const [ours, logs, pictures] = VAULT_FOLDERS
    const notes: Notes = new Map()
    for (const chapter of this.book.chapters) {
      this.sessions.set(chapter.number, this.free(chapter.name))
      yield
    }
    for (const element of this.book.world) {
      const stem = this.free(titleOf(element))
      this.elements.set(element.id, stem)
      notes.set(`${ours}/${stem}.md`, () => bytesOf(this.element(element)))
      yield
    }
    for (const chapter of this.book.chapters) {
      notes.set(`${logs}/${this.sessions.get(chapter.number)}.md`, () =>
        bytesOf(this.session(chapter)),
      )
    }
    for (const file of this.book.files?.values() ?? []) {
      notes.set(`${pictures}/${file.name}`, function* () {
        yield
        return file.read()
      })
    }
    return notes
  }

  private free(name: string): string {
    const spaced = name.replace(UNLINKABLE, ' ').replace(/[<>:"/\\|?*_]+/g, ' ')
    const stem = safeFileName(spaced.replace(/\.(?=\w+[\s.]*$)/, ' ')).replace('~', ' ')
    let [free, count] = [stem, this.used.get(noteKey(stem)) ?? 1]
    while (this.used.has(noteKey(free))) free = `${stem} (${++count})`
    this.used.set(noteKey(stem), count).set(noteKey(free), this.used.get(noteKey(free)) ?? 1)
    return free
  }

  private linker(self?: string): Linker {
    return {
      finder: this.book.finder,
      link: (text, targets) => {
        const [target] = targets
        const file = target?.is === 'element' && this.elements.get(target.id)
        if (!file || targets.some(({ is, id }) => is === 'element' && id === self)) return null
        if (text === file) return `[[${file}]]`
        return PLAIN.test(text) ? `[[${file}|${text}]]` : `${line(text)} [[${file}|↗]]`
      },
    }
  }

  private drawn(body: readonly MarkdownNode[]): string {
    const fileOf = ({ is, id }: LinkedPage): string | undefined =>
      is === 'element' ? this.elements.get(id) : undefined
    const pointers: Pointers = {
      page: (page, words) =>
        fileOf(page) ? wikiLink(fileOf(page) ?? '', page.heading, words) : null,
      embed: (page) => (fileOf(page) ? `!${wikiLink(fileOf(page) ?? '', page.heading)}` : null),
      picture: (id) => (this.book.files?.has(id) ? `![[${this.book.files.get(id)?.name}]]` : ''),
    }
    return printable(markdownFrom(body, pointers))
  }

  /** The rows of a table of properties, if all of them can stand in front matter. */
  private properties({ body = [], secret, pictures }: ToldFact): [string, string][] {
    const [table, more] = body
    if (!table || more || secret || pictures.length > 0 || !isPropertyTable(table)) return []
    const rows = (table.children ?? [])
      .slice(1)
      .map(({ children: [name, value] = [] }): [string, string] => [
        plainWords(name?.children ?? [], ''),
        this.drawn([{ type: 'paragraph', children: value?.children ?? [] }]),
      ])
    const fits = ([name, value]: [string, string]): boolean =>
      value !== '' && isPlainProperty(name, value)
    return rows.every(fits) && new Set(rows.map(([name]) => name)).size === rows.length ? rows : []
  }

  private credit({ credit, session }: ToldFact): string {
    const log = this.sessions.get(session)
    return `*${line(credit)}* · ${log ? `[[${log}]]` : `Session ${session}`}`
  }

  /** The GM's own marks must come back as they were typed, and drawing a fact would lose some. */
  private written(
    fact: ToldFact,
    page: string,
  ): { fact: ToldFact; said: string; isMarked: boolean } {
    const { markdown, text, body, played } = fact
    const mayBeMarked =
      this.book.gmNotes && markdown && !played && (/%%|<|\[!/.test(text) || isForTheGm(text))
    const { open, secrets } = mayBeMarked ? splitSecrets(text) : { open: text, secrets: [] }
    if (secrets.length === 0) {
      return {
        fact,
        said: body ? this.drawn(body) : escaped(text, this.linker(page)),
        isMarked: false,
      }
    }
    return {
      fact,
      said: printable(this.relinked(text, page)),
      isMarked: open === '' || !fact.secret,
    }
  }

  /** With its `[[links]]` and pictures under the names that they have in this vault. */
  private relinked(text: string, page: string): string {
    if (!text.includes('[[')) return text
    if (this.linksOn?.page !== page) {
      const links = this.book.reader.wiki.page({ is: 'element', id: page })?.document?.links ?? []
      this.linksOn = { page, links: new Map(links.map(([target, , id]) => [target, id])) }
    }
    const bar = /^[ >]*\|/m.test(text) ? '\\|' : '|'
    return text.replace(WIKI_LINK, (whole, target: string, heading: string, words?: string) => {
      const id = this.linksOn?.links.get(target.trim()) ?? ''
      const file = this.book.files?.get(id)?.name ?? this.elements.get(id)
      return file && file !== target ? `[[${file}${heading}${words ?? bar + target}]]` : whole
    })
  }

  private element(element: ToldElement): Pieces {
    const { id, kind, name, secret, retired } = element
    const renamed = name && name !== this.elements.get(id)
    const aliases = [...(renamed ? [name] : []), ...element.aliases]
    const tags = element.tags.map((tag) => tag.replace(/\s+/g, '-'))
    const all = factsOf(element)
    const table = all.slice(0, 2).find((fact) => this.properties(fact).length > 0)
    const properties = table ? this.properties(table) : []
    const facts = all.filter((fact) => fact !== table).map((fact) => this.written(fact, id))
    const stamped = [...(table ? [{ fact: table, said: propertyTable(properties) }] : []), ...facts]
    const stamp = stampOf(
      filingSum(name, kind, secret, [...element.aliases, ...tags]),
      stamped.map(({ fact, said }) => ({
        id: sumOf(fact.entry),
        sum: sumOf(said),
        shown: shownSum(this.book.gmNotes ? fact.text : fact.words, fact.pictures),
      })),
    )
    const blocks = facts.flatMap(({ fact, said, isMarked }, at) => {
      const [credit, next] = [this.credit(fact), facts[at + 1]]
      const block = fact.secret && !isMarked ? SECRET_CALLOUT + said.replace(/^/gm, '> ') : said
      return next && this.credit(next.fact) === credit ? [block] : [block, credit]
    })
    return note(
      [
        name !== '' && `name: ${quoted(name)}`,
        aliases.length > 0 ? 'aliases:' : 'aliases: []',
        ...aliases.map((alias) => `  - ${quoted(alias)}`),
        tags.length > 0 && 'tags:',
        ...tags.map((tag) => `  - ${quoted(tag)}`),
        `kind: ${kind}`,
        ...properties.map(([key, value]) => `${key}: ${JSON.stringify(value)}`),
        secret && 'secret: true',
        retired && 'retired: true',
        `commonpool: ${quoted(id)}`,
        facts.some(({ isMarked }) => isMarked) && 'commonpool-for: gm',
        `${STAMP}: ${quoted(stamp)}`,
      ],
      [`# ${line(name || ELEMENT_KIND_NAMES[kind])}`, ...blocks],
    )
  }

  private session(chapter: Chapter): Pieces {
    const { number, title } = chapter
    return note(
      [
        title ? `aliases:\n  - ${quoted(title)}` : 'aliases: []',
        'kind: session',
        `session: ${number}`,
        `date: ${sortableDate(chapter)}`,
        `commonpool: ${quoted(`session ${number}`)}`,
      ],
      [chapterText(this.book, chapter, { depth: 1, linker: this.linker() })],
    )
  }
}

/** `taken` has the keys of names that other people's notes have. */
export function vaultOf(book: Book, taken: Iterable<string> = []): Work<Notes> {
  return new Vault(book, taken).notes()
}
