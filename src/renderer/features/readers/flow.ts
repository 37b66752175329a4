/** Putting a loose throw where it belongs. */
import { h } from 'vue'
import { LIMITS, throwsFor, type DiceCount } from '../../../shared/game'
import type { ThrowView } from '../../../shared/procedures/activity'
import type { LooseThrow } from '../../../shared/view'
import { useAsking } from '../../client/stores/asking'
import { useHost } from '../../client/stores/host'
import { useMessages } from '../../client/stores/messages'
import { useTable } from '../../client/stores/table'
import { choose } from '../asking/questions'
import { dayAndTime } from '../log/time'
import { openRow } from '../procedures/challenge/flow'
import { quickRoll } from '../procedures/roll/flow'
import { isForeign, likelyMarks } from './marks'
import ThrowQuestion from './ThrowQuestion.vue'

function highlighted(): ThrowView | undefined {
  const { game, roll } = useTable()
  return game.tool ?? roll
}

function room(): DiceCount {
  return highlighted()?.waiting ?? { d8: 0, d6: 0 }
}

/** Its neighbours are of use only to a throw that is short of dice. */
function withNeighbours(thrown: LooseThrow): LooseThrow[] {
  const short = thrown.dice.length < room().d8 + room().d6
  const all = useHost().view?.tray?.loose ?? []
  return all.filter(({ id, folded }) => id === thrown.id || (short && !folded))
}

function pickDice(thrown: LooseThrow, why: string): Promise<void> {
  const throws = withNeighbours(thrown)
  useMessages().clear()
  return useAsking().ask((onSent) => h(ThrowQuestion, { throws, id: thrown.id, why, onSent }))
}

export async function pull(thrown: LooseThrow): Promise<void> {
  const table = useTable()
  if (table.isIdle || isForeign(thrown, true)) {
    if (await quickRoll(thrown)) await pickDice(thrown, '')
    return
  }
  // An owner's dice are for their own row, whichever is highlighted.
  const rows = table.game.challenge?.members ?? []
  const owner = table.seats.find(({ id }) => id === thrown.player)
  const own = rows.find(
    (row) => owner && throwsFor(owner, table.character(row)?.player ?? null) && !table.rollOf(row),
  )
  if (own && !table.game.challenge?.contributions.some(({ character }) => character === own)) {
    await useHost().change('highlight', { character: own })
  }
  const { highlight } = table.game
  if (highlight && !highlighted() && !(await openRow(highlight))) return
  if (likelyMarks(withNeighbours(thrown), thrown.id, room()).size > thrown.dice.length) {
    return pickDice(thrown, 'These landed one after another, and together they fill the roll.')
  }
  const pulled = await useHost().change('pullThrow', { id: thrown.id, prompt: table.game.promptId })
  if (!pulled && highlighted()?.waiting) await pickDice(thrown, useMessages().problem)
}

/** An older throw is never taken unasked. */
export async function pullOlder(): Promise<void> {
  const host = useHost()
  const older = host.view?.tray?.loose.filter(({ folded }) => folded).reverse() ?? []
  const choices = older.map((thrown) => ({
    value: thrown,
    label: thrown.dice
      .map(({ sides, face }) => `${face ?? '?'}${sides && sides !== 8 ? ` (d${sides})` : ''}`)
      .join(', '),
    detail: dayAndTime(thrown.time),
  }))
  const all = { value: null, label: 'Dismiss them all', key: 'x' }
  const heading = { over: 'Loose throws', title: 'Which of the other throws?' }
  const thrown = await choose<LooseThrow | null>(heading, [...choices, all])
  if (thrown) await pull(thrown)
  else await host.change('dropThrow', { ids: older.map(({ id }) => id) })
}

/** With no roll waiting, it throws a common one, which lands loose. */
export function throwVirtual(): Promise<boolean> {
  const { d8, d6 } = highlighted()?.waiting ?? { d8: 2, d6: 0 }
  return useHost().change('throwVirtual', {
    d8: Math.min(d8, LIMITS.dice),
    d6: Math.min(d6, LIMITS.dice),
  })
}
