/** A copy of the campaign to share. It has only what the table's log and World show. */
import { ok } from '../../shared/result'
import type { TextChunks, Progress } from '../../shared/work'
import type { CampaignQueries } from '../audience'
import { journalLines } from '../campaign/format'
import { pack } from '../campaign/pictures/archive'
import { pictureId, type Pictures } from '../campaign/pictures/store'
import type { Sink } from '../platform/disk/streams'
import { streamTo } from '../platform/slices'
import { allPictures, extensionOf } from './pictures'

const ANY_PICTURE = /\b[\da-f]{32}\.[a-z]{3,4}\b/g

/** `newIds` has the id that each picture takes in the copy. */
export function* cleanCopy(
  table: CampaignQueries,
  name?: string,
  progress?: Progress,
  newIds = new Map<string, string>(),
): TextChunks {
  const steps = yield* table.snapshot('log', progress)
  for (const step of newIds.size > 0 ? steps : []) {
    const json = JSON.stringify(step.events).replace(ANY_PICTURE, (id) => newIds.get(id) ?? id)
    step.events = JSON.parse(json) as typeof step.events
    yield
  }
  yield* journalLines(steps, name)
}

/**
 * The pictures are encoded again, which drops their metadata and changes their ids. Returns the new
 * ids by the old.
 */
export async function writeCleanCopy(
  table: CampaignQueries,
  { name, pictures }: { name: string; pictures: Pictures | null },
  sink: Sink,
  job: { signal: AbortSignal; progress: Progress },
): Promise<Map<string, string>> {
  const newIds = new Map<string, string>()
  const files = new Map<string, Uint8Array>()
  const maps = table.maps.list().map(({ picture }) => picture)
  for (const [id, scaled] of await allPictures(table, pictures, 'screen', job, maps)) {
    const newId = await pictureId(scaled.bytes, extensionOf(scaled))
    newIds.set(id, newId)
    files.set(newId, scaled.bytes)
  }
  const write = (to: Sink): Promise<void> =>
    streamTo(cleanCopy(table, name, job.progress, newIds), to, job.signal)
  if (files.size === 0) return write(sink).then(() => newIds)
  const parts: Buffer[] = []
  await write((bytes) => Promise.resolve(parts.push(bytes)))
  await pack(
    Buffer.concat(parts),
    [...files.keys()],
    (id) => Promise.resolve(ok(files.get(id) as Uint8Array)),
    sink,
  )
  return newIds
}
