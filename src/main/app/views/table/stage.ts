/** What the table display shows between prompts. It is made again only when the story changes. */
import { PAGE_KIND_NAMES } from '../../../../shared/game'
import type { Entry } from '../../../../shared/log'
import type { MarkdownNode } from '../../../../shared/markdown'
import { shortened } from '../../../../shared/text/prose'
import type { ExhibitRequest } from '../../../../shared/requests/queries'
import type { Slide } from '../../../../shared/view/slide'
import type { Exhibit, Stage } from '../../../../shared/view/stage'
import type { CampaignQueries } from '../../../audience'
import { recap } from '../../../export/recap'

/** The most characters of one text that a view carries. It is more than a display can fit. */
export const SHOWN_CHARACTERS = 1500

/** The most bytes of rendered facts in a view, which goes to every phone at every step. */
const SHOWN_BYTES = 6000

/** The first of these facts, as many as a screen has room for. */
function screenful(
  table: CampaignQueries,
  ids: string[],
): { facts: string[]; body: MarkdownNode[]; isRich: boolean } {
  const shown: ReturnType<typeof screenful> = { facts: [], body: [], isRich: false }
  const paragraph = (value: string): MarkdownNode => ({
    type: 'paragraph',
    children: [{ type: 'text', value }],
  })
  let left = SHOWN_BYTES
  for (const { body, words, isRich } of table.world.bodies(ids)) {
    shown.isRich ||= isRich
    left -= Buffer.byteLength(JSON.stringify(body))
    if (left < 0 && shown.body.length > 0)
      return { ...shown, body: [...shown.body, paragraph('…')] }
    if (words) shown.facts.push(shortened(words, SHOWN_CHARACTERS))
    shown.body.push(...(left < 0 ? shown.facts.map(paragraph) : body))
  }
  return shown
}

function slideOf(table: CampaignQueries, entry?: string): Slide | null {
  const slide = table.slide(entry)
  return slide?.kind === 'words' ? { ...slide, body: screenful(table, slide.body).body } : slide
}

/** Returns null if the table may not see the thing, or it no longer exists. */
export function exhibitOf(table: CampaignQueries, order: ExhibitRequest): Exhibit | null {
  switch (order.kind) {
    case 'play':
      return null
    case 'blank':
    case 'join':
    case 'rules':
      return { kind: order.kind }
    case 'map':
      return { kind: 'map', map: table.wiki.map() }
    case 'recap': {
      const told = recap(table, order.session)
      return told && { kind: 'recap', recap: told }
    }
    case 'entry': {
      const entry = table.log.entry(order.id)
      const slide = slideOf(table, order.id)
      return entry && slide && { kind: 'entry', entry, slide }
    }
    case 'picture': {
      const name = table.world.pageNameWithPicture(order.id)
      return name === null ? null : { kind: 'picture', id: order.id, name }
    }
    case 'element': {
      const page = table.world.heading(order.id)
      if (!page) return null
      const { kind, character, name } = page
      const over = character ? 'Character' : kind === 'other' ? 'The World' : PAGE_KIND_NAMES[kind]
      const { facts, body } = screenful(table, page.facts())
      return { kind: 'element', over, name, facts, body }
    }
  }
}

const cache = new WeakMap<
  CampaignQueries,
  { revision: number; order: ExhibitRequest; stage: Stage }
>()

/** `latest` is the open session's latest entry. */
export function stageOf(
  table: CampaignQueries,
  order: ExhibitRequest,
  latest: Entry | null,
): Stage {
  // The map is not cached, because pins and the party's marker do not change the revision.
  const last = cache.get(table)
  const map = table.maps.up()
  if (last?.revision === table.revision && last.order === order) return { ...last.stage, map }
  const news = screenful(table, latest?.facts ?? [])
  const slide = slideOf(table)
  const stage = {
    slide,
    news: news.isRich ? news.body : [],
    newsTitle: latest ? table.world.titleOf(latest) : undefined,
    scene: table.log.scene(),
    picture: table.world.portrait(table.log.scenePage() ?? ''),
    recap: latest && !slide ? recap(table) : null,
    map,
    exhibit: exhibitOf(table, order),
  }
  cache.set(table, { revision: table.revision, order, stage })
  return stage
}
