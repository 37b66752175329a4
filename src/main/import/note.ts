/** One file as a page that the World could have. */
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js'
import { LIMITS, type ElementKind } from '../../shared/game'
import { nameKey } from '../../shared/links'
import { isPictureFile, whyTooDense } from '../../shared/notes'
import { ok, refuse, type Result } from '../../shared/result'
import { folded } from '../../shared/words'
import type { Work } from '../../shared/work'
import { OWN_PROPERTIES, propertyTable, readStamp, STAMP, tidied } from '../export/vault/stamp'
import { isForTheGm, splitSecrets } from '../world/markdown/secrets'
import { plainWords, treeOf } from '../world/markdown/tree'
import { exportedParts } from './exported'
import { distinct, foldersOf, isSlug, kindIn, shortened, stemOf } from './filing'
import { hidesNote, isFlag, isNamedForTheGm, keyOf, saysGm } from './marks'
import { partsOf, type Part } from './parts'
import { frontMatter, type FrontMatter, type Property } from './properties'
import { Outline } from './sections'

export interface Note {
  path: string
  name: string
  aliases: string[]
  /** Its own. Its folders give it more. */
  tags: string[]
  /** As its properties say it. */
  kind: ElementKind | undefined
  /** It says so itself, so it stays secret even among public notes. */
  secret: boolean
  parts: Part[]
  /** By the name that its text calls them: pictures that were written into the text itself. */
  inlaid: Map<string, Buffer>
  /** If it is from a vault of ours. The stamp is empty before 0.3. */
  exported: { element: string; stamp: string; retired: boolean } | null
  remarks: string[]
}

const INLAID = /(?<=\]\(|\]: <?|src=")data:image\/[\w+]+;base64,([\w+/=]+)/g

export function decoded(bytes: Buffer): Result<string> {
  try {
    const text = new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes)
    // eslint-disable-next-line no-control-regex
    if (!/[\0-\x08]/.test(text)) return ok(tidied(text))
    return refuse('bad-encoding', 'it is not UTF-8 text. If it is a note, save it as UTF-8')
  } catch {
    return refuse('bad-encoding', 'it is not UTF-8. Save it as UTF-8, and import it again')
  }
}

function valuesOf(properties: Property[], keys: RegExp): string[] {
  return properties.flatMap(([name, values]) =>
    !name.includes('›') && keys.test(keyOf(name)) ? values : [],
  )
}

/** Without a comment, and with a link's words for the link. */
function label(value: string): string {
  const { open } = splitSecrets(value)
  return open.includes('[[') ? plainWords(treeOf(open)) : open
}

function lettersOf(text: string): string[] {
  return folded(text).match(/[\p{L}\p{N}]+/gu) ?? []
}

/** A portrait, a table of properties, and another of those that are for the GM. */
function propertyParts(properties: Property[]): Part[] {
  const pictures: string[] = []
  const [open, secret]: [[string, string][], [string, string][]] = [[], []]
  for (const [name, values] of properties) {
    const value = values.join(', ')
    const file = /^!?\[\[(.+?)(\|.*)?\]\]$/.exec(value)?.[1] ?? value
    const isSecret = saysGm(name)
    if (isPictureFile(file) && !/^\w+:|[\n,]/.test(file) && !isSecret && !isNamedForTheGm(file)) {
      pictures.push(`![[${file}]]`)
    } else if (value) (isSecret ? secret : open).push([name, value])
  }
  const table = splitSecrets(propertyTable(open))
  return [
    ...partsOf([...new Set(pictures)].join('\n'), false, '---!'),
    ...partsOf(table.open, false, '---'),
    ...[propertyTable(secret), ...table.secrets].flatMap((text) => partsOf(text, true)),
  ]
}

/** Gives the name, and takes the heading that only repeats it out of the outline. */
function nameOf(path: string, given: string | undefined, outline: Outline): string {
  const [stem, { title }] = [stemOf(path), outline]
  const isIndex = /^(readme|_?index)$/i.test(stem)
  const titled = isSlug(path) && title?.lone && title.words.length <= LIMITS.name && title.words
  const name = given || titled || (isIndex && foldersOf(path).at(-1)) || stem
  const said = lettersOf(title?.words ?? '').join('')
  if (said && [name, stem].some((each) => lettersOf(each).join('') === said)) outline.dropTitle()
  return name
}

