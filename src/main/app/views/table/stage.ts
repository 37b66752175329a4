/** What the table display shows between prompts. It is made again only when the story changes. */
import { ELEMENT_KIND_NAMES } from '../../../../shared/game'
import { shortened } from '../../../../shared/prose'
import type { ExhibitOrder } from '../../../../shared/queries'
import type { Exhibit, Stage } from '../../../../shared/stage'
import type { CampaignReader } from '../../../audience'
import { recap } from '../../../export/recap'

/** Of one text: more than a display has room for. The log has the rest. */
export const SHOWN_CHARACTERS = 1500

/** Null for whatever the table may not see, or is no longer there. */
export function exhibitOf(table: CampaignReader, order: ExhibitOrder): Exhibit | null {
  switch (order.kind) {
    case 'play':
      return null
    case 'blank':
    case 'join':
      return { kind: order.kind }
    case 'map':
      return { kind: 'map', map: table.wiki.map() }
    case 'recap': {
      const told = recap(table, order.session)
      return told && { kind: 'recap', recap: told }
    }
    case 'entry': {
      const entry = table.log.entry(order.id)
      return entry && !entry.struck ? { kind: 'entry', entry } : null
    }
    case 'element': {
      const element = table.world.element(order.id)
      if (!element) return null
      const facts = element.facts.flatMap(({ text }) => text || [])
      const over = element.kind === 'other' ? 'The World' : ELEMENT_KIND_NAMES[element.kind]
      return { kind: 'element', over, name: element.name, facts }
    }
  }
}

const drawn = new WeakMap<CampaignReader, { revision: number; order: ExhibitOrder; stage: Stage }>()

/** `opening` is whether nothing has happened yet in the open session. */
export function stageOf(table: CampaignReader, order: ExhibitOrder, opening: boolean): Stage {
  const last = drawn.get(table)
  if (last?.revision === table.revision && last.order === order) return last.stage
  const stage = {
    scene: table.log.scene(),
    facts: table.world.newestFacts().map((fact) => shortened(fact, SHOWN_CHARACTERS)),
    recap: opening ? recap(table) : null,
    exhibit: exhibitOf(table, order),
  }
  drawn.set(table, { revision: table.revision, order, stage })
  return stage
}
