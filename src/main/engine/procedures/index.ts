/** The registry of procedures. The type checker names whatever a new one lacks. */
import type { ToolKind } from '../../../shared/procedures'
import type { EffectTable } from '../rule'
import type { PastEntry, ProcedureEvents, Tool, ToolOf } from '../types'
import { assistCommands, assistEffects } from './assistance'
import { challengeCommands, challengeEffects } from './challenge'
import { deusCommands, deusEffects, deusRules } from './deus'
import { inviteCommands, inviteEffects, inviteRules } from './invite'
import { pressureCommands, pressureEffects } from './pressure'
import { proposalCommands, proposalEffects, proposalRules } from './proposal'
import { rollCommands, rollEffects } from './roll'
import { setUpCommands, setUpEffects } from './set-up'
import type { ToolRules } from './tool'
import { verdictEffects } from './verdict'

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
