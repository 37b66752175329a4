/** What the views of the narrative tools share. */
import type { OpenTool, SubjectView } from '../../../shared/procedures/activity'
import type { Playing, Subject } from '../../engine/types'
import type { Story } from '../../log/story'
import { publicWording } from '../../log/world/told'

export interface ToolScene {
  state: Playing
  story: Story
  /** The part of the view that every tool has. */
  open: OpenTool
}

export function subjectView(
  { story, open }: ToolScene,
  subject: Subject & { replace?: boolean },
): SubjectView {
  const element = subject.isNew ? undefined : story.elements.get(subject.element)
  return {
    ...open,
    text: subject.text,
    elementKind: subject.elementKind ?? element?.kind ?? 'other',
    about: element ? publicWording(element) : null,
    name: element?.name ?? subject.name ?? '',
    replace: subject.replace ?? false,
  }
}
