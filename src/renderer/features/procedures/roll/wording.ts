import {
  CHANCE_LOST,
  OUTCOME_MEANINGS,
  OUTCOME_NAMES,
  PRESSURE_RULE_TEXTS,
  type Consequence,
  type DiceCount,
  type Rules,
} from '../../../../shared/game'
import type { AssistView, RollView, SetUpView } from '../../../../shared/procedures/roll'
import { rollDice, signed } from '../../../../shared/text/words'
import { useTable } from '../../../client/stores/table'
import type { Heading, Reminder } from '../../../ui/fields/choice'

export const SETTING_UP_REMINDER: Reminder = {
  rule: 'Mixed or better gives the other character a d8. Mixed and Grim bring a consequence of the GM’s choosing.',
  house: 'Held dice last until they are used.',
}

export const CONSEQUENCE_NAMES: Record<Consequence, string> = {
  none: 'None',
  tension: 'Tension for the GM',
  pressure: 'A Pressure die',
}

export function diceCount({ dice }: RollView): DiceCount {
  const d8 = dice.filter(({ sides }) => sides === 8).length
  return { d8, d6: dice.length - d8 }
}

export function rollTitle(roll: RollView, name?: string): string {
  const { characterName } = useTable()
  const roller = name ?? characterName(roll.character)
  const count = rollDice(diceCount(roll))
  const dice = roll.attribute ? `${roll.attribute}: ${count}` : count
  if (roll.beneficiary) return `${roller} sets up ${characterName(roll.beneficiary)} with ${dice}`
  return roll.purpose === 'lead' ? `${roller} leads with ${dice}` : `${roller} rolls ${dice}`
}

/** Where the number of d8s comes from. Help and set-ups have their own lines. */
export function diceSource({ character, attribute, own }: RollView): string {
  const { label = '', attributes = [] } = useTable().character(character) ?? {}
  const rating = attributes.find(({ name }) => name === attribute)?.rating
  if (rating === undefined) return `You gave ${label} ${own.d8} d8 for this roll.`
  return rating === own.d8
    ? `${label} has ${attribute} ${rating}, and throws a d8 for each point.`
    : `${label} has ${attribute} ${rating}, and you made it ${own.d8} d8 for this roll.`
}

export function assistLine({ character, target, skill, hinder }: AssistView): string {
  const { characterName } = useTable()
  return `${characterName(character)} ${hinder ? 'hinders' : 'helps'} ${characterName(target)} with ${skill}`
}

/** Empty until the assister's die is in, because they narrate from its face. */
export function helpQuestion({ assist, dice }: RollView): string {
  const face = dice.find(({ assister }) => assister)?.face
  if (!assist || !face) return ''
  return `${useTable().characterName(assist.character)}’s die shows ${face}. What do they do?`
}

/** Who assists, and what they do, or else the question that asks them. */
export function assistHint(roll: RollView): string {
  const { assist } = roll
  return assist ? `${assistLine(assist)}. ${assist.text || helpQuestion(roll)}`.trim() : ''
}

export function isLost({ beneficiary, outcome }: RollView): boolean {
  return Boolean(beneficiary) && outcome === 'disastrous'
}

/** "1 d8 from Odo, in session 2: Oil the hinges" */
export function setUpLine(setUp: SetUpView): string {
  const { character, since, text } = setUp
  return `${rollDice(setUp)} from ${useTable().characterName(character)}${since ? `, in ${since}` : ''}${text && `: ${text}`}`
}

/** A line for each set-up that the roll uses, and for each reason for its Pressure. */
export function circumstancesOf({ setUps, presses }: RollView): string[] {
  const used = useTable().game.setUps.filter(({ id }) => setUps.includes(id))
  return [
    ...used.map((setUp) => `With ${setUpLine(setUp)}`),
    ...presses.filter(({ text }) => text).map(({ text }) => `Under Pressure: ${text}`),
  ]
}

/** The reasons why the outcome differs from what the highest die says. */
export function rollReasons(
  { shift, outcome, read, dice }: Pick<RollView, 'shift' | 'outcome' | 'read' | 'dice'>,
  { pressure }: Rules,
): string[] {
  return [
    dice.some(({ struck }) => struck) && 'Pressure removes a die.',
    pressure === 'step' &&
      dice.some((die) => die.pressure && (die.face ?? 0) > 4) &&
      'Pressure lowers it.',
    shift !== null && `Shifted ${signed(shift)} by a Deus Ex Machina, to ${read?.value}.`,
    read && read.outcome !== outcome && `Overruled: the dice say ${OUTCOME_NAMES[read.outcome]}.`,
  ].filter((reason) => typeof reason === 'string')
}

/** Explains an outcome, and what the table should do with it. */
export function rollMeaning(roll: RollView, rules: Rules): string {
  const { assist, purpose, outcome } = roll
  const { characterName } = useTable()
  const harms = outcome !== 'critical' && outcome !== 'clean'
  return [
    ...rollReasons(roll, rules),
    isLost(roll) ? CHANCE_LOST : outcome && OUTCOME_MEANINGS[outcome],
    purpose === 'lead' && 'That stands for everyone.',
    assist &&
      `${characterName(assist.character)} narrates from their die${harms ? ', and shares the consequences' : ''}.`,
  ]
    .filter(Boolean)
    .join(' ')
}

export function rollHeading(roll: RollView): Heading {
  return {
    over: roll.beneficiary ? 'Setting Up' : 'Action roll',
    title: rollTitle(roll),
    quote: roll.text,
    hint: assistHint(roll),
    hidden: roll.hidden,
  }
}

export function rollReminder(roll: RollView, { pressure }: Rules): Reminder {
  const pressed = roll.dice.some((die) => die.pressure)
  return {
    rule: '8 is Clean, 6 or 7 Mixed, 2 to 5 Grim, and all 1s Disastrous.',
    house: pressed
      ? `The highest d8 counts; ${PRESSURE_RULE_TEXTS[pressure]}.`
      : 'The highest d8 counts, and two 8s are Critical.',
  }
}
