/** The World's registry of the tools that establish facts. */
import type { Subject, Tool, ToolOf } from '../../engine/types'
import { inviteFact } from './invite'
import { proposalFact } from './proposal'
import type { ToolFact } from './tool'

type Establishing = Extract<Tool, Subject>

const TOOLS: { [Kind in Establishing['kind']]: ToolFact<ToolOf<Kind>> } = {
  proposal: proposalFact,
  invite: inviteFact,
}

export function factRules(tool: Establishing): ToolFact<Tool> {
  return TOOLS[tool.kind]
}
