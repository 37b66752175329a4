/** The part of the GM's view that runs the evening. */
import type { TonightView } from '../../../shared/view'
import { rollsIn } from '../../engine/corrections/accepted'
import type { PastEntry } from '../../engine/types'
import type { Game } from '../game'

/** A Mixed roll or worse falls on its roller, on their assister, and on all of a Group Challenge. */
function sufferersOf(record: PastEntry | undefined): string[] {
  const last = record?.event.type === 'rollSettled' ? rollsIn(record).at(-1) : undefined
  if (!last || last.outcome === 'critical' || last.outcome === 'clean') return []
  const members = record?.before.challenge?.members ?? []
  return [
    ...new Set([last.roll.character, ...(last.assist ? [last.assist.character] : []), ...members]),
  ]
}

/** `latest` is the id of the entry just made. */
export function tonightView({ story, state, readers }: Game, latest = ''): TonightView {
  const pages = new Set(state.plan.flatMap((id) => story.world.get(id) ?? []))
  return {
    plan: [...pages]
      .filter(({ present, retired }) => present && !retired)
      .map(({ id, names }) => ({ id, name: names.name || 'A page with no name' })),
    page: readers.gm.log.scenePage(),
    sufferers: sufferersOf(story.entry(latest)),
  }
}
