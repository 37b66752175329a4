/** Finds a session's records among those of the whole log. */
import { unpackEntry } from '../engine/past-entries'
import { edgeOf, type LogRecord } from './record'

/** The index of the session's first record. If it has none, that of the next session's. */
function firstIndexOf(records: readonly LogRecord[], session: number): number {
  let low = 0
  let high = records.length
  while (low < high) {
    const middle = (low + high) >>> 1
    if ((records[middle]?.session ?? session) < session) low = middle + 1
    else high = middle
  }
  return low
}

/** The range of a session's records, or of all records if no session is given. */
export function spanOf(records: readonly LogRecord[], session?: number): [number, number] {
  if (session === undefined) return [0, records.length]
  return [firstIndexOf(records, session), firstIndexOf(records, session + 1)]
}

/** The record that opens a session. A volume that begins in mid-session has its own instead. */
export function openingIn(records: readonly LogRecord[], session: number): LogRecord | undefined {
  const own = records.slice(...spanOf(records, session))
  const [first] = own
  const volume = first && unpackEntry(first).event.type === 'volumeOpened' ? first : undefined
  return own.find((record) => edgeOf(record) === 'opens') ?? volume
}

/** The newest `count` wanted records of the latest session, oldest first. */
export function latestInSession(
  records: readonly LogRecord[],
  count: number,
  isWanted: (record: LogRecord) => boolean,
): LogRecord[] {
  const found: LogRecord[] = []
  const session = records.at(-1)?.session
  for (let at = records.length - 1; found.length < count; at--) {
    const record = records[at]
    if (!record || record.session !== session) break
    if (isWanted(record)) found.push(record)
  }
  return found.reverse()
}
