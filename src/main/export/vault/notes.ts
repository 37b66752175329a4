/** A folder for Obsidian: a note for each page and each session, with links between them. */
import { PAGE_KIND_NAMES } from '../../../shared/game'
import type { LinkedPage, MarkdownNode } from '../../../shared/markdown'
import { oneLine } from '../../../shared/text/prose'
import { sortableDate } from '../../../shared/text/time'
import { collected, joined, type Part, type TextChunks, type Work } from '../../../shared/work'
import type { PageView, FactView } from '../../../shared/world'
import { splitSecrets } from '../../world/markdown/gm-only'
import { isGmOnlyLabel } from '../../world/markdown/gm-only/marks'
import { isPropertyTable, plainWords } from '../../world/markdown/tree'
import { markdownFrom, wikiLink, type LinkFormat } from '../../world/markdown/write'
import type { ExportContext, Session } from '../context'
import { sessionChapter } from '../documents/ledger'
import { createLinker, type Linker } from '../documents/links'
import type { Link } from '../documents/tree'
import { printChapter } from '../formats/markdown'
import { escapeLine, escapeParts } from '../formats/markdown/escape'
import { printable } from '../formats/printable'
import { writtenFacts } from '../pages'
import { editedNote } from './edited-note'
import { VaultFiles, type PageLinks } from './files'
import { withInertHtml } from './inert-html'
import {
  filingSum,
  isPlainProperty,
  nameSum,
  propertyTable,
  SECRET_CALLOUT,
  shownSum,
  STAMP,
  stampOf,
  sumOf,
} from './stamp'
import { stampedNote } from './stamped-note'

const PLAIN = /^[\p{L}\p{N}\p{M} '’.,()-]+$/u

/** A JSON string is valid YAML. Brackets are escaped, as Obsidian finds links in properties. */
function quoted(text: string): string {
  return JSON.stringify(oneLine(printable(text))).replace(
    /[[\]\ufeff\ufffe\uffff]/g,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )
}

/** The link's target is a note's name. Words that a wiki link cannot hold go before it. */
function formatWikiLink({ text, target }: Link): string {
  if (text === target) return `[[${target}]]`
  return PLAIN.test(text) ? `[[${target}|${text}]]` : `${escapeLine(text)} [[${target}|↗]]`
}

function* note(properties: (string | false)[], blocks: Part[]): TextChunks {
  const front = ['---', ...properties.filter(Boolean), '---'].join('\n')
  yield* joined('\n\n', [front], blocks)
  yield '\n'
}

/** By path: a function that makes the file's bytes. */
export type Notes = Map<string, () => Work<Uint8Array>>

function* bytesOf(text: TextChunks): Work<Uint8Array> {
  return Buffer.from(yield* collected(text))
}

interface PrintedFact {
  fact: FactView
  printed: string
  /** Whether its text has its own GM-only marks, and so needs no callout round it. */
  isMarked: boolean
}

/** A footnote has no copy of its own. The table gets it with the fact that uses it. */
function isShownFootnote({ text }: FactView, facts: PrintedFact[]): boolean {
  const isIn = ({ fact }: PrintedFact): boolean => `${fact.shown}\n`.includes(`\n${text.trim()}\n`)
  return /^\[\^[^\]]+\]:/.test(text) && facts.some(isIn)
}

class Vault {
  private readonly files: VaultFiles

  constructor(
    private readonly context: ExportContext,
    taken: Iterable<string>,
  ) {
    this.files = new VaultFiles(context, taken)
  }

  /** Every note gets its name first, as any may link to it. */
  *notes(): Work<Notes> {
    const { context, files } = this
    const notes: Notes = new Map()
    yield* files.place()
    for (const page of context.pages) {
      notes.set(files.pages.get(page.id) ?? '', () => bytesOf(this.pageNote(page)))
    }
    for (const session of context.sessions) {
      notes.set(files.sessions.get(session.number) ?? '', () => bytesOf(this.sessionNote(session)))
    }
    for (const [id, file] of context.files ?? []) {
      for (const path of files.pictures.get(id) ?? []) {
        notes.set(path, function* () {
          yield
          return file.read()
        })
      }
    }
    return notes
  }

  private linker(ownPageId?: string): Linker {
    return createLinker(this.context.finder, (id) => this.files.linkTo(id), { ownPageId })
  }

  private printBody(body: readonly MarkdownNode[]): string {
    const link = ({ is, id, heading }: LinkedPage, words?: string): string | null => {
      const file = is === 'element' && this.files.linkTo(id)
      // `wikiLink` would strip the brackets that a file's name may have, so the name is added here.
      return file ? `[[${file}${wikiLink('', heading, words === file ? '' : words).slice(2)}` : null
    }
    const format: LinkFormat = {
      page: link,
      embed: (page) => link(page)?.replace(/^/, '!') ?? null,
      picture: (id) => (this.context.files?.has(id) ? `![[${this.files.linkTo(id)}]]` : ''),
    }
    return printable(markdownFrom(body, format))
  }

  /** The rows of a table of properties, if all of them can stand in front matter. */
  private properties({ body = [], secret, pictures }: FactView): [string, string][] {
    const [table, more] = body
    if (!table || more || secret || pictures.length > 0 || !isPropertyTable(table)) return []
    const rows = (table.children ?? [])
      .slice(1)
      .map(({ children: [name, value] = [] }): [string, string] => [
        plainWords(name?.children ?? [], ''),
        this.printBody([{ type: 'paragraph', children: value?.children ?? [] }]),
      ])
    const fits = ([name, value]: [string, string]): boolean =>
      value !== '' && isPlainProperty(name, value)
    return rows.every(fits) && new Set(rows.map(([name]) => name)).size === rows.length ? rows : []
  }

