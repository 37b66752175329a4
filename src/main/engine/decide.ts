/** Turns a command into events. Each folder has the rules for one part of the game. */
import { ok } from '../../shared/result'
import { correctionCommands } from './corrections'
import { faceCommands } from './dice/faces'
import { protectHiddenRolls } from './hidden-rolls/hide'
import { mapCommands, withMapsTakenBack } from './maps/maps'
import { pinCommands } from './maps/pins'
import { outsideCommands } from './narrative/outside-roll'
import { withCharacterPages } from './pages/character-pages'
import { editCommands } from './pages/edit'
import { factCommands } from './pages/facts'
import { mergeCommands } from './pages/merge'
import { withCharactersMet } from './pages/secret-characters'
import { showCommands } from './pages/show'
import { withTableNames } from './pages/table-names'
import { writeCommands } from './pages/write'
import { currentCommands } from './play/current'
import { narrationCommands } from './play/narration'
import { reassignCommands } from './play/reassign'
import { threadCommands, withSetAsideHint } from './play/threads'
import { shareCommands } from './private/share'
import { procedureCommands } from './procedures'
import type { Commands, Decision, Rule, RuleCommand } from './rule'
import { adjustmentCommands } from './table/adjustments'
import { characterCommands } from './table/characters'
import { playerCommands } from './table/players'
import { presenceCommands } from './table/presence'
import { sessionCommands } from './table/session'
import { clockCommands } from './tonight/clocks'
import { conditionCommands } from './tonight/conditions'
import { entryCommands } from './tonight/entries'
import { planCommands } from './tonight/plan'
import type { Context, State } from './types'

const RULES: Required<Commands> = {
  ...playerCommands,
  ...characterCommands,
  ...sessionCommands,
  ...presenceCommands,
  ...adjustmentCommands,
  ...procedureCommands,
  ...currentCommands,
  ...reassignCommands,
  ...narrationCommands,
  ...faceCommands,
  ...threadCommands,
  ...correctionCommands,
  ...entryCommands,
  ...editCommands,
  ...mergeCommands,
  ...writeCommands,
  ...factCommands,
  ...showCommands,
  ...shareCommands,
  ...planCommands,
  ...clockCommands,
  ...conditionCommands,
  ...outsideCommands,
  ...mapCommands,
  ...pinCommands,
}

export function ruleFor({ type }: RuleCommand): Rule<RuleCommand> {
  return RULES[type] as Rule<RuleCommand>
}

/** The events for a validated command, or why it is refused. It changes nothing. */
export function decide(state: State, command: RuleCommand, context: Context): Decision {
  const decision = ruleFor(command).decide(state, command, context)
  if (!decision.ok) return withSetAsideHint(state, decision)
  const kept = protectHiddenRolls(state, decision.value, context)
  if (!kept.ok) return kept
  const paged = withCharacterPages(state, withCharactersMet(state, kept.value, context), context)
  const events = withMapsTakenBack(state, paged, context)
  return events.some(({ type }) => type === 'revealed')
    ? withTableNames(state, events, context)
    : ok(events)
}
