/** A campaign to share. It has what the table's log and World show, and no other words. */
import type { Pieces, Progress } from '../../shared/work'
import type { CampaignReader } from '../audience'
import { journalLines } from '../campaign/format'

export function* cleanCopy(table: CampaignReader, name?: string, progress?: Progress): Pieces {
  yield* journalLines(yield* table.snapshot('log', progress), name)
}
