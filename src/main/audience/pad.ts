/** The GM's pad: what has been prepared, and is not yet used up or revealed. */
import type { Pad, PadItem } from '../../shared/world'
import { isStruck } from '../engine/context'
import type { PastEntry } from '../engine/types'
import { isPinned, textOf, type LogRecord } from '../log/record'
import type { Element } from '../world/element'
import { sourceOf, type Fact } from '../world/facts'
import type { Gate } from './gate'
import { wordingFrom } from './told-element'

/** What an element has to reveal, each with the entry that says how new it is. */
function secretsOf(element: Element): [PastEntry, () => PadItem][] {
  const { id, facts } = element
  if (element.retired) return []
  const about = { element: id, title: element.names.name }
  if (!element.secret) {
    const words = (fact: Fact): string => fact.text || (fact.content.pictures ? 'A picture' : '')
    return facts
      .filter(({ secret }) => secret)
      .map((fact) => [fact.entry, () => ({ is: 'fact', id: fact.id, ...about, text: words(fact) })])
  }
  const latest = facts.findLast(({ entry }) => sourceOf(entry) === undefined) ?? facts[0]
  const item = (): PadItem => ({
    is: 'element',
    id,
    ...about,
    text: wordingFrom(element.plainFacts),
  })
  return latest ? [[latest.entry, item]] : []
}

/** Oldest first. */
export function pinnedNotes(gate: Gate): LogRecord[] {
  return gate.story.notes.filter((note) => isPinned(note) && !isStruck(note) && gate.passes(note))
}

/** `limit` is for the notes, and again for the secrets. The table's pad is empty. */
export function padOf(gate: Gate, limit: number): Pad {
  const notes = pinnedNotes(gate)
  const all = gate.isGm ? gate.elements().flatMap(secretsOf) : []
  const secrets = all.filter(([entry]) => sourceOf(entry) === undefined)
  const noteItem = (note: LogRecord): PadItem => {
    const [text, entry] = [textOf(note), gate.tell(note)]
    return { is: 'note', id: note.id, element: null, title: '', text, entry }
  }
  const items = [
    ...notes.slice(-limit).reverse().map(noteItem),
    ...secrets
      .sort(([a], [b]) => b.index - a.index)
      .slice(0, limit)
      .map(([, item]) => item()),
  ]
  return {
    items,
    more: notes.length + secrets.length - items.length,
    imported: all.length - secrets.length,
  }
}
