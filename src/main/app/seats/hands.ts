/** Raised hands: what a seat may ask the GM for, and how the GM's list tells it. */
import type { Command, CommandOf } from '../../../shared/commands'
import type { Start } from '../../../shared/options'
import type { DeusTargetView } from '../../../shared/procedures/deus'
import { ok, refuse, type Result } from '../../../shared/result'
import {
  HAND_TYPES,
  type HandCommand,
  type HandType,
  type HandView,
  type HandWords,
} from '../../../shared/seats'
import { poolUnits } from '../../../shared/words'
import { digest } from '../../disk/file-names'
import { anythingInTheWay, characterName, plays } from '../../engine/lookup'
import { deusOptions } from '../../engine/options'
import { wordsOf } from '../../engine/procedures/subject'
import type { Open } from '../../engine/types'
import type { Game } from '../game'
import type { Hand } from './store'

const NOT_YOURS = refuse('not-allowed', 'A hand is raised only for your own player and characters.')

const STARTS: Partial<Record<HandCommand['type'], Start>> = {
  propose: 'propose',
  invite: 'invite',
  roll: 'roll',
  setUp: 'setUp',
}

export function isHand(command: Command): command is HandCommand {
  return HAND_TYPES.some((type) => type === command.type)
}

/** How the open Invite stands, for a hand that answers it or changes its answer. */
export function inviteSeen({ tool }: Open, type: HandType): string | undefined {
  if (tool?.kind !== 'invite' || (type !== 'answer' && type !== 'suggest')) return undefined
  const words = wordsOf(tool) + (type === 'suggest' ? JSON.stringify(tool.answer) : '')
  return `${tool.id} ${digest(words, 8)}`
}

/** The rolls that a Deus Ex Machina could be aimed at, were no tool in its way. */
function deusTargetsOf({ state, story }: Game): DeusTargetView[] {
  return deusOptions({ ...state, tool: null }, story).deusTargets
}

function aimedAt(
  game: Game,
  { entry, late, character }: CommandOf<'deus'>,
): DeusTargetView | undefined {
  return deusTargetsOf(game).find(
    (target) =>
      target.aim.entry === entry &&
      !target.aim.late === !late &&
      (character ?? target.character) === target.character,
  )
}

type Raised = Pick<Hand, 'command' | 'about' | 'seen'>

function bound(command: HandCommand, seen: string): Result<Raised> {
  return ok({ command, about: seen.split(' ', 1).join(), seen })
}

/**
 * What the hand is to hold, and what it is about. That is what its sender had `seen`, or else what
 * is open now. If play has moved on since, the hand is taken all the same, and has lapsed.
 */
export function checkHand(
  game: Game,
  player: string,
  command: Command,
  seen?: string,
): Result<Raised> {
  const { state, story } = game
  if (!isHand(command)) {
    return refuse('not-allowed', `A hand cannot be raised for “${command.type}”.`)
  }
  if ('player' in command && command.player !== player) return NOT_YOURS
  const { tool, challenge } = state
  switch (command.type) {
    case 'propose':
    case 'invite':
      return ok({ command, about: null, seen: null })
    case 'roll':
    case 'setUp':
      if (!plays(state, player, command.character)) return NOT_YOURS
      if (command.pressure) return refuse('not-allowed', 'Pressure is the GM’s to add.')
      return ok({ command, about: (command.type === 'roll' && challenge?.id) || null, seen: null })
    case 'answer':
    case 'suggest': {
      const now = inviteSeen(state, command.type)
      const meant = seen ?? now
      if (!meant) return refuse('no-invite', 'No Invite is open.')
      const asks = tool?.player === player
      if (command.type === 'answer') {
        const own = refuse('own-invite', 'You asked, so someone else must answer.')
        return meant === now && asks ? own : bound(command, meant)
      }
      // Whether it is taken is for the answerer to say.
      const open = { ...command, accepted: false, open: true }
      return meant === now && !asks ? NOT_YOURS : bound(open, meant)
    }
    case 'deus': {
      if (command.outside) return ok({ command, about: null, seen: null })
      const meant = seen ?? aimedAt(game, command)?.seen
      if (!meant) return refuse('no-roll', 'That roll is not open, or has not all its faces.')
      const logged = story.entry(command.entry ?? '')?.before.rolls[0]
      const character = command.character ?? (logged ?? state.rolls[0])?.character
      return bound({ ...command, character }, meant)
    }
  }
}

