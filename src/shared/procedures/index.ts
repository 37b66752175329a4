import { challengeCommands } from './challenge'
import { deusCommands, type DeusView } from './deus'
import { inviteCommands, type InviteView } from './invite'
import { proposalCommands, type ProposalView } from './proposal'
import { rollCommands } from './roll'

export const procedureCommands = [
  ...proposalCommands,
  ...inviteCommands,
  ...deusCommands,
  ...rollCommands,
  ...challengeCommands,
] as const

export type ToolView = ProposalView | InviteView | DeusView
export type ToolKind = ToolView['kind']
export type ProcedureKind = ToolKind | 'roll' | 'setUp' | 'challenge'

export const PROCEDURE_NAMES: Record<ProcedureKind, string> = {
  proposal: 'Proposal',
  invite: 'Invite',
  deus: 'Deus Ex Machina',
  roll: 'Action roll',
  setUp: 'Setting Up',
  challenge: 'Group Challenge',
}
