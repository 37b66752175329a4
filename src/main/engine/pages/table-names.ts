/** Keeps the table's name for a character on their sheet, because the table can read sheets. */
import { ok, refuse } from '../../../shared/result'
import type { Decision } from '../rule'
import type { Context, PageInfo, GameEvent, LogIndex, State } from '../types'

export const NO_TABLE_NAME = refuse(
  'secret',
  'The table has seen that page without a name. Show its name, or give it one for the table.',
)

/** The table's name for a page: null if that is the real name, and empty if it has none. */
export function disguiseOf(page: PageInfo | undefined): string | null {
  return page && page.names.shown !== page.names.name ? page.names.shown : null
}

/** Looks in `events` first, as the log does not yet know of a page that they link. */
function pageOf(character: string, events: GameEvent[], log: LogIndex): PageInfo | undefined {
  for (const event of events) {
    if (event.type === 'elementEdited' && event.character === character)
      return log.page(event.element)
  }
  return log.pageOf(character)
}

/**
 * Showing a secret character also shows their page, and renames them to the table's name for it. A
 * known character takes any new name that their page is shown under.
 */
export function withTableNames(state: State, events: GameEvent[], { log }: Context): Decision {
  const sheets = new Map(state.characters.map((each) => [each.id, each]))
  const renamed = new Map<string, string>()
  const all: GameEvent[] = []
  const rename = (id: string, name: string): void => {
    const sheet = sheets.get(id)
    if (!sheet || sheet.name === name) return
    renamed.set(id, name)
    all.push({ type: 'characterEdited', character: { ...sheet, name } })
  }
  for (const event of events) {
    if (event.type === 'characterAdded' || event.type === 'characterEdited') {
      const { id, name } = event.character
      const character = { ...event.character, name: renamed.get(id) ?? name }
      sheets.set(id, character)
      all.push({ ...event, character })
    } else if (event.type === 'revealed' && event.character !== undefined) {
      const page = pageOf(event.character, events, log)
      const disguise = disguiseOf(page)
      if (disguise === '') return NO_TABLE_NAME
      if (disguise) rename(event.character, disguise)
      all.push(page?.secret ? { ...event, element: page.id, copies: [] } : event)
    } else if (event.type === 'revealed' && event.name) {
      const character = log.page(event.element ?? '')?.character
      if (character && !sheets.get(character)?.secret) rename(character, event.name)
      all.push(event)
    } else all.push(event)
  }
  return ok(all)
}
