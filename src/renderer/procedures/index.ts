/** The screens' registry of procedures, for the GM's prompt and the table display alike. */
import type { Start } from '../../shared/options'
import type { ToolKind, ToolView } from '../../shared/procedures'
import type { ShortcutName } from '../keys/shortcuts'
import { challenge } from './challenge/flow'
import DeusPrompt from './deus/DeusPrompt.vue'
import { deus } from './deus/flow'
import { deusHeading, shiftLine } from './deus/wording'
import { invite } from './invite/flow'
import InvitePrompt from './invite/InvitePrompt.vue'
import { inviteHeading, inviteSaid } from './invite/wording'
import { propose } from './proposal/flow'
import ProposalPrompt from './proposal/ProposalPrompt.vue'
import { proposalHeading, proposalSaid } from './proposal/wording'
import { quickRoll, roll, setUp } from './roll/flow'
import type { ToolScreen } from './tool'

const TOOLS: { [Kind in ToolKind]: ToolScreen<Extract<ToolView, { kind: Kind }>> } = {
  proposal: { prompt: ProposalPrompt, heading: proposalHeading, said: proposalSaid },
  invite: { prompt: InvitePrompt, heading: inviteHeading, said: inviteSaid },
  deus: { prompt: DeusPrompt, heading: deusHeading, remark: shiftLine },
}

export function screenOf(tool: ToolView): ToolScreen<ToolView> {
  return TOOLS[tool.kind]
}

export type Starter = [shortcut: ShortcutName, label: string, flow: () => Promise<unknown>]

/** The action bar's buttons, in order, under the option that each of them needs. */
export const STARTERS: Record<Exclude<Start, 'endSession'>, Starter[]> = {
  roll: [
    ['roll', 'Roll', roll],
    ['quick', 'Quick line', quickRoll],
  ],
  challenge: [['challenge', 'Group', challenge]],
  setUp: [['setUp', 'Set up', setUp]],
  propose: [['propose', 'Propose', propose]],
  invite: [['invite', 'Invite', invite]],
  deus: [['deus', 'Deus Ex Machina', deus]],
}
