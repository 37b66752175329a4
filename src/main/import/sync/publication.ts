/** `--public`: makes the table's copies equal to the notes. */
import { nameKey } from '../../../shared/world/links'
import type { Span } from '../../../shared/world'
import { omitUndefined } from '../../engine/immutable'
import { headingOf } from '../../engine/pages/show'
import type { EventOf, State } from '../../engine/types'
import { asMarkdown, type PlacedFact } from '../../world/document'
import type { StoredPage } from '../../world/page/stored-page'
import { blocksOf } from '../../world/markdown/blocks'
import { readFacts } from '../../world/markdown/gm-only'
import { factStatuses } from '../../world/showing'
import type { World } from '../../world/world'
import type { Placement } from '../matching/placement'
import { isCalled, missingFrom } from './metadata'
import { newId } from '../matching/origins'

export interface Publication {
  /** The event has no copies yet, since their links depend on which other pages are shown. */
  reveal: EventOf<'revealed'> | null
  /** The ids of the facts that the table is to get, and of the copies that it is to lose. */
  facts: string[]
  takenBack: string[]
  /** A fact is not shown because a GM-only part uses its picture too. */
  sharesPicture: boolean
  /** A fact is not shown because it would give this name away. */
  realName?: string
}

/** The blocks of a text that would give the table something. */
function openBlocks(text: string): string[] {
  const spans = blocksOf(text)
  return readFacts(text, spans).flatMap(({ gmOnly, open }, at) =>
    gmOnly || !open ? [] : text.slice(...(spans[at] as Span)),
  )
}

/**
 * Whether the page has anything new to show. Only the spans that the table lacks are parsed, so an
 * unchanged page costs little.
 */
function hasUnshownText(page: StoredPage): boolean {
  const ranges: Span[] = []
  let isInRange = false
  for (const { fact, span } of page.layout.facts) {
    const isShown = page.copy(fact.id)?.source === fact.content
    const last = ranges.at(-1)
    if (!isShown && isInRange && last) last[1] = span[1]
    else if (!isShown) ranges.push([...span])
    isInRange = !isShown
  }
  return ranges.some((span) => openBlocks(page.document.slice(...span)).length > 0)
}

/** An import must not show what the GM wrote only in the app. */
function isFromNote(page: StoredPage, { note }: Placement): (placed: PlacedFact) => boolean {
  if (page.document === note.document) return () => true
  const open = new Set(openBlocks(note.document))
  return ({ span }) => {
    const text = page.document.slice(...span)
    return open.has(text) || openBlocks(text).every((block) => open.has(block))
  }
}

function headingToShow(
  page: StoredPage,
  { metadata, origin }: Placement,
): Partial<EventOf<'revealed'>> {
  // An exported vault also lists names that the GM gave in the app and has not shown.
  const isOwn = origin?.record.stamp !== undefined
  const among = (labels: string[], listed: string[]): string[] | undefined => {
    const found = isOwn ? [] : missingFrom(labels, missingFrom(labels, listed))
    return found.length > 0 ? found : undefined
  }
  const isNamedHere = page.names.shownAs === null && (isOwn || !isCalled(page, metadata.name))
  const { name, elementKind } = headingOf(page, true)
  const isNews = page.secret || nameKey(page.names.shown) !== nameKey(name ?? '') || !isNamedHere
  return omitUndefined({
    name: isNamedHere ? (page.secret ? metadata.name : undefined) : isNews ? name : undefined,
    elementKind: page.secret || (!isOwn && page.kind === metadata.kind) ? elementKind : undefined,
    aliases: among(page.secret ? page.names.own : page.names.heldBack, metadata.aliases),
    tags: among(page.secret ? page.tags.own : page.tags.heldBack, metadata.tags),
  })
}

/** `world` has the notes written into it already. */
export function planPublication(
  placement: Placement,
  world: World,
  state: State,
): Publication | null {
  const { pageId, metadata, note } = placement
  const page = world.get(pageId)
  const isSecretCharacter = state.characters.some(
    ({ id, secret }) => secret && id === page?.character,
  )
  // Importing an exported vault shows nothing that was secret at the export.
  if (note.exported?.asItCame?.isShown === false) return null
  if (!page || metadata.secret || isSecretCharacter || (page.retired && page.secret)) return null

  const statuses = page.secret || hasUnshownText(page) ? factStatuses(world, page, state) : []
  const unshown = statuses.filter(({ state: known, open }) => known !== 'shown' && open !== '')
  const own = unshown.length > 0 ? unshown.filter(isFromNote(page, placement)) : []
  const facts = own.flatMap(({ fact, gmOnly }) => (gmOnly ? [] : fact.id))
  const sharesPicture = own.some((each) => each.sharesPicture)
  const realName = own.find((each) => each.realName)?.realName
  // If the whole note is GM only, even its name stays secret.
  if (page.secret && facts.length === 0 && note.document !== '') {
    return { reveal: null, facts, takenBack: [], sharesPicture, realName }
  }
  const takenBack = page.copies.standing
    .filter(({ id, fact }) => !fact.played && !page.fact(id))
    .filter(({ source }) => !`\n\n${note.document}\n\n`.includes(`\n\n${asMarkdown(source)}\n\n`))
    .map(({ id }) => id)
  const named = headingToShow(page, placement)
  const isNews = page.secret || facts.length > 0 || Object.keys(named).length > 0
  const reveal: EventOf<'revealed'> = {
    type: 'revealed',
    imported: true,
    entry: newId(),
    element: page.id,
    copies: [],
    ...named,
  }
  return { reveal: isNews ? reveal : null, facts, takenBack, sharesPicture, realName }
}
