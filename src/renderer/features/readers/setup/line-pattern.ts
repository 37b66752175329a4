/** Making a pattern from a line that a reader printed. */
import { DIE_SIZES } from '../../../../shared/dice/readers'
import { nextIn } from '../../../ui/next-in'

/** What a piece of the line stands for. Null is for text that must match exactly. */
export type Mark = 'face' | 'size' | 'any' | null

export interface Piece {
  text: string
  mark: Mark
  /** The marks that it can take, in the order that clicks go through them. */
  choices: Mark[]
}

/** What comes just before a die's size: `d8`, `2D6`, `"sides": 8` or `dieType=6`. */
const BEFORE_SIZE = /(?:(?<!\p{L})d|(?:sides|size|type)["']? ?[:= ] ?["']?)$/iu

/**
 * A die's size is marked from the start, because a pattern without it would let a d20 count as a
 * d8.
 */
export function piecesOf(line: string): Piece[] {
  return [...line.trim().matchAll(/\d+|[\p{L}\p{M}]+|[^\d\p{L}\p{M}]+/gu)].map(
    ({ 0: text, index, input }): Piece => {
      if (/^\p{L}/u.test(text)) return { text, mark: null, choices: [null, 'any'] }
      if (!/^\d/.test(text)) return { text, mark: null, choices: [] }
      if (!DIE_SIZES.includes(Number(text))) return { text, mark: 'any', choices: ['any', 'face'] }
      const mark = BEFORE_SIZE.test(input.slice(0, index)) ? 'size' : 'any'
      return { text, mark, choices: ['any', 'face', 'size'] }
    },
  )
}

export function markNext(piece: Piece): void {
  piece.mark = nextIn(piece.choices, piece.mark) ?? null
}

export function patternOf(pieces: Piece[]): string {
  return pieces.map(({ text, mark }) => (mark ? `{${mark}}` : text)).join('')
}
