/** The registry of procedures. The type checker names whatever a new one lacks. */
import type { ToolKind } from '../../../shared/procedures'
import type { PastEntry } from '../context'
import type { EffectTable } from '../rule'
import { assistCommands, assistEffects, type AssistEvents } from './assistance'
import { challengeCommands, challengeEffects, type ChallengeEvents } from './challenge'
import { deusCommands, deusEffects, deusRules, type Deus, type DeusEvents } from './deus'
import { inviteCommands, inviteEffects, inviteRules } from './invite'
import type { Invite, InviteEvents } from './invite'
import { pressureCommands, pressureEffects, type PressureEvents } from './pressure'
import { proposalCommands, proposalEffects, proposalRules } from './proposal'
import type { Proposal, ProposalEvents } from './proposal'
import { rollCommands, rollEffects, type RollEvents } from './roll'
import { setUpCommands, setUpEffects, type SetUpEvents } from './set-up'
import type { ToolRules } from './tool'
import { verdictEffects, type VerdictEvents } from './verdict'

export type Tool = Proposal | Invite | Deus
export type ToolOf<Kind extends ToolKind> = Extract<Tool, { kind: Kind }>

const TOOLS: { [Kind in ToolKind]: ToolRules<ToolOf<Kind>> } = {
  proposal: proposalRules,
  invite: inviteRules,
  deus: deusRules,
}

export function rulesOf(tool: Tool): ToolRules<Tool> {
  return TOOLS[tool.kind]
}

/** The tool that an entry settled, if it is a tool's entry. */
export function settledTool({ before: { tool }, event }: PastEntry): Tool | null {
  return tool && rulesOf(tool).settledBy === event.type ? tool : null
}

export const procedureCommands = {
  ...proposalCommands,
  ...inviteCommands,
  ...deusCommands,
  ...rollCommands,
  ...pressureCommands,
  ...assistCommands,
  ...setUpCommands,
  ...challengeCommands,
}

export interface ProcedureEvents
  extends
    ProposalEvents,
    InviteEvents,
    DeusEvents,
    RollEvents,
    PressureEvents,
    VerdictEvents,
    AssistEvents,
    SetUpEvents,
    ChallengeEvents {}

export const procedureEffects: EffectTable<keyof ProcedureEvents> = {
  ...proposalEffects,
  ...inviteEffects,
  ...deusEffects,
  ...rollEffects,
  ...pressureEffects,
  ...verdictEffects,
  ...assistEffects,
  ...setUpEffects,
  ...challengeEffects,
}
