/** The wrong person was picked. Another takes their part, with its words and faces. */
import { choose } from '../../asking/questions'
import { askSkill } from '../../procedures/roll/assistance'
import { askSetUps } from '../../procedures/roll/set-ups'
import { flowsOf } from '../../procedures/tool-flows'
import { useHost } from '../../../client/stores/host'
import { useTable } from '../../../client/stores/table'
import { askCharacter, askPlayer, type PlayerPart } from './people'

const over = 'Wrong person'
const hint = 'The words and the faces stay.'

interface Part {
  from: string
  name: string
  does: string
  /** Asks who, and whatever else the newcomer must bring. */
  ask: (title: string) => Promise<{ to: string; skill?: string; setUps?: string[] }>
}

function ofPlayer(from: string, does: string, part: PlayerPart): Part {
  const ask: Part['ask'] = async (title) => ({ to: await askPlayer({ over, title, hint }, part) })
  return { from, name: useTable().playerName(from), does, ask }
}

function ofCharacter(from: string, does: string, more?: (to: string) => Promise<object>): Part {
  const ask: Part['ask'] = async (title) => {
    const to = await askCharacter({ over, title, hint }, { except: [from] })
    return { to, ...(await more?.(to)) }
  }
  return { from, name: useTable().characterName(from), does, ask }
}

/** A Group Challenge has keys of its own for its members and their throws. */
export function openParts(): Part[] {
  const { game, roll } = useTable()
  if (game.tool)
    return flowsOf(game.tool)
      .parts(game.tool)
      .map((part) => ofPlayer(...part))
  const assists = game.challenge?.assists ?? (roll?.assist ? [roll.assist] : [])
  const assisters = assists.map(({ character, hinder }) =>
    ofCharacter(character, hinder ? 'hinders' : 'helps', async (to) => ({
      skill: await askSkill(to),
    })),
  )
  if (game.challenge || !roll) return assisters
  const isThrown = roll.dice.some(({ face }) => face !== null)
  return [
    ofCharacter(roll.character, 'rolls', isThrown ? undefined : (to) => askSetUps(over, to)),
    ...(roll.beneficiary ? [ofCharacter(roll.beneficiary, 'is set up')] : []),
    ...assisters,
  ]
}

export async function reassign(): Promise<void> {
  const parts = openParts()
  const choices = parts.map((part) => ({ value: part, label: part.name, detail: part.does }))
  const part = parts[1] ? await choose({ over, title: 'Who is wrong?' }, choices) : parts[0]
  if (!part) return
  const { from, name, does, ask } = part
  await useHost().play({ type: 'reassign', from, ...(await ask(`Who ${does}, if not ${name}?`)) })
}
