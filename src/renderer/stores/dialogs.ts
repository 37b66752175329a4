import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { Entry, WorldElement } from '../../shared/log'
import { useMessages } from './messages'

export type Dialog =
  | { name: 'keys' | 'tray' | 'table' | 'endSession' | 'recap' | 'export' }
  | { name: 'entry'; entry: Entry }
  | { name: 'element'; element: WorldElement }

export const useDialogs = defineStore('dialogs', () => {
  const messages = useMessages()
  const open = shallowRef<Dialog | null>(null)

  function show(dialog: Dialog | null): void {
    messages.clear()
    open.value = dialog
  }

  return { open, show, close: () => show(null) }
})
