import type { DeviceView, HandView, SeatsView } from '../../../shared/phones/seats'
import { useQuestions } from '../../client/stores/questions'
import { useHost } from '../../client/stores/host'
import { useTable } from '../../client/stores/table'
import { begin } from '../play/threads/flow'
import { refile, twinOf } from '../world/filing/namesakes'

export const TROUBLES: Record<NonNullable<SeatsView['trouble']>, string> = {
  unreached:
    'Nothing has reached this computer over the network yet. Check that the phones are on the same Wi-Fi, and that its firewall lets Commonpool in. Windows asks that only once: if you cancelled, open “Allow an app through Windows Firewall” and tick Commonpool. A guest network keeps devices apart: use a phone’s hotspot instead.',
  moved:
    'This computer’s address has changed, so phones cannot reach it. Pick the new one, and have everyone scan again.',
}

/** A player's second phone is named as such, because somebody may have picked the wrong name. */
export function deviceName({ id, player, number, admitted }: DeviceView): string {
  if (player === null) return `Table display ${number}`
  const own = useHost().view?.seats?.devices.filter((each) => each.player === player) ?? []
  const name = useTable().playerName(player)
  if (own[0]?.id === id) return `${name}’s phone`
  return admitted || hasPhone(player) ? `${name}’s other phone` : `${name}’s phone, joining again`
}

/**
 * A player may propose a name that a secret page already has. The GM is then asked whether to use
 * that page.
 */
export async function bringOn({ id, title, start }: HandView): Promise<void> {
  const before = useTable().game.tool?.id
  const play = (): Promise<boolean> => useHost().change('seatsBring', { id })
  await (start ? begin(start, title, play) : play())
  const { tool } = useTable().game
  const twin = tool && tool.id !== before && 'about' in tool ? twinOf(tool) : undefined
  if (twin?.secret) await useQuestions().start(() => refile(twin))
}

export function hasPhone(player: string): boolean {
  const devices = useHost().view?.seats?.devices ?? []
  return devices.some((each) => each.player === player && each.admitted && each.connected)
}
