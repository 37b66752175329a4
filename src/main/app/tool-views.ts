/** The open Proposal, Invite or Deus Ex Machina, as a window shows it. */
import { DEUS_CHOICES, type Payload } from '../../shared/requests'
import { ok, type Result } from '../../shared/result'
import type { DeusView, OpenTool, ProposalView, ToolView } from '../../shared/view'
import { deusChance, deusEffect, deusTarget } from '../engine/deus'
import type { GameEvent } from '../engine/events'
import type { Playing } from '../engine/lookup'
import { chanceOfASix } from '../engine/odds'
import { giversOf, isContested } from '../engine/proposal'
import { review } from '../engine/review'
import type { Deus, Proposal, Tool } from '../engine/state'
import { tellChanges } from '../log/changes'
import { shownDice } from '../log/dice'
import type { Game } from './game'

function passChance(state: Playing, proposal: Proposal): ProposalView['chance'] {
  const dice = giversOf(state, proposal).length
  return {
    now: isContested(proposal) ? chanceOfASix(dice) : 1,
    oneFewer: dice > 1 ? chanceOfASix(dice - 1) : null,
  }
}

function deusView(state: Playing, deus: Deus, thrown: OpenTool): DeusView {
  const { kind, player, count, subtract, target } = deus
  const effect = thrown.waiting ? null : deusEffect(state, deus)
  return {
    ...thrown,
    kind,
    player,
    count,
    subtract,
    character: 'character' in target ? target.character : null,
    outside: 'outside' in target ? target.outside : null,
    overruled: Boolean(effect?.read && effect.read !== thrown.outcome),
    shift: effect && {
      total: effect.shift,
      from: effect.values[0],
      to: effect.values[1],
      rung: effect.rungs?.[1] ?? null,
    },
  }
}

function closingText(event: GameEvent): string {
  if (event.type === 'deusSettled') return event.narration
  return 'wording' in event ? event.wording : ''
}

export function toolView(state: Playing, tool: Tool, { story, campaign }: Game): ToolView {
  const undoneText = campaign.redoable?.map(closingText).join('') ?? ''
  const { cost, ...standing } = review(state, tool)
  const dice = tool.kind === 'invite' ? [] : shownDice(state, tool.slots)
  const thrown = { ...standing, undoneText, dice, cost: tellChanges(state, cost) }
  if (tool.kind === 'deus') return deusView(state, tool, thrown)

  const element = tool.isNew ? null : story.element(state, tool.element)
  const subject = {
    ...thrown,
    player: tool.player,
    text: tool.text,
    elementKind: tool.elementKind ?? element?.kind ?? 'other',
    about: element?.wording ?? null,
  }
  if (tool.kind === 'invite') {
    return { ...subject, kind: 'invite', answer: tool.answer, suggestion: tool.suggestion }
  }
  return {
    ...subject,
    kind: 'proposal',
    replace: tool.replace,
    voting: !tool.givers,
    votes: tool.votes,
    chance: passChance(state, tool),
  }
}

export function deusOdds(state: Playing, asked: Payload<'deusOdds'>): Result<number[]> {
  const target = deusTarget(state, asked)
  if (!target.ok) return target
  const aim = { target: target.value, subtract: asked.subtract }
  const length = Math.min(state.session.collective, DEUS_CHOICES)
  return ok(Array.from({ length }, (_, at) => deusChance(state, aim, at + 1) ?? 0))
}
