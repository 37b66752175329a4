import type { AssistView, RollView } from '../../../../shared/procedures/roll'
import { counted } from '../../../../shared/text/words'
import { useHost } from '../../../client/stores/host'
import { useTable } from '../../../client/stores/table'
import { mixedOrBetter, percent } from '../../../ui/dice/chance'
import { askCharacter } from '../../play/flows/people'
import { choose, write } from '../../questions/questions'
import { chooseMembers } from '../challenge/flow'
import { assistLine, helpQuestion } from './wording'

const over = 'Assistance'
const UNNAMED = 'Unnamed skill'

function describeOddsChange(roll: RollView | undefined, hinder: boolean): string | undefined {
  const then = roll?.ifAssisted?.[hinder ? 'hinder' : 'help']
  if (!roll?.odds || !then) return undefined
  return `The chance of Mixed or better goes from ${percent(mixedOrBetter(roll.odds))} to ${percent(mixedOrBetter(then))}.`
}

export function askSkill(character: string, hint?: string): Promise<string> {
  const { label: name, skills = [] } = useTable().character(character) ?? {}
  const choices = skills.map((skill) => ({
    value: skill.name,
    label: skill.name,
    detail: counted(skill.marks, 'mark'),
  }))
  // So that the mouse alone can assist, on a sheet with no skills too.
  const unnamed = { value: UNNAMED, label: UNNAMED, detail: 'if you have no name for it', key: '0' }
  const all = skills.length > 0 ? choices : [unnamed]
  const hidden = useTable().roll?.hidden
  return choose({ over, title: `Which skill does ${name} mark?`, hint, hidden }, all, {
    typing:
      skills.length > 0
        ? 'Press a number, or type a skill (a new one too)'
        : 'Type the skill, then Enter',
    invent: (skill) => ({ value: skill, label: skill, detail: 'a new skill' }),
  })
}

/** A roll has one source of Assistance, so a second helper means a Group Challenge. */
async function askAboutSecondHelper({ character, target }: AssistView): Promise<void> {
  const { characterName, options } = useTable()
  const name = characterName(character)
  const next = await choose(
    { over, title: `${name} has stepped in already`, hint: 'A roll has one source of Assistance.' },
    [
      {
        value: 'challenge',
        label: 'Group Challenge',
        detail: 'so that more can join in',
        disabled: options.makeChallenge !== null,
      },
      { value: 'withdraw', label: `${name} steps back` },
    ],
  )
  if (next === 'withdraw') await useHost().play({ type: 'withdrawAssist', target, late: true })
  else await chooseMembers(target, [character], (members) => ({ type: 'makeChallenge', members }))
}

export async function withdraw(assists: AssistView[]): Promise<void> {
  const heading = {
    over,
    title: 'Who steps back?',
    hint: 'Their die goes, and so does their mark.',
  }
  const choices = assists.map((each) => ({ value: each.target, label: assistLine(each) }))
  const target = await choose(heading, choices, { wide: true })
  await useHost().play({ type: 'withdrawAssist', target, late: true })
}

export function tellHelp(roll: RollView): Promise<void> {
  const { id: activity, character } = roll
  return write(
    { over, title: helpQuestion(roll), quote: roll.text },
    (text) => useHost().play({ type: 'narrate', activity, text }),
    {
      draft: `${activity}:help`,
      said: () => useTable().rollOf(character)?.assist?.text,
      open: { flow: 'tellHelp', activity },
    },
  )
}

/** Assistance in a Group Challenge. The target is the highlighted row, if that can be assisted. */
async function assistRow(hinder: boolean, row: string | null): Promise<void> {
  const { options, game, characterName } = useTable()
  const among = options.assistable
  const verb = hinder ? 'hinder' : 'help'
  const target =
    among.find((id) => id === row) ??
    (await askCharacter({ over, title: `Who is ${verb}ed?` }, { among }))
  const heading = {
    over,
    title: `Who ${verb}s ${characterName(target)}?`,
    hint: 'They still make their own roll.',
    again: () => assistRow(hinder, null),
  }
  const free = game.challenge?.assisters.filter((id) => id !== target)
  await addAssister(await askCharacter(heading, { among: free }), target, hinder)
}

async function addAssister(character: string, target: string, hinder: boolean): Promise<void> {
  const skill = await askSkill(character, describeOddsChange(useTable().rollOf(target), hinder))
  // Always `late`: the GM has allowed it by asking, and a reader may fill the roll meanwhile.
  await useHost().play({ type: 'assist', character, target, skill, hinder, late: true })
}

export async function assist(hinder: boolean): Promise<void> {
  const { roll, game, characterName } = useTable()
  if (game.challenge) return assistRow(hinder, game.highlight)
  if (!roll) return
  if (roll.assist) return askAboutSecondHelper(roll.assist)
  const target = roll.character
  const title = `Who ${hinder ? 'hinders' : 'helps'} ${characterName(target)}?`
  const { hidden } = roll
  const heading = { over, title, hint: describeOddsChange(roll, hinder), hidden }
  const candidates = { except: [target], castFirst: hinder, keepsSecrets: hidden }
  await addAssister(await askCharacter(heading, candidates), target, hinder)
}
