import type { InviteView } from '../../../../shared/procedures/invite'
import type { Invite } from '../../../engine/types'
import { subjectView, type ToolScene } from './tool'

export function inviteView(scene: ToolScene, invite: Invite): InviteView {
  const { kind, answer, suggestion } = invite
  return { ...subjectView(scene, invite), kind, answer, suggestion }
}
