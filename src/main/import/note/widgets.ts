/**
 * Replaces each widget that only shows a property with that property's value. The value is then
 * ordinary text, which the table gets only when it is shown.
 */
import { isPictureFile } from '../../../shared/world/import'
import { oneLine } from '../../../shared/text/prose'
import type { Span } from '../../../shared/world'
import { mentionsTheGm } from '../../world/markdown/gm-only/marks'
import { outlineOf, spansOf, type Outline } from '../../world/markdown/gm-only/outline'
import { spanOf } from '../../world/markdown/parse'
import { clipSpans } from '../../world/markdown/spans'
import { lettersOf, type Property } from '../../world/markdown/note/properties'
import { parseWidget, type Binding, type Template } from './widget-syntax'

/**
 * Stands for an empty value. An empty line would end the paragraph, and any GM-only label with it.
 */
const NO_VALUE = '–'
/** The most characters to fill in for one note. Widgets after that stay as they are. */
const MOST_FILLED = 200_000
const MAY_HAVE_WIDGETS = /`\s?\$?=|INPUT\[|VIEW\[/
const FIELD_NAME = /(?<![\p{L}\p{N}_-])([\p{L}\p{N}_-]{1,40})[*_]{0,3}::/gu

export interface FilledText {
  text: string
  /** The names of the properties that open text shows. The table at the top leaves them out. */
  presented: Set<string>
  /** The names of the properties that only GM-only parts show, and that are therefore GM only. */
  gmOnlyProperties: Set<string>
}

interface Widget {
  span: Span
  template: Template
  /**
   * The widget is in an Admonition code block, where a comment would make the whole block GM only.
   */
  isInCode?: boolean
}

function keyOf(path: string[]): string {
  return path.map(lettersOf).join('.')
}

function widgetsIn({ source, nodes }: Outline): Widget[] {
  return nodes.flatMap((node): Widget[] => {
    if (node.type !== 'inlineCode' && node.type !== 'code') return []
    const span = spanOf(node)
    if (node.type === 'code' && node.lang?.startsWith('ad-') && !/%%|<!--/.test(node.value)) {
      return [...source.slice(...span).matchAll(/`([^`\n]+)`/g)].flatMap(
        ({ 0: all, 1: code = '', index }) => {
          const template = parseWidget(code)
          const start = span[0] + index
          return template ? { span: [start, start + all.length], template, isInCode: true } : []
        },
      )
    }
    const template =
      node.type === 'code' && node.lang !== 'meta-bind' ? null : parseWidget(node.value)
    return template ? [{ span, template }] : []
  })
}

function formatValue(value: string, { as, isInput }: Binding): string {
  const target = /^!?\[\[([^[\]]*)\]\]$/.exec(value)?.[1] ?? value
  const isFile = !/^\w+:/.test(target)
  if (as === 'picture' && isFile && isPictureFile(target.split('|')[0] ?? ''))
    return `![[${target}]]`
  if (isInput && isFile && isPictureFile(target)) return target.slice(target.lastIndexOf('/') + 1)
  return as === 'link' && isFile && !value.includes('[') ? `[[${value}]]` : value
}

/** Escapes a value so that it cannot end a table cell or begin a block. */
function escapeInline(words: string): string {
  return oneLine(words)
    .replace(/\\?([|`])/g, '\\$1')
    .replace(/^(?=#+ |#+$|>|[-+*] |~~~|[-=]+$)/, '\\')
}

class WidgetFiller {
  private readonly byKey: Map<string, Property>
  /**
   * Keys whose values are not available here: fields further down in the text, and nested
   * properties.
   */
  private readonly unread: Set<string>

  constructor(text: string, name: string, properties: Property[]) {
    this.byKey = new Map(
      properties.toReversed().map((each) => [keyOf(each.name.split(' › ')), each]),
    )
    for (const key of ['file.name', 'file.link']) this.byKey.set(key, { name: '', values: [name] })
    this.unread = new Set([...text.matchAll(FIELD_NAME)].map(([, key = '']) => keyOf([key])))
    for (const key of this.byKey.keys())
      if (key.includes('.')) this.unread.add(key.split('.')[0] ?? '')
  }

  /** Returns null if the template uses a value that is not available. */
  fill(template: Template): { words: string; used: Property[] } | null {
    const parts: string[] = []
    const used: Property[] = []
    let hasValue = false
    for (const part of template) {
      if (typeof part === 'string') {
        parts.push(part)
        continue
      }
      const key = keyOf(part.path).replace(/^file\.(frontmatter\.|(?=aliases$|tags$))/, '')
      const property = this.byKey.get(key)
      if (property ? property.records : key.includes('.') || this.unread.has(key)) return null
      const all = property?.values ?? []
      const { index } = part
      const values = index === undefined ? all : all.slice(index, index + 1)
      parts.push(values.map((value) => formatValue(value, part)).join(', '))
      hasValue ||= values.length > 0
      if (property) used.push(property)
    }
    // The words around a value, such as the `!` before a picture, mean nothing without it.
    return { words: hasValue ? parts.join('') : '', used }
  }
}

/** A secret value becomes a comment, which the GM can read and the table never gets. */
export function fillWidgets(
  source: string,
  name: string,
  properties: Property[],
  isSecret: (property: Property) => boolean,
): FilledText {
  const filled: FilledText = { text: '', presented: new Set(), gmOnlyProperties: new Set() }
  if (!MAY_HAVE_WIDGETS.test(source)) return { ...filled, text: source }
  const outline = outlineOf(source)
  const filler = new WidgetFiller(source, name, properties)
  const marks = outline.marks.filter(({ by }) => by === 'wrapped' || by === 'label')
  const isComment = ([start]: Span): boolean => /^(%%|<!--)/.test(source.slice(start, start + 4))
  const gmOnlySpans = spansOf(marks)
  const comments = spansOf(marks.filter(({ span }) => isComment(span)))
  let at = 0
  let left = MOST_FILLED
  for (const { span, template, isInCode } of widgetsIn(outline)) {
    const value = left > 0 ? filler.fill(template) : null
    if (!value) continue
    const { words, used } = value
    left -= words.length
    const isInGmOnlyPart = clipSpans(gmOnlySpans, span).length > 0
    const isHidden = used.some(isSecret) || mentionsTheGm(words)
    const isWhole = template.every(
      (each) => typeof each === 'string' || (!each.isInput && each.index === undefined),
    )
    if (isInGmOnlyPart) for (const { name: key } of used) filled.gmOnlyProperties.add(key)
    // Leave the widget as it is where its value could open or close a comment.
    if (/%%|<|-->/.test(words) || clipSpans(comments, span).length > 0 || (isHidden && isInCode))
      continue
    if (isWhole && !isInGmOnlyPart && !isHidden)
      for (const { name: key } of used) filled.presented.add(key)
    const shown = escapeInline(words) || NO_VALUE
    filled.text += source.slice(at, span[0]) + (isHidden && words ? `%% ${shown} %%` : shown)
    at = span[1]
  }
  for (const key of filled.presented) filled.gmOnlyProperties.delete(key)
  return { ...filled, text: filled.text + source.slice(at) }
}
