/** Starting and changing the d8 rolls: actions, set-ups and Group Challenges. */
import { h } from 'vue'
import type { Command } from '../../shared/commands'
import { LADDER, OUTCOME_NAMES } from '../../shared/game'
import type { ChallengeView, LooseThrow, RollView } from '../../shared/view'
import { choose } from '../ask/questions'
import QuickLine from '../ask/QuickLine.vue'
import { useAsking } from '../stores/asking'
import { useHost } from '../stores/host'
import { useTable } from '../stores/table'
import { askRating, completed, type Rating } from './attributes'
import { askCharacter, askMembers } from './people'

const CHALLENGE = 'Group Challenge'

export async function roll(): Promise<void> {
  const over = 'Action roll'
  const character = await askCharacter({ over, title: 'Who rolls?' })
  await useHost().play({ type: 'roll', character, ...(await askRating(over, character)) })
}

export function quickRoll(thrown?: LooseThrow): Promise<void> {
  return useAsking().ask((onSent) => h(QuickLine, { thrown, onSent }))
}

export async function setUp(): Promise<void> {
  const over = 'Setting Up'
  const character = await askCharacter({ over, title: 'Who prepares the ground?' })
  const title = `Whom does ${useTable().characterName(character)} set up?`
  const beneficiary = await askCharacter({ over, title }, { except: [character] })
  await useHost().play({
    type: 'setUp',
    character,
    beneficiary,
    ...(await askRating(over, character)),
  })
}

/** Asks again until the table is one that the rules take. */
export async function gather(
  leader: string,
  already: string[],
  commands: (members: string[]) => Command[],
): Promise<void> {
  const title = `Who joins ${useTable().characterName(leader)}?`
  const members = await askMembers(
    { over: CHALLENGE, title, hint: 'Two or more.' },
    leader,
    already,
  )
  if (!(await useHost().play(...commands(members)))) await gather(leader, members, commands)
}

export async function challenge(): Promise<void> {
  const hint = 'The leader rolls last, and that outcome stands for everyone.'
  const leader = await askCharacter({ over: CHALLENGE, title: 'Who leads?', hint })
  await gather(leader, [], (members) => [{ type: 'challenge', leader, members }])
}

export async function changeMembers(open: ChallengeView): Promise<void> {
  const except = [...open.contributions, ...useTable().game.rolls].map((each) => each.character)
  const hint = 'Whoever has rolled already cannot.'
  const leader = await askCharacter({ over: CHALLENGE, title: 'Who leads?', hint }, { except })
  const others = [open.leader, ...open.members].filter((id) => id !== leader)
  await gather(leader, others, (members) => [{ type: 'changeChallenge', leader, members }])
}

export async function openRow(character: string, picked?: Rating): Promise<boolean> {
  const rating = picked ? completed(CHALLENGE, character, picked) : askRating(CHALLENGE, character)
  return useHost().play({ type: 'roll', character, ...(await rating) })
}

export async function moveThrow({ character: from }: RollView): Promise<void> {
  const table = useTable()
  const { members = [], contributions = [] } = table.game.challenge ?? {}
  const among = members.filter(
    (id) => id !== from && !contributions.some((each) => each.character === id),
  )
  const to = await askCharacter({ over: CHALLENGE, title: 'Whose throw was it?' }, { among })
  const opening: Command[] = table.rollOf(to)
    ? []
    : [{ type: 'roll', character: to, ...(await askRating(CHALLENGE, to)) }]
  await useHost().play(...opening, { type: 'moveThrow', from, to })
}

export async function overrule(open: RollView): Promise<void> {
  const choices = LADDER.map((rung) => ({
    value: rung,
    label: OUTCOME_NAMES[rung],
    detail: rung === open.read?.outcome ? 'as the dice say' : undefined,
  }))
  const heading = {
    over: 'Overruling',
    title: `What is ${useTable().characterName(open.character)}’s outcome?`,
    hint: 'The log keeps what the dice said too.',
  }
  const outcome = await choose(heading, choices)
  await useHost().play({ type: 'overrule', character: open.character, outcome })
}
