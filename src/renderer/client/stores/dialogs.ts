import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { CommandOf } from '../../../shared/commands'
import type { Entry } from '../../../shared/log'
import type { NoteSource } from '../../../shared/notes'
import type { Listed, ToldElement, ToldFact, WikiPage } from '../../../shared/world'
import type { ShortcutName } from '../../ui/keys/shortcuts'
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
        | 'display'
        | 'tensionUses'
        | 'seats'
        | 'tonight'
        | 'rules'
    }
  | { name: 'export'; world?: boolean }
  | { name: 'entry'; entry: Entry }
  | { name: 'element'; page: WikiPage; element: ToldElement }
  | { name: 'move'; from: Listed; fact: ToldFact }
  | { name: 'revealPage'; id: string; fact?: string }
  | { name: 'asTheTable'; id: string }
  | { name: 'fact'; from?: Entry; secret?: boolean }
  | { name: 'import'; source?: NoteSource }
  | { name: 'find'; actions: ShortcutName[] }
  | { name: 'merge'; from: Listed }
  | {
      name: 'reveal'
      what: Omit<CommandOf<'reveal'>, 'type'>
      title: string
      lines: string[]
      /** It is put on the display once it is out. */
      picture?: string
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
