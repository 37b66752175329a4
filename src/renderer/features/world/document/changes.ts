import { ChangeSet, type ChangeSpec } from '@codemirror/state'
import { diffIndices } from 'node-diff3'

function paragraphsOf(text: string): string[] {
  return text.split(/(?<=\n\n)/)
}

/** The change from `old` to `now`, without their common prefix and suffix. */
function minimalChange(from: number, old: string, now: string): ChangeSpec {
  const most = Math.min(old.length, now.length)
  let head = 0
  let tail = 0
  while (head < most && old[head] === now[head]) head++
  while (head + tail < most && old.at(-1 - tail) === now.at(-1 - tail)) tail++
  const insert = now.slice(head, now.length - tail)
  return { from: from + head, to: from + old.length - tail, insert }
}

/** Small changes that turn one text into another, so that a caret between them stays where it is. */
export function changesBetween(old: string, now: string): ChangeSet {
  if (old === now) return ChangeSet.empty(old.length)
  const before = paragraphsOf(old)
  const after = paragraphsOf(now)
  const trimmed = (paragraphs: string[]): string[] => paragraphs.map((each) => each.trimEnd())
  const changes: ChangeSpec[] = []
  let from = 0
  let inOld = 0
  let inNow = 0
  function replace(count: number, by: number): void {
    const removed = before.slice(inOld, (inOld += count)).join('')
    changes.push(minimalChange(from, removed, after.slice(inNow, (inNow += by)).join('')))
    from += removed.length
  }
  // Paragraphs that match may still differ in the space after them.
  for (const { buffer1, buffer2 } of diffIndices(trimmed(before), trimmed(after))) {
    while (inOld < buffer1[0]) replace(1, 1)
    replace(buffer1[1], buffer2[1])
  }
  while (inOld < before.length) replace(1, 1)
  return ChangeSet.of(changes, old.length, '\n')
}
