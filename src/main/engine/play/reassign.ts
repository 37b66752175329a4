/** `reassign`: gives a part, with its words and faces, to the person who should have had it. */
import type { CommandOf } from '../../../shared/commands'
import { ok, refuse, type Refusal, type Result } from '../../../shared/result'
import { hasBegun, sumOfDice } from '../dice/slots'
import { swapId } from '../immutable'
import {
  assistFor,
  characterName,
  findCharacter,
  joinedSetUps,
  playerName,
  rollOf,
  unlessRetired,
} from '../lookup'
import { findHolder } from '../narrative/pools'
import { rulesOf } from '../procedures'
import { emit, impossible, inSession, type Commands, type Decision, type Effects } from '../rule'
import { updateState } from '../state'
import { forgetNewSkill, withoutUntried } from '../table/sheets'
import { assisterRefusal, skillOf } from '../teamwork/assistance'
import { changeChallenge, hasContributed, outsiderRefusal } from '../teamwork/challenge'
import { withRoll } from '../teamwork/open-rolls'
import { ratingOf, resizeSlots, shiftedRefusal, termsOf } from '../teamwork/roll'
import { chosenSetUps } from '../teamwork/set-up'
import type {
  Assist,
  Challenge,
  Character,
  Context,
  GameEvent,
  LogIndex,
  Playing,
  Roll,
  RollTerms,
  Slots,
  State,
  Tool,
} from '../types'

type ReassignCommand = CommandOf<'reassign'>

function reassignTool(state: Playing, tool: Tool, { from, to }: ReassignCommand): Decision {
  const rules = rulesOf(tool)
  if (!rules.players(tool).includes(from)) {
    return refuse('not-applicable', `${playerName(state, from)} has no part in what is open.`)
  }
  const holder = findHolder(state, to)
  return holder.ok ? rules.reassign(state, tool, { from, to }) : holder
}

function ownRollRefusal({ name }: Character): Refusal {
  return refuse('own-roll', `${name} has a part in that roll already.`)
}

interface Handover {
  terms: RollTerms
  slots: Slots
  /** The events that put its attribute on the new roller's sheet. */
  remembered: GameEvent[]
}

/** Dice that have been thrown stay as they are. Otherwise the new roller uses their own rating. */
function handOver(state: State, roll: Roll, to: Character, setUps?: string[]): Result<Handover> {
  if (assistFor(state, roll.character)?.character === to.id) return ownRollRefusal(to)
  const isThrown = hasBegun(roll.slots)
  const held =
    shiftedRefusal(roll) ??
    chosenSetUps(state, to.id, { setUps: isThrown ? [] : setUps, hidden: roll.hidden })
  if (!held.ok) return held
  const attribute = roll.attribute ?? undefined
  const rated = ratingOf(to, attribute)
  const rating = rated.ok ? rated : ratingOf(to, attribute, roll.own.d8)
  if (!rating.ok) return rating
  const own = isThrown
    ? sumOfDice([roll.own, ...joinedSetUps(state, roll)])
    : { ...roll.own, d8: rating.value.d8 }
  const terms = { ...termsOf(roll), attribute: rating.value.attribute, own, setUps: held.value }
  const slots = resizeSlots(state, roll, terms)
  if (!slots.ok) return slots
  const beneficiary = roll.beneficiary === to.id ? roll.character : roll.beneficiary
  return ok({
    terms: { ...terms, character: to.id, beneficiary },
    slots: slots.value,
    remembered: rating.value.remembered,
  })
}

/** If the new roller also has a roll open, the two rolls are swapped. */
function reassignRoll(state: State, roll: Roll, to: Character, setUps?: string[]): Decision {
  const from = findCharacter(state, roll.character)
  if (!from.ok) return from
  const theirs = rollOf(state, to.id)
  const giver = withoutUntried(state, from.value, roll)
  const taker = theirs ? withoutUntried(state, to, theirs) : to
  const given = handOver(state, roll, taker, setUps)
  if (!given.ok) return given
  const { terms, slots, remembered } = given.value
  const events: GameEvent[] = [giver, taker]
    .filter((sheet) => !state.characters.includes(sheet))
    .map((character) => ({ type: 'characterEdited', character }))
  events.push(...remembered, { type: 'rollReassigned', from: giver.id, terms, slots })
  if (!theirs) return emit(...events)
  const back = handOver(state, theirs, giver)
  if (!back.ok) return back
  const { remembered: rememberedBack, ...changed } = back.value
  return emit(...events, ...rememberedBack, { type: 'rollChanged', ...changed })
}

