import type { DeusView } from './deus'
import type { InviteView } from './invite'
import type { ProposalView } from './proposal'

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
