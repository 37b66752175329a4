/** Parsing a long document a piece at a time, so that an edit costs only the piece that it is in. */
import type { Nodes, Root, RootContent } from 'mdast'
import { parse, spanOf, type Span } from './parse'

/** After a blank line, and continuing no list: only open code or HTML can run on over it. */
const BREAK = /\n\n(?!\s|[*+-](?!\S)|\d+[.)])/g
/** Each call of the parser has a cost of its own. */
const SHORTEST = 400

/** By their text: the pieces of the last few documents. */
let recent: Map<string, RootContent[]>[] = []

function positionOf([start, end]: Span, column = 1): Nodes['position'] {
  return { start: { line: 1, column, offset: start }, end: { line: 1, column, offset: end } }
}

function moved<Node extends Nodes>(node: Node, by: number): Node {
  const [start, end] = spanOf(node)
  const position = positionOf([start + by, end + by], node.position?.start.column)
  if (!('children' in node)) return { ...node, position }
  return { ...node, position, children: node.children.map((child) => moved(child, by)) }
}

function endsOf(source: string): number[] {
  const ends: number[] = []
  let previous = 0
  for (const { index } of source.matchAll(BREAK)) {
    // Cutting at every heading and long block brings the pieces after an edit back in step.
    const isLandmark = source[index + 2] === '#' || index - previous >= SHORTEST / 2
    if (isLandmark || index - (ends.at(-1) ?? 0) >= SHORTEST) ends.push(index + 2)
    previous = index
  }
  return [...ends, source.length]
}

/** It is code or HTML that has taken in the blank line at the piece's end. */
function runsOn(last: RootContent | undefined, piece: string): boolean {
  return (last?.type === 'code' || last?.type === 'html') && spanOf(last)[1] >= piece.length - 1
}

/** As `parse`, but a reference to a definition in another piece stays text, and lines are not counted. */
export function parseInPieces(source: string): Root {
  const [ends, pieces] = [endsOf(source), new Map<string, RootContent[]>()]
  const children: RootContent[] = []
  for (let [start, next, count] = [0, 0, 1]; start < source.length;) {
    const end = ends[next + count - 1] ?? source.length
    const piece = source.slice(start, end)
    const known = [pieces, ...recent].find((each) => each.has(piece))?.get(piece)
    // A slice would keep its whole document in memory.
    const blocks = known ?? parse(structuredClone(piece)).children
    pieces.set(piece, blocks)
    if (runsOn(blocks.at(-1), piece) && end < source.length) count *= 2
    else {
      for (const block of blocks) children.push(moved(block, start))
      ;[start, next, count] = [end, next + count, 1]
    }
  }
  recent = [pieces, ...recent.slice(0, 3)]
  return { type: 'root', children, position: positionOf([0, source.length]) }
}
