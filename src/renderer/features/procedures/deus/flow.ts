/** Opening a Deus Ex Machina: on a roll on review, on an accepted one, or on another game's. */
import { h, type Component } from 'vue'
import { OUTCOME_NAMES } from '../../../../shared/game'
import type { DeusTargetView, DeusView, OutsideRoll } from '../../../../shared/procedures/deus'
import ChoiceQuestion from '../../questions/ChoiceQuestion.vue'
import { dropLeftover, leftover } from '../../questions/leftovers'
import { closingDraft } from '../../play/prompt/closing'
import { askCharacter, confirmReveal, playerChoices } from '../../play/flows/people'
import KeyButton from '../../../ui/keys/KeyButton.vue'
import { useQuestions } from '../../../client/stores/questions'
import { useDrafts } from '../../../client/stores/drafts'
import { useHost } from '../../../client/stores/host'
import { useMessages } from '../../../client/stores/messages'
import { useTable } from '../../../client/stores/table'
import type { ToolFlows } from '../flows'
import DeusQuestion from './DeusQuestion.vue'
import OutsideQuestion from './OutsideQuestion.vue'
import { outsideLine } from './wording'

type Aim = DeusTargetView['aim'] & { outside?: OutsideRoll }

const over = 'Deus Ex Machina'

/** Returns null if the GM switches to another game's roll instead. */
function askCaller(hint: string, mayTurn: boolean): Promise<string | null> {
  const heading = { over, title: 'Who calls on it?', hint }
  return useQuestions().ask((answer) =>
    h(
      ChoiceQuestion as Component,
      { heading, choices: playerChoices('deus'), onPick: answer },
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

async function spend(aim: Aim, about: string): Promise<boolean> {
  const player = await askCaller(about, !aim.outside)
  if (player === null) return askOutsideRoll()
  const spent = await useQuestions().ask<{ dice: number; subtract: boolean }>((onAnswer) =>
    h(DeusQuestion, { aim, player, about, onAnswer }),
  )
  return useHost().play({ type: 'deus', player, ...aim, ...spent })
}

/** Opens a Deus Ex Machina on another game's roll. The draft is kept until that succeeds. */
export async function deusOnOutsideRoll(typed: OutsideRoll, draft: string): Promise<boolean> {
  const outside = { ...typed, text: typed.text ?? (leftover('outside') || undefined) }
  if (outside.character) await confirmReveal(outside.character, over)
  if (!(await spend({ outside }, outsideLine(outside)))) return false
  useDrafts().set(draft, null)
  dropLeftover('outside')
  return true
}

async function askOutsideRoll(missed: string | null = null): Promise<boolean> {
  const outside = await useQuestions().ask<OutsideRoll>((onAnswer) =>
    h(OutsideQuestion, { missed, onAnswer }),
  )
  return deusOnOutsideRoll(outside, 'deus:outside')
}

export async function deus(): Promise<unknown> {
  const table = useTable()
  const { deusTargets, deusMissed } = table.options
  const { latest, rolls } = table.game
  if (latest?.kind === 'outside' && rolls.length === 0)
    return spend({ entry: latest.id }, `${latest.headline}.`)
  const among = deusTargets.map(({ character }) => character)
  const whose =
    among.length > 1 ? await askCharacter({ over, title: 'Whose roll?' }, { among }) : among[0]
  const target = deusTargets.find(({ character }) => character === whose)
  if (!target) {
    const meantOurs = deusMissed !== null && table.game.rolls.length > 0
    return meantOurs ? useMessages().refuse(deusMissed) : askOutsideRoll(deusMissed)
  }
  const { character, read, overruled, aim } = target
  const about = `${table.characterName(character)}’s roll reads ${read.value}: ${OUTCOME_NAMES[read.outcome]}.`
  return spend(aim, about + (overruled ? ' If the shift changes that, your ruling lapses.' : ''))
}

export const deusFlows: ToolFlows<DeusView> = {
  leftovers: (tool) => [
    ['narration', useDrafts().get(closingDraft(tool)) ?? tool.narration],
    ['outside', tool.outside?.entry ? '' : tool.outside?.text],
  ],
  parts: ({ player }) => [[player, 'calls on it', 'deus']],
}
