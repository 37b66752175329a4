/** The pages that are open for writing, or have words still to save. */
import { defineStore } from 'pinia'
import { ref, watch } from 'vue'
import { namedKey } from '../../../../shared/world/links'
import type { PageRef } from '../../../../shared/requests/queries'
import { refuse } from '../../../../shared/result'
import type { WikiPage } from '../../../../shared/world'
import { useHost } from '../../../client/stores/host'
import { useMessages } from '../../../client/stores/messages'
import { useWorld } from '../../../client/stores/world'
import { PageText, type PageHost } from './page-text'
import { removeUnsaved, storeUnsaved, listUnsaved } from './unsaved-text'

const CLOSED = refuse('lost', 'That campaign is closed.')

/**
 * Refers to a character's page by the character, so that the key is the same before and after the
 * page is created.
 */
function textRef({ about }: WikiPage): PageRef {
  const { is, id, character } = about
  return character ? { is: 'character', id: character } : { is, id }
}

export const usePageTexts = defineStore('pageTexts', () => {
  const host = useHost()
  const texts = new Map<string, PageText>()
  /** The id of a page that was just created, so that its editor opens with focus. */
  const justMade = ref<string | null>(null)

  /** Its requests do not block key presses, and are refused once another campaign is open. */
  function pageHost(): PageHost {
    const { sitting, id = '' } = host.view?.game ?? {}
    const isOpen = (): boolean => host.view?.game?.sitting === sitting
    const campaign = (): string => (isOpen() ? (host.view?.game?.id ?? id) : id)
    return {
      play: async (command) => (isOpen() ? host.playInBackground(command) : CLOSED),
      page: async (page) => (isOpen() ? host.fetch('page', page) : CLOSED),
      keep: (unsaved) => storeUnsaved(campaign(), unsaved),
      drop: (page) => removeUnsaved(campaign(), page),
      tookBack: (facts) =>
        useMessages().notify(
          facts === 1
            ? '1 fact is now GM only, and was taken back from the table.'
            : `${facts} facts are now GM only, and were taken back from the table.`,
        ),
    }
  }

  function open(page: WikiPage): PageText {
    const at = textRef(page)
    const base = page.document?.text ?? ''
    const isNew = at.id === useWorld().emptyPageId
    const text =
      texts.get(namedKey(at)) ?? new PageText(pageHost(), { page: at, isNew, base, text: base })
    texts.set(namedKey(at), text)
    return text
  }

  /** The page is no longer on the screen, so a failure to save is shown as a message. */
  async function close(text: PageText): Promise<void> {
    if (!(await text.leave())) useMessages().notify(text.problem.value)
  }

  function keepAll(): void {
    for (const text of texts.values()) if (!text.isSaved) text.keep()
  }

  async function saveAll(): Promise<void> {
    for (const text of texts.values()) if (!text.isSaved) await close(text)
  }

  watch(
    () => host.view?.game?.sitting,
    () => {
      keepAll()
      texts.clear()
      for (const unsaved of host.view?.game ? listUnsaved(host.view.game.id) : []) {
        const text = new PageText(pageHost(), unsaved)
        texts.set(namedKey(unsaved.page), text)
        void text.resume().then(() => close(text))
      }
    },
    { immediate: true, flush: 'sync' },
  )
  watch(
    () => host.lost,
    (lost) => lost ?? saveAll(),
  )
  addEventListener('pagehide', keepAll)
  addEventListener('beforeunload', () => {
    keepAll()
    void saveAll()
  })

  return { justMade, open, close }
})
