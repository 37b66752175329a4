import { z } from 'zod'
import { amount, command, flag, id, name, text, whose } from '../fields'
import type { Rung } from '../game'
import type { OpenTool } from './activity'

export const deusCommands = [
  command('deus', {
    ...whose,
    player: id,
    dice: z.int().min(1).max(400),
    subtract: flag,
    outside: z
      .strictObject({
        value: amount,
        target: amount.optional(),
        under: flag,
        character: id.optional(),
        who: name.optional(),
        text,
      })
      .optional(),
    entry: id.optional(),
    late: flag,
  }),
] as const

export interface OutsideRoll {
  /** Its own, if it has been logged. */
  entry?: string
  value: number
  target?: number
  under?: boolean
  /** Whose roll it was: a character, or else any name. */
  character?: string
  who?: string
  /** What it was for. */
  text?: string
}

export interface DeusView extends OpenTool {
  kind: 'deus'
  count: number
  subtract: boolean
  /** Whose roll it shifts; null for a roll of another game. */
  character: string | null
  outside: OutsideRoll | null
  /** That roll has been accepted, and stays so meanwhile. */
  late: boolean
  /** Pressure lowers that roll's outcome after the shift. */
  stepped: boolean
  overruled: boolean
  /** Written ahead of the accept, by its caller on their phone. */
  narration: string
  /** The target before and after, once the total is known. */
  shift: { total: number; from: number; to: number; rung: Rung | null } | null
}

/** A d8 roll that a Deus Ex Machina can reach now. */
export interface DeusTargetView {
  character: string
  /** The fields that aim `deus` at it. */
  aim: { character?: string; entry?: string; late?: boolean }
  /** Names this roll with this result, for a raised hand. */
  seen: string
  accepted: boolean
  read: { value: number; outcome: Rung }
  overruled: boolean
}
