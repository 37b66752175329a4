/** Reads another game's roll from one line: `wren 12 vs 15 to pick the lock`. */
import type { OutsideRoll } from '../../../../shared/procedures/deus'
import { ok, refuse, type Result } from '../../../../shared/result'
import { NAME_UNCLEAR, rollerIn, wordsIn } from './outside-roller'
import type { Cast } from './typed-names'

const NUMBER = String.raw`[-+]?\d{1,6}`
/** "12", "8 + 4", "(8 plus 4)", "8+4=12" */
const SUM = String.raw`(\(?${NUMBER}(?:\s*(?:[-+]|plus|minus)\s*\d{1,6})*\)?(?:\s*=\s*${NUMBER})?)`
/** These are everyday verbs too, as in "beats 2 guards". */
const NEEDS = String.raw`need(?:s|ed|ing)?(?:\s+an?)?|(?:to\s+)?beats?|target|tn`
const HOW = String.raw`(?<![\p{L}’'])(vs?\.?(?:\s*[ad]c)?|versus|against(?:\s+[ad]c)?|[ad]c|under|<=?|>=|${NEEDS})[:\s]*`
const END = String.raw`(?=$|[\s:,.;!?])`
const SUMS = new RegExp(String.raw`(?<=^|[\s:,])${SUM}${END}`, 'giu')
/** "vs 15", "(DC 16)" */
const TARGETS = new RegExp(String.raw`[([]?${HOW}${SUM}\]?${END}`, 'giu')
/** What can follow a roll or a target. A number followed by other words is a count: "3 guards". */
const PAUSE = /^\s*($|[:,.;!?]|(to|for)\s)/i
/** The "rolls" and the "d20" of "wren rolls d20 17". */
const LEAD_IN = /^((rolls?|rolled|gets|got)( an?)?( |$))?(\d*d\d+[\s:=]+(?=\d))?/i
/** Filler before the number: the "with a" of "hits with a 17", and the "nat" of "nat 20". */
const BRINGS_IN =
  /(^|\s)((with|(and )?(rolls|rolled|rolling|gets|got)|on(?= an? )) )?(an? )?([Nn]at(ural)? |NAT )?$/
const IS_NEEDS = new RegExp(`^(${NEEDS})`, 'i')

const LINK = String.raw`(?:[-+*x×/]|and|or|then)`
/** A number among words is part of the description, unless one of these patterns matches it. */
const ENDS_LOOSE = new RegExp(String.raw`(\d\W*(\s${LINK})?|(^|\s)[-+*x×/])\s*$`, 'i')
const BEGINS_LOOSE = new RegExp(String.raw`^\W*(${LINK}\s*)?d?\d`, 'i')
const SIGNED = /(\+|\s-|\b(plus|minus|vs?\.?|[ad]c)\s)\s*\d/i
const ADVANTAGE = /\b(adv|dis|disadv|(dis)?advantage)\b/i

const NO_ROLL = refuse('no-faces', 'Now what it showed, as in “12 vs 15”.')
const UNPLACED = refuse(
  'ambiguous',
  'That has a number with no clear place. Give the one roll that counts, as in “8+4 vs 14”.',
)
const MODIFIER_UNCLEAR = refuse(
  'ambiguous',
  'That modifier could belong to the roll or to the target. Join it to one, as in “12+2 vs 15”.',
)

function normalize(line: string): string {
  return line
    .replace(/[０-９＋（）＝]/g, (each) => each.normalize('NFKC'))
    .replace(/[−–]/g, '-')
    .replace(/(?<=\snat)(?=\d)/gi, ' ')
    .replace(/(?<=\p{L}[:,])(?=\d)/gu, ' ')
    .trim()
}

function splitAround(text: string, match?: RegExpExecArray): [before: string, after: string] {
  return match
    ? [text.slice(0, match.index), text.slice(match.index + match[0].length)]
    : [text, '']
}

function endsInNumber(text: string): boolean {
  return /[\d)][\s,]*$/.test(text)
}

/**
 * Finds the target. One that is not next to the roll must not be a count, as in "under 3 boats".
 */
