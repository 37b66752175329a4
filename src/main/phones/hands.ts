/** Raised hands: what a seat may ask the GM for, and how the GM's list describes it. */
import type { Command } from '../../shared/commands'
import { ok, refuse, type Result } from '../../shared/result'
import type { HandCommand, HandView, HandWords } from '../../shared/phones/seats'
import { handRule } from './procedures'
import { NOT_YOURS, type RaisedHand } from './procedures/hand-rule'
import { isHand, type Hand } from './store'
import type { Table } from './table'

export function checkHand(
  { queries }: Table,
  player: string,
  command: Command,
  seen?: string,
): Result<RaisedHand> {
  if (!isHand(command)) {
    return refuse('not-allowed', 'A hand cannot be raised for that.')
  }
  if ('player' in command && command.player !== player) return NOT_YOURS
  return handRule(command.type).raise(queries, player, command, seen)
}

function commandOf({ queries }: Table, hand: Hand): HandCommand | null {
  const { command, about } = hand
  const rule = handRule(command.type)
  if (about === null) return rule.withPage?.(queries, command) ?? command
  return rule.currentCommand?.(queries, command, hand) ?? null
}

/** Whether the GM has played the hand, and has not undone that. */
export function isPlayed({ campaign }: Table, { brought }: Pick<Hand, 'brought'>): boolean {
  return brought !== null && campaign.holds(brought)
}

/** A lapsed hand leaves the GM's list. A hand about an activity that was set aside has not lapsed. */
export function hasLapsed(table: Table, hand: Hand): boolean {
  const isAside = table.queries.state.threads.some(({ open: { tool, challenge, rolls } }) =>
    [tool, challenge, ...rolls].some((each) => each?.id === hand.about),
  )
  return hand.lowered || (!commandOf(table, hand) && !isAside)
}

export function describeHand({ queries }: Table, hand: Hand): HandWords {
  return handRule(hand.command.type).describe(queries, hand.command, hand)
}

/** The command that the hand would play now, or why it cannot be played. */
export function commandToPlay(table: Table, hand: Hand): Result<HandCommand> {
  const command = commandOf(table, hand)
  if (!command) return refuse('too-late', 'What that hand is about is over, or has changed.')
  const obstacle = handRule(command.type).obstacle?.(table.queries.state, hand)
  const preview = obstacle ?? table.campaign.preview([command])
  return preview.ok ? ok(command) : preview
}

export function handView(table: Table, hand: Hand): HandView {
  const preview = commandToPlay(table, hand)
  const rule = handRule(hand.command.type)
  const isInTheWay = !preview.ok && (preview.code === 'tool-open' || preview.code === 'action-open')
  const { state } = table.queries
  return {
    id: hand.id,
    player: hand.player,
    ...describeHand(table, hand),
    obstacle: preview.ok ? null : preview.message,
    start: (isInTheWay && rule.start) || null,
    replaces: state.tool?.id === hand.about && (rule.replaces?.(state) ?? false),
  }
}
