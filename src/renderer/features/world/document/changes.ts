import { ChangeSet, type ChangeSpec } from '@codemirror/state'
import { diffIndices } from 'node-diff3'

function paragraphsOf(text: string): string[] {
  return text.split(/(?<=\n\n)/)
}

/** Without what the two have in common at either end. */
function narrowed(from: number, old: string, now: string): ChangeSpec {
  const most = Math.min(old.length, now.length)
  let [head, tail] = [0, 0]
  while (head < most && old[head] === now[head]) head++
  while (head + tail < most && old.at(-1 - tail) === now.at(-1 - tail)) tail++
  const insert = now.slice(head, now.length - tail)
  return { from: from + head, to: from + old.length - tail, insert }
}

/** Small changes that turn one text into another, so that a caret between them stays where it is. */
export function changesBetween(old: string, now: string): ChangeSet {
  if (old === now) return ChangeSet.empty(old.length)
  const paragraphs = paragraphsOf(old)
  const starts = [0]
  for (const { length } of paragraphs) starts.push((starts.at(-1) ?? 0) + length)
  const changes = diffIndices(paragraphs, paragraphsOf(now)).map((hunk) =>
    narrowed(
      starts[hunk.buffer1[0]] ?? 0,
      hunk.buffer1Content.join(''),
      hunk.buffer2Content.join(''),
    ),
  )
  return ChangeSet.of(changes, old.length, '\n')
}
