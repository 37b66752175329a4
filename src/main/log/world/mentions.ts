/** The entries whose texts name something. */
import { mayName, type Named } from '../../../shared/links'
import type { Entry, LogPage } from '../../../shared/log'
import { folded } from '../../../shared/words'
import { isStruck } from '../../engine/context'
import type { State } from '../../engine/state'
import type { LogRecord } from '../record'
import type { Story } from '../story'

function textsIn(entry: Entry): string[] {
  return [entry, ...entry.parts].flatMap(({ texts }) => texts.map(({ text }) => text))
}

export class Mentions {
  /** By place in the log: what people wrote in that entry, folded. No renaming changes it. */
  private readonly said: (string | undefined)[] = []
  /** All before this place have been read once. */
  private read = 0

  constructor(
    private readonly story: Story,
    private readonly records: readonly LogRecord[],
  ) {}

  forget({ index }: LogRecord): void {
    if (index < this.said.length) this.said[index] = undefined
  }

  /** Reads up to this many more entries, and gives whether any are left. */
  readAhead(state: State, count: number): boolean {
    const next = this.records.slice(this.read, this.read + count)
    for (const record of next) this.saidIn(record, state)
    this.read += next.length
    return this.read < this.records.length
  }

  /** For the GM. An element's own entries are its history, and are left out. */
  of(state: State, named: Named, limit: number): LogPage {
    const { story, records } = this
    const finder = story.elements.finder(state, true)
    const may = mayName(named)
    const entries: Entry[] = []
    for (let at = records.length - 1; at >= 0; at--) {
      const record = records[at] as LogRecord
      if (!may(this.saidIn(record, state)) || isStruck(record)) continue
      const entry = story.tell(record, state)
      if (named.is === 'element' && entry.element === named.id) continue
      if (!textsIn(entry).some((text) => finder.mentions(text, named))) continue
      if (entries.length === limit) return { entries: entries.reverse(), more: true }
      entries.push(entry)
    }
    return { entries: entries.reverse(), more: false }
  }

  private saidIn(record: LogRecord, state: State): string {
    return (this.said[record.index] ??= folded(textsIn(this.story.tell(record, state)).join('\n')))
  }
}
