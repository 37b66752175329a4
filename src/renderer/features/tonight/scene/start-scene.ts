/** Starting a scene, and asking for its title first. */
import type { Command } from '../../../../shared/commands'
import { LIMITS } from '../../../../shared/game'
import type { SceneView } from '../../../../shared/view'
import { useDrafts } from '../../../client/stores/drafts'
import { useQuestions } from '../../../client/stores/questions'
import { useHost } from '../../../client/stores/host'
import { useMessages } from '../../../client/stores/messages'
import { usePlaces } from '../../../client/stores/places'
import { useTable } from '../../../client/stores/table'
import { write } from '../../questions/questions'
import { saveTypedTitle, titleDraft } from './table-title'

/** A title that the table has never seen may give something away, so the GM is asked first. */
export async function startScene(scene: SceneView): Promise<void> {
  const titled = await saveTypedTitle(scene)
  const { id, name, title } = titled ?? scene
  const drafts = useDrafts()
  // A title that was refused in Prepare is offered here, where it can be changed.
  const refused = drafts.get(titleDraft(id))
  const start = async (text: string): Promise<boolean> => {
    if (!text || text.length > LIMITS.name) {
      useMessages().refuse(`A scene needs a title, of ${LIMITS.name} characters at most.`)
      return false
    }
    const titleCommands: Command[] =
      text === title ? [] : [{ type: 'editElement', element: id, shownAs: text }]
    const isStarted = await useHost().play(...titleCommands, { type: 'scene', element: id, text })
    if (isStarted) drafts.set(titleDraft(id), null)
    return isStarted
  }
  if (titled?.isTitleSeen) {
    if (await useHost().play({ type: 'scene', element: id })) usePlaces().go('play')
    return
  }
  const hint = 'The table will see this. Type over it if it gives something away.'
  const heading = { over: name, title: 'What is its title for the table?', hint }
  await useQuestions().start(() =>
    write(heading, start, {
      draft: `sceneTitle:${id}`,
      said: () => refused ?? title,
      isSelected: true,
      placeholder: 'A title for the table',
    }),
  )
}

/** Starts the next planned scene, or opens Prepare if there is none. */
export async function nextScene(): Promise<void> {
  const { tonight, session } = useTable().game
  const [next] = tonight.plan
  if (next && session) await startScene(next)
  else usePlaces().go('prepare')
}
