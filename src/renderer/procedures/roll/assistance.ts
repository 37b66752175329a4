import type { AssistView, RollView } from '../../../shared/procedures/roll'
import { counted } from '../../../shared/words'
import { choose } from '../../ask/questions'
import { mixedOrBetter, percent } from '../../dice/chance'
import { useHost } from '../../stores/host'
import { useTable } from '../../stores/table'
import { askCharacter } from '../../flows/people'
import { gather } from '../challenge/flow'
import { assistLine } from './wording'

const over = 'Assistance'
const UNNAMED = 'Unnamed skill'

function difference(roll: RollView | undefined, hinder: boolean): string | undefined {
  const then = roll?.ifAssisted?.[hinder ? 'hinder' : 'help']
  if (!roll?.odds || !then) return undefined
  return `The chance of Mixed or better goes from ${percent(mixedOrBetter(roll.odds))} to ${percent(mixedOrBetter(then))}.`
}

function askSkill(character: string, hint?: string): Promise<string> {
  const { label: name, skills = [] } = useTable().character(character) ?? {}
  const choices = skills.map((skill) => ({
    value: skill.name,
    label: skill.name,
    detail: counted(skill.marks, 'mark'),
  }))
  // So that the mouse alone can assist, on a sheet with no skills too.
  const unnamed = { value: UNNAMED, label: UNNAMED, detail: 'the mark goes under this', key: '0' }
  const all = skills.length > 0 ? choices : [unnamed]
  return choose({ over, title: `Which skill does ${name} mark?`, hint }, all, {
    typing:
      skills.length > 0
        ? 'Press a number, or type a skill (a new one too)'
        : 'Type the skill, then Enter',
    invent: (skill) => ({ value: skill, label: skill, detail: 'a new skill' }),
  })
}

/** A roll has one source of Assistance, so a second helper means a Group Challenge. */
async function secondHelper({ character, target }: AssistView): Promise<void> {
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
  else await gather(target, [character], (members) => ({ type: 'makeChallenge', members }))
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

export async function assist(hinder: boolean): Promise<void> {
  const table = useTable()
  const { roll } = table
  const { challenge } = table.game
  const verb = hinder ? 'hinder' : 'help'
  let character: string
  let target: string
  if (challenge) {
    character = await askCharacter(
      { over, title: `Who ${verb}s?`, hint: 'They still make their own roll.' },
      { among: challenge.assisters },
    )
    const among = table.options.assistable.filter((id) => id !== character)
    target = await askCharacter(
      { over, title: `Whom does ${table.characterName(character)} ${verb}?` },
      { among },
    )
  } else {
    if (!roll) return
    if (roll.assist) return secondHelper(roll.assist)
    target = roll.character
    const title = `Who ${verb}s ${table.characterName(target)}?`
    character = await askCharacter(
      { over, title, hint: difference(roll, hinder) },
      { except: [target] },
    )
  }
  const skill = await askSkill(character, difference(table.rollOf(target), hinder))
  // Asking for it is the GM's leave, and a tray may fill the roll while they are still asking.
  await useHost().play({ type: 'assist', character, target, skill, hinder, late: true })
}
