/** A character's attributes and skills. Rolls and Assistance add new ones to the sheet. */
import { LIMITS } from '../../../shared/game'
import { refuse, type Refusal } from '../../../shared/result'
import { allOpen, sameName, sheetOf } from '../lookup'
import { emit, type Decision } from '../rule'
import type { Assist, Character, GameEvent, LogIndex, Roll, State } from '../types'

export function sheetRefusal({ name, attributes, skills }: Character): Refusal | null {
  for (const names of [attributes.map((attribute) => attribute.name), skills]) {
    if (names.length > LIMITS.traits) {
      return refuse(
        'too-many',
        `A sheet has ${LIMITS.traits} attributes and as many skills at most.`,
      )
    }
    const twice = names.find((each, at) => names.findIndex((other) => sameName(each, other)) < at)
    if (twice) return refuse('listed-twice', `“${twice}” is on ${name}’s sheet twice.`)
  }
  return null
}

/** The event that writes a changed sheet. */
export function sheetEdit(character: Character): Decision {
  return sheetRefusal(character) ?? emit({ type: 'characterEdited', character })
}

/** Accepting a roll confirms the rating of an attribute that was new with it. */
export function confirmRating(state: State, roll: Roll): GameEvent[] {
  const sheet = sheetOf(state, roll.character)
  const tried = sheet?.attributes.find(({ name, untried }) => untried && name === roll.attribute)
  if (!sheet || !tried) return []
  const { name, rating } = tried
  const attributes = sheet.attributes.map((each) => (each === tried ? { name, rating } : each))
  return [{ type: 'characterEdited', character: { ...sheet, attributes } }]
}

/** Removes the attribute that was first typed for this roll, unless another roll uses it. */
export function withoutUntried(state: State, sheet: Character, roll: Roll): Character {
  const rolls = allOpen(state).flatMap((open) => open.rolls)
  const isUsed = rolls.some(
    (each) => each !== roll && each.character === sheet.id && each.attribute === roll.attribute,
  )
  const attributes = sheet.attributes.filter(
    ({ name, untried }) => isUsed || !untried || name !== roll.attribute,
  )
  return attributes.length < sheet.attributes.length ? { ...sheet, attributes } : sheet
}

/** The event that removes a skill again, if the sheet gained it with this Assistance. */
export function forgetNewSkill(
  state: State,
  { character, skill }: Assist,
  log: LogIndex,
): GameEvent[] {
  const sheet = sheetOf(state, character)
  const [latest] = log.lastPlayed(1)
  const earlier = latest && sheetOf(latest.before, character)
  if (!sheet || !earlier || sheet.skills.at(-1) !== skill || earlier.skills.includes(skill))
    return []
  return [{ type: 'characterEdited', character: { ...sheet, skills: sheet.skills.slice(0, -1) } }]
}