function* ordinary(path: string, { body, properties }: FrontMatter): Work<Reading> {
  const outline = new Outline(body)
  const [title] = valuesOf(properties, isSlug(path) ? /^(title|name)$/ : /^title$/).map(label)
  const words = lettersOf(stemOf(path))
  // "Captain of the Guard" is Odo's title, and not his name.
  const isRank =
    !isSlug(path) &&
    !lettersOf(title ?? '').some((word) => words.includes(word)) &&
    kindIn(valuesOf(properties, /^(kind|type|tags?)$/), foldersOf(path)) === 'character'
  const name = nameOf(path, isRank ? undefined : title, outline)
  const parts = yield* outline.parts()
  return { name, parts, all: [...properties, ...outline.fields], isFlagged: outline.isFlagged }
}

interface Reading {
  name: string
  parts: Part[]
  /** With the fields of its text. */
  all: Property[]
  isFlagged: boolean
}

function* ours({ body, properties }: FrontMatter, stamp: string): Work<Reading> {
  const sums = new Set(readStamp(stamp).facts.map(({ sum }) => sum))
  const [name = ''] = valuesOf(properties, /^name$/)
  return { name, parts: yield* exportedParts(body, sums), all: properties, isFlagged: false }
}

export function* readNote(path: string, text: string): Work<Result<Note>> {
  const why = whyTooDense(text)
  if (why) return refuse('too-large', why)
  const inlaid = new Map<string, Buffer>()
  const front = frontMatter(
    text.replace(INLAID, (_, base64: string) => {
      const name = `picture-${inlaid.size + 1}.png`
      inlaid.set(name, Buffer.from(base64, 'base64'))
      return name
    }),
  )
  const own = (key: string): string | undefined =>
    front.properties.find(([name]) => name === key)?.[1][0]
  const [element, stamp = ''] = [own('commonpool'), own(STAMP)]
  if (element && own('kind') === 'session') {
    return refuse('not-applicable', 'it is the log of a session')
  }
  const read = yield* element ? ours(front, stamp) : ordinary(path, front)
  const { all } = read
  const name = shortened(read.name)

  const isShown = ([key, values]: Property): boolean =>
    /^(title|name)$/.test(keyOf(key))
      ? label(values.join()) !== read.name
      : key.includes('›') || !OWN_PROPERTIES.test(keyOf(key))
  const shown = all.filter((property) => isShown(property) && !isFlag(property))
  const portraits = read.parts.slice(0, !element && read.parts[0]?.text.startsWith('![') ? 1 : 0)
  const parts = [...portraits, ...propertyParts(shown), ...read.parts.slice(portraits.length)]
  if (!name && parts.length === 0) return refuse('not-applicable', 'it has no name and no text')

  const listed = (keys: RegExp, gap: RegExp): string[] =>
    all
      .flatMap((property) =>
        valuesOf([property], keys).flatMap((value) => (property[2] ? value : value.split(gap))),
      )
      .map(label)
  const aliases = distinct(listed(/^alias(es)?$/, /,/)).filter(
    (each) => nameKey(each) !== nameKey(name),
  )
  const types = valuesOf(all, element ? /^type$/ : /^(kind|type)$/).map(label)
  const written = listed(/^tags?$/, /,|\s+(?=#)/)
  const inText = element ? [] : parts.flatMap(({ tags, secret }) => (secret ? [] : tags))
  const tags = distinct(
    [...types, ...written, ...inText].map((tag) => tag.trim().replace(/^#/, '')),
  )
  const isAllSecret = !element && parts.length > 0 && parts.every(({ secret }) => secret)
  const isMarked = element
    ? all.some(hidesNote)
    : all.some(hidesNote) || tags.some(isForTheGm) || [name, stemOf(path)].some(isNamedForTheGm)
  const remarks = [
    front.broken && 'its properties cannot be read, so they are kept as text, and it is secret',
    front.loops && 'a property holds itself or another list, and that value is left out',
    name !== read.name.trim() && `its name is cut to ${LIMITS.name} characters`,
    aliases.length > LIMITS.aliases && `only its first ${LIMITS.aliases} aliases are kept`,
    tags.length > LIMITS.tags && `only its first ${LIMITS.tags} tags are kept`,
  ]
  return ok({
    path,
    name,
    aliases: aliases.slice(0, LIMITS.aliases),
    tags,
    kind: kindIn(
      valuesOf(all, /^(kind|type|category|notetype|fileclass)$/).map(label),
      written.filter((tag) => !tag.includes('/')),
    ),
    secret: front.broken || read.isFlagged || isMarked || isAllSecret,
    parts,
    inlaid,
    exported: element ? { element, stamp, retired: own('retired') === 'true' } : null,
    remarks: remarks.flatMap((each) => each || []),
  })
}
