import { computed, shallowRef, watch, type ComputedRef, type ShallowRef } from 'vue'
import type { Payload, Reply, RequestName } from '../../../shared/requests'
import type { Result } from '../../../shared/result'
import { isEditor } from '../../ui/keys/stroke'
import { holdKeysDuring } from '../../ui/keys/type-ahead'
import { useHost } from './host'

/** A list is fetched again after this delay, so that it does not hold up painting the step. */
const AFTER_THE_PAINT_MS = 40
const AFTER_WRITING_MS = 2000

interface Options {
  /** Keys wait for the reply, so that they do not act on the old one. Typing in a page does not. */
  holds?: boolean
  /** It is fetched less often while the GM writes in a page. */
  waitsForWriting?: boolean
  /** It is also fetched again when this changes. */
  again?: () => unknown
}

/** Fetches a reply, and again whenever the payload or the log changes. */
export function useFetchedResult<Name extends RequestName>(
  name: Name,
  getPayload: () => Payload<Name> | null,
  { holds = false, waitsForWriting = false, again }: Options = {},
): ShallowRef<Result<Reply<Name>> | null> {
  const host = useHost()
  const reply = shallowRef<Result<Reply<Name>> | null>(null)
  watch(
    [() => JSON.stringify([getPayload(), again?.()]), () => host.view?.game?.storyRevision],
    async ([now], [before], onCleanup) => {
      let stale = false
      onCleanup(() => (stale = true))
      const isWriting = isEditor(document.activeElement)
      const holdsKeys = holds && !isWriting
      const delay = isWriting && waitsForWriting ? AFTER_WRITING_MS : AFTER_THE_PAINT_MS
      if (now === before && !holdsKeys) await new Promise((done) => setTimeout(done, delay))
      const payload = stale ? null : getPayload()
      const asked = payload && host.fetch(name, payload)
      const fetched = asked && (await (holdsKeys ? holdKeysDuring(asked) : asked))
      if (!stale) reply.value = fetched
    },
    { immediate: true },
  )
  return reply
}

/** The same, for a screen that does not show a refusal. It is null until there is a reply. */
export function useFetched<Name extends RequestName>(
  name: Name,
  getPayload: () => Payload<Name> | null,
  options?: Options,
): ComputedRef<Reply<Name> | null> {
  const result = useFetchedResult(name, getPayload, options)
  return computed(() => (result.value?.ok ? result.value.value : null))
}
