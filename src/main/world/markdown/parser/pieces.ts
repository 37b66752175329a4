/**
 * Parses a long document a piece at a time, so that after an edit only one piece is parsed again.
 */
import type { Nodes, Root, RootContent } from 'mdast'
import { positionOf } from './block-nodes'
import { parse, spanOf } from '../parse'

/** A blank line before something that continues no list. Only open code or HTML can span it. */
const BREAK = /\n\n(?!\s|[*+-](?!\S)|\d+[.)])/g

/** The pieces of the last few documents, keyed by their text. */
let recent: Map<string, RootContent[]>[] = []

function shiftNode<Node extends Nodes>(node: Node, by: number): Node {
  const [start, end] = spanOf(node)
  const position = positionOf(start + by, end + by)
  if (!('children' in node)) return { ...node, position }
  return { ...node, position, children: node.children.map((child) => shiftNode(child, by)) }
}

/** A heading stays with what follows, so that most pieces are facts, and are parsed once for both. */
function endsOf(source: string): number[] {
  const ends = [...source.matchAll(BREAK)].flatMap(({ index }) => {
    const lineStart = source.lastIndexOf('\n', index - 1) + 1
    return source[lineStart] === '#' ? [] : index + 2
  })
  return [...ends, source.length]
}

function blocksIn(piece: string): RootContent[] {
  const { children } = parse(piece.slice(0, piece.endsWith('\n\n') ? -2 : undefined))
  // Only the blank line after it tells whether code or HTML is still open.
  return /^(code|html)$/.test(children.at(-1)?.type ?? '') ? parse(piece).children : children
}

/** Whether the last block is code or HTML that continues past the end of the piece. */
function runsOn(last: RootContent | undefined, piece: string): boolean {
  return (last?.type === 'code' || last?.type === 'html') && spanOf(last)[1] >= piece.length - 1
}

/** Like `parse`, but a reference to a definition in another piece stays text. */
export function parseInPieces(source: string): Root {
  const ends = endsOf(source)
  const pieces = new Map<string, RootContent[]>()
  const children: RootContent[] = []
  for (let start = 0, next = 0, count = 1; start < source.length;) {
    const end = ends[next + count - 1] ?? source.length
    const piece = source.slice(start, end)
    const cached = [pieces, ...recent].find((each) => each.has(piece))?.get(piece)
    const blocks = cached ?? blocksIn(piece)
    pieces.set(piece, blocks)
    if (runsOn(blocks.at(-1), piece) && end < source.length) count *= 2
    else {
      for (const block of blocks) children.push(start > 0 ? shiftNode(block, start) : block)
      ;[start, next, count] = [end, next + count, 1]
    }
  }
  recent = [pieces, ...recent.slice(0, 3)]
  return { type: 'root', children, position: positionOf(0, source.length) }
}
