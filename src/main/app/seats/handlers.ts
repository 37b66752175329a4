/** What the GM can ask about phones. */
import { ok, type Result } from '../../../shared/result'
import type { View } from '../../../shared/view'
import { addressesOf } from '../../seats/addresses'
import type { Handlers } from '../handlers'
import { NO_CAMPAIGN, type Workspace } from '../workspace'
import type { Seats } from './seats'

export function seatHandlers(
  workspace: Workspace,
): Pick<Handlers, keyof Handlers & `seats${string}`> {
  async function withSeats(
    work: (seats: Seats) => Result<null> | Promise<Result<null>>,
  ): Promise<Result<View>> {
    const done = workspace.seats ? await work(workspace.seats) : NO_CAMPAIGN
    return workspace.shown(done)
  }
  return {
    seatsAddresses: () => ok(addressesOf()),
    seatsOpen: (asked) => withSeats((seats) => seats.open(asked)),
    seatsClose: () => withSeats((seats) => seats.close()),
    seatsAdmit: ({ id }) => withSeats((seats) => seats.admit(id)),
    seatsRemove: ({ id }) => withSeats((seats) => seats.remove(id)),
    seatsBring: ({ id }, window) => withSeats((seats) => seats.bring(id, window)),
    seatsLower: ({ id }) => withSeats((seats) => seats.lower(id)),
  }
}
