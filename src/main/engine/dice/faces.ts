/** Entering the faces of dice, and correcting them. */
import type { CommandOf } from '../../../shared/commands'
import { SIDES, sizeOf, SIZES, type Size } from '../../../shared/game'
import { ok, refuse, type Result } from '../../../shared/result'
import { counted } from '../../../shared/text/words'
import { assistFor, findCurrent, isTool, playersOf } from '../lookup'
import { rulesOf } from '../procedures'
import { emit, impossible, inSession, type Commands, type Decision, type Effects } from '../rule'
import { updateState } from '../state'
import { withRoll } from '../teamwork/open-rolls'
import { shiftedRefusal } from '../teamwork/roll'
import type { Context, Face, FaceEvents, Roll, Slot, Slots, State, Whose } from '../types'
import { assisterDie, moveThrow } from './move-faces'
import {
  addEarlierFace,
  assistSize,
  EMPTY_SLOT,
  emptyIndexes,
  faceRefusal,
  lastThrow,
  missingDice,
  withSlot,
  withTypedFace,
} from './slots'

interface Dice {
  /** Null if the dice belong to a tool. */
  roll: Roll | null
  character: string | null
  slots: Slots
}

const ALL_IN = refuse('not-waiting', 'Every face is in. Accept the result, or correct a face.')

function findDice(state: State, character?: string): Result<Dice> {
  const found = findCurrent(state, character)
  if (!found.ok) return found
  const current = found.value
  if (!isTool(current))
    return ok({ roll: current, character: current.character, slots: current.slots })
  if (current.slots.d6.length === 0) return rulesOf(current).noDice
  return ok({ roll: null, character: null, slots: current.slots })
}

/** The indexes of the dice that the command's faces go to, in order. */
function indexesFor(slots: Slots, size: Size, { inPlace }: CommandOf<'faces'>): number[] {
  return inPlace ? slots[size].map((_, index) => index) : emptyIndexes(slots, size)
}

function faces(state: State, command: CommandOf<'faces'>, { seat }: Context): Decision {
  const dice = findDice(state, command.character)
  if (!dice.ok) return dice
  const { character, slots } = dice.value
  if (!missingDice(slots)) return ALL_IN
  const entered: [Size, number, number][] = []
  for (const size of SIZES) {
    const given = command[size] ?? []
    const places = indexesFor(slots, size, command)
    for (const [at, face] of given.entries()) {
      const index = places[at]
      if (index === undefined) {
        const have = counted(given.length, `${size} face`)
        return refuse('too-many-faces', `That is ${have}, and the roll waits for ${places.length}.`)
      }
      const existing = slots[size][index]?.now?.face
      if (face === null || face === existing) continue
      if (existing)
        return refuse('faces-in', `Somebody has already given that ${size} a ${existing}.`)
      const refusal = faceRefusal(size, face)
      if (refusal) return refusal
      entered.push([size, index, face])
    }
  }
  if (entered.length === 0) return refuse('no-faces', 'Give at least one face.')
  const { source = 'typed', from } = command
  if (from && from.length !== entered.length) {
    return refuse('bad-field', '“from” must name one die for each face.')
  }
  return emit({
    type: 'facesEntered',
    character,
    source,
    faces: entered,
    ...(from && { from }),
    ...(seat && { by: seat }),
  })
}

/** The app rolls the missing dice. For a seat, it rolls only that player's own. */
function rollForMe(state: State, command: CommandOf<'rollForMe'>, context: Context): Decision {
  const dice = findDice(state, command.character)
  if (!dice.ok) return dice
  const [d8, d6] = SIZES.map((size) =>
    emptyIndexes(dice.value.slots, size).map((index) =>
      context.seat && throwerOf(state, dice.value, size, index) !== context.seat
        ? null
        : context.rollDie(SIDES[size]),
    ),
  )
  const { character } = command
  return faces(state, { type: 'faces', character, d8, d6, source: 'app' }, context)
}

/** Replaces the slot of a die that already has a face. */
function replaceSlot(
  state: State,
  command: CommandOf<'correct' | 'clearFace'>,
  rewrite: (slot: Slot, now: Face, dice: Dice) => Result<Slot>,
): Decision {
  const dice = findDice(state, command.character)
  if (!dice.ok) return dice
  const { character, slots } = dice.value
  const size = sizeOf(command.sides)
  const slot = slots[size][command.index]
  if (!slot) return refuse('no-such-die', `This roll has no ${size} at index ${command.index}.`)
  if (!slot.now) return refuse('no-face-yet', `That ${size} has no face yet.`)
  const next = rewrite(slot, slot.now, dice.value)
  if (!next.ok) return next
  return emit({
    type: 'facesChanged',
    character,
    how: command.type === 'correct' ? 'corrected' : 'cleared',
    slots: withSlot(slots, size, command.index, next.value),
  })
}

