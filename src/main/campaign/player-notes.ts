/** The players' own notes. They are lines in the file, but not steps, so undo ignores them. */
import { z } from 'zod'
import { MINE_LIMITS } from '../../shared/phones/mine'
import { refuse, type Refusal } from '../../shared/result'

/** A note as the file stores it. Empty text deletes it. `page` has the id that the player knows. */
export const storedNote = z.strictObject({
  id: z.string().min(1),
  text: z.string(),
  page: z.strictObject({ is: z.enum(['element', 'character']), id: z.string() }).optional(),
})
export type StoredNote = z.infer<typeof storedNote>

export interface PlayerNote extends StoredNote {
  player: string
  /** When it was last saved, in milliseconds since 1970. */
  time: number
}

export class PlayerNotes {
  /** A player's list is replaced whenever it changes. */
  private readonly byPlayer = new Map<string, readonly PlayerNote[]>()

  /** A player's notes, from the earliest saved to the latest. */
  of(player: string): readonly PlayerNote[] {
    return this.byPlayer.get(player) ?? []
  }

  all(): PlayerNote[] {
    return [...this.byPlayer.values()].flat().sort((a, b) => a.time - b.time)
  }

  put(note: PlayerNote): void {
    const others = this.of(note.player).filter(({ id }) => id !== note.id)
    this.byPlayer.set(note.player, note.text ? [...others, note] : others)
  }

  /** Why this player cannot save that note, if they cannot. */
  refusalOf(player: string, { id, text }: StoredNote): Refusal | null {
    const { notes, noteLength } = MINE_LIMITS
    if (text.length > noteLength) {
      return refuse('too-large', `A note is ${noteLength} characters at most. Split it in two.`)
    }
    const others = this.of(player).filter((each) => each.id !== id)
    if (!text || others.length < notes) return null
    return refuse('too-many', `You have ${notes} notes, which is the most. Delete one first.`)
  }
}
