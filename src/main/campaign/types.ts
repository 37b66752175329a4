/** What a campaign is opened with, and what comes with each step. */
import type { Result } from '../../shared/result'
import type { Actor } from '../engine/actors'
import type { State } from '../engine/types'

export interface CampaignOptions {
  /** Makes the file if it is missing. */
  create?: boolean
  now?: () => number
  /** Returns a whole number from 0 to `limit` - 1. Ids and the app's own dice come from it. */
  random?: (limit: number) => number
  /** Backs up a file of an older format. If there is none, or it fails, a copy goes beside it. */
  backUp?: (state: State, bytes: Buffer) => Result<unknown>
}

export interface Origin {
  actor: Actor
  /** The same value for all that one window sends, so that its own steps do not count against it. */
  writer?: unknown
  /** The prompt id that the sender had seen. A command whose meaning has changed is refused. */
  prompt?: string
  /** The commands are refused if a request with this id has been taken already. */
  request?: string
}
