/** Lines that the GM has taught: `{face}` is a die's face, `{any}` a counter or a name. */
import { PLACEHOLDERS } from '../../shared/tray'

function spaced(text: string): string {
  return text.replace(/\s+/g, ' ').trim()
}

/** A whole number: not the end of `14`, `-4` or `0.4`, nor the start of `4.5`. */
const FACE = /(?<!\d|\d\.|(?:^|[^\p{L}\d])-)\d+(?!\d|\.\d)/uy

/** The digits of each face, or null if the whole line does not fit the pattern. */
export function matchPattern(pattern: string, line: string): string[] | null {
  const parts = spaced(pattern).split(PLACEHOLDERS).filter(Boolean)
  const text = spaced(line)
  // Without this, each further {any} would multiply the work on a line that does not fit.
  const failed = new Set<number>()

  function from(part: number, at: number): string[] | null {
    const wanted = parts[part]
    if (wanted === undefined) return at === text.length ? [] : null
    if (wanted === '{face}') {
      FACE.lastIndex = at
      const digits = FACE.exec(text)?.[0]
      const rest = digits && from(part + 1, at + digits.length)
      return rest ? [digits, ...rest] : null
    }
    if (wanted !== '{any}') {
      return text.startsWith(wanted, at) ? from(part + 1, at + wanted.length) : null
    }
    for (let end = at; end <= text.length; end++) {
      const tried = part * (text.length + 1) + end
      const rest = failed.has(tried) ? null : from(part + 1, end)
      if (rest) return rest
      failed.add(tried)
    }
    return null
  }
  return from(0, 0)
}
