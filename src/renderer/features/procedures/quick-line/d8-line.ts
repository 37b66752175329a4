/** Reads a whole roll from one line: `mike 83 p4`, `mike grace 8 3 past the guard`. */
import type { CommandOf } from '../../../../shared/commands'
import type { FaceLists } from '../../../../shared/dice'
import type { Size } from '../../../../shared/game'
import { ok, refuse, type Result } from '../../../../shared/result'
import type { ThrownDie } from '../../../../shared/dice/readers'
import { usableSetUps } from '../roll/usable-set-ups'
import { attributeOf, whoRolls } from './d8-roller'
import { opensWithFaces, splitFaces, wordsOf, type Ambiguity } from './faces'
import { endsName, stripPunctuation, type Cast } from './typed-names'

export interface QuickRoll {
  /** For a player or a page with no sheet yet: names are enough to start. */
  added: CommandOf<'addCharacter'> | null
  roll: CommandOf<'roll'>
  faces: CommandOf<'faces'> | null
  /** A loose throw does not match the roll, so the GM is to pick its dice. */
  picks: boolean
  /** What the GM might not expect of this reading. */
  remarks: string[]
}

/** Puts `start` in front of each of a refusal's readings, which cover only the end of the line. */
function prefixReadings(start: string[], refusal: Ambiguity): Ambiguity {
  const readings = refusal.readings?.map((each) => ({
    ...each,
    line: [...start, each.line].join(' '),
  }))
  return readings ? { ...refusal, readings } : refusal
}

function unclearName(label: string, rest: string[]): Ambiguity {
  const why = `It is not clear where that name ends. If you mean ${label}, put a colon before “${stripPunctuation(rest[0])}”.`
  const line = [`${label}:`, ...rest].join(' ')
  return { ...refuse('ambiguous', why), readings: [{ label, line }] }
}

function thrownFaces(dice: ThrownDie[]): FaceLists {
  const of = (pressure: boolean): (number | null)[] =>
    dice.filter(({ sides }) => (sides === 6) === pressure).map(({ face }) => face)
  return { d8: of(false), d6: of(true) }
}

/**
 * With `thrown`, the faces come from a loose throw, and the line only says whose it is. A secret
 * character's roll is always hidden.
 */
export function readQuickLine(
  line: string,
  cast: Cast,
  thrown?: ThrownDie[],
  asksHidden = false,
): Result<QuickRoll> | Ambiguity {
  // "mike:grace:83" has no spaces to part it.
  const spaced = line
    .trim()
    .replace(/^\S+(\s+\S+)?/u, (start) => start.replace(/(?<=\p{L}{2}[:,=])(?=\S)/gu, ' '))
  const words = wordsOf(spaced)
  const who = whoRolls(cast, words)
  if (!who.ok) return who
  const { character, page, label, isWhole, rest: afterName } = who.value
  // The "rolls" of "mike rolls 83" is no new attribute.
  const [verb = '', ...afterVerb] = afterName
  const isLeadIn = /^(rolls|rolled|gets|got)$/i.test(verb) && /^\d/.test(afterVerb[0] ?? '')
  const attribute = attributeOf(character, isLeadIn ? afterVerb : afterName)
  if (!attribute.ok) return prefixReadings([character.label], attribute)
  const { name, rating, untried, rest } = attribute.value
  // The "rat" of "drowned rat" may be somebody else's name, and no attribute of the Drowned Sexton's.
  const isClear = isWhole || rating !== undefined || endsName(words, afterName)
  if (!isClear && !opensWithFaces(afterName)) return unclearName(label, afterName)

  const isSecretRoller = Boolean(character.secret ?? page?.secret)
  const hidden = asksHidden || isSecretRoller
  const held = usableSetUps(cast.setUps, character.id, hidden)
  const total = (size: Size): number => held.reduce((sum, setUp) => sum + setUp[size], 0)
  const expected = rating === undefined ? [] : [rating, rating + total('d8')]
  const split = thrown
    ? ok({ faces: thrownFaces(thrown), text: rest.join(' ') })
    : splitFaces(rest, expected)
  if (!split.ok) return prefixReadings(name ? [character.label, name] : [character.label], split)
  const picks =
    thrown !== undefined && rating !== undefined && !expected.includes(split.value.faces.d8.length)
  const { faces, text } = picks ? { ...split.value, faces: { d8: [], d6: [] } } : split.value
  const d8 = faces.d8.length
  const d6 = faces.d6.length
  if (d8 === 0 && rating === undefined) {
    const why = thrown
      ? 'These are d6s, and a roll needs d8s. Name a known attribute, and they can be its Pressure.'
      : `Now the faces of ${character.label}’s d8s, as in “83 p4”.`
    return refuse('no-faces', why)
  }

  // Held dice count as thrown, unless there are too few faces for that. With no faces yet, a set-up
  // from an earlier scene stays held until the GM chooses to use it.
  const hold =
    d8 === 0
      ? held.some(({ since }) => since)
      : total('d8') > 0 && (d8 <= total('d8') || d8 === rating)
  const dice = d8 === 0 ? undefined : d8 - (hold ? 0 : total('d8'))
  const pressure = Math.max(0, d6 - (hold ? 0 : total('d6')))
  const isSecret = character.secret ?? (hidden && page !== undefined)
  const isRemembered = !hidden || isSecret
  const rerated = `${name} is ${rating}, and ${untried && isRemembered ? 'will be remembered as' : 'this rolls'} ${dice}.`
  const remarks = [
    isSecretRoller && `The table has not met ${label}, so this roll is hidden.`,
    !hidden && page?.shownAs && `The table sees “${page.shownAs}”.`,
    name &&
      rating === undefined &&
      (isRemembered
        ? `${name} is new, and will be remembered as ${dice}.`
        : `${name} is new, and stays off the sheet, which the table can read.`),
    rating && dice && dice !== rating && rerated,
    picks &&
      `${name} is ${rating}, which this throw does not match. Next, pick the dice that count.`,
    held.length > 0 && (hold ? 'The set-up dice stay held.' : 'The set-up dice are counted in.'),
    ...held.map(({ since, text }) => since && `One is from ${since}${text && `: “${text}”`}.`),
  ].filter((remark) => typeof remark === 'string')
  const anyFace = [...faces.d8, ...faces.d6].some((face) => face !== null)
  const { id, player } = character
  const added: CommandOf<'addCharacter'> = {
    type: 'addCharacter',
    id,
    name: character.name,
    player,
    element: page?.id,
    ...(isSecret && { secret: true }),
  }
  return ok({
    added: cast.characters.includes(character) ? null : added,
    roll: {
      type: 'roll',
      character: id,
      attribute: name,
      dice,
      pressure,
      hold,
      text,
      ...(hidden && { hidden }),
    },
    faces: anyFace ? { type: 'faces', character: id, ...faces } : null,
    picks,
    remarks,
  })
}
