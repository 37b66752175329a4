/** The GM's pad: what has been prepared, and is not yet used up or revealed. */
import type { Pad, PadItem } from '../../../shared/world'
import { isStruck } from '../../engine/context'
import type { State } from '../../engine/types'
import { isPinned, isQuiet, textOf, type LogRecord } from '../record'
import type { Story } from '../story'
import type { Element } from './element'
import { wordingOf } from './facts'
import { wordingFrom } from './told'

/** What an element has to reveal, each with the record that says how new it is. */
function secretsOf(element: Element): [LogRecord, () => PadItem][] {
  const { id, name: title, facts, secrets } = element
  if (element.retired || (!element.secret && secrets.size === 0)) return []
  if (element.secret) {
    const latest = facts.findLast((fact) => !isQuiet(fact)) ?? facts[0]
    if (!latest) return []
    return [
      [
        latest,
        () => ({
          is: 'element',
          id,
          element: id,
          title,
          text: wordingFrom(element.plainFacts),
        }),
      ],
    ]
  }
  return facts
    .filter((fact) => secrets.has(fact))
    .map((fact) => [
      fact,
      () => ({ is: 'fact', id: fact.id, element: id, title, text: wordingOf(fact) }),
    ])
}

/** `limit` is for the notes, and again for the secrets. */
export function padOf(story: Story, state: State, limit: number): Pad {
  const notes = story.notes.filter((note) => isPinned(note) && !isStruck(note))
  const all = story.elements.all(true).flatMap(secretsOf)
  const secrets = all.filter(([record]) => !isQuiet(record) || 'carried' in record.event)
  const items = [
    ...notes
      .slice(-limit)
      .reverse()
      .map((note): PadItem => {
        const text = textOf(note)
        return {
          is: 'note',
          id: note.id,
          element: null,
          title: '',
          text,
          entry: story.tell(note, state),
        }
      }),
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
