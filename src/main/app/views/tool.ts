/** What the views of the narrative tools share. */
import type { OpenTool, SubjectView } from '../../../shared/procedures/activity'
import type { Subject } from '../../engine/procedures/subject'
import type { Playing } from '../../engine/state'
import type { Story } from '../../log/story'

export interface ToolScene {
  state: Playing
  story: Story
  /** The part of the view that every tool has. */
  open: OpenTool
}

export function subjectView({ state, story, open }: ToolScene, subject: Subject): SubjectView {
  const element = subject.isNew ? null : story.element(state, subject.element)
  return {
    ...open,
    text: subject.text,
    elementKind: subject.elementKind ?? element?.kind ?? 'other',
    about: element?.wording ?? null,
  }
}
