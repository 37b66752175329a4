/** What the table display has besides the prompt, and what the GM can put on it. */
import { z } from 'zod'
import type { Entry, Recap } from './log'
import type { TieMap } from './world'

const id = z.string().min(1).max(500)

export const exhibitOrder = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal(['play', 'blank', 'map', 'join']) }),
  z.strictObject({ kind: z.literal('recap'), session: z.int().min(1).optional() }),
  z.strictObject({ kind: z.literal(['element', 'entry']), id }),
])
export type ExhibitOrder = z.infer<typeof exhibitOrder>

export type Exhibit =
  | { kind: 'blank' | 'join' }
  | { kind: 'map'; map: TieMap }
  | { kind: 'recap'; recap: Recap }
  | { kind: 'element'; over: string; name: string; facts: string[] }
  | { kind: 'entry'; entry: Entry }

export const TURNS = [0, 90, 180, 270] as const
export type Turn = (typeof TURNS)[number]

/** Nothing in it is secret. */
export interface Stage {
  /** The open session's latest scene heading, or empty. */
  scene: string
  /** The newest first. */
  facts: string[]
  /** Until something has happened in the session. */
  recap: Recap | null
  /** What the GM has put on the display in place of play. */
  exhibit: Exhibit | null
}
