import { z } from 'zod'
import type { RefusalCode } from './codes'
import type { Sides } from './game'

export const PLACEHOLDERS = /(\{face\}|\{any\})/
export const MOST_PATTERNS = 20

export const traySettings = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('virtual') }),
  z.strictObject({
    kind: z.literal('serial'),
    path: z.string().trim().min(1).max(500),
    mode: z.enum(['protocol', 'plain']),
    baud: z.int().min(300).max(2_000_000),
    repeats: z.boolean(),
    /** Lines that the GM has taught a plain reader's throws by. */
    patterns: z.array(z.string().max(300).includes('{face}')).max(MOST_PATTERNS).optional(),
    /** Finds the device again when a replug gives it another path. */
    usb: z
      .strictObject({ vendor: z.string(), product: z.string(), serial: z.string().optional() })
      .optional(),
  }),
])
export type TraySettings = z.infer<typeof traySettings>

export interface TrayPort {
  path: string
  /** The maker's name, if the system knows it. */
  label: string
}

export interface TrayStatus {
  state: 'off' | 'connecting' | 'ready' | 'moving' | 'lost'
  /** What the device calls itself. */
  name: string | null
  /** What is wrong and what to do. The code `speaks-plain` invites the offer of plain mode. */
  problem: { code: RefusalCode; message: string } | null
}

export interface ThrownDie {
  /** Null if the reader did not say. */
  sides: Sides | null
  /** Null for a cocked die. */
  face: number | null
}

/** A raw line for the monitor. */
export interface TrayLine {
  id: number
  direction: 'in' | 'out'
  text: string
  /** A plain reader printed it, and nothing was made of it. */
  ignored?: true
}
