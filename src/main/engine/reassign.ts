/** `reassign`: the wrong person was picked. Their part goes to another, words and faces included. */
import type { CommandOf } from '../../shared/commands'
import { refuse } from '../../shared/result'
import { assistFor, characterName, findCharacter, inPlay, playerName } from './lookup'
import { findHolder } from './pools'
import { rulesOf } from './procedures'
import { assisterRefusal, skillOf } from './procedures/assistance'
import { withRoll } from './procedures/open-rolls'
import { ratingOf, resized, shiftedAlready, termsOf } from './procedures/roll'
import { chosenSetUps } from './procedures/set-up'
import {
  emit,
  impossible,
  inSession,
  type CommandTable,
  type Decision,
  type EffectTable,
} from './rule'
import { hasBegun } from './slots'
import { replacing } from './state'
import type { Assist, Character, Playing, ReassignEvents, Roll, State, Tool } from './types'

type Asked = CommandOf<'reassign'>

function reassignTool(state: Playing, tool: Tool, { from, to }: Asked): Decision {
  const rules = rulesOf(tool)
  if (!rules.players(tool).includes(from)) {
    return refuse('not-applicable', `${playerName(state, from)} has no part in what is open.`)
  }
  const holder = findHolder(state, to)
  return holder.ok ? rules.reassign(state, tool, { from, to }) : holder
}

/** Dice that are down stay as they are. Until then, the new roller brings their own. */
function reassignRoll(state: State, roll: Roll, to: Character, { setUps }: Asked): Decision {
  const isThrown = hasBegun(roll.slots)
  const held = chosenSetUps(state, to.id, { setUps: isThrown ? [] : setUps })
  if (!held.ok) return held
  const attribute = roll.attribute ?? undefined
  const rated = ratingOf(to, attribute)
  const rating = rated.ok ? rated : ratingOf(to, attribute, roll.own.d8)
  if (!rating.ok) return rating
  const joined = state.setUps.filter(({ id }) => roll.setUps.includes(id))
  const own = isThrown
    ? joined.reduce((sum, { d8, d6 }) => ({ d8: sum.d8 + d8, d6: sum.d6 + d6 }), roll.own)
    : { ...roll.own, d8: rating.value.d8 }
  const terms = { ...termsOf(roll), attribute: rating.value.attribute, own, setUps: held.value }
  const slots = resized(state, roll, terms)
  if (!slots.ok) return slots
  return emit(...rating.value.remembered, {
    type: 'rollReassigned',
    from: roll.character,
    terms: { ...terms, character: to.id },
    slots: slots.value,
  })
}

function reassignAssist(state: State, assist: Assist, to: Character, asked: Asked): Decision {
  const marked = assisterRefusal(state, to.id) ?? skillOf(to, asked.skill ?? assist.skill)
  if (!marked.ok) return marked
  const { skill, learned } = marked.value
  return emit(...learned, {
    type: 'assisterChanged',
    target: assist.target,
    character: to.id,
    skill,
  })
}

function reassign(state: Playing, command: Asked): Decision {
  const { from, to } = command
  if (from === to) return refuse('no-change', 'Choose somebody else.')
  if (state.tool) return reassignTool(state, state.tool, command)
  const found = inPlay(findCharacter(state, to))
  if (!found.ok) return found
  const taken = refuse('own-roll', `${found.value.name} has a part in that roll already.`)
  const assist = state.assists.find(({ character }) => character === from)
  if (assist)
    return assist.target === to ? taken : reassignAssist(state, assist, found.value, command)

  const roll = state.challenge ? undefined : state.rolls[0]
  if (!roll || (roll.character !== from && roll.beneficiary !== from)) {
    const name = characterName(state, from)
    return refuse('no-roll', `${name} has no action roll, set-up or Assistance open.`)
  }
  if (roll.character === to || roll.beneficiary === to) return taken
  if (roll.beneficiary === from) {
    const terms = { ...termsOf(roll), beneficiary: to }
    return emit({ type: 'rollChanged', terms, slots: roll.slots })
  }
  if (assistFor(state, from)?.character === to) return taken
  return shiftedAlready(roll) ?? reassignRoll(state, roll, found.value, command)
}

export const reassignCommands: CommandTable<'reassign'> = {
  reassign: { decide: inSession(reassign), relies: 'stage' },
}

function withAssist(state: State, target: string, change: Partial<Assist>): State {
  const assists = state.assists.map((each) =>
    each.target === target ? { ...each, ...change } : each,
  )
  return replacing(state, { assists })
}

export const reassignEffects: EffectTable<keyof ReassignEvents> = {
  toolReassigned(state, event) {
    const tool = state.tool ?? impossible('no tool is open')
    return replacing(state, { tool: rulesOf(tool).reassigned(tool, event) })
  },
  rollReassigned: (state, { from, terms, slots }) =>
    withRoll(withAssist(state, from, { target: terms.character }), from, () => ({
      ...terms,
      slots,
    })),
  assisterChanged(state, { target, character, skill }) {
    if (!assistFor(state, target)) impossible('nobody is assisting')
    return withAssist(state, target, { character, skill })
  },
}
