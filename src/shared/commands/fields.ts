/** The fields that commands are made of. */
import { z } from 'zod'
import { PAGE_KINDS, LIMITS } from '../game'
import { PICTURE_ID } from '../world/pictures'

export const id = z.string().min(1).max(LIMITS.name)
export const name = z.string().trim().min(1).max(LIMITS.name)
export const text = z.string().max(LIMITS.text).optional()
export const flag = z.boolean().optional()
export const rating = z.int().min(1).max(LIMITS.dice)
export const amount = z.int().min(-1_000_000).max(1_000_000)
export const picture = z.string().regex(PICTURE_ID)
export const kind = z.enum(PAGE_KINDS).optional()

/** Picks one of a challenge's open rolls. Without it, a command addresses the current activity. */
export const whose = { character: id.optional() }

export function command<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape, z.core.$strict> {
  return z.strictObject({ type: z.literal(type), ...shape })
}
