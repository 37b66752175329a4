/** Every name in the World, and where the GM is in it. */
import { defineStore } from 'pinia'
import { computed, reactive, ref, shallowRef, watch } from 'vue'
import { NameFinder, type Named } from '../../../shared/world/links'
import type { PageRef } from '../../../shared/requests/queries'
import { isEditor } from '../../ui/keys/stroke'
import { holdKeysDuring } from '../../ui/keys/type-ahead'
import { keepAcrossReload } from './across-reload'
import { useHost } from './host'
import { usePlaces } from './places'
import { stableComputed } from '../reuse-unchanged'
import { useTable } from './table'

/** The id is random, because one made from the name would give a secret name away. */
export function newPageId(): string {
  return crypto.randomUUID().slice(-12)
}

function withoutSecretAliases(named: Named): Named {
  const aliases = named.secret
    ? []
    : named.aliases.filter((each) => !named.secretAliases?.includes(each))
  return { ...named, aliases, unlinked: undefined }
}

export const useWorld = defineStore('world', () => {
  const host = useHost()
  const table = useTable()
  const places = usePlaces()
  const open = computed(() => places.current === 'world')
  /** The pages that the GM has visited by links. The last is the one being read. */
  const trail = shallowRef<PageRef[]>([])
  /** The id of a new, still empty page, which the host does not know yet. */
  const emptyPageId = ref<string | null>(null)
  /** The branches of the tree of pages that have been opened or closed. */
  const unfolded = reactive(new Map<string, boolean>())
  const fetched = shallowRef<Named[]>([])
  const pages = stableComputed(() => fetched.value)
  const characters = stableComputed(() => {
    const cast = host.view?.role === 'gm' ? (table.game.characters ?? []) : []
    const paged = new Set(fetched.value.map(({ character }) => character))
    return cast
      .filter(({ id }) => !paged.has(id))
      .map(({ id, name, retired, secret = false }): Named => {
        return { is: 'character', id, name, aliases: [], secret, retired }
      })
  })
  const names = computed(() => [...pages.value, ...characters.value])
  const finder = computed(() => new NameFinder(names.value))
  /**
   * Finds the page to file text under. It leaves out secret aliases, which filing would give away.
   */
  const filingFinder = computed(() => {
    const differs = ({ secret, aliases, secretAliases, unlinked }: Named): unknown =>
      secretAliases ?? unlinked ?? (secret && aliases.length > 0)
    return names.value.some(differs)
      ? new NameFinder(names.value.map(withoutSecretAliases))
      : finder.value
  })

  /** The page or character that already has this name, apart from the page `except`. */
  function findByName(name: string, except?: string): Named | undefined {
    return filingFinder.value
      .exactly(name.trim())
      .find(({ is, id, retired }) => !retired && (is !== 'element' || id !== except))
  }

  /** Keys wait, so that the next fact typed can find the page that the last one created. */
  async function refresh(): Promise<void> {
    const campaign = host.view?.game?.id
    const asked = campaign && host.view?.role === 'gm' ? host.fetch('names', {}) : null
    const names = await (asked && !isEditor(document.activeElement) ? holdKeysDuring(asked) : asked)
    if (campaign === host.view?.game?.id) fetched.value = names?.ok ? names.value : []
  }
  watch(
    [() => host.view?.game?.id, () => host.view?.game?.namesRevision, () => host.lost],
    refresh,
    { immediate: true },
  )
  keepAcrossReload(
    'worldPlace',
    () => ({
      trail: trail.value.map(({ is, id }) => ({ is, id })),
      emptyPageId: emptyPageId.value,
    }),
    (kept) => {
      trail.value = kept?.trail ?? []
      emptyPageId.value = kept?.emptyPageId ?? null
    },
  )

  function show(page?: PageRef): void {
    const last = trail.value.at(-1)
    const kept = open.value ? trail.value : []
    const isNew = page && !(open.value && last?.is === page.is && last.id === page.id)
    trail.value = isNew ? [...kept, { is: page.is, id: page.id }] : kept
    places.go('world')
  }

  function showNew(): void {
    emptyPageId.value = newPageId()
    show({ is: 'element', id: emptyPageId.value })
  }

  return {
    open,
    trail,
    emptyPageId,
    unfolded,
    showNew,
    names,
    finder,
    filingFinder,
    findByName,
    refresh,
    show,
  }
})
