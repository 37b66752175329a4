/** What the GM's shared flows ask of a narrative tool. */
import type { OpenQuestion } from '../../ui/fields/choice'
import type { PlayerPart } from '../play/flows/people'

export interface ToolFlows<View> {
  /** What has been typed in it, each under the name of its idea. */
  words(tool: View): [idea: string, text: string | undefined][]
  /** Who does what in it, and what a player needs to take their place. */
  parts(tool: View): [player: string, does: string, needs: PlayerPart][]
  /** Asks one of its own questions again, after a reload. */
  reopen?(tool: View, flow: OpenQuestion['flow'], who: string): Promise<void>
}
