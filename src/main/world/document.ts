/** Composes the GM's facts into one Markdown document. */
import type { Span } from '../../shared/world'
import type { Content, Link } from '../engine/types'
import type { OwnFact } from './fact'

export interface PlacedFact {
  fact: OwnFact
  span: Span
}

export interface ComposedDocument {
  text: string
  facts: PlacedFact[]
}

/** What Markdown would take for markup. */
const MARKUP = /[\\`*_[\]<]|[#>+-](?<=^ *.)|[.)](?<=^\d+.)(?= )|[=~](?=[=~])/gm

export function usualGap(isFirst: boolean): string {
  return isFirst ? '' : '\n\n'
}

/** The ids of the pictures that these links lead to. */
export function pictureIds(links: readonly Link[]): string[] {
  return links.flatMap(([, is, id]) => (is === 'picture' ? id : []))
}

export function markdownContent(text: string, links: Link[] = []): Content {
  const pictures = [...new Set(pictureIds(links))]
  return {
    text,
    markdown: true,
    ...(links.length > 0 && { links }),
    ...(pictures.length > 0 && { pictures }),
  }
}

/** The pictures that the text does not embed. */
function loosePictures({ pictures = [], links = [] }: Content): string[] {
  const embedded = pictureIds(links)
  return pictures.filter((id) => !embedded.includes(id))
}

/**
 * A fact from play may be plain text, which is escaped, and may have pictures, which are embedded.
 */
export function asMarkdown(content: Content): string {
  const { text, markdown } = content
  const pictures = loosePictures(content).map((id) => `![[${id}]]`)
  return [...pictures, markdown ? text : text.replace(MARKUP, '\\$&')].filter(Boolean).join('\n')
}

/** The links of the text that `asMarkdown` returns. */
export function contentLinks(content: Content): Link[] {
  return [
    ...(content.links ?? []),
    ...loosePictures(content).map((id): Link => [id, 'picture', id]),
  ]
}

export function asSecret(text: string): string {
  return `> [!secret]\n${text.replace(/^/gm, '> ')}`
}

/** A fact that a command made secret is wrapped in a secret callout, as the GM would write it. */
function markdownOf({ content, marked }: OwnFact): string {
  const text = asMarkdown(content)
  return marked && text.trim() ? asSecret(text) : text
}

/** Facts that players established are not part of the document. */
export function composeDocument(facts: readonly OwnFact[], end: string): ComposedDocument {
  const placed: PlacedFact[] = []
  let text = ''
  for (const fact of facts) {
    const source = fact.played ? '' : markdownOf(fact)
    if (source.trim() === '') continue
    text += fact.gap ?? usualGap(placed.length === 0)
    placed.push({ fact, span: [text.length, text.length + source.length] })
    text += source
  }
  return { text: text + end, facts: placed }
}
