/** Finds the names of pages in text, so that nobody has to type links. */
import { folded } from '../text/words'

/** A page or a character that text can link to. */
export interface Named {
  id: string
  is: 'element' | 'character'
  name: string
  aliases: string[]
  /** The aliases that only the GM knows. */
  secretAliases?: string[]
  /** For the GM: the name that the table knows, if it differs. */
  shownAs?: string
  /** The id of the character whose page this is. */
  character?: string
  /** For the GM: the page is of the kind “character”, but has no character sheet yet. */
  sheetless?: true
  /** Automatic linking is off, so only a written link leads to it. */
  unlinked?: true
  secret: boolean
  retired: boolean
}

/**
 * A segment of a text. If it is a name, `targets` lists all that have that name, likeliest first.
 */
export interface TextSegment {
  text: string
  targets: Named[]
}

/** Scripts with no spaces between words, and Korean, whose particles attach to a name. */
const UNSPACED = ['Han', 'Hira', 'Kana', 'Hang', 'Thai', 'Laoo', 'Khmr', 'Mymr', 'Tibt']
  .map((script) => `\\p{scx=${script}}`)
  .join('')
/** Matches a word, or else a single character: a symbol, or a letter of an unspaced script. */
const TOKEN = new RegExp(
  `(?:[A-Za-z0-9]|(?![${UNSPACED}])[\\p{L}\\p{N}]|\\p{M})+|[\\u1100-\\u115f][\\u1160-\\u11ff]+|\\S[\\p{M}\\uff9e\\uff9f]*`,
  'gu',
)
/** Scripts whose accents can be ignored. In others, a combining mark makes a different word. */
const TAKES_ACCENTS = /^[\p{sc=Latn}\p{sc=Grek}\p{sc=Cyrl}\p{sc=Hebr}\p{sc=Arab}\P{L}]/u
const APOSTROPHE = /[‘’ʼ`´]/g
const ASCII = /^[ -~]*$/

interface Token {
  key: string
  start: number
  end: number
}

function keyOf(word: string): string {
  if (ASCII.test(word)) return word.toLowerCase()
  return TAKES_ACCENTS.test(word) ? folded(word) : word.normalize('NFKC').toLowerCase()
}

function tokensOf(text: string): Token[] {
  return [...text.replace(APOSTROPHE, "'").matchAll(TOKEN)].map(({ 0: word, index }) => ({
    key: keyOf(word),
    start: index,
    end: index + word.length,
  }))
}

/** A cache. The finder is rebuilt at every rename, when nearly all the names are unchanged. */
const keysByName = new Map<string, string[]>()
const NAMES_KEPT = 50_000
const LONGEST_CACHED_NAME = 100

function keysOf(name: string): string[] {
  if (keysByName.size > NAMES_KEPT) keysByName.clear()
  const keys = keysByName.get(name) ?? tokensOf(name).map(({ key }) => key)
  keysByName.set(name, keys)
  return keys
}

/** A key that is equal for two spellings of one name. */
export function nameKey(name: string): string {
  const isShort = name.length <= LONGEST_CACHED_NAME
  return (isShort ? keysOf(name) : tokensOf(name).map(({ key }) => key)).join(' ')
}

/** A key for sorting: "The Heron" sorts under H. */
export function sortKey(name: string): string {
  return folded(name).replace(/^(the|an?) /, '')
}

/** Compares sort keys, with numbers in numeric order: Room 2 before Room 10. */
export const { compare: byAlphabet } = new Intl.Collator('en', { numeric: true })

/** Prefixes the name, as in "Mother Vesk: runs the eel market", unless the text has it already. */
export function underName(name: string, wording: string): string {
  if (!name || ` ${nameKey(wording)} `.includes(` ${nameKey(name)} `)) return wording
  return wording ? `${name}: ${wording}` : name
}

function otherNames({ aliases, shownAs }: Named): string[] {
  return shownAs ? [...aliases, shownAs] : aliases
}

/** A quick pre-filter for folded text. If it returns false, the text has none of these names. */
export function mayName(named: Named): (text: string) => boolean {
  const names = [named.name, ...otherNames(named)]
    .filter(Boolean)
    .map((each) => folded(nameKey(each)).split(' '))
  // One regular expression finds any of the names in a single pass.
  const patterns = names.map((words) =>
    words.map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('\\s*'),
  )
  const pattern = new RegExp(patterns.join('|'))
  return (text) => patterns.length > 0 && pattern.test(text)
}

interface Node {
  next: Map<string, Node> | null
  targets: Named[]
}

interface Match {
  start: number
  end: number
  targets: Named[]
}

/** Where two names overlap, the longer one wins. */
function longest(matches: Match[]): Match[] {
  if (matches.every(({ start }, at) => start >= (matches[at - 1]?.end ?? 0))) return matches
  const taken = new Uint8Array(matches.reduce((last, { end }) => Math.max(last, end), 0))
  return matches
    .sort((a, b) => b.end - b.start - (a.end - a.start))
    .filter(
      ({ start, end }) => !taken.subarray(start, end).includes(1) && taken.fill(1, start, end),
    )
    .sort((a, b) => a.start - b.start)
}

function rank({ is, retired, secret }: Named): number {
  return 4 * Number(retired) + 2 * Number(secret) + Number(is === 'character')
}

/**
 * Real notes have titles such as Will and Hut, so in Markdown a match must be capitalized like one.
 */
function looksNamed(found: string, named: Named): boolean {
  const words = keysOf(found).length
  return [named.name, ...otherNames(named)].some((each) => {
    const isLowerCase = each === each.toLowerCase() && each !== each.toUpperCase()
    if (isLowerCase || keysOf(each).length !== words) return false
    return words > 1 || found.normalize().startsWith(each.normalize())
  })
}

/** "Mudlarks" and "Witches" are looked for as "Mudlark" and "Witch" too. */
function singularsOf(key: string): string[] {
  if (key.length < 4 || !key.endsWith('s')) return []
  return /(s|x|z|ch|sh)es$/.test(key) ? [key.slice(0, -1), key.slice(0, -2)] : [key.slice(0, -1)]
}

export class NameFinder {
  private readonly root: Node = { next: null, targets: [] }

  constructor(everyone: readonly Named[] = []) {
    const ranked = everyone.toSorted((a, b) => rank(a) - rank(b))
    for (const named of ranked) this.add(named.name, named)
    for (const named of ranked) for (const alias of otherNames(named)) this.add(alias, named)
  }

  /** Everything that has exactly this name, likeliest first. */
  exactly(name: string): Named[] {
    let node: Node | undefined = this.root
    for (const key of keysOf(name)) node = node?.next?.get(key)
    return node?.targets ?? []
  }

  /** Splits a text into names and the text between them. `strict` is for Markdown. */
  segments(text: string, strict = false): TextSegment[] {
    const segments: TextSegment[] = []
    let at = 0
    for (const { start, end, targets } of this.matches(text, strict)) {
      if (start > at) segments.push({ text: text.slice(at, start), targets: [] })
      segments.push({ text: text.slice(start, end), targets })
      at = end
    }
    return at < text.length ? [...segments, { text: text.slice(at), targets: [] }] : segments
  }

  /** Everything that a text names, in order, except the page `self` and its namesakes. */
  mentioned(text: string, self?: string): Named[] {
    const others = this.matches(text).filter(
      ({ targets }) => !targets.some(({ is, id }) => is === 'element' && id === self),
    )
    return [...new Set(others.flatMap(({ targets }) => targets.slice(0, 1)))]
  }

  mentions(text: string, { is, id }: Named): boolean {
    return this.matches(text).some(({ targets }) =>
      targets.some((each) => each.is === is && each.id === id),
    )
  }

  private add(name: string, named: Named): void {
    let node = this.root
    for (const key of keysOf(name)) {
      const next = (node.next ??= new Map<string, Node>())
      node = next.get(key) ?? { next: null, targets: [] }
      next.set(key, node)
    }
    if (node !== this.root && !node.targets.includes(named)) node.targets.push(named)
  }

  private matches(text: string, strict = false): Match[] {
    if (!this.root.next) return []
    const tokens = tokensOf(text)
    const matches: Match[] = []
    for (const [first, { start }] of tokens.entries()) {
      let node: Node | undefined = this.root
      for (let at = first; node && at < tokens.length; at++) {
        const { key, end } = tokens[at] as Token
        const next: Node['next'] = node.next
        node = next?.get(key)
        const ending = node?.targets.length
          ? node
          : singularsOf(key)
              .map((each) => next?.get(each))
              .find((each) => each?.targets.length)
        if (!ending) continue
        const targets = ending.targets.filter(
          (each) => !each.unlinked && (!strict || looksNamed(text.slice(start, end), each)),
        )
        // "Don" is not in "don't".
        const negated = tokens[at + 1]?.key === "'" && tokens[at + 2]?.key === 't'
        if (!negated && targets.length > 0) matches.push({ start, end, targets })
      }
    }
    return longest(matches)
  }
}

/** A key that distinguishes a page from a character with the same id. */
export function namedKey({ is, id }: { is: string; id: string }): string {
  return `${is} ${id}`
}
