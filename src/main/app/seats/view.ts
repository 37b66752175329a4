/** What a device sees: the table display's view, and its own seat. */
import { SEAT_LIMITS, type OwnHand } from '../../../shared/seats'
import type { Role, View } from '../../../shared/view'
import type { Game } from '../game'
import { hasLapsed, isPlayed, tellHand } from './hands'
import { seatOptions } from './options'
import { displayNumber, type Device, type Seating } from './store'

export function isSeated({ state }: Game, player: string): boolean {
  return state.players.some((each) => each.id === player && !each.retired)
}

export function deviceView(
  game: Game,
  { gm, display }: Record<Role, View>,
  own: Device,
  seating: Seating,
): View {
  const { id: device, player, admitted } = own
  const role = player === null ? 'display' : 'seat'
  const seat = {
    device,
    player,
    number: displayNumber(seating, own),
    admitted,
    options: null,
    hands: [],
  }
  if (!admitted || !gm.game || (player !== null && !isSeated(game, player))) {
    const { revision, display: screen } = display
    const nothing = { game: null, tray: null, seats: null, notice: null, invitation: null }
    return { revision, role, display: screen, awaited: [], jobs: [], ...nothing, seat }
  }
  if (player === null) return { ...display, seat }
  const hands = seating.hands
    .filter((hand) => hand.player === player && !isPlayed(game, hand))
    .map((hand): OwnHand => {
      const { id, command, seen, lowered } = hand
      return { id, command, seen, lowered, ...tellHand(game, hand), lapsed: hasLapsed(game, hand) }
    })
  const options = seatOptions(game, gm.game, player)
  if (hands.filter(({ lapsed }) => !lapsed).length >= SEAT_LIMITS.hands) options.hands = []
  return { ...display, role, invitation: null, seat: { ...seat, options, hands } }
}
