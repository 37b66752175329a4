/** The GM's registry of procedures’ prompts. */
import type { Component } from 'vue'
import type { ToolKind } from '../../../shared/procedures'
import DeusPrompt from './deus/DeusPrompt.vue'
import InvitePrompt from './invite/InvitePrompt.vue'
import ProposalPrompt from './proposal/ProposalPrompt.vue'

/** Each takes its view as `tool`. */
export const TOOL_PROMPTS: Record<ToolKind, Component> = {
  proposal: ProposalPrompt,
  invite: InvitePrompt,
  deus: DeusPrompt,
}