/** Two members exchange rows. Anyone else takes the row's place in the Group Challenge. */
function reassignRow(
  state: State,
  open: Challenge,
  to: Character,
  request: ReassignCommand,
): Decision {
  const { from } = request
  const found = outsiderRefusal(state, open, from) ?? findCharacter(state, from)
  if (!found.ok) return found
  const done = [found.value, to].find(({ id }) => hasContributed(open, id))
  if (done) return refuse('contributed', `${done.name} has contributed.`)
  const mine = rollOf(state, from)
  const theirs = rollOf(state, to.id)
  const isNewcomer = outsiderRefusal(state, open, to.id) !== null
  const party = {
    leader: swapId(open.leader, from, to.id),
    members: open.members.map((id) => swapId(id, from, to.id)),
  }
  if (!mine && !theirs) {
    if (!isNewcomer && party.leader === open.leader) {
      return refuse('no-roll', `${found.value.name} has no roll open.`)
    }
    return changeChallenge(state, { type: 'changeChallenge', ...party })
  }

  const isAssisting = (character: string, target?: string): boolean =>
    state.assists.some(
      (each) => each.character === character && each.target === (target ?? each.target),
    )
  if (isAssisting(from, isNewcomer ? undefined : to.id) || isAssisting(to.id, from)) {
    return refuse(
      'member-bound',
      'That would change who assists whom. Withdraw the Assistance first.',
    )
  }
  const moved = mine
    ? reassignRoll(state, mine, to, request.setUps)
    : reassignRoll(state, theirs as Roll, found.value)
  if (!moved.ok || (!isNewcomer && party.leader === open.leader)) return moved
  // The leader's row stays the leader's row, whoever has it now.
  return emit({ type: 'challengeChanged', ...party, text: open.text }, ...moved.value)
}

function reassignAssist(
  state: State,
  assist: Assist,
  to: Character,
  request: ReassignCommand,
  log: LogIndex,
): Decision {
  if (assist.target === to.id) return ownRollRefusal(to)
  const marked = assisterRefusal(state, to.id) ?? skillOf(to, request.skill ?? assist.skill)
  if (!marked.ok) return marked
  const { skill, learned } = marked.value
  return emit(...forgetNewSkill(state, assist, log), ...learned, {
    type: 'assisterChanged',
    target: assist.target,
    character: to.id,
    skill,
  })
}

function reassign(state: Playing, command: ReassignCommand, { log }: Context): Decision {
  const { from, to, part, setUps } = command
  if (from === to) return refuse('no-change', 'Choose somebody else.')
  if (state.tool) return reassignTool(state, state.tool, command)
  const found = unlessRetired(findCharacter(state, to))
  if (!found.ok) return found
  const name = characterName(state, from)
  const assist = part !== 'roll' && state.assists.find(({ character }) => character === from)
  if (assist) return reassignAssist(state, assist, found.value, command, log)
  if (part === 'assist') return refuse('no-assist', `${name} is not assisting.`)
  if (state.challenge) return reassignRow(state, state.challenge, found.value, command)

  const [roll] = state.rolls
  if (!roll || (roll.character !== from && roll.beneficiary !== from)) {
    return refuse('no-roll', `${name} has no action roll, set-up or Assistance open.`)
  }
  if (roll.character === from) return reassignRoll(state, roll, found.value, setUps)
  if (roll.character !== to) {
    const terms = { ...termsOf(roll), beneficiary: to }
    return emit({ type: 'rollChanged', terms, slots: roll.slots })
  }
  const beneficiary = unlessRetired(findCharacter(state, from))
  return beneficiary.ok ? reassignRoll(state, roll, beneficiary.value, setUps) : beneficiary
}

export const reassignCommands = {
  reassign: { decide: inSession(reassign), relies: 'stage' },
} satisfies Commands

export const reassignEffects = {
  toolReassigned(state, event) {
    const tool = state.tool ?? impossible('no tool is open')
    return updateState(state, { tool: rulesOf(tool).applyReassignment(tool, event) })
  },
  rollReassigned(state, { from, terms, slots }) {
    const to = terms.character
    const theirs = rollOf(state, to)
    const { rolls } = withRoll(state, from, () => ({ ...terms, slots }))
    // Assistance moves with the roll, because its die is in that roll's slots.
    return updateState(state, {
      rolls: rolls.map((each) => (each === theirs ? { ...each, character: from } : each)),
      assists: state.assists.map((each) => ({ ...each, target: swapId(each.target, from, to) })),
    })
  },
  assisterChanged(state, { target, character, skill }) {
    if (!assistFor(state, target)) impossible('nobody is assisting')
    const assists = state.assists.map((each) =>
      each.target === target ? { ...each, character, skill } : each,
    )
    return updateState(state, { assists })
  },
} satisfies Effects
