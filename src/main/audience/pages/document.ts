/** The GM's document, with what the table knows of each fact. */
import type { DocumentFact, PageDocument } from '../../../shared/world'
import type { Link } from '../../engine/types'
import { contentLinks } from '../../world/document'
import type { StoredPage } from '../../world/page/stored-page'
import type { Fact } from '../../world/fact'
import { referencesIn } from '../../world/markdown/tree'
import type { Page } from '../../world/page'
import { embedsIn, isOutdated } from '../../world/showing'
import { findSplitOffFacts } from '../../world/showing/split-off'
import { EmbedMarks } from './embed-marks'
import { FactRenderer } from './fact-renderer'
import type { Knowledge } from '../knowledge'
import { factView } from './fact-view'

function linksIn(renderer: FactRenderer, fact: Fact): Link[] {
  const pictures = contentLinks(fact.content).filter(([, is]) => is === 'picture')
  const pages = referencesIn(fact.content.markdown ? fact.tree : []).flatMap((link): Link[] => {
    const page = renderer.pageFor(link, fact)
    return page ? [[link.target, page.is, page.id]] : []
  })
  return [...pages, ...pictures]
}

/** Private copies of facts that are no longer in the document. */
function leftWithPlayers(
  knowledge: Knowledge,
  page: Page,
  { privateCopies }: StoredPage,
): PageDocument['leftBehind'] {
  const gone = privateCopies.all.filter(({ copy }) => !page.fact(copy.id))
  return [...new Map(gone.map(({ copy }) => [copy.id, copy])).values()].map((copy) => ({
    ...factView(knowledge.table, knowledge.table.finder(), knowledge.factOf(copy), page, true),
    holders: privateCopies.of(copy.id).map(({ player }) => player),
  }))
}

export function documentOf(knowledge: Knowledge, page: Page, stored: StoredPage): PageDocument {
  const { names, tags, isKnown, secret } = stored
  const marks = new EmbedMarks(knowledge)
  const renderer = (): FactRenderer => new FactRenderer(knowledge, knowledge.finder(), marks)
  const theirs = knowledge.table.page(stored.shownId)
  const statuses = knowledge.statusesIn(stored)
  const split = findSplitOffFacts(stored, statuses)
  const facts = statuses.map((status): DocumentFact => {
    const { fact, span, state, gmOnly, held, realName, lacksEmbed } = status
    const showable = knowledge.isShowable(status)
    const body = renderer().body(fact, [page])
    const reason = knowledge.reasonFor(status, stored)
    const isSplitOff = split.has(fact.id)
    const holders = stored.privateCopies
      .of(fact.id)
      .map(({ player, copy }) => ({ player, isOutdated: isOutdated(copy, fact, status.open) }))
    const differs = (held.length > 0 && !gmOnly) || embedsIn(fact.content) > 0
    const offer =
      differs &&
      showable &&
      state !== 'shown' &&
      new FactRenderer(knowledge.table).body(knowledge.offerOf(status), theirs ? [theirs] : [])
    return {
      id: fact.id,
      span,
      state,
      gmOnly,
      realName,
      isSplitOff,
      held,
      showable,
      body,
      ...(reason && { reason }),
      ...(holders.length > 0 && { holders }),
      ...(offer && { offer }),
      ...(lacksEmbed && { lacksEmbed }),
    }
  })
  const links = stored.layout.facts.flatMap(({ fact }) => linksIn(renderer(), fact))
  const leftBehind = (theirs?.facts ?? []).filter(({ id }) => !page.fact(id))
  return {
    text: stored.document,
    facts,
    links: [...new Map(links.map((link) => [link[0], link])).values()],
    leftBehind: [
      ...leftBehind.map((fact) =>
        factView(knowledge.table, knowledge.table.finder(), fact, theirs as Page, true),
      ),
      ...leftWithPlayers(knowledge, page, stored),
    ],
    shownName: isKnown ? names.shown : null,
    shownAs: names.shownAs,
    unshownAliases: secret ? names.own : names.secret.filter((each) => !names.isShown(each)),
    unshownTags: secret ? tags.own : tags.heldBack,
    hideable: !stored.played && !page.character,
  }
}
