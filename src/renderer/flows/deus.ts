/** Opening a Deus Ex Machina: on a roll on review, on one just accepted, or on another game's. */
import { h, type Component } from 'vue'
import { OUTCOME_NAMES } from '../../shared/game'
import type { DeusView, RollView } from '../../shared/view'
import ChoiceQuestion from '../ask/ChoiceQuestion.vue'
import DeusQuestion from '../ask/DeusQuestion.vue'
import OutsideQuestion from '../ask/OutsideQuestion.vue'
import KeyButton from '../keys/KeyButton.vue'
import { outsideRoll } from '../prompt/wording'
import { useAsking } from '../stores/asking'
import { useHost } from '../stores/host'
import { useMessages } from '../stores/messages'
import { useTable } from '../stores/table'
import { askCharacter, playerChoices } from './people'

type Outside = NonNullable<DeusView['outside']>
type Aim = { character: string } | { outside: Outside }

const over = 'Deus Ex Machina'

/** Gives null if the GM turns to another game's roll instead. */
function askPlayer(hint: string, mayTurn: boolean): Promise<string | null> {
  return useAsking().ask((answer) =>
    h(
      ChoiceQuestion as Component,
      {
        heading: { over, title: 'Who calls on it?', hint },
        choices: playerChoices(),
        onPick: answer,
      },
      () =>
        mayTurn &&
        h(
          KeyButton,
          { shortcut: 'outside', onPress: () => answer(null) },
          () => 'Another game’s roll',
        ),
    ),
  )
}

/** Gives whether it opened, or null if the GM turned to another game's roll. */
async function spend(aim: Aim, about: string): Promise<boolean | null> {
  const player = await askPlayer(about, 'character' in aim)
  if (player === null) return null
  const spent = await useAsking().ask<{ dice: number; subtract: boolean }>((onAnswer) =>
    h(DeusQuestion, { ...aim, player, about, onAnswer }),
  )
  return useHost().play({ type: 'deus', player, ...aim, ...spent })
}

async function onOutside(): Promise<void> {
  const outside = await useAsking().ask<Outside>((onAnswer) => h(OutsideQuestion, { onAnswer }))
  await spend({ outside }, `The roll is ${outsideRoll(outside)}.`)
}

async function onOurs(): Promise<boolean | null> {
  const table = useTable()
  const open = table.game.rolls.filter(({ outcome, shift }) => outcome && shift === null)
  let roll: RollView | undefined = open[0]
  if (open.length > 1) {
    const among = open.map(({ character }) => character)
    roll = table.rollOf(await askCharacter({ over, title: 'Whose roll?' }, { among }))
  }
  if (!roll?.read) {
    const waiting = table.game.rolls.some((each) => each.waiting)
    useMessages().refuse(
      waiting
        ? 'Enter all the faces before a Deus Ex Machina.'
        : 'That roll has had its one Deus Ex Machina.',
    )
    return false
  }
  const about = `${table.characterName(roll.character)}’s roll reads ${roll.read.value}: ${OUTCOME_NAMES[roll.read.outcome]}.`
  const overruled = roll.outcome !== roll.read.outcome
  const warning = overruled ? ' If the shift changes that, your ruling lapses.' : ''
  return spend({ character: roll.character }, about + warning)
}

/** "Wait, Deus that!" takes the accept back, and puts it back if nothing comes of it. */
async function onAccepted(): Promise<boolean | null> {
  const host = useHost()
  const table = useTable()
  if (!(await host.play({ type: 'undo' }))) return false
  const { promptId, rolls } = table.game
  let opened: boolean | null = null
  try {
    if (rolls.some(({ outcome, shift }) => outcome && shift === null)) opened = await onOurs()
    return opened
  } finally {
    if (!opened && table.game.promptId === promptId && table.game.redo)
      await host.play({ type: 'redo' })
  }
}

export async function deus(): Promise<void> {
  const { session, rolls, justAccepted } = useTable().game
  if (!session?.collective) {
    return useMessages().refuse('The Collective Pool is empty. Proposals fill it.')
  }
  const onReview = rolls.some(({ outcome }) => outcome)
  const opened =
    justAccepted && !onReview ? await onAccepted() : rolls.length > 0 ? await onOurs() : null
  if (opened === null) await onOutside()
}
