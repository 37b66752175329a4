/**
 * The order in which entries are listed. One that was added late follows the entry that it names.
 */
import type { PastEntry } from '../engine/types'
import type { LogRecord } from './record'

export function anchorOf({ event }: PastEntry): string | undefined {
  return event.type === 'noteWritten' || event.type === 'sceneSet' ? event.after : undefined
}

export class EntryOrder {
  /** By entry id: the entries that were inserted after it, oldest first. */
  private readonly followers = new Map<string, LogRecord[]>()
  /** By the id of an inserted entry: the ordinary entry at whose position it is listed. */
  private readonly places = new Map<string, LogRecord>()

  constructor(private readonly records: readonly LogRecord[]) {}

  add(record: LogRecord, anchor: LogRecord): void {
    this.followers.set(anchor.id, [...(this.followers.get(anchor.id) ?? []), record])
    this.places.set(record.id, this.placeOf(anchor))
  }

  forget(record: LogRecord): void {
    if (this.places.delete(record.id)) this.followers.get(anchorOf(record) ?? '')?.pop()
  }

  /** The record whose session and time this one is listed with. */
  placeOf<T extends PastEntry>(record: T): T | LogRecord {
    return (this.places.size > 0 && this.places.get(record.id)) || record
  }

  /** The record at this index, followed by any that were inserted after it. */
  at(index: number): LogRecord[] {
    const record = this.records[index]
    if (!record || anchorOf(record) !== undefined) return []
    const listed: LogRecord[] = []
    const waiting = [record]
    for (let next = waiting.pop(); next; next = waiting.pop()) {
      listed.push(next)
      if (this.places.size > 0) waiting.push(...(this.followers.get(next.id) ?? []))
    }
    return listed
  }
}
