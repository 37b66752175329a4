/** The facts as the host last sent them, with their positions updated for each edit since. */
import { StateEffect, StateField, type ChangeSet, type EditorState } from '@codemirror/state'
import type { DocumentFact, PageDocument, Span } from '../../../../shared/world'

export interface PlacedFact {
  fact: DocumentFact
  from: number
  to: number
  held: Span[]
}

interface PlacedDocument {
  facts: PlacedFact[]
  links: PageDocument['links']
}

function mapFacts(facts: PlacedFact[], changes: ChangeSet): PlacedFact[] {
  if (changes.empty) return facts
  // Words typed at a fact's edge belong to it, but a new line there may begin another.
  let outward = 1
  changes.iterChanges((...[, , , , inserted]) => inserted.lines > 1 && (outward = -1))
  return facts
    .map(({ fact, from, to, held }) => ({
      fact,
      from: changes.mapPos(from, -outward),
      to: changes.mapPos(to, outward),
      held: held.map(([start, end]): Span => [changes.mapPos(start, 1), changes.mapPos(end, -1)]),
    }))
    .filter(({ from, to }) => from < to)
}

/** `unsaved` is the changes from the host's text to the editor's. */
export function placeFacts(document: PageDocument | null, unsaved: ChangeSet): PlacedDocument {
  const facts = (document?.facts ?? []).map((fact) => {
    return { fact, from: fact.span[0], to: fact.span[1], held: fact.held }
  })
  return { facts: mapFacts(facts, unsaved), links: document?.links ?? [] }
}

export const setFacts = StateEffect.define<PlacedDocument>()

export const factsField = StateField.define<PlacedDocument>({
  create: () => ({ facts: [], links: [] }),
  update(value, { effects, changes }) {
    for (const effect of effects) if (effect.is(setFacts)) return effect.value
    return changes.empty ? value : { ...value, facts: mapFacts(value.facts, changes) }
  },
})

export function factAt(state: EditorState, at: number): PlacedFact | undefined {
  const line = state.doc.lineAt(at)
  return state.field(factsField).facts.find(({ from, to }) => from <= line.to && line.from <= to)
}
