/** An element of the World is the records that made and changed it, read in order. */
import type { ElementKind } from '../../../shared/game'
import { nameKey } from '../../../shared/links'
import type { ElementIndex } from '../../engine/types'
import type { LogRecord } from '../record'
import { isPlayed } from './facts'
import { byIndex, Reading } from './reading'

/** Most elements have no secret, and a World has thousands. */
const NO_RECORDS: ReadonlySet<LogRecord> = new Set()
const NO_REVEALS: ReadonlyMap<LogRecord, LogRecord> = new Map()

export class Element implements ElementIndex {
  readonly kind: ElementKind
  readonly name: string
  /** As the GM wrote them, with any that a reveal has held back. */
  readonly ownAliases: string[]
  /** Those that the table may know. */
  readonly aliases: string[]
  /** The names of a secret element that was merged into it. */
  readonly mergedNames: string[]
  /** Those, and the aliases that were held back. */
  readonly secretNames: string[]
  readonly secret: boolean
  readonly retired: boolean
  /** Those that stand, in order. */
  readonly facts: LogRecord[]
  /** Something is left of it after strikes. */
  readonly present: boolean
  readonly played: boolean
  /** What the table may not see. Only standing facts ever leave this, when they are revealed. */
  readonly hidden: ReadonlySet<LogRecord>
  /** The facts that are secrets of their own. */
  readonly secrets: ReadonlySet<LogRecord>
  readonly revealedBy: ReadonlyMap<LogRecord, LogRecord>
  /** The table knows of it. */
  readonly isKnown: boolean

  constructor(
    readonly id: string,
    readonly records: readonly LogRecord[],
  ) {
    const reading = new Reading()
    for (const record of records) reading.read(record)
    const { hidden, secrets, revealedBy } = reading
    // There are several only if the records stop short of a merge.
    const parts = [...new Set(reading.parts.values())]
    const whole = reading.parts.get(id) ?? parts[0] ?? reading.partOf(id)
    this.kind = whole.kind
    this.name = whole.name
    const isUnsaid = (alias: string): boolean => whole.unsaid.has(nameKey(alias))
    this.ownAliases = whole.aliases
    this.aliases = whole.aliases.filter((alias) => !isUnsaid(alias))
    this.mergedNames = whole.secretNames
    this.secretNames = [...whole.aliases.filter(isUnsaid), ...whole.secretNames]
    this.secret = whole.secret
    this.retired = whole.retired
    this.facts = parts.flatMap(({ facts }) => facts).toSorted(byIndex)
    this.present = this.facts.length > 0
    this.played = records.some(isPlayed)
    this.isKnown = !this.secret && this.facts.some((fact) => !hidden.has(fact))
    for (const record of this.isKnown ? [] : records) {
      if (record.event.type === 'revealed' || 'carried' in record.event) hidden.add(record)
    }
    this.hidden = hidden.size > 0 ? hidden : NO_RECORDS
    this.secrets = secrets.size > 0 ? secrets : NO_RECORDS
    this.revealedBy = revealedBy.size > 0 ? revealedBy : NO_REVEALS
  }

  /** The standing facts that the GM may see, or the table. */
  factsFor(forGm: boolean): LogRecord[] {
    return forGm ? this.facts : this.facts.filter((fact) => !this.hidden.has(fact))
  }

  /** The standing facts that are no secrets of their own: a rewording or a reveal takes them all. */
  get plainFacts(): LogRecord[] {
    return this.facts.filter((fact) => !this.secrets.has(fact))
  }
}
