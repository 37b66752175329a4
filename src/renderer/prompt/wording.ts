/** Each prompt in plain words, for the GM's screen and the table display alike. */
import { OUTCOME_NAMES, type DiceCount, type Outcome } from '../../shared/game'
import type {
  AssistView,
  ChallengeView,
  DeusView,
  InviteView,
  ProposalView,
  RollView,
  ToolView,
} from '../../shared/view'
import { listOf, poolUnits, rollDice, signed } from '../../shared/words'
import type { Heading } from '../ask/choice'
import { useTable } from '../stores/table'

const MEANINGS: Partial<Record<Outcome, string>> = {
  critical: 'It works, with a bonus of the GM’s choosing.',
  clean: 'It works.',
  mixed: 'It works, at a price.',
  grim: 'It goes badly.',
  disastrous: 'It goes as badly as it could.',
}

function diceCount({ dice }: RollView): DiceCount {
  const d8 = dice.filter(({ sides }) => sides === 8).length
  return { d8, d6: dice.length - d8 }
}

export function rollTitle(roll: RollView, name?: string): string {
  const { characterName } = useTable()
  const does = roll.beneficiary
    ? `sets up ${characterName(roll.beneficiary)} with`
    : roll.purpose === 'lead'
      ? 'leads with'
      : 'rolls'
  const what = roll.attribute ? `${roll.attribute}: ` : ''
  return `${name ?? characterName(roll.character)} ${does} ${what}${rollDice(diceCount(roll))}`
}

export function assistLine({ character, target, skill, hinder }: AssistView): string {
  const { characterName } = useTable()
  return `${characterName(character)} ${hinder ? 'hinders' : 'helps'} ${characterName(target)} with ${skill}`
}

/** What the table should do with an outcome on review. */
export function rollMeaning({ assist, purpose, shift, outcome }: RollView): string {
  const { characterName } = useTable()
  const harms = outcome !== 'critical' && outcome !== 'clean'
  return [
    shift !== null && `Shifted ${signed(shift)} by a Deus Ex Machina.`,
    outcome && MEANINGS[outcome],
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
  }
}

export function challengeHeading({ text }: ChallengeView): Heading {
  const { game, roll, characterName } = useTable()
  const title = roll ? rollTitle(roll) : `What does ${characterName(game.highlight)} roll?`
  return { over: 'Group Challenge', title, quote: text }
}

export function outsideRoll({ value, target, under }: NonNullable<DeusView['outside']>): string {
  return target === undefined
    ? `${value}`
    : `${value}, and needs ${target} or ${under ? 'less' : 'more'}`
}

function proposalHeading(proposal: ProposalView): Heading {
  const { playerName } = useTable()
  const name = playerName(proposal.player)
  const about = { over: 'Proposal', quote: proposal.text }
  if (proposal.voting) return { ...about, title: `${name} proposes. Does anyone withhold?` }
  if (proposal.waiting)
    return { ...about, title: `${name} throws ${proposal.dice.length} d6, and needs one 6` }
  const objectors = proposal.votes
    .filter(({ withholds }) => withholds)
    .map(({ player }) => playerName(player))
  return {
    ...about,
    title:
      proposal.outcome === 'passed'
        ? `It stands as ${name} described it`
        : `Reword it to suit ${listOf(objectors)}`,
  }
}

function inviteHeading({ player, text, answer }: InviteView): Heading {
  const { playerName } = useTable()
  const title = answer
    ? `${playerName(answer.player)} answers ${playerName(player)}`
    : `${playerName(player)} asks. Who answers?`
  return { over: 'Invite', title, quote: text }
}

function deusHeading(deus: DeusView): Heading {
  const { game, playerName, characterName } = useTable()
  const [over, name] = ['Deus Ex Machina', playerName(deus.player)]
  const whose = deus.outside
    ? `a roll of ${outsideRoll(deus.outside)}`
    : `${characterName(deus.character)}’s roll`
  const hint = `${name} ${deus.subtract ? 'subtracts' : 'adds'} ${poolUnits(deus.count, game.rules.currency)} ${deus.subtract ? 'from' : 'to'} ${whose}.`
  if (deus.waiting) return { over, hint, title: `${name} throws ${deus.count} d6` }
  if (!deus.outcome) return { over, hint, title: `Did that turn it ${name}’s way?` }
  const tale =
    deus.outcome === 'intervention' ? 'what dramatic thing intervenes?' : 'how do things get worse?'
  return { over, hint, title: `${name}, ${tale}` }
}

export function toolHeading(tool: ToolView): Heading {
  if (tool.kind === 'proposal') return proposalHeading(tool)
  return tool.kind === 'invite' ? inviteHeading(tool) : deusHeading(tool)
}

export function shiftLine({ shift, character }: DeusView): string {
  if (!shift) return ''
  const { game, rollOf } = useTable()
  const stepped =
    game.rules.pressure === 'step' && rollOf(character)?.dice.some((die) => die.pressure)
  const after = stepped ? ' after Pressure' : ''
  const rung = shift.rung ? `, which is ${OUTCOME_NAMES[shift.rung]}${after}` : ''
  return `${signed(shift.total)} takes the roll from ${shift.from} to ${shift.to}${rung}.`
}
