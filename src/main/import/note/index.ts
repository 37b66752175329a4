/** Reads one Markdown file as the name, metadata and document of a page. */
import { LIMITS, type PageKind } from '../../../shared/game'
import { nameKey } from '../../../shared/world/links'
import { isPictureFile, TOO_DEEP } from '../../../shared/world/import'
import { ok, refuse, type Result } from '../../../shared/result'
import { folded } from '../../../shared/text/words'
import type { NoteRecord, NoteReference } from '../../engine/types'
import {
  contentSum,
  isBookkeeping,
  NOTE_STAMP,
  OWN_PROPERTIES,
  readNoteStamp,
  STAMP,
  type NoteStamp,
} from '../../export/vault/stamp'
import { splitSecrets } from '../../world/markdown/gm-only'
import { isGmOnlyLabel } from '../../world/markdown/gm-only/marks'
import { isTooDeep } from '../../world/markdown/gm-only/outline'
import { plainWords, referencesOf, treeOf, type Reference } from '../../world/markdown/tree'
import { distinctLabels, foldersOf, isSlug, kindIn, truncateName, stemOf } from './naming'
import { hidesNote, isFlag } from '../../world/markdown/note/flags'
import { NoteBody } from '../../world/markdown/note/body'
import { toCommonMark } from './obsidian-layout'
import {
  parseFrontMatter,
  keyOf,
  valuesOf,
  type FrontMatter,
  type Property,
} from '../../world/markdown/note/properties'
import { propertyBlocks, gmOnlyPropertyTest } from './property-blocks'
import { fillWidgets } from './widgets'

export interface NoteText {
  path: string
  text: string
  /** The file's text before its line endings, spaces and accents were normalised. */
  typed: string
  /** A checksum of `text`. */
  sum: string
}

export interface Note {
  path: string
  sum: string
  name: string
  aliases: string[]
  /** The note's own tags. Its folders add more later. */
  tags: string[]
  /** The kind that its properties give. */
  kind: PageKind | undefined
  /** The note marks itself as secret, so it stays secret even in a public import. */
  secret: boolean
  /** Tables of its properties, followed by its text. */
  document: string
  /**
   * What is needed to rebuild the file from `document`. Notes that Commonpool exported have none.
   */
  verbatim: NoteRecord['verbatim']
  references: NoteReference[]
  /** The number of GM-only parts. */
  secrets: number
  /** Pictures that were embedded as data URLs, by the file names that replace them in the text. */
  embeddedPictures: Map<string, Buffer>
  /** Set if Commonpool exported this note. The stamp is empty for exports before 0.3. */
  exported: {
    element: string
    stamp: string
    retired: boolean
    asItCame?: NoteStamp
    isEdited?: boolean
  } | null
  remarks: string[]
}

const DATA_URL = /(?<=\]\(|\]: <?|src=")data:image\/[\w+]+;base64,([\w+/=]+)/g
/** The credit line that an export puts after facts. */
const CREDIT = /\n{0,2}^\*[^\n]+\* · (?:\[\[[^\]\n]+\]\]|Session \d+)[ \t]*$\n*/gm

/** A property's value as plain words, without comments or link brackets. */
function plainValue(value: string): string {
  const open = /%%|</.test(value) ? splitSecrets(value).open : value
  return open.includes('[[') ? plainWords(treeOf(open)) : open
}

function foldedWords(text: string): string[] {
  return folded(text).match(/[\p{L}\p{N}]+/gu) ?? []
}

function nameOf(path: string, properties: Property[], { title: heading }: NoteBody): string {
  const stem = stemOf(path)
  const [title] = valuesOf(properties, isSlug(path) ? /^(title|name)$/ : /^title$/).map(plainValue)
  // "Captain of the Guard" is Odo's title, and not his name.
  const isRank =
    !isSlug(path) &&
    !foldedWords(title ?? '').some((word) => foldedWords(stem).includes(word)) &&
    kindIn(valuesOf(properties, /^(kind|type|tags?)$/), foldersOf(path)) === 'character'
  const headed =
    isSlug(path) && heading?.lone && heading.words.length <= LIMITS.name && heading.words
  const isIndex = /^(readme|_?index)$/i.test(stem)
  return (!isRank && title) || headed || (isIndex && foldersOf(path).at(-1)) || stem
}

