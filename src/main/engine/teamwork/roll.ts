/** Opening a d8 roll, and changing what it is made of. */
import type { CommandOf } from '../../../shared/commands'
import { SIZES, type DiceCount } from '../../../shared/game'
import { ok, refuse, type Refusal, type Result } from '../../../shared/result'
import { assistSize, countOf, EMPTY_SLOT, emptySlots, sumOfDice } from '../dice/slots'
import { hideOpenRollRefusal, IN_A_CHALLENGE } from '../hidden-rolls/hide'
import {
  anythingInTheWay,
  assistFor,
  characterName,
  findCharacter,
  findRoll,
  isSecret,
  joinedSetUps,
  plays,
  rollOf,
  sameName,
  toolInTheWay,
  unlessRetired,
} from '../lookup'
import { emit, impossible, inSession, type Commands, type Decision, type Effects } from '../rule'
import { updateState } from '../state'
import { sheetEdit } from '../table/sheets'
import type { Character, Context, GameEvent, Roll, RollTerms, Slots, State } from '../types'
import { challengeBonus, turnRefusal } from './challenge'
import { makeRoll, withoutRoll, withRoll, withRollHidden } from './open-rolls'
import { chosenSetUps, setUpRefusal } from './set-up'

/** Every die that the roll throws. */
function totalDice(state: State, terms: RollTerms): DiceCount {
  const assist = assistFor(state, terms.character)
  const { challenge } = state
  const dice = sumOfDice([
    terms.own,
    { d8: 0, d6: terms.presses.length },
    ...joinedSetUps(state, terms),
    ...(challenge?.leader === terms.character ? [challengeBonus(challenge)] : []),
  ])
  if (assist) dice[assistSize(assist)]++
  return dice
}

interface Rating {
  attribute: string | null
  d8: number
  /** The events that put a new or untried attribute on the sheet, with these dice as its rating. */
  remembered: GameEvent[]
}

export function ratingOf(character: Character, attribute?: string, dice?: number): Result<Rating> {
  const existing = character.attributes.find(({ name }) => attribute && sameName(name, attribute))
  const d8 = dice ?? existing?.rating
  if (d8 === undefined) {
    const cause = attribute
      ? `${character.name} has no rating in ${attribute}`
      : 'No attribute is named'
    return refuse('dice-unknown', `${cause}. Say how many dice to roll.`)
  }
  const name = existing?.name ?? attribute ?? null
  const stays = existing && (!existing.untried || existing.rating === d8)
  if (name === null || stays) return ok({ attribute: name, d8, remembered: [] })
  const rated = { name, rating: d8, untried: true } as const
  const attributes = existing
    ? character.attributes.map((each) => (each === existing ? rated : each))
    : [...character.attributes, rated]
  const edit = sheetEdit({ ...character, attributes })
  return edit.ok ? ok({ attribute: name, d8, remembered: edit.value }) : edit
}

function openRefusal(state: State, command: CommandOf<'roll' | 'setUp'>): Refusal | null {
  if (command.type === 'setUp') return anythingInTheWay(state) ?? setUpRefusal(state, command)
  const { challenge } = state
  return challenge ? turnRefusal(state, challenge, command.character) : anythingInTheWay(state)
}

function openRoll(state: State, command: CommandOf<'roll' | 'setUp'>, context: Context): Decision {
  const character = toolInTheWay(state) ?? unlessRetired(findCharacter(state, command.character))
  if (!character.ok) return character
  const { id } = character.value
  const { challenge } = state
  const refusal = openRefusal(state, command)
  if (refusal) return refusal
  const beneficiary = command.type === 'setUp' ? command.beneficiary : null
  const { hidden = isSecret(state, id) || isSecret(state, beneficiary) } = command
  if (hidden && challenge) return IN_A_CHALLENGE
  const kept = challenge?.kept?.character === id ? challenge.kept : null
  const asKept = kept && command.attribute === undefined && command.dice === undefined
  const rating = asKept
    ? ratingOf(character.value, kept.attribute ?? undefined, kept.own.d8)
    : ratingOf(character.value, command.attribute, command.dice)
  if (!rating.ok) return rating
  const setUps = chosenSetUps(state, id, { ...command, hidden })
  if (!setUps.ok) return setUps

  const terms: RollTerms = {
    character: id,
    attribute: rating.value.attribute,
    own: { d8: rating.value.d8, d6: command.pressure ?? kept?.own.d6 ?? 0 },
    setUps: setUps.value,
    presses: kept?.presses ?? [],
    beneficiary,
    text: command.text ?? '',
  }
  const opened = { id: context.newId(), terms, dice: totalDice(state, terms) }
  return emit(...rating.value.remembered, {
    type: 'rollOpened',
    ...opened,
    ...(hidden && { hidden }),
  })
}

