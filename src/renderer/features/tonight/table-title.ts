/** A scene's title for the table. One that is still being typed counts too. */
import type { SceneView } from '../../../shared/view'
import { useDrafts } from '../../client/stores/drafts'
import { useHost } from '../../client/stores/host'
import { useMessages } from '../../client/stores/messages'

export function titleDraft(scene: string): string {
  return `title:${scene}`
}

/** An emptied field is no leave to give the table the name in place of a title that it has. */
function keepsTitle({ isTitleSeen, title, name }: SceneView, typed: string): boolean {
  return !typed && isTitleSeen && title !== name
}

export async function saveTitle(scene: SceneView, title: string): Promise<boolean> {
  const element = scene.id
  if (keepsTitle(scene, title)) {
    useMessages().tell(`The table keeps “${scene.title}”. To give it the name, type the name.`)
    return true
  }
  // What was left in the question at its start is older, and would be offered instead.
  useDrafts().set(`sceneTitle:${element}`, null)
  return useHost().play({ type: 'editElement', element, shownAs: title || null })
}

/** A pressed button takes no focus, so the field has not saved it. Null if it is refused. */
export async function withTypedTitle(scene: SceneView): Promise<SceneView | null> {
  const drafts = useDrafts()
  const typed = drafts.get(titleDraft(scene.id))?.trim()
  if (typed === undefined) return scene
  const title = typed || scene.name
  drafts.set(titleDraft(scene.id), null)
  if (title === scene.title || keepsTitle(scene, typed)) return scene
  if (await saveTitle(scene, typed)) return { ...scene, title, isTitleSeen: false }
  drafts.set(titleDraft(scene.id), typed)
  return null
}
