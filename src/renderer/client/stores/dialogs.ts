import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { CommandOf } from '../../../shared/commands'
import type { Entry } from '../../../shared/log'
import type { MarkdownNode } from '../../../shared/markdown'
import type { NoteSource } from '../../../shared/notes'
import type { PageRef } from '../../../shared/queries'
import type { Listed, PageDocument, ToldElement, ToldFact, WikiPage } from '../../../shared/world'
import type { ShortcutName } from '../../ui/keys/shortcuts'
import { useMessages } from './messages'

/** Something that the table gets only after a question. */
export interface Showing {
  what: Omit<CommandOf<'reveal'>, 'type'>
  title: string
  body?: MarkdownNode[]
  /** It is put on the display once it is out. */
  picture?: string
}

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
  | { name: 'showPage'; page: WikiPage; document: PageDocument }
  | { name: 'asTheTable'; page: PageRef }
  | { name: 'history'; id: string }
  | { name: 'fact'; from?: Entry; secret?: boolean }
  | { name: 'import'; source?: NoteSource }
  | { name: 'find'; actions: ShortcutName[] }
  | { name: 'merge'; from: Listed }
  | ({ name: 'show' } & Showing)

export const useDialogs = defineStore('dialogs', () => {
  const messages = useMessages()
  const open = shallowRef<Dialog | null>(null)

  function show(dialog: Dialog | null): void {
    messages.clear()
    open.value = dialog
  }

  return { open, show, close: () => show(null) }
})
