/** Starting and changing the d8 rolls: actions and set-ups. */
import { h } from 'vue'
import type { CommandOf } from '../../../../shared/commands'
import { LADDER, OUTCOME_NAMES } from '../../../../shared/game'
import type { OutsideRoll } from '../../../../shared/procedures/deus'
import type { RollView } from '../../../../shared/procedures/roll'
import type { LooseThrow } from '../../../../shared/view'
import type { Heading } from '../../../ui/fields/choice'
import { dropLeftover, leftover } from '../../questions/leftovers'
import { choose, write } from '../../questions/questions'
import QuickLine from '../quick-line/QuickLine.vue'
import { useQuestions } from '../../../client/stores/questions'
import { useHost } from '../../../client/stores/host'
import { useMessages } from '../../../client/stores/messages'
import { useTable } from '../../../client/stores/table'
import { askRating } from './attributes'
import { rollLeftoverKey } from './hiding'
import { askSetUps } from './set-ups'
import { deusOnOutsideRoll } from '../deus/flow'
import { sheetlessPages } from '../../play/flows/cast'
import { askCharacter } from '../../play/flows/people'

/** Reuses the words of a roll that was just cancelled, as that was probably the wrong person's. */
async function open(command: CommandOf<'roll' | 'setUp'>): Promise<void> {
  const text = leftover(rollLeftoverKey(command)) || undefined
  if (!(await useHost().play({ ...command, text })) || !text) return
  dropLeftover(rollLeftoverKey(command))
  useMessages().notify('The cancelled roll’s words have come along. W changes them.')
}

/** Asks for a character. The roll is hidden if they are secret. */
async function askWho(heading: Heading, except?: string[]): Promise<[id: string, hidden: boolean]> {
  const known = sheetlessPages().filter(({ secret }) => !secret)
  const id = await askCharacter(heading, { except, keepsSecrets: true })
  const sheet = useTable().character(id)
  // A sheet that has just been made for a page is secret, even if the table knows the page.
  const isSecretRoller = sheet?.secret === true && !known.some(({ name }) => name === sheet.name)
  return [id, heading.hidden === true || isSecretRoller]
}

export async function roll(options: { hidden?: boolean } = {}): Promise<void> {
  const over = 'Action roll'
  const [character, hidden] = await askWho({ over, title: 'Who rolls?', ...options })
  const rating = await askRating(over, character, hidden)
  await open({
    type: 'roll',
    character,
    hidden,
    ...rating,
    ...(await askSetUps(over, character, hidden)),
  })
}

/** Returns whether the GM must still pick which of the throw's dice count. */
export async function quickRoll(thrown?: LooseThrow): Promise<boolean> {
  const read = await useQuestions().ask<boolean | OutsideRoll>((answer) =>
    h(QuickLine, { thrown, onSent: answer, onOutside: answer }),
  )
  if (typeof read === 'boolean') return read
  await deusOnOutsideRoll(read, 'quick')
  return false
}

export async function setUp(options: { hidden?: boolean } = {}): Promise<void> {
  const over = 'Setting Up'
  const [character, startsHidden] = await askWho({
    over,
    title: 'Who prepares the ground?',
    ...options,
  })
  const title = `Whom does ${useTable().characterName(character)} set up?`
  const [beneficiary, hidden] = await askWho({ over, title, hidden: startsHidden }, [character])
  await open({
    type: 'setUp',
    character,
    beneficiary,
    hidden,
    ...(await askRating(over, character, hidden)),
    ...(await askSetUps(over, character, hidden)),
  })
}

export async function press({ id, character, hidden }: RollView): Promise<void> {
  const { options, characterName } = useTable()
  const title = `What puts ${characterName(character)} under Pressure?`
  const kinds = { free: 'It costs nothing', bought: 'For a Tension Token' }
  await write(
    { over: 'Pressure', title, hint: 'It adds a Pressure die. It is not Assistance.', hidden },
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
    hidden: open.hidden,
    hint: 'The log keeps what the dice said too.',
  }
  const outcome = await choose(heading, choices)
  await useHost().play({ type: 'overrule', character: open.character, outcome })
}
