/** Obsidian's `^[footnote]`, which is written where it belongs. */
import { text } from './leaves'
import type { Draft } from './nodes'

/** `nodes` are siblings in a line of text. A footnote may have other markup inside it. */
export function withInlineFootnotes(nodes: Draft[]): Draft[] {
  if (!nodes.some((node) => node.type === 'text' && node.value?.includes('^['))) return nodes
  const all: Draft[] = []
  const open: { at: number; isFootnote: boolean }[] = []
  let isInFootnote = false
  for (const node of nodes) {
    if (node.type !== 'text') all.push(node)
    for (const part of node.type === 'text' ? (node.value ?? '').split(/(\^?\[|\])/) : []) {
      const closed = part === ']' ? open.pop() : undefined
      if (closed?.isFootnote) {
        all.push({ type: 'inlineFootnote', children: all.splice(closed.at).slice(1) })
        isInFootnote = false
        continue
      }
      if (part === '[' || part === '^[') {
        open.push({ at: all.length, isFootnote: part === '^[' && !isInFootnote })
        isInFootnote ||= part === '^['
      }
      if (part) all.push(text(part))
    }
  }
  return all
}
