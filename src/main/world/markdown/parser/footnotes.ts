/** Teaches the parser GitHub's footnotes. Each stays where it was written. */
import type { Env, StateBlock, StateInline } from 'markdown-it'

const LABEL = String.raw`\[\^((?:\\[[\]\\]|[^ \t\n[\]\\]|\\(?![[\]\\])){1,999})\]`
const DEFINITION = new RegExp(String.raw`${LABEL}:[ \t]*`, 'y')
const REFERENCE = new RegExp(LABEL, 'y')
/** The indent of a footnote's continuation lines. */
const INDENT = 4

function definedIn(env: Env): Set<string> {
  return (env.footnotes ??= new Set()) as Set<string>
}

export function footnoteDefinition(
  state: StateBlock,
  line: number,
  endLine: number,
  silent: boolean,
): boolean {
  const { bMarks, tShift, sCount } = state
  const begin = bMarks[line] ?? 0
  const shift = tShift[line] ?? 0
  const indent = sCount[line] ?? 0
  DEFINITION.lastIndex = begin + shift
  const [head, label] = (indent - state.blkIndent < INDENT && DEFINITION.exec(state.src)) || []
  if (!head || !label) return false
  if (silent) return true

  definedIn(state.env).add(label.toLowerCase())
  state.push('footnote_open', '', 1).info = label
  // The rest of its first line is read as if it were indented like the others.
  state.blkIndent += INDENT
  ;[bMarks[line], tShift[line], sCount[line]] = [begin + shift + head.length, 0, state.blkIndent]
  state.md.block.tokenize(state, line, endLine)
  ;[bMarks[line], tShift[line], sCount[line]] = [begin, shift, indent]
  state.blkIndent -= INDENT
  state.push('footnote_close', '', -1)
  return true
}

export function footnoteReference(state: StateInline, silent: boolean): boolean {
  // The parser calls rules silently while it looks for the end of a link's text, which may contain
  // a footnote.
  if (silent) return false
  REFERENCE.lastIndex = state.pos
  const [typed, label = ''] = REFERENCE.exec(state.src) ?? []
  if (!typed || state.pos + typed.length > state.posMax) return false
  if (!definedIn(state.env).has(label.toLowerCase())) return false
  state.push('footnote_reference', '', 0).info = label
  state.pos += typed.length
  return true
}
