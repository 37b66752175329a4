/** Putting a loose throw where it belongs. */
import { h } from 'vue'
import { LIMITS } from '../../shared/game'
import type { ThrowView } from '../../shared/procedures/activity'
import type { LooseThrow } from '../../shared/view'
import { rollDice } from '../../shared/words'
import ThrowQuestion from '../ask/ThrowQuestion.vue'
import { useAsking } from '../stores/asking'
import { useHost } from '../stores/host'
import { useMessages } from '../stores/messages'
import { useTable } from '../stores/table'
import { openRow } from '../procedures/challenge/flow'
import { quickRoll } from '../procedures/roll/flow'

function highlighted(): ThrowView | undefined {
  const { game, roll } = useTable()
  return game.tool ?? roll
}

export async function pull(thrown: LooseThrow): Promise<void> {
  const table = useTable()
  if (table.isIdle) return quickRoll(thrown)
  const { highlight, tool } = table.game
  if (highlight && !highlighted() && !(await openRow(highlight))) return
  const waiting = highlighted()?.waiting
  const pulled = await useHost().change('pullThrow', { id: thrown.id, prompt: table.game.promptId })
  if (pulled || !waiting) return
  useMessages().clear()
  const wanted = tool ? `${waiting.d6} d6` : rollDice(waiting)
  await useAsking().ask<void>((onSent) =>
    h(ThrowQuestion, { thrown, wanted, pressure: !tool, onSent }),
  )
}

/** With no roll waiting, it throws a common one, which lands loose. */
export function throwVirtual(): Promise<boolean> {
  const { d8, d6 } = highlighted()?.waiting ?? { d8: 2, d6: 0 }
  return useHost().change('throwVirtual', {
    d8: Math.min(d8, LIMITS.dice),
    d6: Math.min(d6, LIMITS.dice),
  })
}
