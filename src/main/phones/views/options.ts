/** What a seat can do now. It is found with the same checks that would refuse the command. */
import type { Command } from '../../../shared/commands'
import { usesPools, usesRolls } from '../../../shared/game'
import {
  HAND_TYPES,
  type SeatNarration,
  type SeatOptions,
  type SeatThrow,
} from '../../../shared/phones/seats'
import type { GameView } from '../../../shared/view'
import { maySend } from '../../engine/actors'
import { handRule } from '../procedures'
import type { OfferContext } from '../procedures/hand-rule'
import type { Table } from '../table'

function throwsOf({ tool, rolls }: GameView, player: string, own: string[]): SeatThrow[] {
  if (tool) {
    const { id: activity, dice, odds } = tool
    return tool.player === player && dice.length > 0
      ? [{ activity, dice, assisting: false, odds }]
      : []
  }
  return rolls.flatMap(({ id: activity, character, dice, odds, assist, shift }) => {
    const throwers = shift === null ? [character, assist?.character] : []
    return throwers.flatMap((thrower) =>
      thrower && own.includes(thrower)
        ? { activity, character, dice, assisting: thrower !== character, odds }
        : [],
    )
  })
}

/** A narration that is already in the log is asked for only while it is empty. */
function narrationsOf({ queries }: Table, player: string): SeatNarration[] {
  return queries
    .narrations()
    .filter((each) => each.player === player && each.isDue)
    .filter(({ place, text }) => !place || !text)
    .map(({ activity, assist, text, place }) => ({
      activity,
      assist: assist && {
        character: assist.character,
        target: assist.target,
        skill: assist.skill,
        hinder: assist.hinder,
        text: assist.text,
      },
      text,
      logged: place !== undefined,
    }))
}

export function seatOptions(table: Table, view: GameView, player: string): SeatOptions {
  const { campaign } = table
  const { state } = table.queries
  const options = table.options()
  const { tool, rolls, challenge, session, rules } = view
  const isAccepted = (command: Command): boolean =>
    !campaign.readOnly &&
    maySend(state, { kind: 'seat', player }, command) &&
    campaign.preview([command]).ok
  const sheets = view.characters.filter((each) => each.player === player && !each.retired)
  const own = sheets.map(({ id }) => id)
  const rollers = rolls.map(({ character }) => character)
  const targets = tool ? [] : (challenge?.assistable ?? rollers)
  const context: OfferContext = {
    view,
    player,
    options,
    own: options?.players.find(({ id }) => id === player),
    pools: session !== null && usesPools(rules),
    rolls: session !== null && usesRolls(rules) && own.length > 0,
  }
  return {
    vote: isAccepted({ type: 'agree', player }),
    judge: isAccepted({ type: 'suggest', accepted: true }),
    throws: campaign.readOnly ? [] : throwsOf(view, player, own),
    rows: challenge
      ? own.filter((character) => isAccepted({ type: 'roll', character, dice: 1 }))
      : [],
    describes: rollers.filter((character) => isAccepted({ type: 'describe', character })),
    assists: sheets.flatMap(({ id: character, skills }) => {
      const skill = skills[0]?.name ?? 'Any'
      return targets
        .filter((target) => isAccepted({ type: 'assist', character, target, skill }))
        .map((target) => ({ character, target }))
    }),
    hands: HAND_TYPES.filter((type) => handRule(type).isOffered(context)),
    deusTargets: options?.deusTargets ?? [],
    seen: Object.fromEntries(HAND_TYPES.map((type) => [type, handRule(type).seen?.(state)])),
    narrations: campaign.readOnly ? [] : narrationsOf(table, player),
  }
}
