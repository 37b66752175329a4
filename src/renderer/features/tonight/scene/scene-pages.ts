/**
 * Which page the scene panel has open, and how far it is scrolled. This survives switching tabs or
 * screens.
 */
import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { namedKey } from '../../../../shared/world/links'
import { pagesIn } from '../../../../shared/markdown'
import type { PageRef } from '../../../../shared/requests/queries'
import type { Listed, WikiPage } from '../../../../shared/world'
import { useFetched } from '../../../client/stores/fetched'
import { stableComputed } from '../../../client/reuse-unchanged'
import { useTable } from '../../../client/stores/table'
import { savedCaretIn } from '../../world/document/saved-caret'

/** The characters that a page links to. `ties` alone would include pages that merely mention it. */
function castOf({ document, element: page, ties }: WikiPage): Listed[] {
  const facts = [...(document?.facts ?? []), ...(page?.facts ?? [])]
  const linked = new Set(facts.flatMap(({ body = [] }) => pagesIn(body)).map(namedKey))
  const isPerson = ({ is, kind, character }: Listed): boolean =>
    is === 'character' || kind === 'character' || character !== undefined
  return ties.filter(
    (tie) => tie.name && !tie.retired && isPerson(tie) && linked.has(namedKey(tie)),
  )
}

export const useScenePages = defineStore('scenePages', () => {
  const { game } = useTable()
  /** The pages that the GM has followed links to. The last one is open. */
  const trail = shallowRef<PageRef[]>([])
  /** The scroll position of each page, as a position in its text. */
  const offsets = new Map<string, number>()
  const running = useFetched('page', () => {
    const id = game.tonight?.page
    return id ? { is: 'element', id } : null
  })
  const followed = useFetched('page', () => trail.value.at(-1) ?? null)
  // The last scene's page stays until the next has been fetched.
  const scene = computed(() =>
    running.value?.about.id === game.tonight?.page ? running.value : null,
  )
  const page = computed(() => (trail.value.length > 0 ? followed.value : running.value))
  const cast = stableComputed(() => (scene.value ? castOf(scene.value) : []))

  watch([() => game.tonight?.page, () => game.sitting], () => {
    trail.value = []
    offsets.clear()
  })

  function open({ is, id }: PageRef): void {
    trail.value = is === 'element' && id === game.tonight.page ? [] : [...trail.value, { is, id }]
  }

  const caret = savedCaretIn(game.id, 'play')
  if (caret) open(caret.page)

  return { trail, offsets: () => offsets, scene, page, cast, open }
})
