/** Starting and changing the d8 rolls: actions and set-ups. */
import { h } from 'vue'
import type { CommandOf } from '../../../../shared/commands'
import { LADDER, OUTCOME_NAMES } from '../../../../shared/game'
import type { OutsideRoll } from '../../../../shared/procedures/deus'
import type { RollView } from '../../../../shared/procedures/roll'
import type { LooseThrow } from '../../../../shared/view'
import { dropLeftover, leftover } from '../../asking/leftovers'
import { choose, write } from '../../asking/questions'
import QuickLine from './QuickLine.vue'
import { useAsking } from '../../../client/stores/asking'
import { useHost } from '../../../client/stores/host'
import { useMessages } from '../../../client/stores/messages'
import { useTable } from '../../../client/stores/table'
import { askRating } from './attributes'
import { askSetUps } from './set-ups'
import { bend } from '../deus/flow'
import { askCharacter } from '../../play/flows/people'

/** A roll that has just been cancelled was most likely the wrong person's. */
async function open(command: CommandOf<'roll' | 'setUp'>): Promise<void> {
  const text = leftover('roll') || undefined
  if (!(await useHost().play({ ...command, text })) || !text) return
  dropLeftover('roll')
  useMessages().tell('The cancelled roll’s words have come along. W changes them.')
}

export async function roll(): Promise<void> {
  const over = 'Action roll'
  const character = await askCharacter({ over, title: 'Who rolls?' })
  const rating = await askRating(over, character)
  await open({
    type: 'roll',
    character,
    ...rating,
    ...(await askSetUps(over, character)),
  })
}

/** Gives whether the throw's dice are still to be picked. */
export async function quickRoll(thrown?: LooseThrow): Promise<boolean> {
  const read = await useAsking().ask<boolean | OutsideRoll>((answer) =>
    h(QuickLine, { thrown, onSent: answer, onOutside: answer }),
  )
  if (typeof read === 'boolean') return read
  await bend(read, 'quick')
  return false
}

export async function setUp(): Promise<void> {
  const over = 'Setting Up'
  const character = await askCharacter({ over, title: 'Who prepares the ground?' })
  const title = `Whom does ${useTable().characterName(character)} set up?`
  const beneficiary = await askCharacter({ over, title }, { except: [character] })
  await open({
    type: 'setUp',
    character,
    beneficiary,
    ...(await askRating(over, character)),
    ...(await askSetUps(over, character)),
  })
}

export async function press({ id, character }: RollView): Promise<void> {
  const { options, characterName } = useTable()
  const title = `What puts ${characterName(character)} under Pressure?`
  const kinds = { free: 'It costs nothing', bought: 'For a Tension Token' }
  await write(
    { over: 'Pressure', title, hint: 'It adds a Pressure die. It is not Assistance.' },
    (text, kind) => useHost().play({ type: 'press', character, text, tension: kind === 'bought' }),
    {
      draft: `${id}:press`,
      open: { flow: 'press', activity: id },
      ...(options.freeTension > 0 && { kinds, kind: 'free' as const }),
    },
  )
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
