/** Finding names in text, so that nobody has to type markup. */
import { folded } from './words'

/** An element of the World or a character, as far as linking goes. */
export interface Named {
  id: string
  is: 'element' | 'character'
  name: string
  aliases: string[]
  /** Those of them that only the GM knows. */
  secretAliases?: string[]
  /** For the GM: what the table calls it, if that is not its name. */
  shownAs?: string
  /** Whose page it is. */
  character?: string
  /** For the GM: it is of the kind “character”, and has no sheet yet. */
  sheetless?: true
  /** Only a written link reaches it. */
  unlinked?: true
  secret: boolean
  retired: boolean
}

/** A stretch of a text. If it is a name, `targets` has all who bear it, the likeliest first. */
export interface Stretch {
  text: string
  targets: Named[]
}

/** Scripts that put no space between words, and Korean, whose particles join the name. */
const UNSPACED = ['Han', 'Hira', 'Kana', 'Hang', 'Thai', 'Laoo', 'Khmr', 'Mymr', 'Tibt']
  .map((script) => `\\p{scx=${script}}`)
  .join('')
/** A word, or else one character: a sign, or a letter of those scripts. */
const TOKEN = new RegExp(
  `(?:[A-Za-z0-9]|(?![${UNSPACED}])[\\p{L}\\p{N}]|\\p{M})+|[\\u1100-\\u115f][\\u1160-\\u11ff]+|\\S[\\p{M}\\uff9e\\uff9f]*`,
  'gu',
)
/** Elsewhere a mark is a vowel or a voicing, and makes another word. */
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

/** A finder is made again at every rename, from names that are nearly all as they were. */
const keysByName = new Map<string, string[]>()
const NAMES_KEPT = 50_000

function keysOf(name: string): string[] {
  if (keysByName.size > NAMES_KEPT) keysByName.clear()
  const keys = keysByName.get(name) ?? tokensOf(name).map(({ key }) => key)
  keysByName.set(name, keys)
  return keys
}

/** Equal for two spellings of one name. */
export function nameKey(name: string): string {
  return tokensOf(name)
    .map(({ key }) => key)
    .join(' ')
}

/** For sorting: "The Heron" is filed under H. */
export function filingKey(name: string): string {
  return folded(name).replace(/^(the|an?) /, '')
}

/** For filing keys. It sorts as people count: Room 2 before Room 10. */
export const { compare: byAlphabet } = new Intl.Collator('en', { numeric: true })

/** "Mother Vesk: runs the eel market", unless the wording names it already. */
export function underName(name: string, wording: string): string {
  if (!name || ` ${nameKey(wording)} `.includes(` ${nameKey(name)} `)) return wording
  return wording ? `${name}: ${wording}` : name
}

function otherNames({ aliases, shownAs }: Named): string[] {
  return shownAs ? [...aliases, shownAs] : aliases
}

/** A quick test for folded text: one that fails it has none of these names in it. */
export function mayName(named: Named): (text: string) => boolean {
  const names = [named.name, ...otherNames(named)]
    .filter(Boolean)
    .map((each) => folded(nameKey(each)).split(' '))
  // One pass over the text finds any of them, with its words in order.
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

/** Real notes are called Will, Hut and sessions, so there a name must look like one. */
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

  /** All who bear just this name, the likeliest first. */
  exactly(name: string): Named[] {
    let node: Node | undefined = this.root
    for (const key of keysOf(name)) node = node?.next?.get(key)
    return node?.targets ?? []
  }

  /** The whole text, cut where names begin and end. `strict` is for Markdown. */
  stretches(text: string, strict = false): Stretch[] {
    const stretches: Stretch[] = []
    let at = 0
    for (const { start, end, targets } of this.matches(text, strict)) {
      if (start > at) stretches.push({ text: text.slice(at, start), targets: [] })
      stretches.push({ text: text.slice(start, end), targets })
      at = end
    }
    return at < text.length ? [...stretches, { text: text.slice(at), targets: [] }] : stretches
  }

  /** Whom a text names, in order. `self` is never among them, nor its namesakes. */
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

/** Tells an element from a character with the same id. */
export function namedKey({ is, id }: { is: string; id: string }): string {
  return `${is} ${id}`
}
