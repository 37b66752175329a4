import { sameName } from './lookup'
import { booked } from './pools'
import type { Change, Mark, State } from './state'

function marked(marks: Mark[], { character, skill, delta }: Change & { kind: 'mark' }): Mark[] {
  const old = marks.find((mark) => mark.character === character && sameName(mark.skill, skill))
  if (!old) return [...marks, { character, skill, count: delta }]
  return marks
    .map((mark) => (mark === old ? { ...old, count: old.count + delta } : mark))
    .filter((mark) => mark.count > 0)
}

/** The state with these lines entered in its books. */
export function withChanges(state: State, changes: Change[]): State {
  if (changes.length === 0) return state
  let { session, tension, marks, setUps } = state
  for (const change of changes) {
    if (change.kind === 'tension') tension += change.delta
    else if (change.kind === 'mark') marks = marked(marks, change)
    else if (change.kind === 'setUpHeld') setUps = [...setUps, change.setUp]
    else if (change.kind === 'setUpGone') setUps = setUps.filter(({ id }) => id !== change.setUp.id)
    else session &&= booked(session, change)
  }
  return { ...state, session, tension, marks, setUps }
}
