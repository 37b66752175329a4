/** Log entries for d8 rolls: actions and set-ups, and the parts that a Group Challenge reuses. */
import type { ShownDie } from '../../../shared/dice'
import {
  CHANCE_LOST,
  OUTCOME_NAMES,
  PRESSURE_RULE_TEXTS,
  type Consequence,
} from '../../../shared/game'
import type { EntryText, Passage } from '../../../shared/log'
import { counted, listOf, rollDice } from '../../../shared/text/words'
import { currentText } from '../../engine/past-entries'
import { rollsIn } from '../../engine/corrections/accepted'
import { characterName, playerName } from '../../engine/lookup'
import { countBought } from '../../engine/teamwork/pressure'
import { countOf, facesIn } from '../../engine/dice/slots'
import type {
  AcceptedRoll,
  AssistEvents,
  EventOf,
  PressureEvents,
  Roll,
  RollEvents,
  SetUp,
  SetUpEvents,
  VerdictEvents,
} from '../../engine/types'
import { describeChanges, describeSettlement } from '../entries/changes'
import {
  closing,
  mainText,
  sideText,
  type EntryContent,
  type EntryContext,
  type StepNames,
} from '../entries/context'
import { shownDice, describeCorrections } from '../entries/dice'
import { excerpt, sentence } from '../../../shared/text/prose'

/** "Odo’s set-up (“Oil the hinges”)", using the current text of the set-up's entry. */
export function setUpName({ at, log }: Pick<EntryContext, 'at' | 'log'>, setUp: SetUp): string {
  const made = log.entry(setUp.id)
  const purpose = excerpt(made ? currentText(made, 'text', setUp.text) : setUp.text)
  return `${characterName(at, setUp.character)}’s set-up${purpose && ` (“${purpose}”)`}`
}

function describeAssist({ at }: EntryContext, { assist, outcome }: AcceptedRoll): string[] {
  if (!assist) return []
  const does = `${assist.hinder ? 'hinders' : 'helps'} with ${assist.skill}`
  const shares =
    outcome === 'critical' || outcome === 'clean' ? '' : ', and shares the consequences'
  const result = `${characterName(at, assist.character)} ${does}${shares}.`
  return assist.late ? [result, 'That came late, with faces already in (house rule).'] : [result]
}

function describePresses({ presses }: Roll): string[] {
  if (presses.length === 0) return []
  const tokens = countBought(presses)
  const price = tokens > 0 ? `, for ${counted(tokens, 'Tension Token')}` : ''
  return [`The GM adds ${rollDice({ d8: 0, d6: presses.length })}${price}.`]
}

function describePressure({ pressure }: AcceptedRoll, dice: ShownDie[]): string[] {
  const struck = dice
    .filter((die) => die.struck)
    .map(({ face }) => `${face === 8 ? 'an' : 'a'} ${face}`)
  if (struck.length > 0) return [`Pressure removes ${listOf(struck)} (house rule).`]
  // These two rules leave no trace on the dice, so the reader needs reminding of them.
  const unseen = (pressure === 'step' || pressure === 'manual') && dice.some((die) => die.pressure)
  return unseen ? [`House rule: ${PRESSURE_RULE_TEXTS[pressure]}.`] : []
}

const CONSEQUENCE_PHRASES: Record<Consequence, string> = {
  none: 'no consequence',
  tension: 'Tension as its consequence',
  pressure: 'Pressure as its consequence',
}

/**
 * Describes how the roll differed when it was first accepted. A corrected face has its own
 * sentence.
 */
function describeAmendments({ at }: EntryContext, accepted: AcceptedRoll): string[] {
  const { corrected, outcome, consequence, roll } = accepted
  if (!corrected) return []
  const { was, byHand, reasons, changes } = corrected
  if (!byHand) {
    return was.outcome === outcome
      ? []
      : [`It was first accepted as ${OUTCOME_NAMES[was.outcome]}.`]
  }
  const then = countOf(was.slots)
  const now = countOf(roll.slots)
  const faces = [...facesIn(was.slots.d8), ...facesIn(was.slots.d6)].join(', ')
  const differences = [
    (then.d8 !== now.d8 || then.d6 !== now.d6) && `it had ${rollDice(then)} (${faces})`,
    was.outcome !== outcome && `it was ${OUTCOME_NAMES[was.outcome]}`,
    was.outcome === outcome &&
      was.consequence !== consequence &&
      `it had ${CONSEQUENCE_PHRASES[was.consequence ?? 'none']}`,
  ].filter((each) => each !== false)
  return [
    `Put right afterwards${differences.length > 0 ? `: ${listOf(differences)}` : ''}.`,
    ...reasons.map((reason) => sentence(reason.trim())),
    ...describeSettlement(at, changes),
  ]
}

