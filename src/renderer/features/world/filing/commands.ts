/** Parts of the commands that are about a page. */
import type { Command } from '../../../../shared/commands'
import type { Named } from '../../../../shared/world/links'
import type { PageRef } from '../../../../shared/requests/queries'

/** The fields of a command that say which page it is about. */
export function about({ is, id }: PageRef): { element: string } | { character: string } {
  return is === 'element' ? { element: id } : { character: id }
}

/** The commands that show the table a secret page's name, and nothing else of it. */
export function showNameCommands(named: Named): Command[] {
  if (!named.secret) return []
  return [{ type: 'reveal', ...about(named), ...(named.is === 'element' && { facts: [] }) }]
}