function repeatsName(heading: string, names: string[]): boolean {
  const letters = foldedWords(heading).join('')
  return letters !== '' && names.some((name) => foldedWords(name).join('') === letters)
}

function listedIn(properties: Property[], keys: RegExp, gap: RegExp): string[] {
  const values = properties.flatMap((property) =>
    valuesOf([property], keys).flatMap((value) => (property.isList ? value : value.split(gap))),
  )
  return values.map(plainValue)
}

/** False for a property that only repeats the page's name, metadata or secrecy, or dates its file. */
function isWorthShowing(property: Property, name: string): boolean {
  const { name: key, values } = property
  if (isFlag(property) || keyOf(key) === 'statblock' || isBookkeeping(key, values.join()))
    return false
  if (/^(title|name)$/.test(keyOf(key))) return plainValue(values.join()) !== name
  return key.includes('›') || !OWN_PROPERTIES.test(keyOf(key))
}

/**
 * The file as [its own start, where the document's shared tail begins, trailing white space]. Most
 * notes end as their documents do, so little is stored twice.
 */
function verbatimOf(typed: string, document: string): NoteRecord['verbatim'] {
  const end = typed.trimEnd().length
  let shared = 0
  while (
    shared < Math.min(end, document.length) &&
    typed[end - 1 - shared] === document.at(-1 - shared)
  )
    shared++
  // Do not split a surrogate pair.
  if (/[\udc00-\udfff]/.test(typed.charAt(end - shared))) shared--
  return [typed.slice(0, end - shared), document.length - shared, typed.slice(end)]
}

/** Replaces each picture that is embedded as a data URL with a made-up file name. */
function extractPictures(text: string): {
  rest: string
  embeddedPictures: Note['embeddedPictures']
} {
  const embeddedPictures = new Map<string, Buffer>()
  const rest = text.replace(DATA_URL, (_, base64: string) => {
    const name = `picture-${embeddedPictures.size + 1}.png`
    embeddedPictures.set(name, Buffer.from(base64, 'base64'))
    return name
  })
  return { rest, embeddedPictures }
}

/** Each once. A link within the note has no target, and is left out. */
function distinctReferences(all: Reference[]): NoteReference[] {
  const pairs = all.flatMap(({ target, embeds }): NoteReference[] =>
    target ? [[target, embeds]] : [],
  )
  return [...new Map(pairs.map((pair) => [pair.join(), pair])).values()]
}

function valueIn({ properties }: FrontMatter, key: string): string | undefined {
  return properties.find(({ name }) => name === key)?.values[0]
}

function exportMarks(top: FrontMatter, text: string): Note['exported'] {
  const element = valueIn(top, 'commonpool')
  if (!element) return null
  const noteStamp = valueIn(top, NOTE_STAMP)
  const stamp = valueIn(top, STAMP) ?? noteStamp ?? ''
  if (!noteStamp) return { element, stamp, retired: valueIn(top, 'retired') === 'true' }
  const asItCame = readNoteStamp(noteStamp)
  return {
    element,
    stamp,
    retired: false,
    asItCame,
    isEdited: asItCame.content !== contentSum(text),
  }
}

