/** What showing a fact would give the table, and what the table has of it so far. */
import { isDeepStrictEqual } from 'node:util'
import { isSameFrame, WHOLE } from '../../../shared/world/maps'
import { isPictureFile } from '../../../shared/world/import'
import type { DocumentFact, GmOnlyReason, Span } from '../../../shared/world'
import type { Content, FactCopy, State } from '../../engine/types'
import { copyForTable, type ShownLink } from './copy'
import { asMarkdown, contentLinks, markdownContent, pictureIds } from '../document'
import type { StoredPage } from '../page/stored-page'
import type { Copy, OwnFact } from '../fact'
import { gmOnlyPictures, isSecretNote, openSourceOf, readingsOf } from './gm-only'
import { linksUsed, resolveLinks } from '../links'
import type { FactReading } from '../markdown/gm-only'
import { nameIn, plainWords, referencesOf, treeOf, type Reference } from '../markdown/tree'
import { realNamesIn } from './real-names'
import { reasonInText } from './reason'
import type { World } from '../world'

/** A fact of the GM's document, with what the table has of it. */
export interface FactStatus extends FactReading {
  fact: OwnFact
  span: Span
  state: DocumentFact['state']
  /**
   * It is GM only just because of a picture that a GM-only part uses too, or that is a partly shown
   * map.
   */
  sharesPicture: boolean
  /** It is GM only because its copy would give this name away. */
  realName?: string
  /** It is outdated only because it was shown before the table knew a page that it embeds. */
  lacksEmbed?: true
}

/** The pictures of `content` that are in `part`, which is some of its text. */
function picturesUsed(part: string, content: Content): string[] {
  const links = contentLinks(content).filter(([, is]) => is === 'picture')
  return pictureIds(linksUsed(part, links))
}

export function isOutdated(copy: Copy, { content }: OwnFact, open: string): boolean {
  const { source } = copy
  if (source === content) return false
  const was = asMarkdown(source) === asMarkdown(content) ? open : openSourceOf(copy)
  return was !== open || !isDeepStrictEqual(picturesUsed(was, source), picturesUsed(open, content))
}

/**
 * Finds a real name that showing the fact would give away. Links take the table's name, so the copy
 * is what counts. A name that the table's copy already has is no secret.
 */
function realNameIn(
  status: FactStatus,
  copy: Copy | undefined,
  world: World,
  state: State,
): string | undefined {
  if (status.gmOnly || status.state === 'shown') return undefined
  if (realNamesIn(status.open, world).length === 0) return undefined
  const alreadyShown = realNamesIn(copy?.fact.content.text ?? '', world)
  const { text } = offerOf(status, world, state)
  return realNamesIn(text, world).find((name) => !alreadyShown.includes(name))
}

/** How many pages, or parts of pages, it embeds. */
export function embedsIn({ markdown, text }: Content): number {
  const links = markdown && text.includes('![') ? referencesOf(text) : []
  return links.filter(({ embeds, target }) => embeds && !isPictureFile(target)).length
}

/** A copy cannot name a page that the table does not know, so it is made without that embed. */
function lacksEmbed(status: FactStatus, { fact }: Copy, world: World, state: State): boolean {
  const had = embedsIn(fact.content)
  return embedsIn(status.fact.content) > had && embedsIn(offerOf(status, world, state)) > had
}

/** Showing its page must not give the table the rest of a map. */
function isPartlyShown({ maps }: State, picture: string): boolean {
  const parts = maps.parts.filter((each) => each.picture === picture)
  return parts.length > 0 && !parts.some(({ frame }) => isSameFrame(frame, WHOLE))
}

/** Undefined if it is not GM only, or if its text makes the cause plain. */
export function reasonFor(
  status: FactStatus,
  page: StoredPage,
  world: World,
): GmOnlyReason | undefined {
  const { fact, gmOnly, sharesPicture, realName } = status
  if (!gmOnly || realName) return undefined
  if (isSecretNote(page)) return { is: 'note' }
  if (!sharesPicture) return reasonInText(fact, status)
  return { is: fact.pictures.some((id) => gmOnlyPictures(world).has(id)) ? 'picture' : 'map' }
}

