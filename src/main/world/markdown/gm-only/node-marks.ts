/**
 * Finds GM-only marks in Markdown's own structure: callouts, labels, pictures and plugins' code.
 */
import type { Code, Nodes, Paragraph, Parents, Table } from 'mdast'
import { isWidget } from '../../../../shared/markdown/html'
import type { Span } from '../../../../shared/world'
import { isShortLabel, labelIn } from './labels'
import { BARE_LABEL, isGmOnlyLabel, isGmOnlyProperty, type Mark } from './marks'
import { CALLOUT, calloutIn, spanOf } from '../parse'
import { isPluginBlock, isPluginSpan } from '../plugins'
import { MASK } from '../spans'

/** Dataview's `[key:: value]`, inside a line. */
const FIELD = /[[(]([^[\]():\n]{1,40})::(?:\[\[[^[\]\n]{0,200}\]\]|[^\])\n]){0,1000}[\])]/g
const TEMPLATER = /<%(?:(?!<%)[^])*?%>/g
/** A tag on a line of its own, such as `<br>`, separates a title from the text below it. */
const LONE_TAG = /\n[ \t>]*<[^<>\n]+>[ \t]*$/m
/** The heading of a table that was parsed as a paragraph, because of a wrong indent or rule. */
const TABLE_HEAD = /^.+(?=\r?\n(?=.*-)(?=.*[|:])[ \t>|:-]+$)/gm

function callout(source: string, node: Nodes, isConflict: boolean): Mark {
  const unwrap = (span: Span): string => {
    const [first = '', ...rest] = source.slice(...span).split('\n')
    // A nested callout also has the quote markers of those around it.
    const [start] = spanOf(node)
    const column = start - (source.lastIndexOf('\n', start) + 1)
    const margin = new RegExp(`^[ \\t>]{0,${column}}[ \\t]*> ?`)
    const body = rest.map((each) => each.replace(margin, '')).join('\n')
    const title = first.slice(first.indexOf('[!')).replace(CALLOUT, '').trim()
    if (!title || isConflict || BARE_LABEL.exec(title)?.[0] === title) return body.trim()
    return body.trim() ? `**${title}**\n${body}`.trim() : title
  }
  return { span: spanOf(node), by: 'wrapped', unwrap }
}

