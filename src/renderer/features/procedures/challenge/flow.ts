import type { Command } from '../../../../shared/commands'
import type { ChallengeView } from '../../../../shared/procedures/challenge'
import type { RollView } from '../../../../shared/procedures/roll'
import { draftText, setDraftText } from '../../../client/stores/drafts'
import { useHost } from '../../../client/stores/host'
import { useTable } from '../../../client/stores/table'
import { yesOrNo } from '../../../ui/fields/choice'
import { askCharacter, askMembers } from '../../play/flows/people'
import { choose, write } from '../../questions/questions'
import { askRating, completeRating, type Rating } from '../roll/attributes'
import { askSetUps } from '../roll/set-ups'

const over = 'Group Challenge'

/** Asks for the members, again and again until the rules accept them. */
export async function chooseMembers(
  leader: string,
  already: string[],
  command: (members: string[]) => Command,
  again?: () => Promise<void>,
): Promise<void> {
  const title = `Who joins ${useTable().characterName(leader)}?`
  const hint = again
    ? 'Two or more. If somebody else should lead, choose Wrong person.'
    : 'Two or more. The GM’s characters join only if you pick them.'
  const members = await askMembers({ over, title, hint, again }, leader, already)
  if (!(await useHost().play(command(members))))
    await chooseMembers(leader, members, command, again)
}

export async function challenge(): Promise<void> {
  const hint = 'The leader rolls last, and that outcome stands for everyone.'
  const leader = await askCharacter({ over, title: 'Who leads?', hint })
  await chooseMembers(leader, [], (members) => ({ type: 'challenge', leader, members }))
}

async function changeLeader(open: ChallengeView): Promise<void> {
  const heading = { over, title: 'Who leads?', hint: 'Whoever has rolled already cannot.' }
  await changeMembers(open, await askCharacter(heading, { except: useTable().options.cannotLead }))
}

export async function changeMembers(open: ChallengeView, leader = open.leader): Promise<void> {
  const others = [open.leader, ...open.members].filter((id) => id !== leader)
  await chooseMembers(
    leader,
    others,
    (members) => ({ type: 'changeChallenge', leader, members }),
    () => changeLeader(open),
  )
}

export function contributionDraft(character: string): string {
  return `${useTable().game.challenge?.id}:part:${character}`
}

/** How a character contributes: in their roll, or in a draft until they have one. */
function contributionText(character: string): string {
  return useTable().rollOf(character)?.text ?? draftText(contributionDraft(character)).trim()
}

/** Saves the text that the row's field shows while the row has no roll. */
export function setContributionText(character: string, text: string): void {
  setDraftText(contributionDraft(character), text)
}

async function openRowCommand(character: string, picked?: Rating): Promise<Command> {
  const rating = await (picked
    ? completeRating(over, character, picked)
    : askRating(over, character))
  const setUps = await askSetUps(over, character)
  return { type: 'roll', character, ...rating, ...setUps, text: contributionText(character) }
}

export async function openRow(character: string, picked?: Rating): Promise<boolean> {
  return useHost().play(await openRowCommand(character, picked))
}

/**
 * "wbreak in" may be the W shortcut followed by a description, but "wild magic" is an attribute.
 */
export async function openRowOrDescribe(character: string, picked: Rating): Promise<boolean> {
  const { attribute = '' } = picked
  const isKnown = useTable()
    .character(character)
    ?.attributes.some(({ name }) => name === attribute)
  if (isKnown || !/^w\S*\s/i.test(attribute)) return openRow(character, picked)
  const text = attribute.slice(1).trim()
  const describes = await choose(
    { over, title: 'Which did you mean?' },
    [
      { value: true, label: text, detail: 'what they are attempting' },
      { value: false, label: attribute, detail: 'a new attribute' },
    ],
    { wide: true },
  )
  return describes ? useHost().play({ type: 'changeChallenge', text }) : openRow(character, picked)
}

/** Returns the character who has the row afterwards. */
export async function reassignRow(from: string): Promise<string> {
  const { game, rollOf, characterName } = useTable()
  const { leader, members = [], contributions = [] } = game.challenge ?? {}
  const heading = {
    over: 'Wrong person',
    title: `Whose row is this, if not ${characterName(from)}’s?`,
    hint: 'They get its words and faces. If they have a row already, the two are swapped.',
  }
  const done = contributions.map(({ character }) => character)
  const to = await askCharacter(heading, { except: [from, ...done] })
  const mine = contributionText(from)
  const theirs = contributionText(to)
  const roll = rollOf(from)
  const isOnlyWords = !roll && !rollOf(to) && from !== leader && members.includes(to)
  const isUnthrown = roll?.dice.every(({ face }) => face === null)
  const setUps = isUnthrown && (await askSetUps(over, to))
  const command = { type: 'reassign', part: 'roll', from, to, ...setUps } as const
  if (!isOnlyWords && !(await useHost().play(command))) return from
  setContributionText(from, theirs)
  setContributionText(to, mine)
  // A finished row needs nothing more, and the highlight is on one that does.
  if (!rollOf(to)?.outcome) await useHost().change('highlight', { character: to })
  return to
}

/** If the row has no roll yet, the text waits in a draft and is sent when the roll opens. */
export async function contribute(character: string): Promise<void> {
  const { rollOf, characterName, game } = useTable()
  const roll = rollOf(character)
  const heading = {
    over,
    title: `How does ${characterName(character)} contribute?`,
    quote: game.challenge?.text,
    again: () => reassignRow(character).then(contribute),
  }
  const open = { flow: 'contribute', activity: game.challenge?.id ?? '', who: character } as const
  if (roll) {
    const send = (text: string): Promise<boolean> =>
      useHost().play({ type: 'describe', character, text })
    return write(heading, send, {
      draft: `${roll.id}:text`,
      said: () => rollOf(character)?.text,
      leftovers: ['roll'],
      open,
    })
  }
  await write(heading, () => true, { draft: contributionDraft(character), keepsDraft: true, open })
  await openRow(character)
}

export function awaitedMembers({ members, contributions }: ChallengeView): string[] {
  return members.filter((id) => !contributions.some(({ character }) => character === id))
}

/** A reader may have put only the dice in the wrong row, so the GM is asked about the words. */
function askWordsToo(from: string, to: string): Promise<boolean> {
  const [giver, taker] = [from, to].map(useTable().characterName)
  const title = `Do the words move to ${taker} with the dice?`
  const ifYes = contributionText(to)
    ? `${giver} and ${taker} swap words`
    : `they leave ${giver}’s row`
  const choices = yesOrNo(ifYes, `they stay with ${giver}`)
  return choose({ over, title, quote: contributionText(from) }, choices, { wide: true })
}

export async function moveThrow(open: ChallengeView, { character: from }: RollView): Promise<void> {
  const among = awaitedMembers(open).filter((id) => id !== from)
  const to = await askCharacter({ over, title: 'Whose throw was it?' }, { among })
  const mine = contributionText(from)
  const theirs = contributionText(to)
  const movesWords = mine !== '' && (await askWordsToo(from, to))
  const commands: Command[] = useTable().rollOf(to) ? [] : [await openRowCommand(to)]
  commands.push({ type: 'moveThrow', from, to })
  if (movesWords) {
    commands.push(
      { type: 'describe', character: from, text: theirs },
      { type: 'describe', character: to, text: mine },
    )
  }
  await useHost().play(...commands)
}
