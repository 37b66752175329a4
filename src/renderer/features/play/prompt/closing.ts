/** The words that go with an accept. They stay with their activity, so cancel and undo keep them. */
import { computed, watch, type WritableComputedRef } from 'vue'
import type { OpenTool } from '../../../../shared/procedures/activity'
import { useDrafts } from '../../../client/stores/drafts'
import { useHost } from '../../../client/stores/host'

export function closingDraft({ id }: OpenTool, variant: string | null = ''): string {
  return `${id}:closing:${variant}`
}

/**
 * `variant` keeps apart words that were written for different outcomes. They begin as
 * `start`, which counts for nothing until it is changed.
 */
export function useClosing(
  tool: () => OpenTool,
  variant = (): string | null => '',
  start = (): string => '',
): { text: WritableComputedRef<string>; accept: () => Promise<boolean> } {
  const drafts = useDrafts()
  const key = (): string => closingDraft(tool(), variant())
  const text = computed({
    get: () => drafts.get(key()) ?? start(),
    set: (words) => drafts.set(key(), words === start() ? null : words),
  })
  // An accept that came from a script has no draft behind it.
  watch(
    () => tool().undoneText,
    (undone) => undone && drafts.get(key()) === undefined && (text.value = undone),
    { immediate: true },
  )
  const written = (): string => (text.value.trim() === start().trim() ? '' : text.value.trim())
  return { text, accept: () => useHost().play({ type: 'accept', text: written() }) }
}
