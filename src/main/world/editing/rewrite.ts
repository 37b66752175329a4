/**
 * Works out the change from a page's document to a new text. Both the editor and a sync use this.
 */
import { isDeepStrictEqual } from 'node:util'
import type { Span } from '../../../shared/world'
import { omitUndefined } from '../../engine/immutable'
import type { DocumentChange, Link, Rewrite, WrittenFact } from '../../engine/types'
import { asMarkdown, contentLinks, usualGap } from '../document'
import type { StoredPage } from '../page/stored-page'
import type { OwnFact } from '../fact'
import { gmOnlyPicturesIn, newlyGmOnlyCopies, type ReadFact } from '../showing/gm-only'
import { blocksOf } from '../markdown/blocks'
import { readFacts, type FactReading } from '../markdown/gm-only'
import { movedIds, pairTexts, sharedEnds } from './pairing'

export interface RewriteContext {
  newId(): string
  /** Resolves the links of this Markdown. Those in `known` keep their targets. */
  linksIn(markdown: string, known: readonly Link[]): Link[]
  /**
   * Links that the caller has resolved, as an import does by path. They override the page's own.
   */
  links?: readonly Link[]
  /** Nobody is still typing, so a comment that is never closed counts as intended. */
  isFinal?: boolean
}

/** An existing fact, which a block of the new document may continue. */
interface OldFact {
  fact: OwnFact
  source: string
  gap: string
}

interface Block {
  id: string
  span: Span
  old?: OldFact
}

export const NO_CHANGE: Rewrite = { change: null, takenBack: [] }

function oldFacts(page: StoredPage | undefined): OldFact[] {
  const { text = '', facts = [] } = page?.layout ?? {}
  return facts.map(({ fact, span }, at) => ({
    fact,
    source: text.slice(...span),
    gap: text.slice(facts[at - 1]?.span[1] ?? 0, span[0]),
  }))
}

/**
 * Shown facts that were cut from the document. If one is pasted back, it is the same fact again.
 */
function leftBehind(page: StoredPage | undefined): OldFact[] {
  return (page?.copies.standing ?? []).flatMap(({ id }) => {
    const fact = page?.fact(id) ? undefined : page?.facts.ever(id)
    return fact ? { fact, source: asMarkdown(fact.content), gap: '' } : []
  })
}

/**
 * Cuts the new text into facts. A fact that was shown as several blocks stays one, so that it is
 * updated whole.
 */
function matchBlocks(
  text: string,
  page: StoredPage | undefined,
  olds: OldFact[],
  context: RewriteContext,
): Block[] {
  const spans = blocksOf(text)
  const blocks = spans.map((span) => text.slice(...span))
  const unchanged = new Set(blocks)
  const pieces = olds.flatMap((old) => {
    const { fact, source } = old
    const isWhole = unchanged.has(source) || !source.includes('\n') || !page?.copy(fact.id)
    const texts = isWhole ? [source] : blocksOf(source).map((span) => source.slice(...span))
    return texts.map((each) => ({ old, text: each }))
  })
  const all = [...pieces, ...leftBehind(page).map((old) => ({ old, text: old.source }))]
  const pairs = pairTexts(
    all.map((piece) => piece.text),
    blocks,
    pieces.length,
  )

  const placed: Block[] = []
  const used = new Set<OldFact>()
  for (const [at, span] of spans.entries()) {
    const old = all[pairs.get(at) ?? -1]?.old
    const last = old && used.has(old) ? placed.findLast((each) => each.old) : undefined
    if (last && last.old === old) {
      placed.length = placed.lastIndexOf(last) + 1
      last.span = [last.span[0], span[1]]
    } else if (old && !used.has(old)) {
      placed.push({ id: old.fact.id, span, old })
      used.add(old)
    } else placed.push({ id: context.newId(), span })
  }
  return placed
}

