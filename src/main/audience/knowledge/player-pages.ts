/** One player's versions of pages: the table's page, with that player's private copies added. */
import type { PrivateCopy } from '../../world/page/private-copies'
import type { StoredPage } from '../../world/page/stored-page'
import type { Copy, Fact } from '../../world/fact'
import type { Page } from '../../world/page'

export interface PlayerPage {
  page: Page
  /** The table's version, if the table knows the page. */
  tablePage: Page | undefined
  /** Oldest first. */
  privateCopies: PrivateCopy[]
}

interface Table {
  page(id: string): Page | undefined
  factOf(copy: Copy): Fact
}

/**
 * Its id is that of an entry that the player was sent, because the GM's id may give a name away.
 */
function blankPage({ entry }: PrivateCopy): Page {
  return {
    id: entry,
    name: '',
    aliases: [],
    tags: [],
    kind: 'other',
    character: null,
    retired: false,
    autoLink: true,
    played: false,
    facts: [],
    wordings: [],
    fact: () => undefined,
    formerFacts: () => [],
    isIntroducedBy: () => false,
    shownBy: () => [],
  }
}

function withCopies(table: Table, tablePage: Page | undefined, privateCopies: PrivateCopy[]): Page {
  const base = tablePage ?? blankPage(privateCopies[0] as PrivateCopy)
  const own = new Map(privateCopies.map(({ copy }) => [copy.id, table.factOf(copy)]))
  const heading = base.name ? undefined : privateCopies.findLast(({ name }) => name)
  return {
    ...base,
    name: heading?.name ?? base.name,
    kind: heading?.elementKind ?? base.kind,
    // A private copy replaces the table's older one in place. The other private facts follow.
    facts: [
      ...base.facts.map((fact) => own.get(fact.id) ?? fact),
      ...[...own.values()].filter(({ id }) => !base.fact(id)),
    ],
    fact: (id) => own.get(id) ?? base.fact(id),
    shownBy: (entry) => [
      ...base.shownBy(entry),
      ...privateCopies.flatMap((each) => (each.entry === entry && own.get(each.copy.id)) || []),
    ],
    isPrivate: (id) => own.has(id),
  }
}

/** In the order in which the player was first shown something of each. */
export function pagesFor(player: string, storedPages: StoredPage[], table: Table): PlayerPage[] {
  const began = ({ privateCopies: [first] }: PlayerPage): number => first?.copy.origin.index ?? 0
  return storedPages
    .flatMap((page) => {
      const own = page.privateCopies.all.filter((each) => each.player === player)
      return [...new Set(own.map(({ apart }) => apart))].map((apart): PlayerPage => {
        const privateCopies = own.filter((each) => each.apart === apart)
        const tablePage = apart === undefined ? table.page(page.shownId) : undefined
        return { page: withCopies(table, tablePage, privateCopies), tablePage, privateCopies }
      })
    })
    .sort((a, b) => began(a) - began(b))
}
