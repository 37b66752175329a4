/** Finds a page of the World, or gives the refusal for its absence. */
import { nameKey } from '../../../shared/world/links'
import { ok, refuse, type Refusal, type Result } from '../../../shared/result'
import type { PageInfo, LogIndex } from '../types'

/** Why nothing can be added to this page. */
export function pageRefusal(log: LogIndex, id: string): Refusal | null {
  switch (log.pageStatus(id)) {
    case 'present':
      return null
    case 'retired':
      return refuse('retired', 'That page is retired. Bring it back first.')
    case 'struck':
      return refuse('struck', 'That page has been struck from the World.')
    case undefined:
      return refuse('unknown-element', `The World has no page with the id “${id}”.`)
  }
}

/** Also finds a retired page, which the GM can still edit. */
export function findPage(log: LogIndex, id: string): Result<PageInfo> {
  const refusal = pageRefusal(log, id)
  return refusal && refusal.code !== 'retired' ? refusal : ok(log.page(id) as PageInfo)
}

export function unknownFactRefusal(page: PageInfo, facts: string[] = []): Refusal | null {
  const missing = facts.find((each) => !page.fact(each))
  return missing
    ? refuse('unknown-fact', `No fact with the id “${missing}” is on that page.`)
    : null
}

/** The page that has this name, for the GM or for the table. An alias is not enough. */
export function pageNamed(log: LogIndex, name: string): PageInfo | undefined {
  const page = log.called(name)
  if (!page || page.retired) return undefined
  return [page.names.name, page.names.shown].map(nameKey).includes(nameKey(name)) ? page : undefined
}
