/** Raised hands: what a seat may ask the GM for, and how the GM's list tells it. */
import type { Command } from '../../../shared/commands'
import type { Start } from '../../../shared/options'
import { ok, refuse, type Result } from '../../../shared/result'
import { HAND_TYPES, type HandCommand, type HandView, type HandWords } from '../../../shared/seats'
import { poolUnits } from '../../../shared/words'
import { anythingInTheWay, characterName, plays, rollOf } from '../../engine/lookup'
import type { Open } from '../../engine/state'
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

/** What the hand is to hold, and the activity that it is about. */
export function checkHand(
  { state, story }: Game,
  player: string,
  command: Command,
): Result<Pick<Hand, 'command' | 'about'>> {
  if (!isHand(command)) {
    return refuse('not-allowed', `A hand cannot be raised for “${command.type}”.`)
  }
  if ('player' in command && command.player !== player) return NOT_YOURS
  const { tool, challenge } = state
  switch (command.type) {
    case 'propose':
    case 'invite':
      return ok({ command, about: null })
    case 'roll':
    case 'setUp':
      if (!plays(state, player, command.character)) return NOT_YOURS
      if (command.pressure) return refuse('not-allowed', 'Pressure is the GM’s to add.')
      return ok({ command, about: (command.type === 'roll' && challenge?.id) || null })
    case 'answer':
      if (tool?.kind !== 'invite') return refuse('no-invite', 'No Invite is open.')
      if (tool.player !== player) return ok({ command, about: tool.id })
      return refuse('own-invite', 'You asked, so someone else must answer.')
    case 'suggest':
      if (tool?.kind !== 'invite') return refuse('no-invite', 'No Invite is open.')
      if (tool.player !== player) return NOT_YOURS
      // Whether it is taken is for the answerer to say.
      return ok({ command: { ...command, accepted: false, open: true }, about: tool.id })
    case 'deus': {
      const { outside, entry, late, character } = command
      if (outside) return ok({ command, about: null })
      const open = character === undefined ? state.rolls[0] : rollOf(state, character)
      const roll = entry === undefined ? open : story.entry(entry)?.before.rolls[0]
      const about = late ? challenge?.id : roll?.id
      return about ? ok({ command, about }) : refuse('no-roll', 'That roll is not open.')
    }
  }
}

function isOpen({ tool, challenge, rolls }: Open, id: string): boolean {
  return [tool, challenge, ...rolls].some((each) => each?.id === id)
}

/** Null if what it is about is not at hand. */
function commandOf({ state, story }: Game, { command, about }: Hand): HandCommand | null {
  if (about === null) return command
  if (command.type !== 'deus' || command.late) return isOpen(state, about) ? command : null
  // The GM's Enter is often quicker than a hand, so it follows its roll once that is accepted.
  const { type, player, dice, subtract } = command
  const push = { type, player, dice, subtract }
  const open = state.rolls.find(({ id }) => id === about)
  if (open) return { ...push, character: open.character }
  const row = state.challenge?.contributions.find(({ roll }) => roll.id === about)
  if (row) return { ...push, character: row.roll.character, late: true }
  const latest = story.latestRoll()
  const isLatest =
    latest?.session === state.session?.number && latest?.before.rolls[0]?.id === about
  return isLatest ? { ...push, entry: latest.id } : null
}

export function hasLapsed(game: Game, hand: Hand): boolean {
  const { about } = hand
  return !commandOf(game, hand) && !game.state.threads.some(({ open }) => isOpen(open, about ?? ''))
}

export function tellHand({ state, story }: Game, { command }: Hand): HandWords {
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
      const roll = command.outside ? ` on a roll of ${command.outside.value}` : ''
      const text = `${command.subtract ? 'Subtract' : 'Add'} ${spent}${roll}`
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
  if (!command) return refuse('too-late', 'What that hand is about is not open.')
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
      hand.command.type === 'answer' &&
      tool?.kind === 'invite' &&
      tool.id === hand.about &&
      tool.answer !== null,
  }
}