export function readNote({ path, text, typed, sum }: NoteText): Result<Note> {
  const { rest: withoutPictures, embeddedPictures } = extractPictures(text)
  const top = parseFrontMatter(withoutPictures)
  const exported = exportMarks(top, text)
  // An export composes a note from a page's facts, unless it can give an imported note back as it
  // came. Such a note is read like any other, though its stamp may be above its own properties.
  const isComposed = exported !== null && !exported.asItCame
  const isStampApart = valueIn(top, NOTE_STAMP) && top.properties.length <= 2
  const front = isStampApart ? parseFrontMatter(top.body) : top
  if (isComposed && valueIn(top, 'kind') === 'session') {
    return refuse('not-applicable', 'it is the log of a session')
  }

  const markdown = isComposed
    ? front.body.replace(/^\s*# .*/, '').replace(CREDIT, '\n\n')
    : toCommonMark(front.body)
  const written = new NoteBody(markdown.trimEnd())
  const fullName = isComposed
    ? (valueIn(top, 'name') ?? '')
    : nameOf(path, front.properties, written)
  const name = truncateName(fullName)
  const known = [...front.properties, ...written.fields.map(({ property }) => property)]
  const filled = isComposed
    ? undefined
    : fillWidgets(written.text, name, known, gmOnlyPropertyTest(known))
  const body = filled && filled.text !== written.text ? new NoteBody(filled.text) : written
  const { title } = body
  const dropsTitle = !isComposed && title && repeatsName(title.words, [fullName, stemOf(path)])
  const fields = isComposed || (title && !dropsTitle) ? [] : body.fields
  const properties = [...front.properties, ...fields.map(({ property }) => property)]
  const isSecret = gmOnlyPropertyTest(properties)
  const inText = body.references
  const tables = propertyBlocks(
    properties.filter(
      (each) => isWorthShowing(each, fullName) && !filled?.presented.has(each.name),
    ),
    (each) => isSecret(each) || (filled?.gmOnlyProperties.has(each.name) ?? false),
    inText.find(({ target, embeds }) => embeds && isPictureFile(target))?.target,
  )
  const rest = body.without([...(dropsTitle ? [title] : []), ...fields].map(({ span }) => span))
  const document = [...tables, rest].filter(Boolean).join('\n\n')
  if (isTooDeep(document)) return refuse('too-large', TOO_DEEP)
  if (!name && !document) return refuse('not-applicable', 'it has no name and no text')

  const aliases = distinctLabels(listedIn(properties, /^alias(es)?$/, /,/)).filter(
    (each) => nameKey(each) !== nameKey(name),
  )
  const types = valuesOf(properties, isComposed ? /^type$/ : /^(kind|type)$/).map(plainValue)
  const listedTags = listedIn(properties, /^tags?$/, /,|\s(?=#)/)
  const tags = distinctLabels(
    [...types, ...listedTags, ...(isComposed ? [] : body.tags)].map((tag) =>
      tag.trim().replace(/^#/, ''),
    ),
  )
  const isMarked =
    !isComposed && (body.isFlagged || [name, stemOf(path), ...tags].some(isGmOnlyLabel))
  const references = [...tables.flatMap((block) => referencesOf(block)), ...inText]
  const remarks = [
    front.broken && 'its properties cannot be read, so they are kept as text, and it is secret',
    front.hasCircularValue && 'a property holds itself or another list, and that value is left out',
    name !== fullName.trim() && `its name is cut to ${LIMITS.name} characters`,
    aliases.length > LIMITS.aliases && `only its first ${LIMITS.aliases} aliases are kept`,
    tags.length > LIMITS.tags && `only its first ${LIMITS.tags} tags are kept`,
  ]
  return ok({
    path,
    sum,
    name,
    tags,
    document,
    embeddedPictures,
    aliases: aliases.slice(0, LIMITS.aliases),
    kind: kindIn(
      valuesOf(properties, /^(kind|type|category|notetype|fileclass)$/).map(plainValue),
      listedTags.filter((tag) => !tag.includes('/')),
    ),
    secret: front.broken || isMarked || properties.some(hidesNote),
    references: distinctReferences(references),
    secrets: body.secrets + tables.filter((block) => isGmOnlyLabel(block)).length,
    verbatim: exported ? undefined : verbatimOf(typed, document),
    exported,
    remarks: remarks.flatMap((each) => each || []),
  })
}