export function describeDice(
  context: EntryContext,
  accepted: AcceptedRoll,
): Omit<Passage, 'headline' | 'texts'> {
  const { at } = context
  const { roll, assist, reading, outcome, changes } = accepted
  const dice = shownDice(at, roll.slots, accepted)
  const details = [
    ...changes.flatMap((change) =>
      change.kind === 'setUpGone'
        ? [`${setUpName(context, change.setUp)} adds ${rollDice(change.setUp)}.`]
        : [],
    ),
    ...describeAssist(context, accepted),
    ...describePresses(roll),
    ...describeCorrections(dice),
    ...describePressure(accepted, dice),
  ]
  if (roll.deus) {
    const { player, shift } = roll.deus
    const push = shift < 0 ? `subtracts ${-shift}` : `adds ${shift}`
    details.push(`${playerName(at, player)}’s Deus Ex Machina ${push}, making it ${reading.value}.`)
  }
  if (outcome !== reading.outcome) {
    details.push(`The GM overrules the dice, which read ${OUTCOME_NAMES[reading.outcome]}.`)
  }
  details.push(...describeAmendments(context, accepted))
  const help = assist && {
    label: `${characterName(at, assist.character)} ${assist.hinder ? 'hinders' : 'helps'}`,
    skill: assist.skill,
  }
  const by = characterName(at, roll.character)
  const deus = roll.deus?.entry ?? null
  const beneficiary = roll.beneficiary ? characterName(at, roll.beneficiary) : undefined
  return {
    dice,
    outcome,
    details,
    changes: describeChanges(at, changes),
    roll: { by, help, deus, beneficiary, lost: isLost(accepted) },
  }
}

/** In a Group Challenge, `suffix` keeps one character's fields apart from another's. */
export function sideTexts(context: EntryContext, accepted: AcceptedRoll, suffix = ''): EntryText[] {
  const { assist, roll } = accepted
  const reasons = roll.presses.map(({ text }, at) =>
    sideText(context, `pressure${at + 1}${suffix}`, 'Under Pressure', text),
  )
  if (!assist) return reasons
  const label = `How ${characterName(context.at, assist.character)} ${assist.hinder ? 'hinders' : 'helps'}`
  return [...reasons, sideText(context, `assist${suffix}`, label, assist.text)]
}

export function narration(context: EntryContext, accepted: AcceptedRoll, suffix = ''): EntryText[] {
  const result = sideText(context, `narration${suffix}`, 'What happens', accepted.narration)
  const bonus = sideText(context, `bonus${suffix}`, 'The Critical’s bonus')
  return (accepted.outcome === 'critical' || bonus.text ? [result, bonus] : [result]).map(closing)
}

export function rollHeadline({ at }: EntryContext, { character, attribute }: Roll): string {
  return `${characterName(at, character)} rolls${attribute ? ` ${attribute}` : ''}`
}

function isLost({ roll, outcome }: AcceptedRoll): boolean {
  return roll.beneficiary !== null && outcome === 'disastrous'
}

export function describeRoll(context: EntryContext): EntryContent {
  const [accepted] = rollsIn(context.record) as [AcceptedRoll]
  const { roll } = accepted
  const result = describeDice(context, accepted)
  if (isLost(accepted)) result.details.push(CHANCE_LOST)
  const aim = roll.beneficiary ? ` to set up ${characterName(context.at, roll.beneficiary)}` : ''
  return {
    headline: rollHeadline(context, roll) + aim,
    texts: [
      mainText(context, 'What for', roll.text),
      ...sideTexts(context, accepted),
      ...narration(context, accepted),
    ],
    ...result,
  }
}

export function describeDiscard(
  context: EntryContext,
  event: EventOf<'setUpDiscarded'>,
): EntryContent {
  const details = event.changes
    .filter((change) => change.kind === 'setUpGone')
    .map(({ setUp }) => {
      const name = characterName(context.at, setUp.beneficiary)
      return `${name} no longer holds ${rollDice(setUp)} from ${setUpName(context, setUp)}.`
    })
  return { headline: 'A set-up goes unused', texts: [mainText(context, 'Note')], details }
}

type Events = RollEvents & PressureEvents & VerdictEvents & AssistEvents & SetUpEvents

export const rollSteps: StepNames<keyof Events> = {
  rollOpened: ({ terms }, { character }) =>
    `opening ${character(terms.character)}’s ${terms.beneficiary ? 'set-up' : 'roll'}`,
  rollChanged: ({ terms }, { character }) => `a change to ${character(terms.character)}’s roll`,
  pressureSet: (event, { character }) => `the Pressure on ${character(event.character)}`,
  rollRuled: (event, { character }) => `a ruling on ${character(event.character)}’s roll`,
  rollSettled: (event, { character }) =>
    `${character(event.character)}’s ${event.consequence ? 'set-up' : 'roll'}`,
  rollCancelled: (event, { character }) => `cancelling ${character(event.character)}’s roll`,
  assistPromised: ({ assist }, { character }) =>
    `${character(assist.character)} ${assist.hinder ? 'hindering' : 'helping'}`,
  assistWithdrawn: () => 'withdrawing Assistance',
  setUpDiscarded: () => 'discarding a set-up',
}
