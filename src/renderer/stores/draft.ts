/** The open tool's final wording or narration, until it is accepted. It outlasts a question. */
import { defineStore } from 'pinia'
import { ref, watch } from 'vue'
import { useHost } from './host'

export const useDraft = defineStore('draft', () => {
  const host = useHost()
  const text = ref('')

  watch(
    () => host.view?.game?.tool,
    (tool, before) => {
      if (!tool) text.value = ''
      else if (tool.undoneText && !before?.undoneText) text.value = tool.undoneText
    },
    { flush: 'sync', immediate: true },
  )

  function accept(): Promise<boolean> {
    return host.play({ type: 'accept', text: text.value.trim() })
  }

  return { text, accept }
})
