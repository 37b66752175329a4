/** What each narrative tool provides to the GM's shared flows. */
import type { OpenQuestion } from '../../ui/fields/choice'
import type { PlayerPart } from '../play/flows/people'
import type { Doing } from '../play/flows/wrong-person'

/** A text, and the key that it is kept under after a cancel. */
export type KeyedText = [key: string, text: string | undefined]

/** A player's part in a tool, and what another player needs to take that part over. */
export type PlayerRole = [player: string, does: Doing, needs: PlayerPart]

export interface ToolFlows<View> {
  /** The texts that have been typed in it. */
  leftovers(tool: View): KeyedText[]
  parts(tool: View): PlayerRole[]
  /** Asks one of its own questions again, after a reload. */
  reopen?(tool: View, flow: OpenQuestion['flow'], who: string): Promise<void>
}
