/** Which entries the story and the recap tell, and which of them are told together. */
import type { Entry } from '../../../shared/log'

/** Consecutive entries that are told as one. */
export type Run = [Entry, ...Entry[]]

/** Whether the GM shows the table a page, or tells them a fact. */
export function isShowing({ kind }: Entry): boolean {
  return kind === 'reveal' || kind === 'fact'
}

/** A roll with no text, no help and no Deus Ex Machina. */
export function isBareRoll({ kind, untold, roll }: Entry): boolean {
  return untold && kind !== 'challenge' && roll !== undefined && !roll.deus && !roll.help
}

/** Consecutive entries with the same key make one run. An entry with no key stands alone. */
function runKey(entry: Entry): string | null {
  const { kind, element: pageId, starred, gmOnly, to } = entry
  if (starred || to) return null
  if (kind === 'condition') return `conditions ${gmOnly}`
  if (isShowing(entry)) return pageId && `page ${pageId} ${gmOnly}`
  return isBareRoll(entry) ? `rolls ${gmOnly}` : null
}

function isBookkeeping({ kind, struck, starred, filled, texts, fact, players }: Entry): boolean {
  // A portrait that a player offered is in the cast.
  const isPortrait = kind === 'fact' && !fact && players.length > 0
  if (struck || kind === 'table' || isPortrait) return true
  const isCounter = kind === 'clock' || kind === 'tension'
  return isCounter && !starred && !filled && !texts.some(({ text }) => text)
}

/**
 * Groups a session's entries into runs. Pages that were shown before or after the evening are left
 * out, as they are not something that happened in it. Yields null wherever the work could pause.
 */
export function* runsIn(entries: Iterable<Entry>): Generator<Run | null, void, void> {
  let run: Run | null = null
  let isEvening = false
  for (const entry of entries) {
    if (entry.edge) isEvening = entry.edge === 'opens'
    const key = runKey(entry)
    if (isBookkeeping(entry) || (isShowing(entry) && !isEvening && !entry.starred)) yield null
    else if (run && key && key === runKey(run[0])) {
      run.push(entry)
      yield null
    } else {
      yield run
      run = [entry]
    }
  }
  yield run
}
