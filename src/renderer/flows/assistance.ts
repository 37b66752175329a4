import type { Command, CommandOf } from '../../shared/commands'
import type { Sides } from '../../shared/game'
import type { AssistView, RollView } from '../../shared/view'
import { counted } from '../../shared/words'
import { choose } from '../ask/questions'
import { mixedOrBetter, percent } from '../dice/chance'
import { useHost } from '../stores/host'
import { useTable } from '../stores/table'
import { askCharacter } from './people'
import { gather } from './rolls'

const over = 'Assistance'

function difference(roll: RollView | undefined, hinder: boolean): string | undefined {
  const then = roll?.ifAssisted?.[hinder ? 'hinder' : 'help']
  if (!roll?.odds || !then) return undefined
  return `The chance of Mixed or better goes from ${percent(mixedOrBetter(roll.odds))} to ${percent(mixedOrBetter(then))}.`
}

function askSkill(character: string, hint?: string): Promise<string> {
  const { name, skills = [] } = useTable().character(character) ?? {}
  const choices = skills.map((skill) => ({
    value: skill.name,
    label: skill.name,
    detail: counted(skill.marks, 'mark'),
  }))
  return choose({ over, title: `Which skill does ${name} mark?`, hint }, choices, {
    typing:
      skills.length > 0
        ? 'Press a number, or type a skill (a new one too)'
        : 'Type the skill, then Enter',
    invent: (skill) => ({ value: skill, label: skill, detail: 'a new skill' }),
  })
}

/** A roll has one source of Assistance, so a second helper means a Group Challenge. */
async function secondHelper(roll: RollView, { character, target }: AssistView): Promise<void> {
  const name = useTable().characterName(character)
  const next = await choose(
    { over, title: `${name} has stepped in already`, hint: 'A roll has one source of Assistance.' },
    [
      {
        value: 'challenge',
        label: 'Group Challenge',
        detail: 'so that more can join in',
        disabled: roll.purpose !== 'action',
      },
      { value: 'withdraw', label: `${name} steps back` },
    ],
  )
  if (next === 'withdraw') await useHost().play({ type: 'withdrawAssist', target })
  else {
    await gather(target, [character], (members) => [
      { type: 'cancel' },
      { type: 'challenge', leader: target, members, text: roll.text },
    ])
  }
}

/**
 * A tray fills the roll while the GM is still saying who steps in. They had stepped in before the
 * throw, so the roll is opened again around them, with the same faces.
 */
function beforeTheThrow(assisting: CommandOf<'assist'>): Command[] {
  const roll = useTable().rollOf(assisting.target)
  const source = roll?.dice.find(({ face }) => face !== null)?.source
  if (!roll || !source) return [assisting]
  const { character, attribute, own, setUps, beneficiary, text, dice } = roll
  const terms = {
    character,
    attribute: attribute ?? undefined,
    dice: own.d8,
    pressure: own.d6,
    setUps,
    text,
  }
  const faces = (of: Sides): (number | null)[] =>
    dice.filter(({ sides }) => sides === of).map(({ face }) => face)
  return [
    { type: 'cancel', character },
    beneficiary ? { type: 'setUp', beneficiary, ...terms } : { type: 'roll', ...terms },
    assisting,
    { type: 'faces', character, d8: faces(8), d6: faces(6), source },
  ]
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
    const among = challenge.assistable.filter((id) => id !== character)
    target = await askCharacter(
      { over, title: `Whom does ${table.characterName(character)} ${verb}?` },
      { among },
    )
  } else {
    if (!roll) return
    if (roll.assist) return secondHelper(roll, roll.assist)
    target = roll.character
    const title = `Who ${verb}s ${table.characterName(target)}?`
    character = await askCharacter(
      { over, title, hint: difference(roll, hinder) },
      { except: [target] },
    )
  }
  const skill = await askSkill(character, difference(table.rollOf(target), hinder))
  await useHost().play(...beforeTheThrow({ type: 'assist', character, target, skill, hinder }))
}
