import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { CommandOf } from '../../../shared/commands'
import type { Entry } from '../../../shared/log'
import type { Listed, WikiPage, WorldElement } from '../../../shared/world'
import { useMessages } from './messages'

export type Dialog =
  | {
      name:
        | 'keys'
        | 'tray'
        | 'table'
        | 'endSession'
        | 'recap'
        | 'naming'
        | 'import'
        | 'display'
        | 'tensionUses'
        | 'seats'
    }
  | { name: 'export'; world?: boolean }
  | { name: 'entry'; entry: Entry }
  | { name: 'element'; page: WikiPage; element: WorldElement }
  | { name: 'fact'; onto?: Listed; from?: Entry; secret?: boolean }
  | { name: 'merge'; from: Listed }
  | {
      name: 'reveal'
      what: Omit<CommandOf<'reveal'>, 'type'>
      title: string
      lines: string[]
      aliases?: string[]
    }

export const useDialogs = defineStore('dialogs', () => {
  const messages = useMessages()
  const open = shallowRef<Dialog | null>(null)

  function show(dialog: Dialog | null): void {
    messages.clear()
    open.value = dialog
  }

  return { open, show, close: () => show(null) }
})