/** The Admonition plugin writes its callouts as code, so the marks inside one are not parsed. */
function admonition(node: Code): Mark[] {
  const [title = ''] = /^title:.*/m.exec(node.value) ?? []
  const span = spanOf(node)
  const isMarked = isGmOnlyLabel(`${node.lang} ${title}`) || /%%|<!--|```|~~~/.test(node.value)
  const hasLabel = node.value
    .split('\n')
    .some((line) => labelIn(line) || (/^(#|>.*\[!)/.test(line) && isGmOnlyLabel(line)))
  const unwrap = (): string => node.value.replace(/^(?:(?:title|collapse|icon|color):.*\n)+/, '')
  return isMarked || hasLabel ? [{ span, by: 'wrapped', unwrap }] : []
}

function isPicture(node: Nodes): boolean {
  if (node.type === 'wikiLink') return /^!.*\.\w{3,4}\b/.test(node.value)
  return node.type === 'image' || node.type === 'imageReference'
}

function fieldMarks(text: string, [start, end]: Span): Mark[] {
  return [...text.slice(start, end).matchAll(FIELD)]
    .filter(([, key = '']) => isGmOnlyProperty(key))
    .map(({ 0: field, index }) => ({
      span: [start + index, start + index + field.length],
      by: 'label',
    }))
}

/** The marks that depend on this node alone. `text` is the source with its comments masked. */
export function ownMarks(source: string, text: string, node: Nodes): Mark[] {
  const span = spanOf(node)
  const plugin: Mark[] = [{ span, by: 'plugin' }]
  switch (node.type) {
    case 'code':
      if (node.lang?.startsWith('ad-')) return admonition(node)
      return isPluginBlock(node.lang ?? '') ? plugin : []
    case 'inlineCode':
      return isPluginSpan(node.value) ? plugin : []
    case 'html':
      return isWidget(node.value) ? plugin : []
    case 'blockquote': {
      const { kind, line = '' } = calloutIn(node, text) ?? {}
      const isConflict = kind === 'conflict'
      return isConflict || isGmOnlyLabel(line) ? [callout(source, node, isConflict)] : []
    }
    case 'paragraph':
      // Its marks could not be parsed, so all of it is GM only.
      if (node.isTooDeep) return [{ span, by: 'label' }]
      return fieldMarks(text, span)
    default: {
      const namesFile = node.type === 'definition' || isPicture(node)
      return namesFile && isGmOnlyLabel(text.slice(...span)) ? [{ span, by: 'label' }] : []
    }
  }
}

export function templaterMarks(text: string): Mark[] {
  return [...text.matchAll(TEMPLATER)].map(({ 0: code, index }) => ({
    span: [index, index + code.length],
    by: 'plugin',
  }))
}

function tableLabels(text: string, table: Table): Span[] {
  const [head, ...rows] = table.children
  if (head && isGmOnlyLabel(text.slice(...spanOf(head)))) return [spanOf(table)]
  return rows.flatMap((row) => {
    const cell = row.children[0] ? text.slice(...spanOf(row.children[0])) : ''
    return isShortLabel(cell) || labelIn(cell)?.start === 0 ? [spanOf(row)] : []
  })
}

/** `sectionEnd` is where the next heading among its siblings begins, or where they end. */
function paragraphLabels(
  text: string,
  node: Paragraph,
  parent: Parents,
  sectionEnd: number,
): Mark[] {
  const [start, end] = spanOf(node)
  const typed = text.slice(start, end)
  const leads = parent.type !== 'root' && parent.children[0] === node
  const [title = '', ...others] = typed.split(LONE_TAG, 2)
  const hasMore = parent.children.length > 1 || others.length > 0
  if (leads && parent.type === 'listItem' && hasMore && isShortLabel(title)) {
    return [{ span: spanOf(parent), by: 'label' }]
  }
  const head = [...typed.matchAll(TABLE_HEAD)].find(([line]) => isGmOnlyLabel(line))
  const marks: Mark[] = []
  if (head) {
    marks.push({ span: [start + head.index, end], by: 'label' })
    marks.push({ span: [start, end], by: 'mention' })
  }
  for (const { 0: line, index } of typed.matchAll(/[^\s>].*/g)) {
    const label = labelIn(line, index > 0)
    if (!label) continue
    if (leads && index + label.start === 0) return [{ span: spanOf(parent), by: 'label' }]
    const from = start + index
    const to = label.isField ? from + line.length : label.isAlone ? sectionEnd : end
    marks.push({ span: [from + label.start, to], by: 'label' })
    // In the middle of a line, it is unclear how much the label covers.
    if (label.start > 0) marks.push({ span: [start, end], by: 'mention' })
  }
  return marks
}

/**
 * Marks the labelled lines, items and rows among a node's children. Other marks are masked in
 * `text`.
 */
export function labelMarks(text: string, parent: Parents): Mark[] {
  if (parent.type === 'table') {
    return tableLabels(text, parent).map((span) => ({ span, by: 'label' }))
  }
  const marks: Mark[][] = []
  let sectionEnd = spanOf(parent)[1]
  for (const node of parent.children.toReversed()) {
    const span = spanOf(node)
    if (node.type === 'paragraph') marks.push(paragraphLabels(text, node, parent, sectionEnd))
    if (node.type !== 'heading' || text[span[0]] === MASK) continue
    sectionEnd = span[0]
    if (parent.type !== 'root' && isGmOnlyLabel(text.slice(...span))) {
      marks.push([{ span: [span[0], spanOf(parent)[1]], by: 'label' }])
    }
  }
  return marks.flat()
}
