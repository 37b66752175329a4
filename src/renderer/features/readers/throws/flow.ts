/** Moves a loose throw into the roll that needs it. */
import { h } from 'vue'
import { LIMITS, type DiceCount } from '../../../../shared/game'
import type { ThrowView } from '../../../../shared/procedures/activity'
import type { LooseThrow } from '../../../../shared/view'
import { useQuestions } from '../../../client/stores/questions'
import { useHost } from '../../../client/stores/host'
import { useMessages } from '../../../client/stores/messages'
import { useTable } from '../../../client/stores/table'
import { choose } from '../../questions/questions'
import { dayAndTime } from '../../common/time'
import { openRow } from '../../procedures/challenge/flow'
import { quickRoll } from '../../procedures/roll/flow'
import { isForeign, likelyPicks, withNeighbours } from './picks'
import ThrowQuestion from './ThrowQuestion.vue'

function highlightedThrow(): ThrowView | undefined {
  const { game, roll } = useTable()
  return game.tool ?? roll
}

/** Looks the throw up again, since opening or highlighting a roll changes how many dice fit. */
function offerOf(original: LooseThrow): {
  thrown: LooseThrow
  throws: LooseThrow[]
  room: DiceCount
} {
  const all = useHost().view?.tray?.loose ?? []
  const thrown = all.find(({ id }) => id === original.id) ?? original
  const room = thrown.room ?? highlightedThrow()?.waiting ?? { d8: 0, d6: 0 }
  return { thrown, throws: withNeighbours(all, thrown, room), room }
}

function pickDice(thrown: LooseThrow, why: string, suggests = true): Promise<void> {
  const offer = offerOf(thrown)
  useMessages().clear()
  return useQuestions().ask((onSent) => h(ThrowQuestion, { ...offer, why, suggests, onSent }))
}

export async function pull(thrown: LooseThrow): Promise<void> {
  const host = useHost()
  const table = useTable()
  if (table.isIdle || isForeign(thrown)) {
    if (await quickRoll(thrown)) await pickDice(thrown, '')
    return
  }
  if (thrown.isOutOfTurn) {
    const owner = table.playerName(thrown.player ?? '')
    return highlightedThrow()?.waiting
      ? pickDice(thrown, `This roll is not ${owner}’s. Pick any dice that it borrows.`, false)
      : useMessages().refuse(`No roll is waiting for ${owner}’s dice.`)
  }
  if (thrown.row && thrown.row !== table.game.highlight) {
    await host.change('highlight', { character: thrown.row })
  }
  const { highlight } = table.game
  if (highlight && !highlightedThrow() && !(await openRow(highlight))) return
  const { throws, room } = offerOf(thrown)
  if (likelyPicks(throws, thrown.id, room).size > thrown.dice.length) {
    return pickDice(thrown, 'These landed one after another, and together they fill the roll.')
  }
  const pulled = await host.change('pullThrow', { id: thrown.id, prompt: table.game.promptId })
  if (!pulled && highlightedThrow()?.waiting) await pickDice(thrown, useMessages().problem)
}

/** An older throw is used only if the GM picks it from this list. */
export async function pullOlder(): Promise<void> {
  const host = useHost()
  const older = host.view?.tray?.loose.filter(({ folded }) => folded).reverse() ?? []
  const choices = older.map((thrown) => ({
    value: thrown,
    label: thrown.dice
      .map(({ sides, face }) => `${face ?? '?'}${sides && sides !== 8 ? ` (d${sides})` : ''}`)
      .join(', '),
    detail: [thrown.player && useTable().playerName(thrown.player), dayAndTime(thrown.time)]
      .filter(Boolean)
      .join(' · '),
  }))
  const all = { value: null, label: 'Drop them all', key: 'x' }
  const heading = { over: 'Loose throws', title: 'Which of the other throws?' }
  const thrown = await choose<LooseThrow | null>(heading, [...choices, all])
  if (thrown) await pull(thrown)
  else await host.change('dropThrow', { ids: older.map(({ id }) => id) })
}

/** With no roll waiting, it throws 2 d8, which become a loose throw. */
export function throwVirtual(): Promise<boolean> {
  const { d8, d6 } = highlightedThrow()?.waiting ?? { d8: 2, d6: 0 }
  return useHost().change('throwVirtual', {
    d8: Math.min(d8, LIMITS.dice),
    d6: Math.min(d6, LIMITS.dice),
  })
}
