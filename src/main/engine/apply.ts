/** Makes the next state from an event. It decides nothing, so old games replay as played. */
import { correctionEffects } from './corrections'
import { faceEffects } from './dice/faces'
import { hidingEffects } from './hidden-rolls/hide'
import { mapEffects } from './maps/maps'
import { pinEffects } from './maps/pins'
import { outsideEffects } from './narrative/outside-roll'
import { pageEffects } from './pages/edit'
import { secretCharacterEffects } from './pages/secret-characters'
import { currentEffects } from './play/current'
import { narrationEffects } from './play/narration'
import { reassignEffects } from './play/reassign'
import { threadEffects } from './play/threads'
import { privateEffects } from './private/show'
import { procedureEffects } from './procedures'
import type { Effects } from './rule'
import { snapshotEffects } from './snapshot'
import { adjustmentEffects } from './table/adjustments'
import { characterEffects } from './table/characters'
import { playerEffects } from './table/players'
import { presenceEffects } from './table/presence'
import { sessionEffects } from './table/session'
import { clockEffects } from './tonight/clocks'
import { conditionEffects } from './tonight/conditions'
import { entryEffects } from './tonight/entries'
import { planEffects } from './tonight/plan'
import type { GameEvent, State } from './types'

const EFFECTS: Required<Effects> = {
  ...playerEffects,
  ...characterEffects,
  ...sessionEffects,
  ...presenceEffects,
  ...adjustmentEffects,
  ...procedureEffects,
  ...currentEffects,
  ...hidingEffects,
  ...reassignEffects,
  ...narrationEffects,
  ...faceEffects,
  ...threadEffects,
  ...correctionEffects,
  ...snapshotEffects,
  ...entryEffects,
  ...pageEffects,
  ...secretCharacterEffects,
  ...privateEffects,
  ...planEffects,
  ...clockEffects,
  ...conditionEffects,
  ...outsideEffects,
  ...mapEffects,
  ...pinEffects,
}

/** Throws if the event cannot have happened in this state. */
export function apply(state: State, event: GameEvent): State {
  return (EFFECTS[event.type] as (state: State, event: GameEvent) => State)(state, event)
}
