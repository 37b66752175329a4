/** The actions, players, pages and entries that match the typed text, best first. */
import { computed, type ComputedRef, type Ref } from 'vue'
import { namedKey } from '../../../../shared/world/links'
import { excerpt } from '../../../../shared/text/prose'
import { useDialogs } from '../../../client/stores/dialogs'
import { useFetched } from '../../../client/stores/fetched'
import { useHost } from '../../../client/stores/host'
import { useTable } from '../../../client/stores/table'
import { useWorld } from '../../../client/stores/world'
import { SHORTCUTS } from '../../../ui/keys/shortcuts'
import { useFoundEntry } from '../../log/found-entry'
import type { Action } from './action'
import { isOffered, obstacleTo } from './availability'
import { match, RANK, type Match } from './matching'

const MAX_PER_KIND = 6

export interface SearchResult extends Match, Pick<Action, 'label' | 'shortcut' | 'where' | 'run'> {
  id: string
  kind?: string
  obstacle?: string
}

export function useResults(typed: Ref<string>, actions: Action[]): ComputedRef<SearchResult[]> {
  const host = useHost()
  const table = useTable()
  const isSearching = (): boolean => Boolean(host.view?.game && typed.value.trim())
  const search = (): { search: string; limit: number } | null =>
    isSearching() ? { search: typed.value, limit: MAX_PER_KIND } : null
  const pages = useFetched('elements', search, { holds: true })
  const entries = useFetched('log', search)
  const listed = computed(() => pages.value?.listed ?? [])

  function findActions(): SearchResult[] {
    return actions.flatMap((action, at) => {
      const { label, shortcut, also = [] } = action
      const does = shortcut ? [SHORTCUTS[shortcut].does] : []
      const matched = isOffered(action) && match(typed.value, label, [...also, ...does])
      const obstacle = obstacleTo(action)
      if (!matched || (obstacle && !typed.value.trim())) return []
      return { ...action, ...matched, id: `action ${at}`, obstacle }
    })
  }

  function findPlayers(): SearchResult[] {
    const run = (): void => useDialogs().show({ name: 'table' })
    return (isSearching() ? table.seats : []).flatMap(({ id, label }) => {
      const matched = match(typed.value, label)
      return matched ? { ...matched, id: `player ${id}`, label, kind: 'Player', run } : []
    })
  }

  function findPages(): SearchResult[] {
    return listed.value.map((page) => ({
      id: namedKey(page),
      rank: match(typed.value, page.name)?.rank ?? RANK.text,
      label: page.name || excerpt(page.excerpt),
      kind: page.is === 'character' || page.character ? 'Character' : 'Page',
      run: () => useWorld().show(page),
    }))
  }

  /** The entry of a fact is left out if its page is among the results. */
  function findEntries(): SearchResult[] {
    return (entries.value?.entries ?? [])
      .filter(
        ({ kind, element }) => kind !== 'fact' || !listed.value.some(({ id }) => id === element),
      )
      .toReversed()
      .map((entry) => ({
        id: `entry ${entry.id}`,
        rank: RANK.text,
        label: [entry.headline, excerpt(entry.texts.find(({ text }) => text)?.text ?? '')]
          .filter(Boolean)
          .join(': '),
        kind: `Session ${entry.session}`,
        where: 'play',
        run: () => useFoundEntry().show(entry.id),
      }))
  }

  return computed(() =>
    [...findActions(), ...findPlayers(), ...findPages(), ...findEntries()].toSorted(
      (a, b) => a.rank - b.rank || Number(Boolean(a.obstacle)) - Number(Boolean(b.obstacle)),
    ),
  )
}
