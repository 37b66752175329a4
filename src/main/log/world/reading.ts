/** Reading an element's records in order: what stands, what it is called, and what is secret. */
import type { ElementKind } from '../../../shared/game'
import { nameKey } from '../../../shared/links'
import { isStruck } from '../../engine/context'
import type { EventOf } from '../../engine/types'
import type { LogRecord } from '../record'
import { elementOf, isFact, restates, rewords, subjectIn, wordingOf } from './facts'

/** A fact this short may stand inside another by chance. */
const FEWEST_WORDS_RESTATED = 3
/** Only the latest are looked at, so that reading a long element stays linear. */
const FACTS_COMPARED = 50

/** What has been read so far under one id, and under those merged into it. */
interface Part {
  kind: ElementKind
  name: string
  aliases: string[]
  /** The keys of those aliases that a reveal has held back. */
  unsaid: Set<string>
  secretNames: string[]
  secret: boolean
  retired: boolean
  facts: LogRecord[]
  records: LogRecord[]
}

export function byIndex(a: LogRecord, b: LogRecord): number {
  return a.index - b.index
}

/** If it has no name, the first that the table may know becomes its name. */
function alsoCalled(part: Part, names: string[]): void {
  const all = [part.name, ...part.aliases, ...names].filter(Boolean)
  const keys = all.map(nameKey)
  const distinct = all.filter((_, at) => keys.indexOf(keys[at] ?? '') === at)
  part.name ||= distinct.find((each) => !part.unsaid.has(nameKey(each))) ?? ''
  part.aliases = distinct.filter((each) => each !== part.name)
}

/** A reveal shows the name, and only the aliases that it lists. */
function revealNames(part: Part, listed?: string[]): void {
  const said = new Set(listed?.map(nameKey))
  if (part.secret) {
    part.unsaid = new Set(part.aliases.map(nameKey))
  } else {
    const isSaid = (name: string): boolean => !listed || said.has(nameKey(name))
    const told = part.secretNames.filter(isSaid)
    part.secretNames = part.secretNames.filter((name) => !isSaid(name))
    alsoCalled(part, told)
  }
  for (const key of said) part.unsaid.delete(key)
}

function plainWords(record: LogRecord): string {
  return nameKey(wordingOf(record).replace(/[.!…。]+$/u, ''))
}

export class Reading {
  readonly hidden = new Set<LogRecord>()
  readonly secrets = new Set<LogRecord>()
  readonly revealedBy = new Map<LogRecord, LogRecord>()
  /** By id. */
  readonly parts = new Map<string, Part>()
  private readonly words = new Map<LogRecord, string>()

  partOf(id: string): Part {
    const part = this.parts.get(id) ?? {
      kind: 'other',
      name: '',
      aliases: [],
      unsaid: new Set(),
      secretNames: [],
      secret: false,
      retired: false,
      facts: [],
      records: [],
    }
    this.parts.set(id, part)
    return part
  }

  read(record: LogRecord): void {
    const { event } = record
    const part = this.partOf(elementOf(record) ?? '')
    part.records.push(record)
    if (event.type === 'revealed') return this.reveal(part, record, event)
    if (event.type === 'elementsMerged') this.merge(part, record, event)
    else this.file(part, record)
    if (part.secret) this.hidden.add(record)
    if (isFact(record) && !isStruck(record)) this.add(part, record)
  }

  private file(part: Part, record: LogRecord): void {
    const { event } = record
    const own = event.type === 'elementEdited' || event.type === 'factEstablished' ? event : null
    const filing = own ?? subjectIn(record)
    // Later facts keep the kind and name that the element began with, even if that entry is struck.
    if (part.records.length > 1 && isStruck(record) && !own) return
    part.kind = filing?.elementKind ?? part.kind
    part.name = filing?.name ?? part.name
    part.aliases = own?.aliases ?? part.aliases
    if (part.aliases.length > 0) alsoCalled(part, [])
    if (own?.type === 'elementEdited') part.retired = own.retired ?? part.retired
    if (!own?.secret) return
    if (own.type === 'factEstablished' && !own.isNew) {
      this.secrets.add(record)
      this.hidden.add(record)
    } else {
      part.secret = true
      this.hideAll(part)
    }
  }

  private hideAll({ records }: Part): void {
    for (const record of records) {
      this.hidden.add(record)
      this.revealedBy.delete(record)
    }
  }

  private add(part: Part, record: LogRecord): void {
    // A change that is not written down yet leaves the old wording standing.
    if (rewords(record) && (wordingOf(record) || record.event.type === 'elementEdited')) {
      part.facts = part.facts.filter((fact) => this.secrets.has(fact))
    } else if (restates(record) && !this.secrets.has(record)) {
      const latest = part.facts.splice(-FACTS_COMPARED)
      part.facts.push(...latest.filter((fact) => !this.repeats(record, fact)))
    }
    part.facts.push(record)
  }

  private repeats(record: LogRecord, fact: LogRecord): boolean {
    if (this.secrets.has(fact)) return false
    const [now = '', was = ''] = [record, fact].map((each) => {
      this.words.set(each, this.words.get(each) ?? plainWords(each))
      return this.words.get(each)
    })
    if (now.length <= was.length || !` ${now} `.includes(` ${was} `)) return false
    return was.split(' ').length >= FEWEST_WORDS_RESTATED
  }

  private merge(into: Part, record: LogRecord, event: EventOf<'elementsMerged'>): void {
    const from = this.partOf(event.from)
    if (from === into) return
    const names = [from.name, ...from.aliases].filter(Boolean)
    if (from.secret && !into.secret) {
      for (const fact of from.facts) this.secrets.add(fact)
      this.hidden.add(record)
      into.secretNames.push(...names)
    } else {
      const own = [into.name, ...into.aliases].map(nameKey)
      for (const key of from.unsaid) if (!own.includes(key)) into.unsaid.add(key)
      alsoCalled(into, names)
      if (into.kind === 'other') into.kind = from.kind
    }
    into.secretNames.push(...from.secretNames)
    into.facts = [...into.facts, ...from.facts].sort(byIndex)
    into.records = [...into.records, ...from.records]
    for (const [id, part] of this.parts) if (part === from) this.parts.set(id, into)
  }

  private reveal(part: Part, record: LogRecord, { target, aliases }: EventOf<'revealed'>): void {
    const told = part.facts.filter((fact) =>
      target === undefined ? part.secret && !this.secrets.has(fact) : fact.id === target,
    )
    for (const fact of told) {
      this.hidden.delete(fact)
      this.secrets.delete(fact)
      this.revealedBy.set(fact, record)
    }
    if (target === undefined) {
      revealNames(part, aliases)
      part.secret = false
    } else if (told.length === 0) this.hidden.add(record)
  }
}
