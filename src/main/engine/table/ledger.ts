/** The ledger: every count in the state is changed through a `Change`. */
import { refuse } from '../../../shared/result'
import { sameName } from '../lookup'
import { applyToPools } from '../narrative/pools'
import { impossible } from '../rule'
import { updateState } from '../state'
import type { Change, GameEvent, Mark, State } from '../types'

export const NO_DELTA = refuse('no-change', '“delta” must be more or less than 0.')

type MarkChange = Extract<Change, { kind: 'mark' }>

function isSameMark(mark: Omit<Mark, 'count'>, { character, skill }: Omit<Mark, 'count'>): boolean {
  return mark.character === character && sameName(mark.skill, skill)
}

export function marksOn(state: State, skill: Omit<Mark, 'count'>): number {
  return state.marks.find((mark) => isSameMark(mark, skill))?.count ?? 0
}

function applyMarkChange(marks: Mark[], change: MarkChange): Mark[] {
  const { character, skill, delta } = change
  const old = marks.find((mark) => isSameMark(mark, change))
  const count = (old?.count ?? 0) + delta
  if (count < 0) impossible('marks go below 0')
  const next = old
    ? marks.map((mark) => (mark === old ? { ...old, count } : mark))
    : [...marks, { character, skill, count }]
  return next.filter((mark) => mark.count > 0)
}

/** The state with these changes applied. Throws if a count would go below 0. */
export function withChanges<S extends State>(state: S, changes: Change[]): S {
  if (changes.length === 0) return state
  let { session, tension, marks, setUps } = state
  for (const change of changes) {
    if (change.kind === 'tension') tension += change.delta
    else if (change.kind === 'mark') marks = applyMarkChange(marks, change)
    else if (change.kind === 'setUpHeld') setUps = [...setUps, change.setUp]
    else if (change.kind === 'setUpGone') setUps = setUps.filter(({ id }) => id !== change.setUp.id)
    else session = applyToPools(session ?? impossible('a pool changes between sessions'), change)
  }
  if (tension < 0) impossible('Tension goes below 0')
  const short = session && Math.min(session.collective, session.removed) < 0
  if (short || session?.pools.some(({ dice }) => dice < 0)) impossible('a pool goes below 0')
  return updateState(state, { session, tension, marks, setUps })
}

/** The effect of an event that does nothing but change counts. */
export function applyEventChanges(state: State, event: { changes: Change[] }): State {
  return withChanges(state, event.changes)
}

export function changesIn(events: readonly GameEvent[]): Change[] {
  return events.flatMap((event) => ('changes' in event ? event.changes : []))
}

export function netOf(changes: Change[], kind: 'collective' | 'removed' | 'tension'): number {
  return changes.reduce((sum, change) => sum + (change.kind === kind ? change.delta : 0), 0)
}

/** A change in Tension, limited so that Tension stays at 0 or more. */
export function tensionChange(state: State, wanted: number): Change[] {
  const delta = Math.max(wanted, -state.tension)
  return delta === 0 ? [] : [{ kind: 'tension', delta }]
}

/** Simplifies a roll's changes by dropping those that cancel each other. */
export function netChanges(changes: Change[]): Change[] {
  const net: Change[] = []
  for (const change of changes) {
    const takenBack = net.findIndex((earlier) =>
      change.kind === 'setUpGone'
        ? earlier.kind === 'setUpHeld' && earlier.setUp.id === change.setUp.id
        : change.kind === 'mark' && earlier.kind === 'mark' && isSameMark(earlier, change),
    )
    if (takenBack >= 0) net.splice(takenBack, 1)
    else if (change.kind !== 'tension') net.push(change)
  }
  const delta = netOf(changes, 'tension')
  return delta === 0 ? net : [...net, { kind: 'tension', delta }]
}
