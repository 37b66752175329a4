/** A fact in words, as one audience may see it. */
import type { NameFinder } from '../../shared/links'
import { nodesIn, pagesIn } from '../../shared/markdown'
import { isKnownZone } from '../../shared/time'
import type { ToldFact } from '../../shared/world'
import type { Content, Link, PastEntry, Provenance } from '../engine/types'
import type { Element } from '../world/element'
import { carriedFact, creditFor, takenFrom, type Fact } from '../world/facts'
import { plainWords, referencesIn } from '../world/markdown/tree'
import { linkable, markdownFrom, wikiLink, type Pointers } from '../world/markdown/write'
import { Drawing } from './drawing'
import type { Gate } from './gate'

/** What the table may be given of a fact, as text that can be stored or exported. */
const AS_WRITTEN: Pointers = {
  page: ({ name, written }, words) => (written && name ? wikiLink(name, '', words) : null),
  embed: ({ name, heading }) => (name ? `!${wikiLink(name, heading)}` : null),
  picture: (id) => `![[${id}]]`,
}

export function provenanceOf({ story, state }: Gate, entry: PastEntry): Provenance {
  const { session, before } = entry
  return (
    carriedFact(entry) ?? {
      credit: creditFor(entry, state),
      session,
      when: `${before.session ? '' : before.sessions > 0 ? 'after ' : 'before '}session ${session}`,
      time: new Date(entry.time).toISOString(),
      zone: story.zoneOf(session),
    }
  )
}

/**
 * The table is not given Markdown as it was typed if that holds more than it shows: the name behind
 * a link's words, the name of a picture's file, a plugin's code, or raw HTML.
 */
export function contentFor(gate: Gate, finder: NameFinder, fact: Fact, element: Element): Content {
  const { content } = fact
  if (gate.isGm || !content.markdown) return content
  const drawing = new Drawing(gate, finder)
  const references = referencesIn(fact.parsed.tree).map((link) => ({
    link,
    page: drawing.pageFor(link, fact),
  }))
  const showsAll = references.every(
    ({ link, page }) =>
      !link.embeds &&
      !link.heading &&
      [page?.name, plainWords(link.children, '')].includes(link.target),
  )
  const hasCode = nodesIn(fact.parsed.tree).some(({ type }) => type === 'folded')
  if (showsAll && !hasCode && !content.text.includes('<')) {
    const links = references.flatMap(({ link, page }): Link[] =>
      page ? [[link.target, page.is, page.id]] : [],
    )
    return { ...content, links }
  }
  const body = drawing.body(fact, [element])
  const links: Link[] = [
    ...pagesIn(body).flatMap(({ is, id, name, written }): Link[] =>
      written ? [[linkable(name), is, id]] : [],
    ),
    ...(content.pictures ?? []).map((id): Link => [id, 'picture', id]),
  ]
  return { ...content, text: markdownFrom(body, AS_WRITTEN), links }
}

/** Only a fact with Markdown or pictures gets a body, unless it `isDrawn`. */
export function toldFact(
  gate: Gate,
  finder: NameFinder,
  fact: Fact,
  element: Element,
  isDrawn = false,
): ToldFact {
  const { id, entry, secret, played } = fact
  const { credit, session, when, time, zone } = provenanceOf(gate, entry)
  const { text, markdown = false, pictures = [] } = contentFor(gate, finder, fact, element)
  const hasBody = isDrawn || markdown || pictures.length > 0
  return {
    entry: id,
    text,
    markdown,
    words: fact.text,
    pictures,
    body: hasBody ? new Drawing(gate, finder).body(fact, [element]) : undefined,
    played,
    credit,
    session,
    when,
    time,
    zone: zone && isKnownZone(zone) ? zone : undefined,
    secret,
    revealed: gate.story.revealedIn(entry) ?? null,
    from: gate.record(takenFrom(entry) ?? '')?.id ?? null,
  }
}