function correct(state: State, command: CommandOf<'correct'>, { seat }: Context): Decision {
  const { face, sides } = command
  return replaceSlot(
    state,
    command,
    (slot) => faceRefusal(sizeOf(sides), face) ?? ok(withTypedFace(slot, face, seat)),
  )
}

function clearFace(state: State, command: CommandOf<'clearFace'>): Decision {
  return replaceSlot(state, command, (slot, now, { roll }) => {
    // A mistyped face is forgotten, but one that a reader reported is kept for the log. Its `from`
    // is dropped, so that the thrown die becomes loose again.
    const { face, source } = now
    const was = source === 'typed' ? slot.was : addEarlierFace(slot.was, { face, source })
    return (roll && shiftedRefusal(roll)) ?? ok({ ...EMPTY_SLOT, was })
  })
}

/** The player who throws this die. An assister throws their own, and the roller all the others. */
export function throwerOf(
  state: State,
  { roll, slots }: Omit<Dice, 'character'>,
  size: Size,
  index: number,
): string | undefined {
  if (!roll) return state.tool?.player
  const assist = assistFor(state, roll.character)
  const isAssisters = assist && assistSize(assist) === size && index === slots[size].length - 1
  return playersOf(state, [isAssisters ? assist.character : roll.character])[0]
}

function throwsAll(state: State, command: CommandOf<'faces'>, player: string): boolean {
  const dice = findDice(state, command.character)
  if (!dice.ok || (command.source ?? 'typed') !== 'typed' || command.from) return false
  const { slots } = dice.value
  return SIZES.every((size) => {
    const places = indexesFor(slots, size, command)
    return (command[size] ?? []).every((face, at) => {
      const index = places[at] ?? -1
      const isNews = face !== null && face !== slots[size][index]?.now?.face
      return !isNews || throwerOf(state, dice.value, size, index) === player
    })
  })
}

function mayAskApp(state: State, { character }: CommandOf<'rollForMe'>, player: string): boolean {
  const dice = findDice(state, character)
  if (!dice.ok || !state.rules.appDice) return false
  return SIZES.some((size) =>
    emptyIndexes(dice.value.slots, size).some(
      (index) => throwerOf(state, dice.value, size, index) === player,
    ),
  )
}

type OneDie = CommandOf<'correct' | 'clearFace'>

const oneDieRule = {
  relies: 'stage',
  overwrites(state: State, { character, sides, index }: OneDie): unknown {
    const dice = findDice(state, character)
    return dice.ok && dice.value.slots[sizeOf(sides)][index]?.now?.face
  },
  seat(state: State, { character, sides, index }: OneDie, player: string): boolean {
    const dice = findDice(state, character)
    // The app cannot misread its own die, so changing that would be rolling again.
    if (!dice.ok || dice.value.slots[sizeOf(sides)][index]?.now?.source === 'app') return false
    return throwerOf(state, dice.value, sizeOf(sides), index) === player
  },
} as const

export const faceCommands = {
  faces: { decide: inSession(faces), relies: 'stage', seat: throwsAll },
  rollForMe: { decide: inSession(rollForMe), relies: 'stage', seat: mayAskApp },
  correct: { decide: inSession(correct), ...oneDieRule },
  clearFace: { decide: inSession(clearFace), ...oneDieRule },
  assisterDie: { decide: inSession(assisterDie), relies: 'activity' },
  moveThrow: { decide: inSession(moveThrow), relies: 'history' },
} satisfies Commands

function withSlots(state: State, whose: Whose, change: (old: Slots) => Slots): State {
  if (whose !== null) return withRoll(state, whose, ({ slots }) => ({ slots: change(slots) }))
  const tool = state.tool ?? impossible('no tool is open')
  return updateState(state, { tool: { ...tool, slots: change(tool.slots) } })
}

/** Uses plain loops, because this is the commonest event when a long campaign is opened. */
function fillSlots(old: Slots, { source, faces, from, by }: FaceEvents['facesEntered']): Slots {
  const slots = { d8: old.d8.slice(), d6: old.d6.slice() }
  const number = lastThrow(old) + 1
  for (let at = 0; at < faces.length; at++) {
    const { 0: size, 1: index, 2: face } = faces[at] as [Size, number, number]
    const dice = size === 'd8' ? slots.d8 : slots.d6
    const { was } = dice[index] ?? impossible('that roll has no such die')
    if (face > (size === 'd8' ? 8 : 6)) impossible(`a ${size} has no ${face}`)
    const now: Face = { face, source }
    if (from?.[at] !== undefined) now.from = from[at]
    if (by !== undefined) now.by = by
    dice[index] = { now, was, throw: number }
  }
  return slots
}

export const faceEffects = {
  facesEntered: (state, event) => withSlots(state, event.character, (old) => fillSlots(old, event)),
  facesChanged: (state, { character, slots }) => withSlots(state, character, () => slots),
} satisfies Effects
