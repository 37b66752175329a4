/** What each narrative tool implements, so that other code never asks which tool it has. */
import type { CommandOf } from '../../../shared/commands'
import type { DiceCount, Odds, Outcome } from '../../../shared/game'
import { PROCEDURE_NAMES, type ToolKind } from '../../../shared/procedures'
import { refuse, type Refusal, type Result } from '../../../shared/result'
import { withFaces } from '../dice/slots'
import { impossible, type Decision } from '../rule'
import { updateState } from '../state'
import { withChanges } from '../table/ledger'
import type {
  Change,
  Context,
  EventType,
  GameEvent,
  LogIndex,
  Overruling,
  PastEntry,
  Playing,
  Reassignment,
  Slots,
  State,
  Tool,
  ToolOf,
} from '../types'

export interface Review {
  waiting: DiceCount | null
  odds: Odds | null
  outcome: Outcome | null
  cost: Change[]
}

/** The caller chooses the entry's id before it asks a tool to accept. */
export type AcceptRequest = Overruling & { entry: string; text: string }

export interface ToolRules<T extends Tool> {
  /** The type of the event that logs the tool. */
  settledBy: EventType
  /** The refusal for faces that are entered while it has no dice to throw. */
  noDice: Refusal
  stage(tool: T): string
  review(state: Playing, tool: T): Review
  accept(state: Playing, tool: T, request: AcceptRequest, context: Context): Decision
  /** Left out if the GM cannot overrule the outcome. */
  overrule?(state: Playing, tool: T, request: Overruling): Decision

  /** The players who have a part in it. */
  players(tool: T): string[]
  /** Whether this player can come or go while it is open. */
  mayComeOrGo?(tool: T, player: string): boolean
  /** Removes the vote or answer of a player who has gone. */
  withoutPlayer?(tool: T, player: string): T

  /** The events that follow from a change to its wording. */
  onReworded?(tool: T): Decision
  /** Gives the part of one player to another. `from` has a part in it, and `to` holds a pool. */
  reassign(state: Playing, tool: T, request: Reassignment): Decision
  applyReassignment(tool: T, event: Reassignment): T

  /** Why it must be finished now: it can be neither set aside nor have the pools changed under it. */
  mustFinishRefusal(tool: T): Refusal | null
  /** Why it could not be opened in this state. */
  obstacle?(state: Playing, tool: T, log: LogIndex): Refusal | null
  /** Events that drop whatever part of it can no longer be paid for. */
  dropUnpaid?(state: Playing, tool: T): GameEvent[]

  /** Left out if its entry has no faces to amend. */
  amend?(past: PastEntry, tool: T, command: CommandOf<'amend'>, now: State, log: LogIndex): Decision
  /** The dice that go back when it is struck, as far as the pools allow. */
  refund(state: Playing, tool: T, paid: Change[]): Change[]
}

/** For `apply`. Throws unless a tool of this kind is open. */
export function openTool<Kind extends ToolKind>({ tool }: State, kind: Kind): ToolOf<Kind> {
  if (tool?.kind !== kind) impossible(`no ${PROCEDURE_NAMES[kind]} is open`)
  return tool as ToolOf<Kind>
}

export function toolOpened(state: State, tool: Tool): State {
  if (!state.session || state.tool) impossible(`no ${PROCEDURE_NAMES[tool.kind]} can open now`)
  return updateState(state, { tool })
}

export function withTool<Kind extends ToolKind>(
  state: State,
  kind: Kind,
  change: (tool: ToolOf<Kind>) => Partial<ToolOf<Kind>>,
): State {
  const tool = openTool(state, kind)
  return updateState(state, { tool: Object.assign({}, tool, change(tool)) })
}

export function toolSettled(
  state: State,
  kind: ToolKind,
  event: { outcome: Outcome; changes: Change[] },
): State {
  openTool(state, kind)
  return withChanges(updateState(state, { tool: null, last: event.outcome }), event.changes)
}

/** A settled tool's d6s, with the faces that an amendment gives them. */
export function amendDice(
  { kind }: Tool,
  old: Slots,
  { d8, d6 }: CommandOf<'amend'>,
): Result<Slots> {
  const threw = `That ${PROCEDURE_NAMES[kind]} threw ${old.d6.length} d6.`
  if (d8?.length) return refuse('not-applicable', `${threw} It has no “d8”.`)
  if (!d6 || d6.length === old.d6.length) return withFaces(old, { d6 })
  const code = d6.length > old.d6.length ? 'too-many-faces' : 'faces-missing'
  return refuse(code, `${threw} Give all of their faces.`)
}
