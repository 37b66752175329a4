/** One file as an element that the World could have. */
import { LIMITS, type ElementKind } from '../../shared/game'
import { nameKey } from '../../shared/links'
import { ok, refuse, type Result } from '../../shared/result'
import { listOf } from '../../shared/words'
import type { Work } from '../../shared/work'
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js'
import { oneLine } from '../../shared/prose'
import { frontMatter, kindCalled } from './front-matter'
import { plainText } from './plain-text'

export interface Note {
  path: string
  name: string
  aliases: string[]
  kind: ElementKind
  /** It says so itself, so it stays secret even among public notes. */
  secret: boolean
  facts: string[]
  /** Its comments, which are always secret. */
  asides: string[]
  /** The element that a vault of ours wrote it from. */
  exported: string | null
  remarks: string[]
}

const UNDERSTOOD = /^(alias(es)?|kind|type|secret|commonpool|cssclass(es)?|tags?)$/
/** Notion ends each file's name with its page's id. */
const FILE_ENDING = /(?: [\da-f]{32})?\.\w+$/

function decoded(bytes: Buffer): Result<string> {
  try {
    const text = new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes)
    // eslint-disable-next-line no-control-regex
    if (/[\0-\x08]/.test(text))
      return refuse('bad-encoding', 'it is not UTF-8 text. If it is a note, save it as UTF-8')
    return ok(text.replace(/\r\n?/g, '\n').replace(/\xa0/g, ' ').normalize())
  } catch {
    return refuse('bad-encoding', 'it is not UTF-8. Save it as UTF-8, and import it again')
  }
}

/** Cut at a paragraph, a line or a word, where there is one. */
function withinLimit(text: string): string[] {
  const pieces: string[] = []
  let at = 0
  while (text.length - at > LIMITS.text) {
    const most = text.slice(at, at + LIMITS.text).replace(/\p{Cs}$/u, '')
    const gaps = ['\n\n', '\n', ' '].map((gap) => most.lastIndexOf(gap))
    const end = gaps.find((gap) => gap > LIMITS.text / 2) ?? most.length
    pieces.push(most.slice(0, end))
    at += end
  }
  return [...pieces, text.slice(at)].map((piece) => piece.trim()).filter(Boolean)
}

export function* readNote(path: string, bytes: Buffer): Work<Result<Note>> {
  const remarks: string[] = []
  const text = decoded(bytes)
  if (!text.ok) return text
  yield
  const { body, properties, broken } = frontMatter(text.value)
  const values = (...keys: string[]): string[] => keys.flatMap((key) => properties.get(key) ?? [])
  const [exported = null] = values('commonpool')
  if (exported !== null && values('kind')[0] === 'session') {
    return refuse('not-applicable', 'it is the log of a session')
  }
  if (broken) remarks.push('its front matter is not YAML, so it is kept as text, and secret')

  const stem = oneLine(path.replace(/^.*\//, '').replace(FILE_ENDING, '').normalize())
  const whole = exported === null ? stem : (values('name')[0] ?? '')
  const name = whole
    .slice(0, LIMITS.name)
    .replace(/\p{Cs}$/u, '')
    .trim()
  if (name !== whole) remarks.push(`its name is cut to ${LIMITS.name} characters`)

  const given = [...new Set(values('aliases', 'alias'))].filter((each) => each !== name)
  const aliases = given.filter(({ length }) => length <= LIMITS.name).slice(0, LIMITS.aliases)
  if (aliases.length < given.length) {
    remarks.push(`only ${LIMITS.aliases} aliases are kept, of ${LIMITS.name} characters at most`)
  }
  const kinds = values('kind', 'type')
  const kind = kinds.map(kindCalled).find(Boolean)
  if (!kind && kinds.length > 0) remarks.push(`“${kinds[0]}” is no kind, so it is under Other`)
  const unread = [...properties.keys()].filter((key) => !UNDERSTOOD.test(key))
  if (unread.length > 0 && exported === null) {
    remarks.push(`its front matter’s ${listOf(unread.map((key) => `“${key}”`))} did not come along`)
  }

  yield
  const { sections, comments } = yield* plainText(
    body,
    (heading) => nameKey(heading) === nameKey(name),
  )
  const facts = sections.flatMap(withinLimit)
  if (!name && facts.length === 0) return refuse('not-applicable', 'it has no name and no text')
  const asides: string[] = []
  for (const comment of comments) {
    const { sections: parts } = yield* plainText(comment, () => false)
    for (const part of parts) asides.push(...withinLimit(part))
  }
  const secret = broken || /^(true|yes)$/i.test(values('secret').join())
  return ok({
    path,
    name,
    aliases,
    kind: kind ?? 'other',
    secret,
    facts,
    asides,
    exported,
    remarks,
  })
}
