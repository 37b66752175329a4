/** The rule behind each prompt, in a line or two. `house` is what we had to decide ourselves. */
import { PRESSURE_RULE_TEXTS, type Rules } from '../../shared/game'
import type { RollView } from '../../shared/view'

export interface Reminder {
  rule: string
  house?: string
}

export const REMINDERS = {
  deal: {
    rule: 'Everyone is dealt as many dice as there are players at the table.',
    house: 'A latecomer is dealt in as if there from the start.',
  },
  vote: {
    rule: 'To agree, add a die. To withhold, keep it and say what you would rather have.',
    house: 'With no objection, it passes without a throw.',
  },
  contested: {
    rule: 'One 6 passes it untouched. With none, the table rewords it to meet the objections.',
    house: 'The proposer’s own die is thrown too.',
  },
  invite: {
    rule: 'The asker pays one die for an answer, and another if the answerer takes a change to it.',
    house: 'Nobody answers their own question.',
  },
  deus: {
    rule: 'The dice come from the Collective Pool, and are gone for the session.',
    house: 'It is an intervention if the outcome moves the way that it was pushed.',
  },
  challenge: {
    rule: 'Mixed or better: a d8 for the leader. Grim: Tension. Disastrous: Tension and a Pressure die.',
    house: 'Members roll in any order, or together.',
  },
  setUp: {
    rule: 'Mixed or better leaves them a d8. Mixed and Grim bring a consequence of the GM’s choosing.',
    house: 'Held dice last until they are used.',
  },
} satisfies Record<string, Reminder>

export function rollReminder(roll: RollView, { pressure }: Rules): Reminder {
  const pressed = roll.dice.some((die) => die.pressure)
  return {
    rule: '8 is Clean, 6 or 7 Mixed, 2 to 5 Grim, and all 1s Disastrous.',
    house: pressed
      ? `The highest d8 counts; ${PRESSURE_RULE_TEXTS[pressure]}.`
      : 'The highest d8 counts, and two 8s are Critical.',
  }
}
