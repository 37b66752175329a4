/** The evening's scenes, which of them is open for writing, and changing the plan. */
import { defineStore } from 'pinia'
import { computed } from 'vue'
import type { Command } from '../../../shared/commands'
import type { SceneView } from '../../../shared/view'
import { useHost } from '../../client/stores/host'
import { usePlaces } from '../../client/stores/places'
import { useTable } from '../../client/stores/table'
import { newPageId } from '../../client/stores/world'
import { usePageTexts } from '../world/document/page-texts'

export const useScenes = defineStore('scenes', () => {
  const host = useHost()
  const places = usePlaces()
  const { game } = useTable()
  const planned = (): string[] => game.tonight.plan.map(({ id }) => id)
  const all = computed(() => [...game.tonight.played, ...game.tonight.plan])
  const picked = computed(
    () => find(places.scene) ?? find(game.tonight.running) ?? game.tonight.plan[0] ?? all.value[0],
  )

  function find(id: string | null | undefined): SceneView | undefined {
    return all.value.find((each) => each.id === id)
  }

  function pick(id: string): void {
    places.scene = id
  }

  /** Selects the scene that is `by` rows further down. */
  function step(by: number): void {
    const next = all.value[all.value.findIndex(({ id }) => id === picked.value?.id) + by]
    if (next) pick(next.id)
  }

  /** Selects a page as a scene, adding it to the end of the plan unless it is already listed. */
  async function add(id: string, ...commands: Command[]): Promise<boolean> {
    if (!find(id)) commands.push({ type: 'setPlan', elements: [...planned(), id] })
    if (commands.length > 0 && !(await host.play(...commands))) return false
    pick(id)
    return true
  }

  /** Makes a page at the end of the plan, and puts the caret in it. */
  function create(name: string, text: string, ...commands: Command[]): Promise<boolean> {
    const id = newPageId()
    usePageTexts().justMade = id
    return add(id, { type: 'writePage', id, name: name || undefined, text }, ...commands)
  }

  /** Moves a scene from one place in the plan to another. */
  async function move(from: number, to: number): Promise<void> {
    const ids = planned()
    const id = ids[from]
    if (!id || !ids[to] || to === from) return
    pick(id)
    await host.play({ type: 'setPlan', elements: ids.toSpliced(from, 1).toSpliced(to, 0, id) })
  }

  /** The command that takes a scene out of the plan. Its page stays in the World. */
  function removeCommand(id: string): Command {
    return { type: 'setPlan', elements: planned().filter((each) => each !== id) }
  }

  return { picked, find, pick, step, add, create, move, removeCommand }
})