  private credit({ credit, session }: FactView): string {
    const log = this.files.sessions.get(session)
    return `*${escapeLine(credit)}* · ${log ? `[[${this.files.nameOf(log)}]]` : `Session ${session}`}`
  }

  /**
   * A fact with GM-only marks is exported as it was typed, as printing its tree would lose some of
   * them. So is a fact of an imported page, which would lose its block ids and links.
   */
  private printFact(fact: FactView, page: PageLinks, isImported = false): PrintedFact {
    const { markdown, text, body, played } = fact
    const isOwn = this.context.gmNotes && markdown && !played
    const mayBeMarked = isOwn && (/%%|<|\[!/.test(text) || isGmOnlyLabel(text))
    const { open, secrets } = mayBeMarked ? splitSecrets(text) : { open: text, secrets: [] }
    const isAsImported = isOwn && isImported && (fact.pictures.length === 0 || text.includes('!['))
    if (secrets.length === 0 && !isAsImported) {
      const printed = body
        ? this.printBody(body)
        : escapeParts(this.linker(page.id)(text), formatWikiLink)
      return { fact, printed, isMarked: false }
    }
    const isMarked = secrets.length > 0 && (open === '' || !fact.secret)
    return { fact, printed: printable(this.files.rewriteLinks(text, page)), isMarked }
  }

  /**
   * A fact from play is followed by its credit, unless the next has the same. The GM's writing has
   * none.
   */
  private blocks(facts: PrintedFact[]): string[] {
    return facts.flatMap(({ fact, printed, isMarked }, at) => {
      const credit = this.credit(fact)
      const next = facts[at + 1]
      const isSecret = fact.secret && !isMarked && !isShownFootnote(fact, facts)
      const block = isSecret ? SECRET_CALLOUT + printed.replace(/^/gm, '> ') : printed
      const sharesCredit = next?.fact.played && this.credit(next.fact) === credit
      return !fact.played || sharesCredit ? [block] : [block, credit]
    })
  }

  private *pageNote(page: PageView): TextChunks {
    const { id } = page
    const { world } = this.context.queries
    const links = { id, targets: world.writtenLinks(id) }
    const imported = world.importedNote(id)
    const own = imported?.read()
    if (!own) return yield* this.composeNote(page, links, imported !== null)
    const played = writtenFacts(page).filter((fact) => fact.played)
    const edited = editedNote(own)
    const text = this.files.rewriteLinks(edited.text, links, own.text)
    const added = this.files.rewriteLinks(edited.added, links)
    const stamp = {
      document: sumOf(own.document),
      isShown: own.isShown && !edited.mayShowMore,
      refiled: edited.isRefiled ? nameSum(own.name) : '',
    }
    const blocks = this.blocks(played.map((fact) => this.printFact(fact, links)))
    yield stampedNote({ text, added }, stamp, quoted(id), blocks)
  }

  private composeNote(page: PageView, links: PageLinks, isImported: boolean): TextChunks {
    const { id, kind, name, secret, retired } = page
    const renamed = name && !this.files.pages.get(id)?.endsWith(`/${name}.md`)
    const aliases = [...(renamed ? [name] : []), ...page.aliases]
    const tags = page.tags.map((tag) => tag.replace(/\s+/g, '-'))
    const all = writtenFacts(page)
    const table = all.slice(0, 2).find((fact) => this.properties(fact).length > 0)
    const properties = table ? this.properties(table) : []
    const facts = all
      .filter((fact) => fact !== table)
      .map((fact) => this.printFact(fact, links, isImported))
    const stamped = [
      ...(table ? [{ fact: table, printed: propertyTable(properties) }] : []),
      ...facts,
    ]
    const stamp = stampOf(
      filingSum(name, kind, secret, [...page.aliases, ...tags]),
      stamped.map(({ fact, printed }) => ({
        id: sumOf(fact.entry),
        sum: sumOf(printed),
        shown: shownSum(this.context.gmNotes ? fact.text : fact.words, fact.pictures),
      })),
    )
    const body = withInertHtml(this.blocks(facts).join('\n\n'))
    return note(
      [
        name !== '' && `name: ${quoted(name)}`,
        aliases.length > 0 && 'aliases:',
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
      [`# ${escapeLine(name || PAGE_KIND_NAMES[kind])}`, ...(body ? [body] : [])],
    )
  }

  private sessionNote(session: Session): TextChunks {
    const { number, title } = session
    const chapter = sessionChapter(this.context, session, this.linker())
    return note(
      [
        title ? `aliases:\n  - ${quoted(title)}` : false,
        'kind: session',
        `session: ${number}`,
        `date: ${sortableDate(session)}`,
        `commonpool: ${quoted(`session ${number}`)}`,
      ],
      [printChapter(chapter, { formatLink: formatWikiLink, headingOffset: -1 })],
    )
  }
}

/** `taken` has the keys of names that other people's notes have. */
export function buildVault(context: ExportContext, taken: Iterable<string> = []): Work<Notes> {
  return new Vault(context, taken).notes()
}
