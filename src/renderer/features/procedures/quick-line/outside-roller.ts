/** Finds who made another game's roll, from the first words of its line. */
import { LIMITS } from '../../../../shared/game'
import type { OutsideRoll } from '../../../../shared/procedures/deus'
import { ok, refuse, type Refusal, type Result } from '../../../../shared/result'
import { folded, listOf } from '../../../../shared/text/words'
import { endsName, matchPerson, stripPossessive, type Cast } from './typed-names'

const ARTICLE = /^(the|an?)$/i

/** A word that belongs to the numbers, and so cannot be a name. */
const NUMERIC = /^(\P{L}*\d|[-+(]+$|d\d|(plus|minus)$)/iu

export const NAME_UNCLEAR = refuse(
  'ambiguous',
  'It is not clear where that name ends. Put a colon after it, as in “the old guard: 9 vs 13”.',
)

/** A player's only character, or else the player by name. */
export function rollerFor(cast: Cast, player: string): Pick<OutsideRoll, 'character' | 'who'> {
  const [own, more] = cast.characters.filter(
    (each) => each.player === player && !each.retired && !each.secret,
  )
  if (own && !more) return { character: own.id }
  return { who: cast.players.find(({ id }) => id === player)?.name }
}

interface Roller extends Pick<OutsideRoll, 'character' | 'who'> {
  rest: string[]
  /** The name is partial or unknown, so the next word might belong to it. */
  isOpen?: boolean
}

/** A name that is nobody's in the cast. */
function plainName(words: string[]): string {
  return stripPossessive(words.join(' ')).slice(0, LIMITS.name)
}

function fitsSeveral(names: string[]): Refusal {
  return refuse('ambiguous', `That fits ${listOf(names)}. Type more.`)
}

/** A character, a player's only character, or else the name as it was typed. */
export function whoseRoll(cast: Cast, words: string[]): Result<Roller> {
  if (words.length === 0) return ok({ rest: [] })
  const label = (each: { label: string }): string => each.label
  const playing = cast.characters.filter(({ retired }) => !retired)
  const { found, rest, isWhole } = matchPerson(playing, label, words)
  // The table reads the log, so a page's real name is replaced by the table's name for it.
  const disguised = (cast.pages ?? []).filter((page) => page.shownAs && !page.retired)
  const paged = matchPerson(disguised, ({ name }) => name, words)
  const [page] = paged.found
  if (!page || paged.rest.length >= rest.length) {
    if (found.length > 1) return fitsSeveral(found.map(label))
    if (found[0]) return ok({ character: found[0].id, rest, isOpen: !isWhole })
  }
  const players = matchPerson(
    cast.players.filter(({ retired }) => !retired),
    label,
    words,
  )
  const [player, another] = players.found
  if (page && !player) {
    if (paged.found.length > 1) return fitsSeveral(paged.found.map(({ name }) => name))
    const { character, shownAs: who } = page
    return ok({
      ...(character ? { character } : { who }),
      rest: paged.rest,
      isOpen: !paged.isWhole,
    })
  }
  if (!player || another)
    return ok({ who: plainName(words.slice(0, 1)), rest: words.slice(1), isOpen: true })
  return ok({ ...rollerFor(cast, player.id), rest: players.rest, isOpen: !players.isWhole })
}

export function wordsIn(text: string): string[] {
  return text.split(/\s+/).filter((word) => /[^:,.;!?]/.test(word))
}

/** "the guard": an article is never the whole name, nor short for Ana or Theo. */
function rollerAfterArticle(cast: Cast, words: string[]): Result<Roller> {
  const whole = whoseRoll(cast, words)
  const bare = whoseRoll(cast, words.slice(1))
  if (whole.ok && whole.value.rest.length < words.length - 1) return whole
  if (bare.ok && bare.value.rest.length < words.length - 2) return bare
  const next = words.findIndex(
    (word, at) =>
      at > 1 &&
      (/([:,]|['’]s)$/.test(words[at - 1] ?? '') ||
        NUMERIC.test(word) ||
        /^(rolls|rolled|gets|got|nat)$/i.test(word)),
  )
  const name = next < 0 ? words : words.slice(0, next)
  const isKnown = !bare.ok || bare.value.who !== stripPossessive(words[1])
  if (name.length === 2 && isKnown) return bare
  if (name.length > 2 && !name.at(-1)?.endsWith(':')) return NAME_UNCLEAR
  return ok({ who: plainName(name), rest: words.slice(name.length) })
}

function firstNamed(cast: Cast, words: string[]): Result<Roller> {
  const text = words.join(' ')
  const [first = '', second] = words
  if (ARTICLE.test(first) && second && !NUMERIC.test(second)) return rollerAfterArticle(cast, words)
  const isName =
    !NUMERIC.test(first) ||
    cast.characters.some(({ label }) => folded(`${text} `).startsWith(folded(`${label} `)))
  return isName ? whoseRoll(cast, words) : ok({ rest: words })
}

/** A partial or unknown name extends to a colon, if there is one before the numbers. */
export function rollerIn(cast: Cast, text: string): Result<Roller> {
  const words = wordsIn(text)
  const named = firstNamed(cast, words)
  if (!named.ok) return named
  if (!named.value.isOpen || endsName(words, named.value.rest))
    return ok({ ...named.value, isOpen: false })
  const end = words.findIndex((word) => word.endsWith(':') || NUMERIC.test(word))
  const name = words.slice(0, end + 1)
  if (end < 1 || NUMERIC.test(words[end] ?? '')) return named
  return ok({ who: plainName(name), rest: words.slice(end + 1) })
}
