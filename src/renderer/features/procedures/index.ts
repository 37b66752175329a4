/** The GM's registry of procedures: their prompts, and the buttons that start them. */
import type { Component } from 'vue'
import type { Start } from '../../../shared/options'
import type { ToolKind } from '../../../shared/procedures'
import type { ShortcutName } from '../../ui/keys/shortcuts'
import { challenge } from './challenge/flow'
import DeusPrompt from './deus/DeusPrompt.vue'
import { deus } from './deus/flow'
import { invite } from './invite/flow'
import InvitePrompt from './invite/InvitePrompt.vue'
import { propose } from './proposal/flow'
import ProposalPrompt from './proposal/ProposalPrompt.vue'
import { quickRoll, roll, setUp } from './roll/flow'

/** Each takes its view as `tool`. */
export const TOOL_PROMPTS: Record<ToolKind, Component> = {
  proposal: ProposalPrompt,
  invite: InvitePrompt,
  deus: DeusPrompt,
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
