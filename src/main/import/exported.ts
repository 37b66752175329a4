/** The text of a note that Commonpool wrote. Its facts are cut apart as they were written. */
import type { Work } from '../../shared/work'
import { sumOf } from '../export/vault/stamp'
import { partsOf, type Part } from './parts'
import { Outline } from './sections'

/** It follows each fact. */
const CREDIT = /^\*[^\n]+\* · (?:\[\[[^\]\n]+\]\]|Session \d+)[ \t]*$/m
const SECRET = /^> \[!warning\] Secret\n/
/** Past this, an edited fact is not searched for the fact that it was. */
const MOST_PARAGRAPHS = 100

function unwrapped(text: string): string {
  return SECRET.test(text) ? text.replace(SECRET, '').replace(/^> ?/gm, '').trim() : text
}

/** Something may have been written just before a fact, or just after it. */
function apart(chunk: string, isOurs: (text: string) => boolean): string[] {
  const paragraphs = isOurs(chunk) ? [] : chunk.split('\n\n')
  for (let at = 1; at < paragraphs.length && paragraphs.length <= MOST_PARAGRAPHS; at++) {
    const halves = [paragraphs.slice(0, at), paragraphs.slice(at)].map((each) =>
      each.join('\n\n').trim(),
    )
    if (halves.some(isOurs)) return halves
  }
  return [chunk]
}

/** `sums` are those of the facts as they were written. */
export function* exportedParts(body: string, sums: Set<string>): Work<Part[]> {
  const isOurs = (text: string): boolean =>
    sums.has(sumOf(unwrapped(text))) && (!SECRET.test(text) || !/^(?!>)/m.test(text))
  const chunks = body
    .replace(/^\s*# .*/, '')
    .split(CREDIT)
    .flatMap((chunk) => apart(chunk.trim(), isOurs))
  const parts: Part[] = []
  for (const [at, chunk] of chunks.entries()) {
    if (isOurs(chunk)) {
      parts.push(...partsOf(unwrapped(chunk), SECRET.test(chunk)))
      continue
    }
    // A comment or a heading for the GM may run on over the facts that follow it.
    const runsOn = (yield* new Outline(`${chunk}\n\nmore`).parts()).findLast(({ text }) =>
      text.endsWith('more'),
    )?.secret
    parts.push(...(yield* new Outline(runsOn ? chunks.slice(at).join('\n\n') : chunk).parts()))
    if (runsOn) break
  }
  return parts
}
