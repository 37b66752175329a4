/** The registry of procedures. The type checker names whatever a new one lacks. */
import type { ToolKind } from '../../shared/procedures'
import { deusCommands, deusEffects, deusRules } from './narrative/deus'
import { inviteCommands, inviteEffects, inviteRules } from './narrative/invite'
import { proposalCommands, proposalEffects, proposalRules } from './narrative/proposal'
import type { ToolRules } from './narrative/tool'
import { assistCommands, assistEffects } from './teamwork/assistance'
import { challengeCommands, challengeEffects } from './teamwork/challenge'
import { pressureCommands, pressureEffects } from './teamwork/pressure'
import { rollCommands, rollEffects } from './teamwork/roll'
import { setUpCommands, setUpEffects } from './teamwork/set-up'
import { verdictEffects } from './teamwork/verdict'
import type { PastEntry, Tool, ToolOf } from './types'

const TOOLS: { [Kind in ToolKind]: ToolRules<ToolOf<Kind>> } = {
  proposal: proposalRules,
  invite: inviteRules,
  deus: deusRules,
}

export function rulesOf(tool: Tool): ToolRules<Tool> {
  return TOOLS[tool.kind]
}

/** The tool that this entry settled, or null for any other kind of entry. */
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

export const procedureEffects = {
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
