/** The GM's changes to a whole element. The log keeps what these events say. */
import type { CommandOf } from '../../shared/commands'
import { refuse, type Refusal } from '../../shared/result'
import { findElement, given, merging } from './pages'
import { isAbout } from './procedures/subject'
import { emit, unchanged, type CommandTable, type Decision, type EffectTable } from './rule'
import { revelation } from './secrets'
import type { Context, ElementIndex, GameEvent, LogIndex, State, WorldEvents } from './types'

export function hidingRefusal(state: State, log: LogIndex, element: ElementIndex): Refusal | null {
  const { id, played, character } = element
  if (state.characters.some((each) => each.id === character && !each.secret)) {
    return refuse('seen', 'The table knows that character. Add a secret fact instead.')
  }
  if (!played && !isAbout(state, (each) => log.element(each)?.id === id)) return null
  return refuse(
    'seen',
    'A Proposal or an Invite is about that page, so the table knows it. Add a secret fact instead.',
  )
}

function editElement(state: State, command: CommandOf<'editElement'>, context: Context): Decision {
  const { text, kind, retired, name, aliases, secret, tags, autoLink } = command
  const found = findElement(context.log, command.element)
  if (!found.ok) return found
  const { id: element, secret: wasSecret } = found.value
  const changes = given({ text, elementKind: kind, retired, name, aliases, tags, autoLink })
  if (Object.keys(changes).length === 0 && secret === undefined) {
    return refuse(
      'no-change',
      'Give “text”, “kind”, “retired”, “name”, “aliases”, “tags”, “autoLink” or “secret”.',
    )
  }
  const refusal = secret ? hidingRefusal(state, context.log, found.value) : null
  if (refusal) return refusal
  const edit = { type: 'elementEdited', entry: context.newId(), element, ...changes } as const
  const sheet = state.characters.find(({ id }) => id === found.value.character)
  if (sheet && name === '') return refuse('bad-field', 'A character’s page needs a name.')
  const renamed: GameEvent[] =
    sheet && name && name !== sheet.name
      ? [{ type: 'characterEdited', character: { ...sheet, name } }]
      : []
  const revealed = secret === false && wasSecret ? [revelation(context, { element })] : []
  return emit(...renamed, secret ? { ...edit, secret } : edit, ...revealed)
}

function mergeElements(_: State, command: CommandOf<'mergeElements'>, context: Context): Decision {
  const [from, into] = [
    findElement(context.log, command.from),
    findElement(context.log, command.into),
  ]
  if (!from.ok) return from
  if (!into.ok) return into
  if (from.value.id === into.value.id) return refuse('no-change', 'Those are one page already.')
  return merging(from.value, into.value, context)
}

export const worldCommands: CommandTable<'editElement' | 'mergeElements'> = {
  editElement: { decide: editElement, relies: 'nothing' },
  mergeElements: { decide: mergeElements, relies: 'nothing' },
}

export const worldEffects: EffectTable<keyof WorldEvents> = {
  factEstablished: unchanged,
  factEdited: unchanged,
  elementEdited: unchanged,
  elementsMerged: unchanged,
}
