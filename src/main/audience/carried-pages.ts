/** A page as the events that begin it in another file. */
import { randomUUID } from 'node:crypto'
import { given } from '../engine/pages'
import type { CarriedCopy, CarriedFact, EventOf, Provenance } from '../engine/types'
import type { Element } from '../world/element'
import { sourceOf } from '../world/entries'
import type { Copy, Fact, OwnFact } from '../world/fact'
import type { Page } from '../world/page'
import type { Knowledge } from './knowledge'

type CarriedPage = EventOf<'pageCarried'>

/** What only the GM's side of a page has. */
function ownSide(element: Element): Partial<CarriedPage> {
  const { id, shownId, kind, shownKind, names, tags, notes, noteTexts, secret, kept } = element
  const shown = given({
    id: shownId === id ? undefined : shownId,
    name: names.shown === names.name ? undefined : names.shown,
    chosenName: names.shownAs ?? undefined,
    kind: shownKind === kind ? undefined : shownKind,
  })
  const document = { end: element.end, heldPictures: [...element.heldPictures] }
  return {
    aliases: [...new Set([...names.own, ...names.known])],
    unsaid: names.heldBack,
    mergedNames: names.merged,
    formerNames: names.former,
    unsaidTags: tags.heldBack,
    secret,
    kept,
    ...(notes.size > 0 && { notes: [...notes.values()], noteTexts: [...noteTexts] }),
    ...(element.written && { document }),
    ...(Object.keys(shown).length > 0 && { shown }),
  }
}

export function carriedPage(known: Knowledge, page: Page): CarriedPage {
  const { id, name, aliases, tags, character, autoLink, kind, retired, played, element } = page
  return {
    type: 'pageCarried',
    entry: randomUUID(),
    element: id,
    formerIds: known.idsOf(page).filter((each) => each !== id),
    ...{ name, aliases, tags, character, autoLink, elementKind: kind, retired, played },
    ...{ unsaid: [], mergedNames: [], formerNames: [], unsaidTags: [] },
    secret: false,
    kept: page.facts.length === 0,
    ...(element && ownSide(element)),
  }
}

function provenanceOf(known: Knowledge, { origin }: Fact | Copy): Provenance {
  const { credit, session, when, time, zone = known.zoneOf(session) } = origin
  return { credit, session, when, time: new Date(time).toISOString(), zone }
}

function carried(known: Knowledge, fact: Fact, place: number): CarriedFact {
  const [{ played, content, origin }, secret] = [fact, false]
  const from = known.entry(origin.from ?? '')?.id
  return { ...content, ...provenanceOf(known, fact), secret, place, played, from }
}

function carriedCopy(known: Knowledge, copy: Copy, own: OwnFact, place: number): CarriedCopy {
  const { fact, source, isFixed, origin } = copy
  return given({
    place,
    content: fact.content === own.content ? undefined : fact.content,
    source: source === own.content ? undefined : source,
    provenance: origin.entry === own.origin.entry ? undefined : provenanceOf(known, copy),
    isFixed: isFixed || undefined,
  })
}

/** The GM's facts with the table's copies, and then the copies whose facts have left. */
function bothSides(known: Knowledge, element: Element): [string, CarriedFact][] {
  const { facts, copies } = element
  const places = new Map(copies.standing.map(({ id }, place) => [id, place]))
  const leftBehind = copies.standing.flatMap(({ id }) => (!facts.get(id) && facts.ever(id)) || [])
  return [...facts.standing, ...leftBehind].map((own, place) => {
    const { id, secret, marked, written, gap } = own
    const [copy, record] = [copies.get(id), known.entry(id)]
    const theirs = copy && carriedCopy(known, copy, own, places.get(id) ?? 0)
    const left = !facts.get(id) && { leftBehind: true as const }
    const sides = { secret, marked, gap, copy: theirs ? { ...theirs, ...left } : null }
    const imported = record && sourceOf(record)
    return [id, { ...carried(known, own, place), ...sides, imported, ...(written && { written }) }]
  })
}

export function carriedFacts(known: Knowledge, page: Page): EventOf<'entryCarried'>[] {
  const all = page.element
    ? bothSides(known, page.element)
    : page.facts.map((fact, place) => [fact.id, carried(known, fact, place)] as const)
  return all.map(([entry, fact]) => {
    return {
      type: 'entryCarried',
      entry,
      element: page.id,
      fact,
      revealed: known.revealedIn(entry),
    }
  })
}
