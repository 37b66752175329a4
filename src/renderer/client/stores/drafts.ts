/** Unfinished text. The host saves it by activity or field, so that no interruption loses it. */
import { defineStore } from 'pinia'
import { reactive, ref, shallowReactive, watch } from 'vue'
import { holdKeysDuring } from '../../ui/keys/type-ahead'
import { useHost } from './host'
import { setUnsent, unsentDrafts } from './unsent-drafts'

export const useDrafts = defineStore('drafts', () => {
  const host = useHost()
  const texts = shallowReactive(new Map<string, string>())
  /** The keys of drafts that changed while the host was out of reach. */
  const unsent = new Set<string>()
  /** Drafts that were sent but not confirmed. A reload may come before the host has them. */
  const inFlight = new Set<{ campaign: string; key: string; text: string | null }>()
  const isLoaded = ref(false)
  let campaign: string | undefined
  let sitting: string | undefined

  async function send(key: string): Promise<void> {
    if (campaign === undefined) return
    const draft = { campaign, key, text: texts.get(key) ?? null }
    inFlight.add(draft)
    const saved = await host.fetch('saveDraft', draft)
    inFlight.delete(draft)
    if (saved.ok) setUnsent(draft.campaign, key)
    else if (saved.code === 'lost') {
      unsent.add(key)
      setUnsent(draft.campaign, key, draft.text)
    }
  }

  function set(key: string, text: string | null): void {
    if (text === (texts.get(key) ?? null)) return
    if (text === null) texts.delete(key)
    else texts.set(key, text)
    void send(key)
  }

  async function load(id: string | undefined): Promise<void> {
    // A campaign whose file was lost goes on in a copy with a new id, and its drafts go along.
    const isRescued = sitting !== undefined && sitting === host.view?.game?.sitting
    sitting = host.view?.game?.sitting
    if (isRescued) {
      campaign = id
      for (const key of texts.keys()) void send(key)
      return
    }
    // `campaign` is unset first, so that the forms emptied by this do not save themselves.
    campaign = undefined
    isLoaded.value = false
    texts.clear()
    unsent.clear()
    campaign = id
    if (id === undefined) return
    const fetched = await holdKeysDuring(host.fetch('drafts', { campaign: id }))
    if (!fetched.ok || campaign !== id) return
    const late = unsentDrafts(id)
    for (const [key, text] of new Map([...fetched.value, ...Object.entries(late)]))
      if (text !== null && !texts.has(key)) texts.set(key, text)
    for (const key of Object.keys(late)) void send(key)
    isLoaded.value = true
  }

  watch(() => host.view?.game?.id, load, { flush: 'sync', immediate: true })
  watch(
    () => host.lost,
    (lost) => {
      if (lost) return
      for (const key of unsent) void send(key)
      unsent.clear()
    },
  )

  addEventListener('pagehide', () => {
    for (const draft of inFlight) setUnsent(draft.campaign, draft.key, draft.text)
  })

  /** A draft's key starts with its owner, as in `propose:bell`. */
  function hasAny(owner: string): boolean {
    return [...texts.keys()].some((key) => key.split(':')[0] === owner)
  }

  return { get: (key: string) => texts.get(key), set, hasAny, isLoaded }
})

/** A form that is kept as a draft for as long as it differs from `initial`. */
export function useDraft<T extends object>(
  key: string,
  initial: T,
): { form: T; clear: () => void } {
  const drafts = useDrafts()
  const blank = JSON.stringify(initial)
  const form = reactive(JSON.parse(blank) as T) as T
  let loading = false

  watch(
    () => drafts.get(key) ?? blank,
    (stored) => {
      if (stored === JSON.stringify(form)) return
      loading = true
      for (const field of Object.keys(form)) Reflect.deleteProperty(form, field)
      Object.assign(form, JSON.parse(blank), JSON.parse(stored))
      loading = false
    },
    { flush: 'sync', immediate: true },
  )
  watch(
    form,
    () => {
      const now = JSON.stringify(form)
      if (!loading) drafts.set(key, now === blank ? null : now)
    },
    { flush: 'sync' },
  )
  return { form, clear: () => drafts.set(key, null) }
}

/** The `text` field of a form's draft, for use while that form is not on the screen. */
export function draftText(key: string): string {
  return (JSON.parse(useDrafts().get(key) ?? '{}') as { text?: string }).text ?? ''
}

export function setDraftText(key: string, text: string): void {
  useDrafts().set(key, text ? JSON.stringify({ text }) : null)
}