function isOpen({ tool, challenge, rolls }: Open, id: string): boolean {
  return [tool, challenge, ...rolls].some((each) => each?.id === id)
}

/** Null if what it is about is not at hand, or is not as its sender saw it. */
function commandOf(game: Game, { command, about, seen, player }: Hand): HandCommand | null {
  const { state } = game
  if (about === null) return command
  if (command.type === 'deus') {
    // The GM's Enter is often quicker than a hand, so it follows its roll once that is accepted.
    const target = deusTargetsOf(game).find((each) => each.seen === seen)
    const { type, dice, subtract } = command
    return target ? { type, player, dice, subtract, ...target.aim } : null
  }
  const isSame = seen === null || seen === inviteSeen(state, command.type)
  const isOwn = command.type !== 'suggest' || state.tool?.player === player
  return isOpen(state, about) && isSame && isOwn ? command : null
}

/** It has been brought on, and that has not been undone. */
export function isPlayed({ campaign }: Game, { brought }: Hand): boolean {
  return brought !== null && campaign.holds(brought)
}

/** The GM no longer sees it. */
export function hasLapsed(game: Game, hand: Hand): boolean {
  const isAside = game.state.threads.some(({ open }) => isOpen(open, hand.about ?? ''))
  return hand.lowered || (!commandOf(game, hand) && !isAside)
}

export function tellHand({ state, story }: Game, { command, seen }: Hand): HandWords {
  switch (command.type) {
    case 'propose':
    case 'invite': {
      const what = command.type === 'propose' ? 'A Proposal' : 'An Invite'
      const words = command.type === 'propose' ? command.text : command.question
      const element = story.elements.get(command.element ?? '')
      const does = command.replace ? 'rewording' : 'about'
      const about = element?.isKnown && element.name ? `“${element.name}”` : 'an element'
      return {
        title: command.element === undefined ? what : `${what} ${does} ${about}`,
        text: [command.name, words].filter(Boolean).join(': '),
      }
    }
    case 'answer':
      return { title: 'An answer', text: command.text ?? '' }
    case 'suggest':
      return { title: 'A change to the answer', text: command.text ?? '' }
    case 'deus': {
      const spent = poolUnits(command.dice, state.rules.currency)
      const whose = command.character ? `${characterName(state, command.character)}’s` : 'a'
      const value = command.outside?.value ?? seen?.split(' ')[1]
      const roll = `${whose} roll${value === undefined ? '' : ` of ${value}`}`
      const text = command.subtract ? `Subtract ${spent} from ${roll}` : `Add ${spent} to ${roll}`
      return { title: 'A Deus Ex Machina', text }
    }
    case 'roll':
    case 'setUp': {
      const { character, attribute, dice, text = '' } = command
      const what = [attribute, dice && `${dice} d8`].filter(Boolean).join(', ')
      const aim =
        command.type === 'setUp' && `to set up ${characterName(state, command.beneficiary)}`
      const title = [characterName(state, character), 'rolls', what, aim].filter(Boolean).join(' ')
      return { title, text }
    }
  }
}

/** What bringing it on would play now. */
export function playOf(game: Game, hand: Hand): Result<HandCommand> {
  const command = commandOf(game, hand)
  if (!command) return refuse('too-late', 'What that hand is about is over, or has changed.')
  // The rules would take a roll that was meant as an action for a row of the challenge.
  const isAction = command.type === 'roll' && hand.about === null
  const tried = (isAction && anythingInTheWay(game.state)) || game.campaign.preview([command])
  return tried.ok ? ok(command) : tried
}

export function handView(game: Game, hand: Hand): HandView {
  const tried = playOf(game, hand)
  const isInTheWay = !tried.ok && (tried.code === 'tool-open' || tried.code === 'action-open')
  const { tool } = game.state
  return {
    id: hand.id,
    player: hand.player,
    ...tellHand(game, hand),
    obstacle: tried.ok ? null : tried.message,
    start: (isInTheWay && STARTS[hand.command.type]) || null,
    replaces:
      tool?.kind === 'invite' &&
      tool.id === hand.about &&
      (hand.command.type === 'answer' ? tool.answer : tool.suggestion) !== null,
  }
}
