/** What the table display shows between prompts. It is made again only when the story changes. */
import { ELEMENT_KIND_NAMES } from '../../../shared/game'
import { underName } from '../../../shared/links'
import type { ExhibitOrder } from '../../../shared/queries'
import type { Exhibit, Stage } from '../../../shared/stage'
import type { State } from '../../engine/types'
import { shortened } from '../../log/prose'
import { recap } from '../../log/recap'
import { isQuiet, textOf } from '../../log/record'
import type { Story } from '../../log/story'
import { wordingOf } from '../../log/world/facts'
import { tableMap } from '../../log/world/wiki'
import type { Game } from '../game'

const NEWEST_FACTS = 3
/** Of one text: more than a display has room for. The log has the rest. */
export const SHOWN_CHARACTERS = 1500
/** However long ago the last fact was, so that a live view stays cheap. */
const MOST_RECORDS = 200

function newestFacts(story: Story): string[] {
  const facts = new Set<string>()
  for (const record of story.lastRecords(MOST_RECORDS).reverse()) {
    const element = isQuiet(record) ? undefined : story.elements.of(record)
    if (!element || element.retired || !story.isPublic(record)) continue
    const told = element.facts.filter(
      (fact) => (element.revealedBy.get(fact) ?? fact) === record && wordingOf(fact),
    )
    for (const fact of told) facts.add(underName(element.name, wordingOf(fact)))
    if (facts.size >= NEWEST_FACTS) break
  }
  return [...facts].slice(0, NEWEST_FACTS).map((fact) => shortened(fact, SHOWN_CHARACTERS))
}

/** Null for whatever the table may not see, or is no longer there. */
export function exhibitOf(story: Story, state: State, order: ExhibitOrder): Exhibit | null {
  switch (order.kind) {
    case 'play':
      return null
    case 'blank':
    case 'join':
      return { kind: order.kind }
    case 'map':
      return { kind: 'map', map: tableMap(story, state) }
    case 'recap': {
      const told = recap(story, state, order.session)
      return told && { kind: 'recap', recap: told }
    }
    case 'entry': {
      const record = story.entry(order.id)
      return record && story.isPublic(record)
        ? { kind: 'entry', entry: story.tell(record, state) }
        : null
    }
    case 'element': {
      const element = story.elements.get(order.id)
      if (!element?.isKnown) return null
      const facts = element.factsFor(false).map(wordingOf)
      const over = element.kind === 'other' ? 'The World' : ELEMENT_KIND_NAMES[element.kind]
      return { kind: 'element', over, name: element.name, facts: facts.filter(Boolean) }
    }
  }
}

const drawn = new WeakMap<Game, { revision: number; order: ExhibitOrder; stage: Stage }>()

/** `opening` is whether nothing has happened yet in the open session. */
export function stageOf(game: Game, opening: boolean): Stage {
  const { story, state, exhibit: order } = game
  const last = drawn.get(game)
  if (last?.revision === story.revision && last.order === order) return last.stage
  const scene = story.latestScene()
  const isOn = scene && scene.session === state.session?.number
  const stage = {
    scene: isOn ? textOf(scene) : '',
    facts: newestFacts(story),
    recap: opening ? recap(story, state) : null,
    exhibit: exhibitOf(story, state, order),
  }
  drawn.set(game, { revision: story.revision, order, stage })
  return stage
}
