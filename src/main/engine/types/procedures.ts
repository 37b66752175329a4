/** The registry of the procedures’ types. */
import type { ToolKind } from '../../../shared/procedures'
import type { ChallengeEvents } from './challenge'
import type { Deus, DeusEvents } from './deus'
import type { Invite, InviteEvents } from './invite'
import type { Proposal, ProposalEvents } from './proposal'
import type { AssistEvents, PressureEvents, RollEvents, SetUpEvents, VerdictEvents } from './roll'

export type Tool = Proposal | Invite | Deus

export type ToolOf<Kind extends ToolKind> = Extract<Tool, { kind: Kind }>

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
