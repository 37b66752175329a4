import { FIVE } from './gm'
import { phonesOn, seat, SMALL_PHONE } from './player'
import { sitDown } from './rig'

/** The GM, and then each of these players at their phone. */
export async function withPhones(names: string[], commands = FIVE, options = {}) {
  const gm = await sitDown(commands, options)
  const url = await phonesOn(gm)
  const players = []
  for (const name of names) players.push(await seat(gm, await gm.newDevice(SMALL_PHONE), url, name))
  gm.count = 0
  return [Object.assign(gm, { url }), ...players]
}
