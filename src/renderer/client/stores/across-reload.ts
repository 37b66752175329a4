import { watch } from 'vue'
import { useHost } from './host'

/**
 * Keeps some state of the open campaign across a reload of this tab. `restore` is called whenever a
 * campaign opens or closes, with null if nothing was kept for it.
 */
export function keepAcrossReload<T extends object>(
  key: string,
  read: () => T,
  restore: (kept: T | null) => void,
): void {
  const host = useHost()
  watch(
    () => host.view?.game?.sitting,
    () => {
      const kept = JSON.parse(sessionStorage.getItem(key) ?? 'null') as
        (T & { campaign: string }) | null
      const isOurs = kept !== null && kept.campaign === host.view?.game?.id
      restore(isOurs ? kept : null)
      if (host.view && !isOurs) sessionStorage.removeItem(key)
    },
    { immediate: true },
  )
  watch(read, (state) => {
    const campaign = host.view?.game?.id
    if (campaign) sessionStorage.setItem(key, JSON.stringify({ campaign, ...state }))
  })
}
