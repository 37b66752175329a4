/** The ways in which a note says that it, or a part of it, is for the GM. */
import type { Nodes } from 'mdast'
import { spanOf } from '../world/markdown/parse'
import { isForTheGm, type Secret } from '../world/markdown/secrets'
import type { Property } from './properties'

const YES = /^\W*(true|yes|y|on|1)\W*$/i
const NO = /^\W*(false|no|n|off|0|none)\W*$/i
const HIDES = /^(is)?(secret|private|hidden|[gd]m(only)?)$/
const SHOWS =
  /^(is|dg)?(publish(ed)?|public|share[ds]?|visible|revealed|(player|pc)s?(visible|facing|known)|(visible|known|show)toplayers)$/
const AUDIENCE = /^(visibility|audience|access|for|privacy|cssclass(es)?)$/
/** `Secret: he is the heir`, or a line that is all bold. */
const LABEL =
  /^[^\p{L}\p{N}]*([^:\n.!?,]{1,40})::?(?!\/)|^\s*(?:\*\*|__)([^\n]{1,60})(?:\*\*|__)\s*$/u
const FLAG = /^[\s>*_-]*([\w -]{2,30}?)[*_]*\s*(?:::?|=)[\s*_]*(\S+)\s*$/gm
const FIELD = /[[(]([^[\]():\n]{1,40})::(?:\[\[[^\]\n]*\]\]|[^\])\n])*[\])]/g

export function keyOf(name: string): string {
  return name
    .replace(/^.* › /, '')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
}

/** `gmNotes` and `secret_name` are words too. */
export function saysGm(words: string): boolean {
  return isForTheGm(words.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2'))
}

/** The Hidden Valley and Private Jenkins are just names. */
export function isNamedForTheGm(name: string): boolean {
  return isForTheGm(name.replace(/\b(hidden|private)[ _-](?!notes?\b|info)(?=\p{L})/giu, ''))
}

/** Whether the whole note is secret. */
export function hidesNote([name, values]: Property): boolean {
  const [key, value] = [keyOf(name), values.join()]
  if (HIDES.test(key)) return !NO.test(value)
  if (SHOWS.test(key)) return NO.test(value) || isForTheGm(value)
  if (AUDIENCE.test(key)) return isForTheGm(value)
  return (key === 'draft' || saysGm(name)) && YES.test(value)
}

/** It only says who may see the note. */
export function isFlag([name, values]: Property): boolean {
  const [key, value] = [keyOf(name), values.join()]
  return (SHOWS.test(key) || key === 'draft' || saysGm(name)) && (YES.test(value) || NO.test(value))
}

/** Such as `secret: true`, on a line of the text. */
export function hasStrayFlag(source: string, nodes: Nodes[]): boolean {
  const prose = nodes.filter(({ type }) => type === 'paragraph' || type === 'heading')
  return prose.some((node) =>
    [...source.slice(...spanOf(node)).matchAll(FLAG)].some(([, name = '', value = '']) => {
      return isFlag([name, [value]]) && hidesNote([name, [value]])
    }),
  )
}

class Marks {
  readonly found: Secret[] = []

  constructor(private readonly source: string) {}

  look(parent: Nodes): void {
    const children: Nodes[] = 'children' in parent ? parent.children : []
    for (const [at, node] of children.entries()) {
      if (node.type === 'paragraph') this.paragraph(node, parent, at)
      else if (node.type === 'table') this.table(node)
      else if (node.type === 'heading' && parent.type !== 'root') {
        if (isForTheGm(this.typed(node))) this.add(node, spanOf(node)[0], spanOf(parent)[1])
      } else if (node.type === 'image' || node.type === 'wikiLink') {
        const file = node.type === 'image' ? node.url.replaceAll('%20', ' ') : node.value
        const isPicture = this.typed(node).startsWith('!') && /\.\w{3,4}\b/.test(file)
        if (isPicture && isNamedForTheGm(file)) this.add(node, ...spanOf(node))
      } else if (node.type === 'code' && node.lang === 'statblock') this.statBlock(node)
    }
  }

  private typed(node: Nodes): string {
    return this.source.slice(...spanOf(node))
  }

  /** Its lines lose the marks of the lists and quotations that the node is in. */
  private add(node: Nodes, start: number, end: number, head = ''): void {
    const margin = new RegExp(`\\n[ \\t>]{0,${(node.position?.start.column ?? 1) - 1}}`, 'g')
    const text = (head + this.source.slice(start, end)).replace(margin, '\n')
    this.found.push({ span: [start, end], text })
  }

  /** With the line break before it, so that its list or its table stays whole. */
  private addLine(node: Nodes, head?: string): void {
    const [start, end] = spanOf(node)
    this.add(node, start, end, head)
    const before = this.source.lastIndexOf('\n', start)
    const last = this.found.at(-1) as Secret
    if (before >= 0 && /^[\s>]*$/.test(this.source.slice(before, start))) last.span[0] = before
  }

  private paragraph(node: Nodes, parent: Nodes, at: number): void {
    const [start, end] = spanOf(node)
    const typed = this.typed(node)
    for (const { 0: field, 1: name = '', index } of typed.matchAll(FIELD)) {
      if (saysGm(name)) this.add(node, start + index, start + index + field.length)
    }
    for (const { 0: line, index } of typed.matchAll(/.+/g)) {
      const [lead = '', named, bold] = LABEL.exec(line) ?? []
      const [label, rest] = [named ?? bold ?? '', line.slice(lead.length)]
      const isLabel = label.split(' ').length <= 6 && !/[[(]/.test(label) && saysGm(label)
      if (!isLabel || NO.test(rest)) continue
      if (parent.type === 'listItem' && at + index === 0) return this.addLine(parent)
      const isField = lead.endsWith('::')
      const isAlone = !/[\p{L}\p{N}]/u.test(rest)
      const last = isField ? start + index + line.length : isAlone ? this.endOf(parent, at) : end
      this.add(node, start + index, last)
      if (!isField) return
    }
  }

  /** A label with nothing beside it stands over all that follows, up to the next heading. */
  private endOf(parent: Nodes, at: number): number {
    const siblings: Nodes[] = 'children' in parent ? parent.children : []
    while (at + 1 < siblings.length && siblings[at + 1]?.type !== 'heading') at++
    return spanOf(siblings[at] ?? parent)[1]
  }

  private table(table: Extract<Nodes, { type: 'table' }>): void {
    const [head, ...rows] = table.children
    if (head && isForTheGm(this.typed(head))) return this.add(table, ...spanOf(table))
    const top = `${this.typed(table).split('\n', 2).join('\n')}\n`
    for (const row of rows) {
      const label = row.children[0] ? this.typed(row.children[0]) : ''
      if (label.length < 40 && isNamedForTheGm(label)) this.addLine(row, top)
    }
  }

  private statBlock(node: Extract<Nodes, { type: 'code' }>): void {
    const names = node.value.match(/^[\w ]+(?=:)/gm) ?? []
    if (names.some(saysGm)) this.add(node, ...spanOf(node))
  }
}

/** Labelled lines, list items, rows and pictures. A heading's own section is the caller's to find. */
export function labelledSecrets(source: string, nodes: Nodes[]): Secret[] {
  const marks = new Marks(source)
  if (saysGm(source.replaceAll('%20', ' '))) for (const node of nodes) marks.look(node)
  return marks.found
}
