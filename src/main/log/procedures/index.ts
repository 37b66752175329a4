/** The log's registry of procedures. */
import type { ToolKind } from '../../../shared/procedures'
import type { LoggedEvent, ProcedureEvents, Tool, ToolOf } from '../../engine/types'
import type { StepNames, Tellers } from '../context'
import { challengeSteps, tellCalledOff, tellChallenge } from './challenge'
import { deusLog, deusSteps, tellDeus } from './deus'
import { inviteLog, inviteSteps, tellInvite } from './invite'
import { proposalLog, proposalSteps, tellProposal } from './proposal'
import { rollSteps, tellDiscard, tellRoll } from './roll'
import type { ToolLog } from './tool'

const TOOLS: { [Kind in ToolKind]: ToolLog<ToolOf<Kind>> } = {
  proposal: proposalLog,
  invite: inviteLog,
  deus: deusLog,
}

export function logOf(tool: Tool): ToolLog<Tool> {
  return TOOLS[tool.kind]
}

export const procedureTellers: Tellers<keyof ProcedureEvents & LoggedEvent['type']> = {
  proposalSettled: tellProposal,
  inviteSettled: tellInvite,
  deusSettled: tellDeus,
  rollSettled: (context) => (context.at.challenge ? tellChallenge(context) : tellRoll(context)),
  setUpDiscarded: tellDiscard,
  challengeCancelled: tellCalledOff,
}

export const procedureSteps: StepNames<keyof ProcedureEvents> = {
  ...proposalSteps,
  ...inviteSteps,
  ...deusSteps,
  ...rollSteps,
  ...challengeSteps,
}
