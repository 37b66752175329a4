/** The GM-only parts of a page's document, and the pictures that they use. */
import type { Span } from '../../../shared/world'
import type { Content, Link } from '../../engine/types'
import { asMarkdown } from '../document'
import type { StoredPage } from '../page/stored-page'
import type { Copy } from '../fact'
import { readFacts, type FactReading } from '../markdown/gm-only'
import { linksUsed } from '../links'
import { countSharedWords, wordSet } from '../editing/pairing'
import type { World } from '../world'

/**
 * If one new GM-only part has this share of the words that a shown fact lost, they were moved
 * there.
 */
const MOVED_SHARE = 0.8

export interface ReadFact extends FactReading {
  id: string
  span: Span
  links: Link[]
}

const readings = new WeakMap<object, Map<string, FactReading>>()

/** The reading of each fact, by its id. */
export function readingsOf({ layout }: StoredPage): Map<string, FactReading> {
  const cached = readings.get(layout)
  if (cached) return cached
  const read = readFacts(
    layout.text,
    layout.facts.map(({ span }) => span),
  )
  const byId = new Map(layout.facts.map(({ fact }, at) => [fact.id, read[at] as FactReading]))
  readings.set(layout, byId)
  return byId
}

const openTexts = new WeakMap<Content, string>()

/** The GM's Markdown that a copy was made from, without its GM-only parts. */
export function openSourceOf({ source }: Copy): string {
  const text = asMarkdown(source)
  const open = openTexts.get(source) ?? readFacts(text, [[0, text.length]])[0]?.open ?? ''
  openTexts.set(source, open)
  return open
}

export function gmOnlyPicturesIn(facts: readonly ReadFact[]): string[] {
  const held = facts.flatMap(({ gmOnly, held: spans, open, links }) => {
    const pictures = spans.length > 0 ? links.filter(([, is]) => is === 'picture') : []
    const shown = gmOnly ? [] : linksUsed(open, pictures)
    return pictures.filter((link) => !shown.includes(link)).map(([, , id]) => id)
  })
  return [...new Set(held)]
}

/** Whether the page came from a note that is GM only as a whole. */
export function isSecretNote({ notes }: StoredPage): boolean {
  return [...notes.values()].some(({ secret }) => secret)
}

const pictureCache = new WeakMap<World, { revision: number; pictures: Set<string> }>()

/** The ids of the pictures that any GM-only part uses, on any page. */
export function gmOnlyPictures(world: World): Set<string> {
  const cached = pictureCache.get(world)
  if (cached?.revision === world.revision) return cached.pictures
  const pictures = new Set(
    world.all().flatMap((page) => {
      const { standing } = page.facts
      const secrets = isSecretNote(page) ? standing : standing.filter(({ marked }) => marked)
      const filed = [...page.notes.values()].flatMap((note) => note.heldPictures ?? [])
      return [...page.heldPictures, ...filed, ...secrets.flatMap((fact) => fact.pictures)]
    }),
  )
  pictureCache.set(world, { revision: world.revision, pictures })
  return pictures
}

/** The ids of the copies whose words are GM only in the new `text`, and were not in the old. */
export function newlyGmOnlyCopies(
  page: StoredPage,
  text: string,
  facts: readonly ReadFact[],
  isFinal: boolean,
): string[] {
  const copies = [...page.copies.all(), ...page.privateCopies.all.map(({ copy }) => copy)].filter(
    ({ fact }) => !fact.played,
  )
  if (copies.length === 0 || facts.every(({ held }) => held.length === 0)) return []
  const isMeant = ({ unclosed }: FactReading): boolean => isFinal || !unclosed
  const isMarked = (fact?: FactReading): boolean => Boolean(fact?.gmOnly && isMeant(fact))
  const gmOnlyTexts = (source: string, all: Iterable<FactReading>): string[] =>
    [...all].filter(isMeant).flatMap(({ held }) => held.map((span) => source.slice(...span)))

  const before = readingsOf(page)
  const now = new Map(facts.map((fact) => [fact.id, fact]))
  const old = new Set(gmOnlyTexts(page.document, before.values()))
  const secrets = gmOnlyTexts(text, facts)
    .filter((each) => !old.has(each))
    .map(wordSet)
  const wasMoved = (copy: Copy, fact?: ReadFact): boolean => {
    if (secrets.length === 0 || fact?.open === asMarkdown(copy.source)) return false
    const left = wordSet(fact?.open ?? '')
    const lost = new Set([...wordSet(openSourceOf(copy))].filter((word) => !left.has(word)))
    return (
      lost.size > 0 &&
      secrets.some((words) => countSharedWords(lost, words) >= MOVED_SHARE * lost.size)
    )
  }
  const ids = copies
    .filter(({ id }) => !isMarked(before.get(id)))
    .filter((copy) => isMarked(now.get(copy.id)) || wasMoved(copy, now.get(copy.id)))
    .map(({ id }) => id)
  return [...new Set(ids)]
}
