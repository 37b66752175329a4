/** What the GM can do with a loose end. Each is one step, so one undo brings it back. */
import type { Command } from '../../../shared/commands'
import type { LooseEnd } from '../../../shared/world/loose-ends'
import { withoutPageMarkup } from '../../../shared/text/page-markup'
import { excerpt } from '../../../shared/text/prose'
import type { WikiPage } from '../../../shared/world'
import { useHost } from '../../client/stores/host'
import { holdKeysDuring } from '../../ui/keys/type-ahead'
import { usePageTexts } from '../world/document/page-texts'
import { useScenes } from './use-scenes'

const NAME_LENGTH = 32
const NAME_WORDS = 3

function closeCommand({ id }: LooseEnd): Command {
  return { type: 'closeLooseEnd', end: id }
}

/**
 * Ends in an ellipsis, so that the text it came from is not taken to give the scene's name away.
 */
function shortName(text: string): string {
  const start = excerpt(withoutPageMarkup(text), NAME_LENGTH)
    .split(' ')
    .slice(0, NAME_WORDS)
    .join(' ')
  return start && `${start.replace(/[.,;:…]+$/, '')}…`
}

export function makeScene(end: LooseEnd): Promise<boolean> {
  if (end.kind === 'unplayed') return useScenes().add(end.of, closeCommand(end))
  const text = end.markdown && `${end.markdown}\n\n`
  return useScenes().create(shortName(end.text), text, closeCommand(end))
}

/** What is being typed in the scene is saved first, so that the two cannot clash. */
export async function addToScene(end: LooseEnd, scene: WikiPage): Promise<boolean> {
  const saved = await holdKeysDuring(usePageTexts().open(scene).settle())
  if (!saved) return false
  const base = saved.document?.text ?? ''
  const text = [base.trimEnd(), end.markdown].filter(Boolean).join('\n\n')
  const element = saved.about.id
  return useHost().play({ type: 'writePage', element, base, text }, closeCommand(end))
}

export function letGo(end: LooseEnd): Promise<boolean> {
  const host = useHost()
  switch (end.kind) {
    case 'thread':
      return host.play({ type: 'dropThread', thread: end.of })
    case 'clock':
      return host.play({ type: 'editClock', clock: end.of, retired: true })
    case 'unplayed':
      return host.play(useScenes().removeCommand(end.of))
    default:
      return host.play(closeCommand(end))
  }
}