/** Only the range that differs is stored. */
function spliceOf(was: string, now: string): NonNullable<WrittenFact['splice']> {
  const { head, tail } = sharedEnds(was, now)
  return [head, was.length - tail, now.slice(head, now.length - tail)]
}

function textChange(source: string, links: Link[], old?: OldFact): Omit<WrittenFact, 'id'> {
  const content = old?.fact.content
  const hasNewLinks = !isDeepStrictEqual(links, content ? contentLinks(content) : [])
  if (source === old?.source && !hasNewLinks) return {}
  if (!content?.markdown || content.text !== old?.source) {
    return old || hasNewLinks ? { text: source, links } : { text: source }
  }
  const splice = source === content.text ? undefined : spliceOf(content.text, source)
  return omitUndefined({ splice, links: hasNewLinks ? links : undefined })
}

function changeOf(text: string, olds: OldFact[], facts: (Block & ReadFact)[]): DocumentChange {
  const ids = facts.map(({ id }) => id)
  const moved = movedIds(
    olds.map(({ fact }) => fact.id),
    ids,
  )
  const written = facts.flatMap(({ id, span, old, links }, at): WrittenFact[] => {
    const above = facts[at - 1]
    const gap = text.slice(above?.span[1] ?? 0, span[0])
    const changes = textChange(text.slice(...span), links, old)
    if (moved.has(id)) changes.after = above?.id ?? null
    const usual = usualGap(!above)
    if (Object.keys(changes).length === 0 && gap === (old?.fact.gap ?? usual)) return []
    return [{ id, ...changes, ...(gap !== usual && { gap }) }]
  })
  const remaining = new Set(ids)
  const removed = olds.flatMap(({ fact }) => (remaining.has(fact.id) ? [] : fact.id))
  return { ...(written.length > 0 && { facts: written }), ...(removed.length > 0 && { removed }) }
}

/** How `text` differs from the page's document. With no page, it is all new. */
export function rewrite(
  page: StoredPage | undefined,
  text: string,
  context: RewriteContext,
): Rewrite {
  const { links: resolved = [], isFinal = false } = context
  if (text === page?.document && resolved.length === 0) return NO_CHANGE
  const olds = oldFacts(page)
  const known = [...resolved, ...olds.flatMap(({ fact }) => contentLinks(fact.content))]
  const linksFor = (source: string, { open }: FactReading, old?: OldFact): Link[] => {
    const own = old ? contentLinks(old.fact.content) : []
    const hasNewLinks = resolved.some(
      (link) => source.includes(link[0]) && !own.some((each) => isDeepStrictEqual(each, link)),
    )
    // A link's definition may be in another block, and `open` then ends with it.
    const whole = open.startsWith(source) ? open : source
    return source === old?.source && !hasNewLinks ? own : context.linksIn(whole, known)
  }
  const placed = matchBlocks(text, page, olds, context)
  const readings = readFacts(
    text,
    placed.map(({ span }) => span),
  )
  const facts = readings.map((reading, at) => {
    const { id, span, old } = placed[at] as Block
    return { id, span, old, links: linksFor(text.slice(...span), reading, old), ...reading }
  })
  const end = text.slice(facts.at(-1)?.span[1] ?? 0)
  const heldPictures = gmOnlyPicturesIn(facts)
  const change = {
    ...changeOf(text, olds, facts),
    ...(end !== (page?.end ?? '') && { end }),
    ...(!isDeepStrictEqual(heldPictures, page?.heldPictures ?? []) && { heldPictures }),
  }
  // Facts from an earlier format are cut again only when there is something else to write.
  const isSame =
    text === (page?.document ?? '') &&
    facts.every(
      ({ links, old }) => !old || isDeepStrictEqual(links, contentLinks(old.fact.content)),
    )
  if (isSame) return NO_CHANGE
  return { change, takenBack: page ? newlyGmOnlyCopies(page, text, facts, isFinal) : [] }
}
