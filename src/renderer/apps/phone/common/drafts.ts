/**
 * Unfinished text and tapped faces. They survive a reload, and are dropped once the host accepts
 * them.
 */
import { computed, onUnmounted, reactive, type WritableComputedRef } from 'vue'
import { seat } from './seat'
import { persisted } from './storage'

type Draft = Record<string, unknown>

/** Only drafts without text are ever evicted. Text stays until the player discards it. */
const MAX_TEXTLESS = 30

const stored = persisted<{ all: Record<string, Draft> }>('drafts', { all: {} })
/** The keys of the drafts whose forms are on the page. */
const mountedForms = reactive(new Set<{ key: string }>())

/** A phone has a different device id in each campaign, which keeps their drafts apart. */
function storageKey(key: string): string {
  return `${seat.value?.device} ${key}`
}

/** The text that would be lost with the draft. `sent` is text that the host already has. */
export function unsentText({ text, sent }: Draft): string {
  return typeof text === 'string' && text.trim() !== sent ? text.trim() : ''
}

export function draftOf(key: string): Draft | undefined {
  return stored.all[storageKey(key)]
}

export function writeDraft(key: string, fields: Draft): void {
  stored.all[storageKey(key)] = { ...draftOf(key), ...fields }
  const textless = Object.entries(stored.all).filter(([, draft]) => !unsentText(draft))
  for (const [old] of textless.slice(0, -MAX_TEXTLESS)) Reflect.deleteProperty(stored.all, old)
}

export function dropDraft(key: string): void {
  Reflect.deleteProperty(stored.all, storageKey(key))
}

/**
 * Returns a function that makes a ref for one field of the draft. The player's text is in `text`.
 */
export function useDraft(
  key: string,
): <T>(name: string, initial: () => T) => WritableComputedRef<T> {
  const form = { key }
  mountedForms.add(form)
  onUnmounted(() => mountedForms.delete(form))
  return <T>(name: string, initial: () => T) =>
    computed({
      get: () => (draftOf(key)?.[name] as T | undefined) ?? initial(),
      set: (value) => writeDraft(key, { [name]: value }),
    })
}

/** Unsent texts whose form has been closed, or has disappeared as play moved on. */
export const orphanedTexts = computed(() =>
  Object.entries(stored.all).flatMap(([name, draft]) => {
    const key = name.slice(storageKey('').length)
    const text = unsentText(draft)
    const isShown = [...mountedForms].some((form) => form.key === key)
    return text && name === storageKey(key) && !isShown ? { key, text } : []
  }),
)
