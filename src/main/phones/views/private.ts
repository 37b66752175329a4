/** The part of a sealed phone's view that is private to its player. */
import type { MineView } from '../../../shared/phones/mine'
import type { CampaignQueries } from '../../audience'
import { digest } from '../../platform/disk/file-names'
import type { Device } from '../store'
import type { Table } from '../table'

/** How many received items a view lists, and so the most that a phone can count as new. */
const RECEIVED_LISTED = 20

/** Only a sealed phone reads as its player. Any other device reads as the table. */
export function queriesFor({ queries }: Table, { player, sealed }: Device): CampaignQueries {
  return player !== null && sealed ? queries.forPlayer(player) : queries
}

/** A player's outline and notes are replaced when they change, so each object is hashed only once. */
const digests = new WeakMap<object, string>()

function digestOf(value: object): string {
  const known = digests.get(value) ?? digest(JSON.stringify(value), 12)
  digests.set(value, known)
  return known
}

export function mineView(table: Table, device: Device): MineView | undefined {
  const { mine } = queriesFor(table, device)
  if (!mine) return undefined
  const outline = mine.outline()
  return {
    received: outline.received.slice(-RECEIVED_LISTED),
    itemsRevision: digestOf(outline),
    notesRevision: digestOf(table.campaign.playerNotes.of(mine.player)),
  }
}
