/** Reads another game's roll from one line: `wren 12 vs 15 to pick the lock`. */
import type { OutsideRoll } from '../../../../shared/procedures/deus'
import { ok, refuse, type Result } from '../../../../shared/result'
import type { GameView } from '../../../../shared/view'
import { listOf } from '../../../../shared/words'
import { byName } from '../roll/quick-line'

type Table = Pick<GameView, 'players' | 'characters'>

const NUMBER = String.raw`[-+]?\d{1,6}`
/** "12", "8 + 4", "(8 plus 4)", "8+4=12" */
const SUM = String.raw`(\(?${NUMBER}(?:\s*(?:[-+]|plus|minus)\s*\d{1,6})*\)?(?:\s*=\s*${NUMBER})?)`
const HOW = String.raw`\s*(vs?\.?(?:\s*[ad]c)?|versus|against(?:\s+[ad]c)?|[ad]c|under|<=?)\s*`
const [START, END] = [String.raw`(?<=^|[\s:,])`, String.raw`(?=$|[\s:,.;!?])`]
const AGAINST = new RegExp(START + SUM + HOW + SUM + END, 'i')
const ALONE = new RegExp(START + SUM + END, 'gi')
const TARGET = new RegExp(String.raw`[\d)]${HOW}\(?[-+]?\d`, 'i')
/** A number among words is part of what the roll was for, unless it touches the roll or has a sign. */
const TOUCHING = /^\W*(d?\d|[-+*x]$)/
const SIGNED = /(\+|\s-|\b(plus|minus|vs?\.?)\s)\s*\d/i

function plain(line: string): string {
  return line.replace(/[０-９＋（）＝]/g, (each) => each.normalize('NFKC')).replaceAll('−', '-')
}

/** Such a line can be no roll of d8s. */
export function hasTarget(line: string): boolean {
  return TARGET.test(plain(line))
}

function totalOf(sum: string): Result<number> {
  const signed = sum
    .replace(/plus/gi, '+')
    .replace(/minus/gi, '-')
    .replace(/[\s()]/g, '')
  const [terms = '', stated] = signed.split('=')
  const total = (terms.match(/[-+]?\d+/g) ?? []).reduce((all, term) => all + Number(term), 0)
  if (stated === undefined || Number(stated) === total) return ok(total)
  return refuse('ambiguous', `${terms} is ${total}, not ${stated}.`)
}

/** A character, a player's only character, or else the name as it was typed. */
export function whoseRoll(
  table: Table,
  words: string[],
): Result<Pick<OutsideRoll, 'character' | 'who'> & { rest: string[] }> {
  if (words.length === 0) return ok({ rest: [] })
  const label = (each: { label: string }): string => each.label
  const cast = table.characters.filter(({ retired }) => !retired)
  const { found, rest } = byName(cast, label, words)
  if (found.length > 1)
    return refuse('ambiguous', `That fits ${listOf(found.map(label))}. Type more.`)
  if (found[0]) return ok({ character: found[0].id, rest })
  const players = byName(
    table.players.filter(({ retired }) => !retired),
    label,
    words,
  )
  const [player, another] = players.found
  if (!player || another)
    return ok({ who: words[0]?.replace(/[:,]$/, '').slice(0, 100), rest: words.slice(1) })
  const [own, more] = cast.filter((each) => each.player === player.id && !each.secret)
  return ok({
    ...(own && !more ? { character: own.id } : { who: player.name }),
    rest: players.rest,
  })
}

export function readOutsideLine(typed: string, table: Table): Result<OutsideRoll> {
  const line = plain(typed).trim()
  const numbers = [...line.matchAll(ALONE)]
  const match = AGAINST.exec(line) ?? (numbers.length === 1 && !hasTarget(line) ? numbers[0] : null)
  if (!match) {
    const why = !/\d/.test(line)
      ? 'Now what it showed'
      : 'That has several numbers. Say which is the roll'
    return refuse('no-faces', `${why}, as in “12 vs 15”.`)
  }
  const [whole, rolled = '', how = '', needed] = match
  const [value, target] = [totalOf(rolled), totalOf(needed ?? '')]
  if (!value.ok) return value
  if (!target.ok) return target
  const wordsIn = (text: string): string[] =>
    text.split(/\s+/).filter((word) => /[^:,.;!?]/.test(word))
  const whose = whoseRoll(table, wordsIn(line.slice(0, match.index)))
  if (!whose.ok) return whose
  const { rest, ...roller } = whose.value
  const after = line.slice(match.index + whole.length)
  const isNameless = /^\P{L}*(d\d|$)/u.test(roller.who ?? 'somebody')
  if (
    isNameless ||
    [rest.at(-1) ?? '', after].some((part) => TOUCHING.test(part)) ||
    SIGNED.test([...rest, after].join(' '))
  ) {
    return refuse('ambiguous', 'That has a number with no clear place. Write it as in “8+4 vs 14”.')
  }
  const text = [...rest, ...wordsIn(after)].join(' ')
  const aim = needed !== undefined && { target: target.value, under: /^[u<]/i.test(how) }
  return ok({ value: value.value, ...aim, ...roller, ...(text && { text }) })
}
