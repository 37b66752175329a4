/** Reads another game's roll from one line: `wren 12 vs 15 to pick the lock`. */
import type { OutsideRoll } from '../../../shared/procedures/deus'
import { ok, refuse, type Result } from '../../../shared/result'
import type { GameView } from '../../../shared/view'
import { listOf } from '../../../shared/words'
import { byName } from '../roll/quick-line'

type Table = Pick<GameView, 'players' | 'characters'>

const NUMBER = String.raw`([-+]?\d{1,6})`
const AGAINST = new RegExp(
  String.raw`(?<=^|[\s:,])${NUMBER}\s*(vs?\.?(?:\s*[ad]c)?|versus|against(?:\s+[ad]c)?|[ad]c|under|<=?)\s*${NUMBER}(?=$|[\s:,.])`,
  'i',
)
const ALONE = new RegExp(String.raw`(?<=^|[\s:,])${NUMBER}(?=$|[\s:,.])`, 'g')

function plain(line: string): string {
  return line.replace(/[０-９]/g, (digit) => digit.normalize('NFKC')).replaceAll('−', '-')
}

/** Such a line can be no roll of d8s. */
export function hasTarget(line: string): boolean {
  return AGAINST.test(plain(line))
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
  const match = AGAINST.exec(line) ?? (numbers.length === 1 ? numbers[0] : null)
  if (!match) {
    const why =
      numbers.length === 0
        ? 'Now what it showed'
        : 'That has several numbers. Say which is the roll'
    return refuse('no-faces', `${why}, as in “12 vs 15”.`)
  }
  const [whole, value, how = '', target] = match
  const wordsIn = (text: string): string[] =>
    text.split(/\s+/).filter((word) => /[^:,.]/.test(word))
  const whose = whoseRoll(table, wordsIn(line.slice(0, match.index)))
  if (!whose.ok) return whose
  const { rest, ...roller } = whose.value
  const text = [...rest, ...wordsIn(line.slice(match.index + whole.length))].join(' ')
  const aim = target !== undefined && { target: Number(target), under: /^[u<]/i.test(how) }
  return ok({ value: Number(value), ...aim, ...roller, ...(text && { text }) })
}
