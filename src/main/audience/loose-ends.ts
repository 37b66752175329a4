/** Loose ends are computed when they are read. Only the closing of one is stored. */
import { underName } from '../../shared/world/links'
import type { LooseEnd, LooseEnds } from '../../shared/world/loose-ends'
import { shortened } from '../../shared/text/prose'
import { isStruck, unpackEntry } from '../engine/past-entries'
import { describeOpen } from '../log/entries/threads'
import { describeCredit } from '../world/credit'
import type { Fact } from '../world/fact'
import { plainWords } from '../world/markdown/tree'
import type { Page } from '../world/page'
import { awaitsWording } from '../world/procedures/proposal'
import type { Knowledge } from './knowledge'

const TEXT_LENGTH = 240

/** `key` identifies it among those of its kind, where `of` is not enough. */
type Found = Pick<LooseEnd, 'kind' | 'of' | 'text'> & Partial<LooseEnd> & { key?: string }

function looseEnd({
  kind,
  of,
  text,
  key = of,
  source = '',
  markdown = text,
  holders,
}: Found): LooseEnd {
  const end = {
    id: `${kind}:${key}`,
    kind,
    of,
    source,
    text: shortened(text, TEXT_LENGTH),
    markdown,
  }
  return holders?.length ? { ...end, holders } : end
}

/**
 * The fact's text without the wording that the app adds to an amendment, as a scene may store it.
 */
function ownWords({ wording, text }: Fact): string {
  return wording?.text ?? text
}

function threads({ state }: Knowledge): Found[] {
  return state.threads.map(({ id, open }) => {
    const { title, text } = describeOpen(state, open)
    return { kind: 'thread', of: id, source: title, text }
  })
}

function lastTickOf(knowledge: Knowledge, clock: string): string | undefined {
  for (const { id, event } of knowledge.newest()) {
    if (event.type === 'clockTicked' && event.clock === clock) return id
  }
  return undefined
}

/** A clock that fills a second time is a new loose end. */
function fullClocks(knowledge: Knowledge): Found[] {
  return knowledge.state.clocks
    .filter(({ value, size, retired }) => value === size && !retired)
    .map(({ id, name }) => ({ kind: 'clock', of: id, key: lastTickOf(knowledge, id), text: name }))
}

function unplayedScenes(knowledge: Knowledge, session: number): Found[] {
  const end = knowledge.endingOf(session)
  const planned = new Set(knowledge.state.plan.map((id) => knowledge.page(id)))
  const left = new Set(end?.before.plan.flatMap((id) => knowledge.page(id) ?? []))
  return [...left]
    .filter((page) => planned.has(page) && !page.retired)
    .map(({ id, name }) => {
      const markdown = name ? `[[${name}]]` : ''
      return { kind: 'unplayed', of: id, key: `${session}:${id}`, text: name, markdown }
    })
}

function isOnlyLinks({ content }: Fact): boolean {
  return /^(\s*\[\[[^\]]*\]\])+\s*$/.test(content.text)
}

/** A fact that was written after the session could not have been shown in it. */
function wasThereIn(session: number, { origin }: Fact): boolean {
  return origin.session < session || (origin.session === session && origin.when !== 'after')
}

function unshownClues(knowledge: Knowledge, { id, name, stored }: Page, session: number): Found[] {
  return (stored ? knowledge.statusesIn(stored) : [])
    .filter(({ fact }) => wasThereIn(session, fact) && !isOnlyLinks(fact))
    .filter((each) => each.state === 'unshown' && !each.gmOnly)
    .filter((each) => knowledge.isShowable(each))
    .map(({ fact }): Found => ({
      kind: 'clue',
      of: id,
      key: fact.id,
      source: name,
      text: plainWords(fact.tree.filter(({ type }) => type !== 'heading')),
      markdown: fact.content.text,
      holders: stored?.privateCopies.of(fact.id).map(({ player }) => player),
    }))
    .filter(({ text }) => text !== '')
}

function isUnworded(knowledge: Knowledge, { id, played }: Fact): boolean {
  const record = played ? knowledge.entry(id) : undefined
  return record !== undefined && !isStruck(record) && awaitsWording(unpackEntry(record))
}

/** What the players have added to a page, and the page itself if it has no name. */
function fromPlay(knowledge: Knowledge, page: Page, session: number): Found[] {
  const found = (kind: 'unworded' | 'invention', fact: Fact): Found => ({
    kind,
    of: fact.id,
    source: describeCredit(fact.origin.credit, knowledge.state),
    text: underName(page.name, ownWords(fact)),
  })
  const unworded = page.facts.filter((fact) => isUnworded(knowledge, fact))
  if (unworded.length > 0 && !page.name) return unworded.map((fact) => found('unworded', fact))
  if (!page.name) {
    const text = page.facts.slice(0, 5).map(ownWords).join(' ').trim()
    return page.stored?.isKnown ? [{ kind: 'nameless', of: page.id, text }] : []
  }
  return page.facts.flatMap((fact) => {
    if (unworded.includes(fact)) return found('unworded', fact)
    return fact.played && fact.origin.session === session ? found('invention', fact) : []
  })
}

/**
 * Unplayed scenes, clues and inventions come from the last session only. The rest stay until
 * closed.
 */
export function looseEndsOf(knowledge: Knowledge, limit: number): LooseEnds {
  const { sessions, session: open, closedEnds } = knowledge.state
  const session = open ? sessions - 1 : sessions
  const pages = knowledge.pages().filter(({ retired }) => !retired)
  const played = pages.flatMap((page) => fromPlay(knowledge, page, session))
  const ofKind = (kind: LooseEnd['kind']): Found[] => played.filter((each) => each.kind === kind)
  const scenes = session > 0 ? knowledge.scenePages(session) : []
  const closed = new Set(closedEnds)
  const all = [
    ...threads(knowledge),
    ...ofKind('unworded'),
    ...fullClocks(knowledge),
    ...unplayedScenes(knowledge, session),
    ...scenes.flatMap((page) => unshownClues(knowledge, page, session)),
    ...ofKind('invention'),
    ...ofKind('nameless').reverse(),
  ]
    .map(looseEnd)
    .filter(({ id }) => !closed.has(id))
  return { session, ends: all.slice(0, limit), more: Math.max(0, all.length - limit) }
}