function targetIn(line: string): RegExpExecArray | undefined {
  const all = [...line.matchAll(TARGETS)].filter(
    (match) => !IS_NEEDS.test(match[1] ?? '') || PAUSE.test(splitAround(line, match)[1]),
  )
  return (
    all.find((match) => endsInNumber(splitAround(line, match)[0])) ??
    all.find((match) => /^[([]/.test(match[0]) || PAUSE.test(splitAround(line, match)[1]))
  )
}

/**
 * A line with a target cannot be a d8 roll. But in "wren ac 83", "ac" is short for an attribute.
 */
export function hasTarget(typed: string): boolean {
  const line = normalize(typed)
  const target = targetIn(line)
  if (!target) return false
  const [before] = splitAround(line, target)
  const [, how = ''] = target
  if (/^need/i.test(how)) return true
  return endsInNumber(before) || (/\d/.test(before) ? /^(v|[ad]c)/i : /^(vs|versus)/i).test(how)
}

function totalOf(sum: string): Result<number> {
  const signed = sum
    .replace(/plus/gi, '+')
    .replace(/minus/gi, '-')
    .replace(/[\s()]/g, '')
  const [terms = '', stated] = signed.split('=')
  // Percentile dice show 100 as 00.
  const valueOf = (term: string): number => (/^000?$/.test(term) ? 100 : Number(term))
  const total = (terms.match(/[-+]?\d+/g) ?? []).reduce((all, term) => all + valueOf(term), 0)
  if (stated === undefined || Number(stated) === total) return ok(total)
  return refuse('ambiguous', `${terms} is ${total}, not ${stated}.`)
}

/** Finds the roll: straight after the name, at the end, or just before the description. */
function rollIn(text: string): RegExpExecArray | undefined {
  return [...text.matchAll(SUMS)].find(
    (match) => match.index === 0 || PAUSE.test(splitAround(text, match)[1]),
  )
}

/** Whether the digits that are left over can only be part of the description. */
function areWords(before: string, between: string, after: string): boolean {
  const all = [before, between, after].join(' ')
  return (
    !ENDS_LOOSE.test(before) &&
    !BEGINS_LOOSE.test(before) &&
    !/\d/.test(between) &&
    !BEGINS_LOOSE.test(after) &&
    !SIGNED.test(` ${all}`) &&
    !(/\d/.test(all) && ADVANTAGE.test(all))
  )
}

/** `thrown` is the total of a reader's dice. The line then needs no roll, and "+4" adds to it. */
export function readOutsideLine(typed: string, cast: Cast, thrown?: number): Result<OutsideRoll> {
  const line = normalize(typed)
  const aim = targetIn(line)
  const [head, after] = splitAround(line, aim)
  const whose = rollerIn(cast, head)
  if (!whose.ok) return whose
  const { rest, isOpen, ...roller } = whose.value
  const body = rest
    .join(' ')
    .replace(LEAD_IN, '')
    .replace(/^(plus|\+) ?(?=\d)/i, '+')
    .replace(/^(minus|-) ?(?=\d)/i, '-')
  const roll = rollIn(body)
  if (!roll && thrown === undefined) {
    return /\d/.test(body.replace(/\b\d*d\d+([-+]\d+)?/gi, '')) ? UNPLACED : NO_ROLL
  }
  const [before, between] = splitAround(body, roll)
  const sum = roll?.[0] ?? ''
  const isFirst = roll?.index === 0
  const isModifier = thrown !== undefined && /^$|^[-+]/.test(sum)
  // Among other numbers, or in place of the dice, a roll must be unmistakable.
  const isClear =
    isModifier ||
    isFirst ||
    (thrown === undefined ? !/\d/.test(before) || (aim && !between) : parseInt(sum) === thrown)
  if (!isClear || !areWords(before, between, after)) return UNPLACED

  const [, how = '', needed = ''] = aim ?? []
  if (/^[^(=]*\d\s+([-+]|plus|minus)[^=]*$/i.test(needed)) return MODIFIER_UNCLEAR
  const value = totalOf(isModifier ? `${thrown}${sum}` : sum)
  const target = totalOf(needed)
  if (!value.ok) return value
  if (!target.ok) return target
  const purpose = roll ? before.replace(BRINGS_IN, '') : before
  if (isOpen && purpose.trim()) return NAME_UNCLEAR
  const text = [purpose, between, after].flatMap(wordsIn).join(' ')
  return ok({
    value: value.value,
    ...(aim && { target: target.value, under: /^[u<]/i.test(how) }),
    ...roller,
    ...(text && { text }),
  })
}
