/** The parts of a Markdown text that say they are for the GM. When in doubt, a part is secret. */
import { Parser } from 'htmlparser2'
import type { Nodes } from 'mdast'
import { CALLOUT, calloutIn, descendants, parse, spanOf, type Span } from './parse'

const FOR_THE_GM =
  /(^|[^\p{L}\p{N}])(secrets?|private|hidden|spoilers?|[gd]ms?|[gd]m-?(only|notes?|info)|(game|dungeon)[ _-]?master|not[ _-]for[ _-]players)($|[^\p{L}\p{N}])/iu
const COMMENT_MARK = /%%|<!--|-->/g
/** With none of these, a text has no secret part, and need not be parsed to know it. */
const ANY_MARK = /%%|<|\[!|```|~~~/

/** Of a heading, a tag, a folder, a property's name or a callout. */
export function isForTheGm(words: string): boolean {
  return FOR_THE_GM.test(words)
}

export interface Secret {
  span: Span
  /** Without the marks that made it a secret. */
  text: string
}

function comments(source: string, nodes: Nodes[]): Secret[] {
  // One mark in a span of code more likely has a stray backtick on each side.
  const code = nodes
    .filter(
      (node) =>
        node.type === 'code' ||
        (node.type === 'inlineCode' && /^(%%|<!--)$|%%.*%%|<!--.*-->/.test(node.value)),
    )
    .map(spanOf)
  const found: Secret[] = []
  let [open, next]: [RegExpExecArray | null, number] = [null, 0]
  for (const mark of source.matchAll(COMMENT_MARK)) {
    if (open) {
      if (mark[0] !== (open[0] === '%%' ? '%%' : '-->')) continue
      const end = mark.index + mark[0].length
      found.push({
        span: [open.index, end],
        text: source.slice(open.index + open[0].length, mark.index),
      })
      // A fence that opens inside a comment makes code of all the wrong lines after it.
      const start = open.index
      if (code.some(([from, to]) => from > start && from < end && to > end)) code.length = 0
      open = null
    } else if (mark[0] !== '-->') {
      while ((code[next]?.[1] ?? Infinity) <= mark.index) next++
      if (mark.index < (code[next]?.[0] ?? Infinity)) open = mark
    }
  }
  if (!open) return found
  const rest = source.slice(open.index + open[0].length)
  return [...found, { span: [open.index, source.length], text: rest }]
}

/** Foundry's secret sections, and their like. One that is never closed runs to the end. */
function hiddenHtml(source: string, nodes: Nodes[]): Secret[] {
  let html = ''
  for (const [start, end] of nodes.filter(({ type }) => type === 'html').map(spanOf)) {
    html = html.padEnd(start) + source.slice(start, end)
  }
  const found: Secret[] = []
  let [depth, start, inner] = [0, 0, 0]
  const parser: Parser = new Parser({
    onopentag(_, { class: kind = '', style = '', ...rest }) {
      const isHidden =
        isForTheGm(kind) ||
        'hidden' in rest ||
        /display:\s*none/.test(style) ||
        /^(gm|owner|none)$/i.test(rest['data-visibility'] ?? '')
      if (depth === 0 && isHidden) [start, inner] = [parser.startIndex, parser.endIndex + 1]
      if (depth > 0 || isHidden) depth++
    },
    onclosetag(_, isImplied) {
      if (depth === 0 || --depth > 0) return
      const end = isImplied ? Math.max(inner, parser.startIndex) : parser.endIndex + 1
      found.push({
        span: [start, end],
        text: source.slice(inner, Math.max(inner, parser.startIndex)),
      })
    },
  })
  // The last mark is something for an unclosed tag to end at.
  parser.end(`${html.padEnd(source.length)}<br>`)
  return found
}

function callouts(source: string, nodes: Nodes[]): Secret[] {
  return nodes.flatMap((node): Secret[] => {
    const span = spanOf(node)
    if (node.type === 'code') {
      const [title = ''] = /^title:.*/.exec(node.value) ?? []
      const isSecret = /^ad-/.test(node.lang ?? '') && isForTheGm(`${node.lang} ${title}`)
      return isSecret ? [{ span, text: node.value }] : []
    }
    const line = calloutIn(node, source)?.line
    if (!line || !isForTheGm(line)) return []
    const unquoted = source.slice(...span).replace(/^[ \t]*> ?/gm, '')
    const title = line.replace(CALLOUT, '').trim()
    const body = unquoted.slice(unquoted.indexOf(line) + line.length)
    return [{ span, text: title && !/^secret$/i.test(title) ? `**${title}**\n${body}` : body }]
  })
}

/** In order, with `more` among them, and with none inside another. */
export function secretsIn(source: string, nodes: Nodes[], more: Secret[] = []): Secret[] {
  const finders = ANY_MARK.test(source) ? [comments, hiddenHtml, callouts] : []
  const all = [...finders.flatMap((find) => find(source, nodes)), ...more]
  const apart: Secret[] = []
  for (const secret of all.sort((a, b) => a.span[0] - b.span[0])) {
    const last = apart.at(-1)
    if (!last || secret.span[0] >= last.span[1]) apart.push(secret)
    else if (secret.span[1] > last.span[1]) {
      last.text += source.slice(last.span[1], secret.span[1])
      last.span[1] = secret.span[1]
    }
  }
  return apart
}

export function without(source: string, secrets: Secret[]): string {
  const ends = [0, ...secrets.map(({ span }) => span[1])]
  return ends.map((end, at) => source.slice(end, secrets[at]?.span[0])).join('')
}

export function splitSecrets(source: string): { open: string; secrets: string[] } {
  const found = ANY_MARK.test(source) ? secretsIn(source, descendants(parse(source))) : []
  if (found.length === 0) return { open: source, secrets: [] }
  return {
    open: without(source, found).trim(),
    secrets: found.map(({ text }) => text.trim()).filter(Boolean),
  }
}
