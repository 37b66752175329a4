/** The state as `commonpool run` prints it. Its keys are a public interface. */
import type { DiceCount, Odds, Outcome } from '../../shared/game'
import type { ProcedureKind } from '../../shared/procedures'
import { sumOfDice } from './dice/slots'
import { review } from './play/review'
import { procedureOf } from './play/threads'
import { isPlaying } from './state'
import type { SetUp, State } from './types'

export interface Summary {
  session: number | null
  personal: Record<string, number>
  collective: number
  removed: number
  tension: number
  marks: Record<string, Record<string, number>>
  held: Record<string, DiceCount>
  setUps: SetUp[]
  waiting: DiceCount | null
  outcome: Outcome | null
  last: Outcome | null
  odds: Odds | null
  threads: { id: string; kind: ProcedureKind }[]
  clocks: Record<string, number>
  conditions: Record<string, string[]>
}

/** Ids come from users, so records are built with `fromEntries`, where no key is special. */
function groupInto<T, V>(
  items: T[],
  keyOf: (item: T) => string,
  valueOf: (group: T[]) => V,
): Record<string, V> {
  const keys = [...new Set(items.map(keyOf))]
  return Object.fromEntries(
    keys.map((key) => [key, valueOf(items.filter((item) => keyOf(item) === key))]),
  )
}

export function summarize(state: State): Summary {
  const { session } = state
  const current = state.tool ?? state.rolls[0]
  const open = current && isPlaying(state) ? review(state, current) : null
  return {
    session: session?.number ?? null,
    personal: Object.fromEntries(session?.pools.map((pool) => [pool.player, pool.dice]) ?? []),
    collective: session?.collective ?? 0,
    removed: session?.removed ?? 0,
    tension: state.tension,
    marks: groupInto(
      state.marks,
      (mark) => mark.character,
      (marks) => Object.fromEntries(marks.map((mark) => [mark.skill, mark.count])),
    ),
    held: groupInto(state.setUps, (setUp) => setUp.beneficiary, sumOfDice),
    setUps: state.setUps,
    waiting: open?.waiting ?? null,
    outcome: open?.outcome ?? null,
    last: state.last,
    odds: open?.odds ?? null,
    threads: state.threads.map((thread) => ({ id: thread.id, kind: procedureOf(thread.open) })),
    clocks: Object.fromEntries(state.clocks.map(({ id, value }) => [id, value])),
    conditions: groupInto(
      state.conditions,
      ({ character }) => character,
      (own) => own.map(({ text }) => text),
    ),
  }
}
