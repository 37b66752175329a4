/** The rule behind each prompt, in a line or two. `house` is what we had to decide ourselves. */
import { PRESSURE_RULE_TEXTS, type Rules } from '../../shared/game'
import type { RollView } from '../../shared/view'

export interface Reminder {
  rule: string
  house?: string
}

export const REMINDERS = {
  deal: {
    rule: 'Each pool starts with as many as there are players at the table.',
    house: 'A latecomer is dealt in as if there from the start.',
  },
  vote: {
    rule: 'To agree, pay one. To withhold, pay nothing and say what you would rather have.',
    house: 'With no objection, it passes without a throw.',
  },
  contested: {
    rule: 'One 6 passes it untouched. With none, the table rewords it to meet the objections.',
    house: 'The proposer’s own die is thrown too.',
  },
  invite: {
    rule: 'The asker pays one for an answer, and another if the answerer takes a change to it.',
    house: 'Nobody answers their own question.',
  },
  deus: {
    rule: 'What is spent comes from the Collective Pool, and is gone for the session.',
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
