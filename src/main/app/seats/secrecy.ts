/** A seat that names a secret is refused just as if it named nothing, so that asking tells nothing. */
import { checkCommand } from '../../../shared/check'
import type { Command } from '../../../shared/commands'
import { refuse, type Refusal, type Result } from '../../../shared/result'
import { elementOf } from '../../log/world/facts'
import type { Game } from '../game'

type Ids = Partial<Record<'character' | 'target' | 'beneficiary' | 'element' | 'entry', string>>

function unknownIn({ state, story }: Game, command: Command): Refusal | null {
  const ids = command as Ids
  const outside = command.type === 'deus' ? command.outside?.character : undefined
  const isMet = (id?: string): boolean =>
    id === undefined || state.characters.some((each) => each.id === id && !each.secret)
  if (![ids.character, ids.target, ids.beneficiary, outside].every(isMet)) {
    return refuse('unknown-character', 'There is no such character.')
  }
  if (ids.element !== undefined) {
    const element = story.elements.get(ids.element)
    // The id of a secret that was merged into a public element is still a secret.
    const isKnown =
      element?.isKnown &&
      element.records.some((each) => !element.hidden.has(each) && elementOf(each) === ids.element)
    if (!isKnown) return refuse('unknown-element', 'The World has no such element.')
  }
  const entry = ids.entry === undefined ? null : story.entry(ids.entry)
  if (entry === null || (entry && !story.hides(entry))) return null
  return refuse('unknown-entry', 'The log has no such entry.')
}

export function checkSeatCommand(game: Game, input: unknown): Result<Command> {
  const command = checkCommand(input, 'gm')
  return command.ok ? (unknownIn(game, command.value) ?? command) : command
}