export function shiftedRefusal(roll: Roll): Refusal | null {
  if (!roll.deus) return null
  return refuse('shifted', 'A Deus Ex Machina has shifted this roll. Undo that to change its dice.')
}

/** Fits the slots to new terms. No face is dropped, and the assister's die stays last. */
export function resizeSlots(state: State, roll: Roll, terms: RollTerms): Result<Slots> {
  const dice = totalDice(state, terms)
  const assist = assistFor(state, roll.character)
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
  return shiftedRefusal(roll) ?? ok(slots)
}

export function termsOf(roll: Roll): RollTerms {
  const { character, attribute, own, setUps, presses, beneficiary, text } = roll
  return { character, attribute, own, setUps, presses, beneficiary, text }
}

function changeRoll(state: State, command: CommandOf<'changeRoll'>): Decision {
  const found = findRoll(state, command.character)
  if (!found.ok) return found
  const roll = found.value
  const { hidden = roll.hidden ?? false } = command
  const character =
    (hidden ? hideOpenRollRefusal(state, roll) : null) ??
    shiftedRefusal(roll) ??
    findCharacter(state, roll.character)
  if (!character.ok) return character
  const dice = command.dice ?? (command.attribute ? undefined : roll.own.d8)
  const rating = ratingOf(character.value, command.attribute, dice)
  if (!rating.ok) return rating
  const keepsSetUps = command.hold === undefined && !command.setUps
  const request = keepsSetUps ? { setUps: roll.setUps } : command
  const setUps = chosenSetUps(state, roll.character, { ...request, hidden })
  if (!setUps.ok) return setUps

  const terms: RollTerms = {
    ...termsOf(roll),
    attribute: rating.value.attribute ?? roll.attribute,
    own: { d8: rating.value.d8, d6: command.pressure ?? roll.own.d6 },
    setUps: setUps.value,
  }
  const slots = resizeSlots(state, roll, terms)
  if (!slots.ok) return slots
  const changed: GameEvent[] = [
    ...rating.value.remembered,
    { type: 'rollChanged', terms, slots: slots.value },
  ]
  if (hidden === (roll.hidden ?? false)) return ok(changed)
  // The change is made while the roll is hidden, so that the table never sees it happen.
  const turned = { type: 'rollHidden', character: roll.character, hidden } as const
  return hidden ? emit(turned, ...changed) : emit(...changed, turned)
}

/** Resizes the open rolls after a correction has changed set-ups or contributions. */
export function resizeOpenRolls(state: State): Decision {
  const events: GameEvent[] = []
  for (const roll of state.rolls) {
    const setUps = roll.setUps.filter((id) => state.setUps.some((held) => held.id === id))
    const terms = { ...termsOf(roll), setUps }
    const has = countOf(roll.slots)
    const wants = totalDice(state, terms)
    if (has.d8 === wants.d8 && has.d6 === wants.d6) continue
    const slots = resizeSlots(state, roll, terms)
    if (!slots.ok) {
      const name = characterName(state, roll.character)
      const why = `That would change dice that ${name} has thrown. Accept or cancel that roll first.`
      return refuse(slots.code, why)
    }
    events.push({ type: 'rollChanged', terms, slots: slots.value })
  }
  return emit(...events)
}

export const rollCommands = {
  roll: {
    decide: inSession(openRoll),
    relies: 'action',
    seat: (state, { character, pressure }, player) =>
      state.challenge !== null && pressure === undefined && plays(state, player, character),
  },
  setUp: { decide: inSession(openRoll), relies: 'prompt' },
  changeRoll: { decide: inSession(changeRoll), relies: 'stage' },
} satisfies Commands

export const rollEffects = {
  rollOpened(state, { id, terms, dice, hidden }) {
    const { session, challenge, rolls } = state
    const taken = challenge ? rollOf(state, terms.character) : rolls[0]
    if (!session || taken) impossible('that roll cannot open now')
    const roll = makeRoll(terms, { id, slots: emptySlots(dice), deus: null, ruling: null })
    const opened = updateState(state, { rolls: [...rolls, roll] })
    if (hidden) return withRollHidden(opened, terms.character, hidden)
    if (challenge?.kept?.character !== terms.character) return opened
    return { ...opened, challenge: { ...challenge, kept: null } }
  },
  rollChanged: (state, { terms, slots }) =>
    withRoll(state, terms.character, () => ({ ...terms, slots })),
  rollCancelled: (state, { character }) => withoutRoll(state, character),
} satisfies Effects
