/** The GM's plan of scenes, and the loose ends that the GM has closed. */
import type { CommandOf } from '../../../shared/commands'
import { LIMITS } from '../../../shared/game'
import { refuse } from '../../../shared/result'
import { pageRefusal } from '../pages/find'
import { unpackEntry } from '../past-entries'
import { emit, type Commands, type Decision, type Effects } from '../rule'
import { updateState } from '../state'
import type { Context, GameEvent, LogIndex, PastEntry, State } from '../types'

function setPlan(_: State, { elements }: CommandOf<'setPlan'>, { log }: Context): Decision {
  const refusal = elements.map((id) => pageRefusal(log, id)).find(Boolean)
  if (refusal) return refusal
  const ids = elements.map((id) => log.page(id)?.id ?? id)
  if (new Set(ids).size < ids.length) return refuse('listed-twice', 'A page is in the plan twice.')
  return emit({ type: 'planSet', elements: ids })
}

function closeLooseEnd({ closedEnds }: State, { end }: CommandOf<'closeLooseEnd'>): Decision {
  if (closedEnds.includes(end)) return refuse('no-change', 'That loose end is closed already.')
  return emit({ type: 'looseEndClosed', end })
}

/** Puts the page of a struck scene back at the front of the plan. */
export function returnSceneToPlan({ plan }: State, past: PastEntry, log: LogIndex): GameEvent[] {
  const { event } = unpackEntry(past)
  const page = event.type === 'sceneSet' && event.page && log.page(event.page)
  if (!page || pageRefusal(log, page.id) || plan.length >= LIMITS.plan) return []
  if (plan.some((id) => log.page(id) === page)) return []
  return [{ type: 'planSet', elements: [page.id, ...plan] }]
}

export const planCommands = {
  setPlan: { decide: setPlan, relies: 'nothing', overwrites: ({ plan }) => plan },
  closeLooseEnd: { decide: closeLooseEnd, relies: 'nothing' },
} satisfies Commands

export const planEffects = {
  planSet: (state, { elements }) => updateState(state, { plan: elements }),
  looseEndClosed: (state, { end }) =>
    updateState(state, { closedEnds: [...state.closedEnds, end].slice(-LIMITS.closedEnds) }),
} satisfies Effects