/** The status of each fact of the page's document, in order. */
export function factStatuses(world: World, page: StoredPage, today: State): FactStatus[] {
  const readings = readingsOf(page)
  const isSecret = isSecretNote(page)
  return page.layout.facts.map(({ fact, span }) => {
    const reading = readings.get(fact.id) as FactReading
    const copy = page.copy(fact.id)
    const held = fact.pictures.filter(
      (id) =>
        (gmOnlyPictures(world).has(id) || isPartlyShown(today, id)) &&
        !copy?.fact.pictures.includes(id),
    )
    const isMarkedGmOnly = reading.gmOnly || isSecret
    const sharesPicture =
      !isMarkedGmOnly &&
      held.length > 0 &&
      picturesUsed(reading.open, fact.content).some((id) => held.includes(id))
    const state: FactStatus['state'] = !copy
      ? 'unshown'
      : isOutdated(copy, fact, reading.open)
        ? 'outdated'
        : 'shown'
    const gmOnly = isMarkedGmOnly || sharesPicture
    const status: FactStatus = Object.assign({ fact, span, state, sharesPicture }, reading, {
      gmOnly,
    })
    if (copy && state === 'shown' && lacksEmbed(status, copy, world, today))
      Object.assign(status, { state: 'outdated', lacksEmbed: true })
    const realName = realNameIn(status, copy, world, today)
    return realName ? { ...status, gmOnly: true, realName } : status
  })
}

/**
 * What the table gets of a link. It must not give away a real name, or who is behind a secret
 * alias.
 */
function shownLinkFor(link: Reference, content: Content, world: World, state: State): ShownLink {
  const [, is, id = ''] = content.links?.find(([target]) => target === link.target) ?? []
  const name = nameIn(link.target)
  const typed = plainWords(link.children, '')
  const isLabelled = typed !== name && !typed.startsWith(`${name} › `)
  const words = isLabelled ? typed : name
  const page = is === 'character' ? world.pageOf(id) : is && world.get(id)
  const sheet = state.characters.find(
    (each) => each.id === (page?.character ?? (is === 'character' && id)) && !each.secret,
  )
  const toSheet: ShownLink['page'] = sheet && { is: 'character', id: sheet.id, name: sheet.name }
  if (!page) return { words, page: toSheet }

  const { names } = page
  const secretNames = [names.name, ...names.secret, ...names.former]
  if (
    names.isSecretName(name, names.secret) ||
    (isLabelled && names.isSecretName(typed, secretNames))
  )
    return { words }
  const isRenamed = names.shown !== names.name && !isLabelled && !names.isShown(name)
  const shown = (isRenamed && names.shown) || words
  return {
    words: shown,
    isRenamed: shown !== words,
    page: page.isKnown ? { is: 'element', id: page.shownId, name: names.shown } : toSheet,
  }
}

/** The table's copy of some content, with its links and pictures resolved as of now. */
export function copyOf(content: Content, world: World, state: State): Content {
  if (!content.markdown) return content
  const tied = { ...content, links: resolveLinks(content.text, world, state, content.links ?? []) }
  const { links = [], ...copy } = copyForTable(tied, treeOf(content.text), (link) =>
    shownLinkFor(link, tied, world, state),
  )
  return links.length > 0 ? { ...copy, links } : copy
}

/** The fact's content without its GM-only parts. */
function openContent({ fact: { content, marked }, open, held }: FactStatus): Content {
  const isWhole = marked
    ? !content.markdown || open === content.text
    : held.length === 0 && open === asMarkdown(content)
  return isWhole ? content : markdownContent(open, linksUsed(open, contentLinks(content)))
}

/** The copy that showing the fact now would make. */
export function offerOf(status: FactStatus, world: World, state: State): Content {
  return copyOf(openContent(status), world, state)
}

function hasAnything({ text, pictures }: Content): boolean {
  return text.trim() !== '' || pictures !== undefined
}

/**
 * Whether showing the fact would give the table anything. An embed of a secret page gives nothing.
 */
export function isShowable(status: FactStatus, world: World, state: State): boolean {
  if (!status.open.includes('![')) return status.open.trim() !== ''
  return hasAnything(offerOf(status, world, state))
}

/**
 * The copies that the table lacks: of `facts` if given, or else of all facts that are not GM only.
 */
export function copiesFor(
  world: World,
  page: StoredPage,
  facts: readonly string[] | undefined,
  state: State,
): FactCopy[] {
  const listed = facts && new Set(facts)
  return factStatuses(world, page, state)
    .filter(
      ({ fact, gmOnly, state: known }) => known !== 'shown' && (listed?.has(fact.id) ?? !gmOnly),
    )
    .map((each) => ({ fact: each.fact.id, content: offerOf(each, world, state) }))
    .filter(({ content }) => hasAnything(content))
}
