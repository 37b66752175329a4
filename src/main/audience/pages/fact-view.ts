/** Builds the view of a fact for one audience. */
import type { NameFinder } from '../../../shared/world/links'
import { isKnownZone } from '../../../shared/text/time'
import type { FactView } from '../../../shared/world'
import { describeCredit, describeWhen } from '../../world/credit'
import type { StoredPage } from '../../world/page/stored-page'
import type { Fact } from '../../world/fact'
import { readingsOf } from '../../world/showing/gm-only'
import type { Page } from '../../world/page'
import { FactRenderer } from './fact-renderer'
import type { Knowledge } from '../knowledge'

function isSecret(page: StoredPage, id: string): boolean {
  const own = page.facts.ever(id)
  if (!own || page.copy(id)) return false
  if (own.secret || !page.fact(id)) return own.secret
  return !page.secret || (own.written && readingsOf(page).get(id)?.gmOnly === true)
}

/** Only a fact with Markdown or pictures gets a body, unless `withBody` asks for one. */
export function factView(
  knowledge: Knowledge,
  finder: NameFinder,
  fact: Fact,
  page: Page,
  withBody = false,
): FactView {
  const { id, origin, played, pictures } = fact
  const { text, markdown = false } = fact.content
  const hasBody = withBody || markdown || pictures.length > 0
  const zone =
    origin.zone ?? (origin.place === undefined ? knowledge.zoneOf(origin.session) : undefined)
  const { stored } = page
  const isPrivate = page.isPrivate?.(id)
  return {
    entry: id,
    text,
    markdown,
    words: fact.text,
    pictures: [...pictures],
    body: hasBody ? new FactRenderer(knowledge, finder).body(fact, [page]) : undefined,
    played,
    credit: isPrivate ? 'Shown only to you' : describeCredit(origin.credit, knowledge.state),
    ...(isPrivate && { isPrivate }),
    session: origin.session,
    when: describeWhen(origin),
    time: new Date(origin.time).toISOString(),
    zone: zone && isKnownZone(zone) ? zone : undefined,
    secret: stored ? isSecret(stored, id) : false,
    ...(stored && { shown: knowledge.table.homeOf(id)?.fact(id)?.content.text ?? null }),
    revealed: knowledge.revealedIn(id) ?? null,
    from: knowledge.entry(origin.from ?? '')?.id ?? null,
  }
}
