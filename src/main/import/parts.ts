/** A part of a note is what becomes one fact. */
import type { Nodes } from 'mdast'
import { LIMITS } from '../../shared/game'
import { nodesIn } from '../../shared/markdown'
import { sumOf } from '../export/vault/stamp'
import { parse, spanOf } from '../world/markdown/parse'
import { referencesIn, treeOf, type Draft } from '../world/markdown/tree'

export interface Part {
  text: string
  /** Of its text. */
  sum: string
  /** Of its heading. It tells the part again after its text has changed. */
  heading: string
  secret: boolean
  references: { target: string; embeds: boolean }[]
  tags: string[]
}

const TAG = /(?<=^|\s)#(?=[\d/_-]*\p{L})([\p{L}\p{M}\p{N}_/-]+)/gu

/** What each piece of a long table or a long piece of code must begin and end with. */
function frameOf(node: Nodes, text: string): [head: string, foot: string] {
  const fence = node.type === 'code' ? /^(`{3,}|~{3,})/.exec(text)?.[0] : undefined
  const lines = node.type === 'table' ? 2 : fence ? 1 : 0
  const head = lines > 0 ? `${text.split('\n', lines).join('\n')}\n` : ''
  return head.length < LIMITS.text / 4 ? [head, fence ? `\n${fence}` : ''] : ['', '']
}

/** At an item, a line or a word, where there is one. */
function cut(node: Nodes, text: string): string[] {
  const [head, foot] = frameOf(node, text)
  const room = LIMITS.text - head.length - foot.length
  const pieces: string[] = []
  let at = head.length
  while (text.length - at > room) {
    const most = text.slice(at, at + room).replace(/\p{Cs}$/u, '')
    const gaps = ['\n- ', '\n', ' '].map((gap) => most.lastIndexOf(gap))
    const gap = gaps.find((each) => each > room / 2)
    pieces.push(head + most.slice(0, gap) + foot)
    at += gap === undefined ? most.length : gap + 1
  }
  return [...pieces, head + text.slice(at)]
}

/** Between two blocks, where it can be. */
function withinLimit(text: string): string[] {
  const pieces: string[] = []
  let start = 0
  for (const node of parse(text).children) {
    const [from, to] = spanOf(node)
    if (to - start <= LIMITS.text) continue
    pieces.push(text.slice(start, from))
    const isLong = to - from > LIMITS.text
    if (isLong) pieces.push(...cut(node, text.slice(from, to)))
    start = isLong ? to : from
  }
  return [...pieces, text.slice(start)].map((piece) => piece.trim())
}

/** `tree` saves parsing the text again. */
export function partsOf(text: string, secret: boolean, heading = '', tree?: Draft[]): Part[] {
  if (text.trim() === '') return []
  if (text.length > LIMITS.text) {
    return withinLimit(text).flatMap((piece) => partsOf(piece, secret, heading))
  }
  const drafts = tree ?? treeOf(text)
  const references = referencesIn(drafts).map(({ target, embeds }) => ({ target, embeds }))
  const words = text.includes('#') ? nodesIn(drafts).filter(({ type }) => type === 'text') : []
  const tags = words.flatMap((node) => ('value' in node && node.value?.match(TAG)) || [])
  return [{ text, sum: sumOf(text), heading: sumOf(heading), secret, references, tags }]
}
