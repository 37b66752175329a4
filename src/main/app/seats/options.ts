/** What a seat can do now, asked of the same checks that would refuse it. */
import type { Command } from '../../../shared/commands'
import { usesPools, usesRolls } from '../../../shared/game'
import { HAND_TYPES, type HandType, type SeatOptions, type SeatThrow } from '../../../shared/seats'
import type { GameView } from '../../../shared/view'
import { maySend } from '../../engine/actors'
import type { Game } from '../game'

function throwsOf({ tool, rolls }: GameView, player: string, own: string[]): SeatThrow[] {
  if (tool) {
    const { id: activity, dice, odds } = tool
    return tool.player === player && dice.length > 0
      ? [{ activity, dice, assisting: false, odds }]
      : []
  }
  return rolls.flatMap(({ id: activity, character, dice, odds, assist, shift }) => {
    const assisting = !own.includes(character)
    const isAsked =
      assist && own.includes(assist.character) && dice.some((die) => die.assister && !die.face)
    const mayType = assisting ? isAsked : shift === null
    return mayType ? { activity, character, dice, assisting, odds } : []
  })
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
export function seatOptions(
  { state, campaign }: Game,
  view: GameView,
  player: string,
): SeatOptions {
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
  }
}
