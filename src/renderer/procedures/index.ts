/** The screens' registry of procedures, for the GM's prompt, the table display and phones alike. */
import type { Component } from 'vue'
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
import type { ToolWording } from './tool'

/** The GM's. Each takes its view as `tool`. Kept apart, so that a phone does not load them. */
export const TOOL_PROMPTS: Record<ToolKind, Component> = {
  proposal: ProposalPrompt,
  invite: InvitePrompt,
  deus: DeusPrompt,
}

const WORDINGS: { [Kind in ToolKind]: ToolWording<Extract<ToolView, { kind: Kind }>> } = {
  proposal: { heading: proposalHeading, said: proposalSaid },
  invite: { heading: inviteHeading, said: inviteSaid },
  deus: { heading: deusHeading, remark: shiftLine },
}

export function wordingOf(tool: ToolView): ToolWording<ToolView> {
  return WORDINGS[tool.kind]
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
