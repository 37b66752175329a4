/** What a seat can do now, asked of the same checks that would refuse it. */
import type { Command } from '../../../shared/commands'
import { usesPools, usesRolls } from '../../../shared/game'
import { HAND_TYPES } from '../../../shared/seats'
import type { HandType, SeatNarration, SeatOptions, SeatThrow } from '../../../shared/seats'
import type { GameView } from '../../../shared/view'
import { maySend } from '../../engine/actors'
import { narrationsIn } from '../../engine/narration'
import type { Game } from '../game'
import { assistView } from '../views/roll'
import { inviteSeen } from './hands'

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

/** One that is in the log is asked for only until it has words. */
function narrationsOf({ state, story }: Game, player: string): SeatNarration[] {
  return narrationsIn(state, story)
    .filter((each) => each.player === player && each.isDue)
    .filter(({ place, text }) => !place || !text)
    .map(({ activity, assist, text, place }) => ({
      activity,
      assist: assist && assistView(assist),
      text,
      logged: place !== undefined,
    }))
}

/** A hand may be raised while something is in its way: it waits. */
function handsOf(view: GameView, player: string, own: string[], cast: number): HandType[] {
  const { session, rules, tool, challenge, options } = view
  const mine = options?.players.find(({ id }) => id === player)
  const pools = session !== null && usesPools(rules)
  const rolls = session !== null && usesRolls(rules) && own.length > 0 && !challenge
  const invite = tool?.kind === 'invite' ? tool : null
  const hasTarget = options?.deusTargets.length || !usesRolls(rules)
  const offered: Record<HandType, unknown> = {
    answer: invite && !invite.answer && mine?.answer === null,
    suggest: invite?.answer && invite.player === player && !invite.suggestion,
    propose: pools && mine?.pay === null,
    invite: pools && mine?.pay === null,
    roll: rolls,
    setUp: rolls && cast > 1,
    deus: pools && mine?.deus === null && !options?.start.deus && hasTarget,
  }
  return HAND_TYPES.filter((type) => offered[type])
}

/** `view` is the GM's, for its options. Nothing of it is passed on that the table cannot see. */
export function seatOptions(game: Game, view: GameView, player: string): SeatOptions {
  const { state, campaign } = game
  const { tool, rolls, challenge, options } = view
  const takes = (command: Command): boolean =>
    !campaign.readOnly &&
    maySend(state, { kind: 'seat', player }, command) &&
    campaign.preview([command]).ok
  const cast = view.characters.filter(({ secret, retired }) => !secret && !retired)
  const sheets = cast.filter((each) => each.player === player)
  const own = sheets.map(({ id }) => id)
  const rollers = rolls.map(({ character }) => character)
  const targets = tool ? [] : (challenge?.assistable ?? rollers)
  return {
    vote: tool?.kind === 'proposal' && takes({ type: 'agree', player }),
    judge: tool?.kind === 'invite' && takes({ type: 'suggest', accepted: true }),
    throws: campaign.readOnly ? [] : throwsOf(view, player, own),
    rows: challenge ? own.filter((character) => takes({ type: 'roll', character, dice: 1 })) : [],
    describes: rollers.filter((character) => takes({ type: 'describe', character })),
    assists: sheets.flatMap(({ id: character, skills }) => {
      const skill = skills[0]?.name ?? 'Any'
      return targets
        .filter((target) => takes({ type: 'assist', character, target, skill }))
        .map((target) => ({ character, target }))
    }),
    hands: handsOf(view, player, own, cast.length),
    deusTargets: options?.deusTargets ?? [],
    seen: { answer: inviteSeen(state, 'answer'), suggest: inviteSeen(state, 'suggest') },
    narrations: campaign.readOnly ? [] : narrationsOf(game, player),
  }
}
