/** Opening a d8 roll, and changing what it is made of. */
import type { CommandOf } from '../../shared/commands'
import { SIZES, type DiceCount, type Size } from '../../shared/game'
import { ok, refuse, type Refusal, type Result } from '../../shared/result'
import { challengeBonus, turnRefusal } from './challenge'
import type { GameEvent } from './events'
import {
  anythingInTheWay,
  assistFor,
  characterName,
  findCharacter,
  findRoll,
  emit,
  inPlay,
  sameName,
  toolInTheWay,
  type Decision,
} from './lookup'
import { sheetEdit } from './roster'
import { EMPTY_SLOT } from './slots'
import type { Assist, Character, Roll, RollTerms, Slots, State } from './state'

type Asked = Omit<CommandOf<'changeRoll'>, 'type' | 'character'>

export function assistSize(assist: Assist): Size {
  return assist.hinder ? 'd6' : 'd8'
}

/** Every die that the roll throws: its own, set-ups, contributions and Assistance. */
function totalDice(state: State, terms: RollTerms): DiceCount {
  const assist = assistFor(state, terms.character)
  const { challenge } = state
  const parts = [
    terms.own,
    ...state.setUps.filter(({ id }) => terms.setUps.includes(id)),
    ...(challenge?.leader === terms.character ? [challengeBonus(challenge)] : []),
  ]
  const total = (size: Size): number =>
    parts.reduce((sum, part) => sum + part[size], assist && assistSize(assist) === size ? 1 : 0)
  return { d8: total('d8'), d6: total('d6') }
}

function chosenSetUps(state: State, character: string, asked: Asked): Result<string[]> {
  if (asked.hold && asked.setUps) {
    return refuse('not-applicable', 'Give “hold” or “setUps”, not both.')
  }
  const held = state.setUps.filter((each) => each.beneficiary === character).map(({ id }) => id)
  const unknown = asked.setUps?.find((id) => !held.includes(id))
  if (unknown !== undefined) {
    const name = characterName(state, character)
    return refuse('unknown-set-up', `${name} holds no set-up with the id “${unknown}”.`)
  }
  return ok(asked.hold ? [] : held.filter((id) => asked.setUps?.includes(id) ?? true))
}

interface Rating {
  attribute: string | null
  d8: number
  /** An attribute that is new to the sheet is remembered, with these dice as its rating. */
  remembered: GameEvent[]
}

function ratingOf(character: Character, attribute?: string, dice?: number): Result<Rating> {
  const known = character.attributes.find(({ name }) => attribute && sameName(name, attribute))
  const d8 = dice ?? known?.rating
  if (d8 === undefined) {
    const cause = attribute
      ? `${character.name} has no rating in ${attribute}`
      : 'No attribute is named'
    return refuse('dice-unknown', `${cause}. Say how many dice to roll.`)
  }
  if (known || !attribute) return ok({ attribute: known?.name ?? null, d8, remembered: [] })
  const attributes = [...character.attributes, { name: attribute, rating: d8 }]
  const edit = sheetEdit({ ...character, attributes })
  return edit.ok ? ok({ attribute, d8, remembered: edit.value }) : edit
}

function beneficiaryRefusal(state: State, command: CommandOf<'setUp'>): Refusal | null {
  const found = inPlay(findCharacter(state, command.beneficiary))
  if (!found.ok) return found
  if (command.beneficiary !== command.character) return null
  return refuse('own-set-up', `${found.value.name} can only set up another character.`)
}

export function openRoll(state: State, command: CommandOf<'roll' | 'setUp'>): Decision {
  const character = toolInTheWay(state) ?? inPlay(findCharacter(state, command.character))
  if (!character.ok) return character
  const { id } = character.value
  const refusal =
    command.type === 'setUp'
      ? (anythingInTheWay(state) ?? beneficiaryRefusal(state, command))
      : state.challenge
        ? turnRefusal(state, state.challenge, id)
        : anythingInTheWay(state)
  if (refusal) return refusal
  const rating = ratingOf(character.value, command.attribute, command.dice)
  if (!rating.ok) return rating
  const setUps = chosenSetUps(state, id, command)
  if (!setUps.ok) return setUps

  const terms: RollTerms = {
    character: id,
    attribute: rating.value.attribute,
    own: { d8: rating.value.d8, d6: command.pressure ?? 0 },
    setUps: setUps.value,
    beneficiary: command.type === 'setUp' ? command.beneficiary : null,
    text: command.text ?? '',
  }
  const opened: GameEvent = { type: 'rollOpened', terms, dice: totalDice(state, terms) }
  return emit(...rating.value.remembered, opened)
}

/** Makes room for more or fewer dice. No face is dropped, and the assister's die stays last. */
function resized(roll: Roll, dice: DiceCount, assist: Assist | null): Result<Slots> {
  const slots = { ...roll.slots }
  for (const size of SIZES) {
    const own = [...roll.slots[size]]
    const assisters = assist && assistSize(assist) === size ? own.splice(-1) : []
    const wanted = dice[size] - assisters.length
    while (own.length < wanted) own.push(EMPTY_SLOT)
    while (own.length > wanted) {
      const spare = own.findLastIndex((slot) => !slot.now)
      if (spare < 0) return refuse('faces-in', `That ${size} has a face already. Clear it first.`)
      own.splice(spare, 1)
    }
    slots[size] = [...own, ...assisters]
  }
  return ok(slots)
}

export function shiftedAlready(roll: Roll): Refusal | null {
  if (!roll.deus) return null
  return refuse('shifted', 'A Deus Ex Machina has shifted this roll. Undo that to change its dice.')
}

export function changeRoll(state: State, command: CommandOf<'changeRoll'>): Decision {
  const found = findRoll(state, command.character)
  if (!found.ok) return found
  const roll = found.value
  const character = shiftedAlready(roll) ?? findCharacter(state, roll.character)
  if (!character.ok) return character
  const dice = command.dice ?? (command.attribute ? undefined : roll.own.d8)
  const rating = ratingOf(character.value, command.attribute, dice)
  if (!rating.ok) return rating
  const keepsSetUps = command.hold === undefined && !command.setUps
  const setUps = keepsSetUps ? ok(roll.setUps) : chosenSetUps(state, roll.character, command)
  if (!setUps.ok) return setUps

  const terms: RollTerms = {
    character: roll.character,
    attribute: rating.value.attribute ?? roll.attribute,
    own: { d8: rating.value.d8, d6: command.pressure ?? roll.own.d6 },
    setUps: setUps.value,
    beneficiary: roll.beneficiary,
    text: roll.text,
  }
  const slots = resized(roll, totalDice(state, terms), assistFor(state, roll.character))
  if (!slots.ok) return slots
  return emit(...rating.value.remembered, { type: 'rollChanged', terms, slots: slots.value })
}
