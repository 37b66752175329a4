/** Turns a page into the events that recreate it in a snapshot. */
import { randomUUID } from 'node:crypto'
import { omitUndefined } from '../../engine/immutable'
import type { CarriedCopy, CarriedFact, EventOf, Provenance } from '../../engine/types'
import type { StoredPage } from '../../world/page/stored-page'
import { importedNoteOf } from '../../world/entries'
import type { Copy, Fact, OwnFact } from '../../world/fact'
import type { Page } from '../../world/page'
import type { Knowledge } from '../knowledge'

type CarriedPage = EventOf<'pageCarried'>

/** The fields that only the GM's side of a page has. */
function ownSide(page: StoredPage): Partial<CarriedPage> {
  const { id, shownId, kind, shownKind, names, tags, notes, noteTexts, secret, kept } = page
  const shown = omitUndefined({
    id: shownId === id ? undefined : shownId,
    name: names.shown === names.name ? undefined : names.shown,
    chosenName: names.shownAs ?? undefined,
    kind: shownKind === kind ? undefined : shownKind,
  })
  const document = { end: page.end, heldPictures: [...page.heldPictures] }
  return {
    aliases: names.all,
    unsaid: names.heldBack,
    mergedNames: names.merged,
    formerNames: names.former,
    unsaidTags: tags.heldBack,
    secret,
    kept,
    ...(notes.size > 0 && { notes: [...notes.values()], noteTexts: [...noteTexts] }),
    ...(page.written && { document }),
    ...(Object.keys(shown).length > 0 && { shown }),
  }
}

function listed(ids: string[]): string[] | undefined {
  return ids.length > 0 ? ids : undefined
}

/**
 * `entries` are the copied entries about this page. A page that no longer exists keeps only its
 * name.
 */
export function carriedPage(knowledge: Knowledge, page: Page, entries: string[]): CarriedPage {
  const { id, name, aliases, tags, character, autoLink, kind, retired, played, stored } = page
  const wordings = new Set(page.wordings)
  const named: CarriedPage = {
    type: 'pageCarried',
    entry: randomUUID(),
    element: id,
    name,
    autoLink,
    elementKind: kind,
    retired,
    played,
    secret: false,
    kept: false,
    formerIds: [],
    aliases: [],
    tags: [],
    character: null,
    unsaid: [],
    mergedNames: [],
    formerNames: [],
    unsaidTags: [],
    wordings: listed(entries.filter((each) => wordings.has(each))),
    introductions: listed(entries.filter((each) => page.isIntroducedBy(each))),
  }
  if (!knowledge.page(id)) return named
  const formerIds = knowledge.idsOf(page).filter((each) => each !== id)
  return {
    ...named,
    formerIds,
    aliases,
    tags,
    character,
    kept: page.facts.length === 0,
    shownIds: listed(stored?.mergedShownIds ?? formerIds),
    ...(stored && { ...ownSide(stored), ...privateCopiesOf(knowledge, stored) }),
  }
}

/** By page id: its position in the table's list, which is in the order of showing. */
export function placesShown(knowledge: Knowledge): Map<string, number> {
  const storedPages = knowledge.pages().flatMap(({ stored }) => stored ?? [])
  return new Map(storedPages.sort((a, b) => a.shownAt - b.shownAt).map(({ id }, at) => [id, at]))
}

function provenanceOf(knowledge: Knowledge, { origin }: Fact | Copy): Provenance {
  const { credit, session, when, time, zone = knowledge.zoneOf(session) } = origin
  return { credit, session, when, time: new Date(time).toISOString(), zone }
}

function privateCopiesOf(
  knowledge: Knowledge,
  { privateCopies }: StoredPage,
): Partial<CarriedPage> {
  const all = privateCopies.all.map(({ copy, ...terms }) => ({
    ...omitUndefined(terms),
    fact: copy.id,
    content: copy.fact.content,
    source: copy.source,
    provenance: provenanceOf(knowledge, copy),
  }))
  return all.length > 0 ? { confided: all } : {}
}

function carried(knowledge: Knowledge, fact: Fact, place: number): CarriedFact {
  const { played, content, origin } = fact
  const from = knowledge.entry(origin.from ?? '')?.id
  return {
    ...content,
    ...fact.wording,
    ...provenanceOf(knowledge, fact),
    secret: false,
    place,
    played,
    from,
  }
}

function carriedCopy(knowledge: Knowledge, copy: Copy, own: OwnFact, place: number): CarriedCopy {
  const { fact, source, isFixed } = copy
  const theirs = provenanceOf(knowledge, copy)
  const ours = provenanceOf(knowledge, own)
  return omitUndefined({
    place,
    content: fact.content === own.content ? undefined : fact.content,
    source: source === own.content ? undefined : source,
    provenance: JSON.stringify(theirs) === JSON.stringify(ours) ? undefined : theirs,
    isFixed: isFixed || undefined,
  })
}

/** The GM's facts with the table's copies, followed by copies whose facts have been deleted. */
function bothSides(knowledge: Knowledge, page: StoredPage): [string, CarriedFact][] {
  const { facts, copies } = page
  const places = new Map(copies.standing.map(({ id }, place) => [id, place]))
  const leftBehind = copies.standing.flatMap(({ id }) => (!facts.get(id) && facts.ever(id)) || [])
  return [...facts.standing, ...leftBehind].map((own, place) => {
    const { id, secret, marked, written, gap } = own
    const copy = copies.get(id)
    const record = knowledge.entry(id)
    const theirs = copy && carriedCopy(knowledge, copy, own, places.get(id) ?? 0)
    const left = !facts.get(id) && { leftBehind: true as const }
    const sides = { secret, marked, gap, copy: theirs ? { ...theirs, ...left } : null }
    const imported = record && importedNoteOf(record)
    return [
      id,
      { ...carried(knowledge, own, place), ...sides, imported, ...(written && { written }) },
    ]
  })
}

/** `isReferenced` selects the table's former facts that the copied log still refers to. */
export function carriedFacts(
  knowledge: Knowledge,
  page: Page,
  isReferenced: (fact: string) => boolean,
): (EventOf<'entryCarried'> & { fact: CarriedFact })[] {
  const tableSide = (): [string, CarriedFact][] =>
    [...page.facts, ...page.formerFacts().filter(({ id }) => isReferenced(id))].map(
      (fact, place) => [
        fact.id,
        { ...carried(knowledge, fact, place), ...(!page.fact(fact.id) && { former: true }) },
      ],
    )
  return (page.stored ? bothSides(knowledge, page.stored) : tableSide()).map(([entry, fact]) => ({
    type: 'entryCarried',
    entry,
    element: page.id,
    fact,
    revealed: knowledge.revealedIn(entry),
  }))
}
