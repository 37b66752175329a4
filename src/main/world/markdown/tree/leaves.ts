/** Builds the nodes for text, links and raw HTML. */
import { unescape } from 'node:querystring'
import { INLINE_FIELD } from '../../../../shared/markdown'
import { bareLinks } from './bare-links'
import type { HtmlBlock, HtmlPart } from './html'
import { nameIn, type Draft, type Reference } from './nodes'

const WEB_ADDRESS = /^[a-z][\w+.-]+:/i
/** ==Highlights==, Foundry's `@UUID[id]{words}`, Templater's `<% code %>`, and another fact's footnote. */
const IN_TEXT =
  /==([^=\n]+)==|@\w+\[[^[\]\n]*\]\{([^{}\n]*)\}|(<%(?:(?!<%).){0,500}?%>)|\[\^([^\s\]]{1,40})\]/
/** Dataview's `key:: value`. */
const FIELD_MARK = /(?<=[\p{L}\p{N}]|^)::(?=\s|$)/gu
/** What Obsidian does not display: a block id, and the attributes after a picture. */
const NOT_DISPLAYED = /(^|\s)\^[\w-]+$|^\{[^}\n=]*=[^}\n]*\}/gm
/** Each of the patterns for text needs one of these. */
const MAY_HAVE_SYNTAX = /::|[=@<^]/

export function text(value: string): Draft {
  return { type: 'text', value }
}

export function textNodes(value: string): Draft[] {
  if (!MAY_HAVE_SYNTAX.test(value)) return value ? [text(value)] : []
  const read = value.includes('::') ? value.replace(INLINE_FIELD, '$1$2') : value
  const [before = '', ...rest] = read
    .replace(NOT_DISPLAYED, '')
    .replace(FIELD_MARK, ':')
    .split(IN_TEXT)
  const after = rest.flatMap((part, at): Draft[] => {
    if (!part) return []
    if (at % 5 === 2) return [{ type: 'folded', value: part }]
    if (at % 5 === 3) return [{ type: 'footnoteReference', label: part }]
    return at % 5 === 0 ? [{ type: 'mark', children: [text(part)] }] : [text(part)]
  })
  return before ? [text(before), ...after] : after
}

export function reference(written: string, embeds: boolean, shown: Draft[]): Reference {
  const [target = '', ...headings] = written.split('#').map((each) => each.trim())
  const heading = headings.filter(Boolean).join('#')
  const last = headings.at(-1) ?? ''
  const words = [nameIn(target), target && last.startsWith('^') ? '' : last]
    .filter(Boolean)
    .join(' › ')
  return {
    type: 'reference',
    target,
    heading,
    embeds,
    children: shown.length > 0 ? shown : [text(words)],
  }
}

export function linkTo(url: string, embeds: boolean, shown: Draft[]): Draft {
  if (WEB_ADDRESS.test(url))
    return { type: 'link', url, children: shown.length > 0 ? shown : [text(url)] }
  return reference(unescape(url), embeds, embeds ? [] : shown)
}

export function withBareLinks(value: string): Draft[] {
  const pieces = bareLinks(value)
  if (pieces.length === 1) return textNodes(value)
  return pieces.flatMap(({ words, url }) =>
    url ? linkTo(url, false, textNodes(words)) : textNodes(words),
  )
}

export function htmlWords(parts: HtmlPart[], lineBreak = '\n'): Draft[] {
  return parts.flatMap((part) => {
    if ('picture' in part) return linkTo(part.picture, true, [])
    return textNodes(
      part.text.replace(/\s+/g, (gap) => (gap.includes('\n') ? lineBreak : gap)).trim(),
    )
  })
}

export function htmlBlock(block: HtmlBlock): Draft[] {
  if (block.is !== 'table') {
    const words = htmlWords(block.parts)
    const children: Draft[] = block.is === 'title' ? [{ type: 'strong', children: words }] : words
    return words.length > 0 ? [{ type: 'paragraph', children }] : []
  }
  const rows = block.rows.filter((cells) => cells.length > 0)
  const emptyHead = block.hasHead ? [] : rows.slice(0, 1).map((cells) => cells.map(() => []))
  const children = [...emptyHead, ...rows].map((cells): Draft => ({
    type: 'tableRow',
    children: cells.map((cell) => ({ type: 'tableCell', children: htmlWords(cell, ' ') })),
  }))
  return rows.length > 0 ? [{ type: 'table', align: [], children }] : []
}
