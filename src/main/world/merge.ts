/** Two texts that began as one, made one again. Nothing that either side wrote is lost. */
import { diff3Merge } from 'node-diff3'

export interface Merged {
  text: string
  /** How many places both sides changed. Each has both wordings. */
  conflicts: number
}

/** Paragraphs, and the blank lines between them, so that changes to neighbours stay apart. */
function piecesOf(text: string): string[] {
  return text.split(/(\n[ \t]*\n\s*)/)
}

function marked(pieces: string[]): string {
  return `> [!conflict]\n${pieces.join('').trim().replace(/^/gm, '> ')}`
}

/** Where both changed one paragraph, ours stands, and theirs follows it in a callout. */
export function merged(base: string, ours: string, theirs: string): Merged {
  if (theirs === base || theirs === ours) return { text: ours, conflicts: 0 }
  if (ours === base) return { text: theirs, conflicts: 0 }
  // Editors differ in how they end a file, and that is no change to its last paragraph.
  const [ourPieces, basePieces, theirPieces] = [ours, base, theirs].map((text) =>
    piecesOf(text.trimEnd()),
  ) as [string[], string[], string[]]
  let conflicts = 0
  const regions = diff3Merge(ourPieces, basePieces, theirPieces).map(({ ok, conflict }) => {
    if (ok) return ok.join('')
    const [our, their] = [conflict.a.join(''), conflict.b.join('')]
    // One side deleted what the other changed.
    if (!our.trim() || !their.trim()) return our.trim() ? our : their
    const ending = our.slice(our.trimEnd().length)
    // Both added something at one place.
    if (!conflict.o.join('').trim()) return `${our.trimEnd()}\n\n${their.trim()}${ending}`
    conflicts++
    return `${our.trimEnd()}\n\n${marked(conflict.b)}${ending}`
  })
  return { text: regions.join('') + ours.slice(ours.trimEnd().length), conflicts }
}
