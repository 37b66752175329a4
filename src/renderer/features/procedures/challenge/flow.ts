import type { Command } from '../../../../shared/commands'
import type { ChallengeView } from '../../../../shared/procedures/challenge'
import type { RollView } from '../../../../shared/procedures/roll'
import { write } from '../../asking/questions'
import { askCharacter, askMembers } from '../../play/flows/people'
import { useDrafts } from '../../../client/stores/drafts'
import { useHost } from '../../../client/stores/host'
import { useTable } from '../../../client/stores/table'
import { askRating, completed, type Rating } from '../roll/attributes'
import { askSetUps } from '../roll/set-ups'

const over = 'Group Challenge'

/** Asks again until the table is one that the rules take. */
export async function gather(
  leader: string,
  already: string[],
  command: (members: string[]) => Command,
): Promise<void> {
  const title = `Who joins ${useTable().characterName(leader)}?`
  const members = await askMembers({ over, title, hint: 'Two or more.' }, leader, already)
  if (!(await useHost().play(command(members)))) await gather(leader, members, command)
}

export async function challenge(): Promise<void> {
  const hint = 'The leader rolls last, and that outcome stands for everyone.'
  const leader = await askCharacter({ over, title: 'Who leads?', hint })
  await gather(leader, [], (members) => ({ type: 'challenge', leader, members }))
}

export async function changeMembers(open: ChallengeView): Promise<void> {
  const heading = { over, title: 'Who leads?', hint: 'Whoever has rolled already cannot.' }
  const leader = await askCharacter(heading, { except: useTable().options.cannotLead })
  const others = [open.leader, ...open.members].filter((id) => id !== leader)
  await gather(leader, others, (members) => ({ type: 'changeChallenge', leader, members }))
}

export async function openRow(character: string, picked?: Rating): Promise<boolean> {
  const rating = await (picked ? completed(over, character, picked) : askRating(over, character))
  const said = useDrafts().get(partDraft(character))
  const text = said && (JSON.parse(said) as { text: string }).text.trim()
  return useHost().play({
    type: 'roll',
    character,
    ...rating,
    ...(await askSetUps(over, character)),
    text,
  })
}

export function partDraft(character: string): string {
  return `${useTable().game.challenge?.id}:part:${character}`
}

/** Said before the row has a roll, it waits in its draft and goes in with the attribute. */
export async function contribute(character: string): Promise<void> {
  const { rollOf, characterName, game } = useTable()
  const roll = rollOf(character)
  const heading = {
    over,
    title: `How does ${characterName(character)} contribute?`,
    quote: game.challenge?.text,
  }
  const open = { flow: 'contribute', activity: game.challenge?.id ?? '', who: character } as const
  if (roll) {
    const send = (text: string): Promise<boolean> =>
      useHost().play({ type: 'describe', character, text })
    return write(heading, send, {
      draft: `${roll.id}:text`,
      said: () => rollOf(character)?.text,
      ideas: ['roll'],
      open,
    })
  }
  await write(heading, () => true, { draft: partDraft(character), keeps: true, open })
  await openRow(character)
}

export function awaited({ members, contributions }: ChallengeView): string[] {
  return members.filter((id) => !contributions.some(({ character }) => character === id))
}

export async function moveThrow(open: ChallengeView, { character: from }: RollView): Promise<void> {
  const among = awaited(open).filter((id) => id !== from)
  const to = await askCharacter({ over, title: 'Whose throw was it?' }, { among })
  const opening: Command[] = useTable().rollOf(to)
    ? []
    : [{ type: 'roll', character: to, ...(await askRating(over, to)) }]
  await useHost().play(...opening, { type: 'moveThrow', from, to })
}
