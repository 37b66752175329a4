/** The words that go with an accept. They stay with their activity, so cancel and undo keep them. */
import { computed, watch, type WritableComputedRef } from 'vue'
import type { OpenTool } from '../../shared/procedures/activity'
import { useDrafts } from '../stores/drafts'
import { useHost } from '../stores/host'

/** `variant` keeps apart words that were written for different outcomes. */
export function useClosing(
  tool: () => OpenTool,
  variant = (): string | null => '',
): { text: WritableComputedRef<string>; accept: () => Promise<boolean> } {
  const drafts = useDrafts()
  const key = (): string => `${tool().id}:closing:${variant()}`
  const text = computed({
    get: () => drafts.get(key()) ?? '',
    set: (words) => drafts.set(key(), words || null),
  })
  // An accept that came from a script has no draft behind it.
  watch(
    () => tool().undoneText,
    (undone) => undone && (text.value ||= undone),
    { immediate: true },
  )
  return { text, accept: () => useHost().play({ type: 'accept', text: text.value.trim() }) }
}
