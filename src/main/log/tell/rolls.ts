/** d8 rolls: actions, set-ups and Group Challenges. */
import type { ShownDie } from '../../../shared/dice'
import { OUTCOME_NAMES, PRESSURE_RULE_TEXTS } from '../../../shared/game'
import type { EntryText, Passage } from '../../../shared/log'
import { listOf, rollDice } from '../../../shared/words'
import { challengeBonus } from '../../engine/challenge'
import type { EventOf } from '../../engine/events'
import { assistFor, characterName, playerName, rollOf } from '../../engine/lookup'
import type { Assist, Challenge, Roll, SetUp, Verdict } from '../../engine/state'
import { tellChanges } from '../changes'
import { shownDice, tellCorrections } from '../dice'
import { written } from '../record'
import { excerpt } from '../prose'
import { closing, mainText, sideText, type EntryContext, type EntryContent } from './context'

type Settled = Verdict & { roll: Roll; assist: Assist | null }

/** "Odo’s set-up (“Oil the hinges”)", in the words that its entry has today. */
export function setUpName({ at, find }: Pick<EntryContext, 'at' | 'find'>, setUp: SetUp): string {
  const made = find(setUp.id)
  const purpose = excerpt(made ? written(made, 'text', setUp.text) : setUp.text)
  return `${characterName(at, setUp.character)}’s set-up${purpose && ` (“${purpose}”)`}`
}

function tellAssist({ at }: EntryContext, { assist, outcome }: Settled): string[] {
  if (!assist) return []
  const does = `${assist.hinder ? 'hinders' : 'helps'} with ${assist.skill}`
  const shares =
    outcome === 'critical' || outcome === 'clean' ? '' : ', and shares the consequences'
  return [`${characterName(at, assist.character)} ${does}${shares}.`]
}

function tellPressure({ at }: EntryContext, dice: ShownDie[]): string[] {
  const struck = dice
    .filter((die) => die.struck)
    .map(({ face }) => `${face === 8 ? 'an' : 'a'} ${face}`)
  if (struck.length > 0) return [`Pressure removes ${listOf(struck)} (house rule).`]
  // These two rules leave no trace on the dice, so the reader needs reminding of them.
  const { pressure } = at.rules
  const unseen = (pressure === 'step' || pressure === 'manual') && dice.some((die) => die.pressure)
  return unseen ? [`House rule: ${PRESSURE_RULE_TEXTS[pressure]}.`] : []
}

function tellDice(context: EntryContext, settled: Settled): Omit<Passage, 'headline' | 'texts'> {
  const { at } = context
  const { roll, reading, outcome, changes } = settled
  const dice = shownDice(at, roll.slots, settled)
  const details = [
    ...changes.flatMap((change) =>
      change.kind === 'setUpGone'
        ? [`${setUpName(context, change.setUp)} adds ${rollDice(change.setUp)}.`]
        : [],
    ),
    ...tellAssist(context, settled),
    ...tellCorrections(dice),
    ...tellPressure(context, dice),
  ]
  if (roll.deus) {
    const { player, shift } = roll.deus
    const push = shift < 0 ? `subtracts ${-shift}` : `adds ${shift}`
    details.push(`${playerName(at, player)}’s Deus Ex Machina ${push}, making it ${reading.value}.`)
  }
  if (outcome !== reading.outcome) {
    details.push(`The GM overrules the dice, which read ${OUTCOME_NAMES[reading.outcome]}.`)
  }
  return { dice, outcome, details, changes: tellChanges(at, changes) }
}

/** In a Group Challenge, `suffix` tells one character's fields from another's. */
function assistText(context: EntryContext, { assist }: Settled, suffix = ''): EntryText[] {
  if (!assist) return []
  const label = `How ${characterName(context.at, assist.character)} ${assist.hinder ? 'hinders' : 'helps'}`
  return [sideText(context, `assist${suffix}`, label, assist.text)]
}

function narration(context: EntryContext, settled: Settled, suffix = ''): EntryText {
  return closing(sideText(context, `narration${suffix}`, 'What happens', settled.narration))
}

function rolls({ at }: EntryContext, { character, attribute }: Roll): string {
  return `${characterName(at, character)} rolls${attribute ? ` ${attribute}` : ''}`
}

function tellContributions(context: EntryContext, { leader, contributions }: Challenge): Passage[] {
  return contributions.map((contribution) => {
    const { roll, bonus } = contribution
    const suffix = `:${roll.character}`
    const label = `${characterName(context.at, roll.character)}’s part`
    const told = tellDice(context, contribution)
    const gives = `${characterName(context.at, leader)} +${rollDice(bonus)}`
    return {
      headline: rolls(context, roll),
      texts: [
        { ...sideText(context, `text${suffix}`, label, roll.text), main: true },
        ...assistText(context, contribution, suffix),
        narration(context, contribution, suffix),
      ],
      ...told,
      changes: bonus.d8 + bonus.d6 > 0 ? [gives, ...told.changes] : told.changes,
    }
  })
}

function tellChallenge(context: EntryContext, challenge: Challenge, lead: Settled): EntryContent {
  const { at } = context
  const leader = characterName(at, challenge.leader)
  const members = listOf(challenge.members.map((member) => characterName(at, member)))
  const suffix = `:${challenge.leader}`
  const bonus = challengeBonus(challenge)
  const aided = bonus.d8 + bonus.d6 > 0 ? `, with ${rollDice(bonus)} from the others` : ''
  const told = tellDice(context, lead)
  return {
    headline: `${leader} leads ${members} in a Group Challenge`,
    texts: [
      mainText(context, 'What for', challenge.text),
      sideText(context, `text${suffix}`, `${leader}’s part`, lead.roll.text),
      ...assistText(context, lead, suffix),
      narration(context, lead),
    ],
    parts: tellContributions(context, challenge),
    ...told,
    details: [`${rolls(context, lead.roll)} for the group${aided}.`, ...told.details],
  }
}

export function tellRoll(context: EntryContext, event: EventOf<'rollSettled'>): EntryContent {
  const { at } = context
  const roll = rollOf(at, event.character)
  if (!roll) throw new Error('A roll is settled that was never opened.')
  const settled = { ...event, roll, assist: assistFor(at, event.character) }
  if (at.challenge) return tellChallenge(context, at.challenge, settled)

  const told = tellDice(context, settled)
  if (roll.beneficiary && event.outcome === 'disastrous') told.details.push('The chance is lost.')
  const aim = roll.beneficiary ? ` to set up ${characterName(at, roll.beneficiary)}` : ''
  return {
    headline: rolls(context, roll) + aim,
    texts: [
      mainText(context, 'What for', roll.text),
      ...assistText(context, settled),
      narration(context, settled),
    ],
    ...told,
  }
}

export function tellCalledOff(context: EntryContext): EntryContent {
  const { challenge } = context.at
  if (!challenge) throw new Error('A Group Challenge is cancelled that was never opened.')
  return {
    headline: `${characterName(context.at, challenge.leader)}’s Group Challenge is called off`,
    texts: [mainText(context, 'What for', challenge.text)],
    parts: tellContributions(context, challenge),
    details: ['What the contributions cost stays paid.'],
  }
}
