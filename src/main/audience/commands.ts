/** A seat that names a secret is refused just as if it named nothing, so that asking tells nothing. */
import { checkCommand } from '../../shared/check'
import type { Command } from '../../shared/commands'
import { ok, refuse, type Refusal, type Result } from '../../shared/result'
import type { Gate } from './gate'

type Ids = Partial<Record<'character' | 'target' | 'beneficiary' | 'element' | 'entry', string>>

function unknownIn(gate: Gate, command: Command): Refusal | null {
  const ids = command as Ids
  const outside = 'outside' in command ? command.outside?.character : undefined
  const cast = gate.disguised(gate.state.characters)
  const isMet = (id?: string): boolean => id === undefined || cast.some((each) => each.id === id)
  if (![ids.character, ids.target, ids.beneficiary, outside].every(isMet)) {
    return refuse('unknown-character', 'There is no such character.')
  }
  if (ids.element !== undefined && !gate.element(ids.element)) {
    return refuse('unknown-element', 'The World has no such page.')
  }
  if (ids.entry === undefined || gate.record(ids.entry)) return null
  return refuse('unknown-entry', 'The log has no such entry.')
}

export function commandFrom(gate: Gate, input: unknown): Result<Command> {
  const command = checkCommand(input, 'gm')
  if (!command.ok) return command
  return unknownIn(gate, command.value) ?? ok(gate.undisguised(command.value))
}
