/** The part of the GM's view that runs the evening. */
import type { EntryKind } from '../../../shared/log'
import type { SceneView, TonightView } from '../../../shared/view'
import { isStruck } from '../../engine/past-entries'
import { rollsIn } from '../../engine/corrections/accepted'
import { isHiddenRoll } from '../../engine/hidden-rolls/visibility'
import { privateNote } from '../../engine/private/notes'
import { isTitleSeen, titleFor } from '../../engine/tonight/scene-titles'
import type { PastEntry, State } from '../../engine/types'
import { edgeOf, kindOf } from '../../log/record'
import type { ReadModel } from '../../log/read-model'
import type { StoredPage } from '../../world/page/stored-page'
import type { Game } from '../game'

const CONDITIONS_READ = 60
/** An entry of these kinds ends the latest roll's consequences. A tick or a note does not. */
const MOVES_ON: EntryKind[] = ['scene', 'challenge', 'outside', 'proposal', 'invite']

/** The latest roll, while its consequences are still being dealt out. */
function freshRoll(readModel: ReadModel): PastEntry | undefined {
  const roll = readModel.latestRoll(true)
  if (!roll) return undefined
  const { records } = readModel
  for (let at = roll.index + 1, next = records[at]; next; next = records[++at]) {
    // Once a hidden roll has left the prompt, the offer would seem to be about another entry.
    if (isHiddenRoll(roll) && !privateNote(next)?.by) return undefined
    if (edgeOf(next) || (MOVES_ON.includes(kindOf(next)) && !isStruck(next))) return undefined
  }
  return roll
}

/** A Mixed roll or worse falls on its roller, on their assister, and on all of a Group Challenge. */
function sufferersOf(record: PastEntry | undefined): string[] {
  const last = record?.event.type === 'rollSettled' ? rollsIn(record).at(-1) : undefined
  if (!last || last.outcome === 'critical' || last.outcome === 'clean') return []
  const members = record?.before.challenge?.members ?? []
  return [
    ...new Set([last.roll.character, ...(last.assist ? [last.assist.character] : []), ...members]),
  ]
}

function usedConditions({ conditions }: ReadModel, state: State): string[] {
  const given = conditions
    .slice(-CONDITIONS_READ)
    .filter((record) => !isStruck(record))
    .flatMap(({ event }) => (event.type === 'conditionChanged' ? event : []))
  // A new volume has its standing conditions, but no entries for them.
  const texts = [...state.conditions, ...given].map(({ text }) => text).reverse()
  return [...new Map(texts.map((text) => [text.toLowerCase(), text])).values()]
}

export function tonightView({ readModel, state, queries }: Game): TonightView {
  const planned = new Set(state.plan.flatMap((id) => readModel.world.get(id) ?? []))
  const played = queries.gm.log.eveningScenes().flatMap((id) => readModel.world.get(id) ?? [])
  const views = (pages: StoredPage[]): SceneView[] =>
    pages
      .filter(({ present, retired }) => present && !retired)
      .map((page) => sceneView(readModel, page))
  return {
    plan: views([...planned]),
    played: views(played.filter((page) => !planned.has(page))),
    lastClosedEnd: state.closedEnds.at(-1) ?? null,
    running: queries.gm.log.runningPage(),
    page: queries.gm.log.scenePage(),
    sufferers: sufferersOf(freshRoll(readModel)),
    usedConditions: usedConditions(readModel, state),
    retiredClocks: state.clocks.filter(({ retired }) => retired),
  }
}

function sceneView(readModel: ReadModel, page: StoredPage): SceneView {
  return {
    id: page.id,
    name: page.names.name || 'A page with no name',
    title: titleFor(page),
    isTitleSeen: isTitleSeen(page, readModel),
  }
}
