/** The GM's own hand in the World. The log keeps what these events say. */
import type { CommandOf } from '../../shared/commands'
import { ok, refuse, type Refusal, type Result } from '../../shared/result'
import { findEntry } from './context'
import { elementRefusal, isAbout, newElementRefusal } from './procedures/subject'
import { emit, unchanged, type CommandTable, type Decision, type EffectTable } from './rule'
import { revelation } from './secrets'
import type { Context, ElementIndex, GameEvent, LogIndex, State, WorldEvents } from './types'

function given<T extends object>(fields: T): T {
  return Object.fromEntries(Object.entries(fields).filter(([, each]) => each !== undefined)) as T
}

/** The GM can still work on a retired element. */
function findElement(log: LogIndex, id: string): Result<ElementIndex> {
  const refusal = elementRefusal(log, id)
  return refusal && refusal.code !== 'retired' ? refusal : ok(log.element(id) as ElementIndex)
}

function establish(state: State, command: CommandOf<'establish'>, context: Context): Decision {
  const { log } = context
  const { text, id, name, aliases, kind, secret = false, from, imported } = command
  const source = from === undefined ? null : findEntry(log, from)
  if (source && !source.ok) return source
  const isNew = command.element === undefined
  if (text.trim() === '' && !(isNew && name)) {
    return refuse('bad-field', 'A fact needs some words in “text”.')
  }
  const filing = given({ name, aliases, elementKind: kind })
  const fact = {
    type: 'factEstablished',
    isNew,
    text,
    secret,
    ...given({ from, imported }),
  } as const
  const refusal = newElementRefusal(state, log, command)
  if (refusal) return refusal
  if (command.element === undefined) {
    return emit({ ...fact, entry: context.newId(), element: id ?? context.newId(), ...filing })
  }

  const unfit = elementRefusal(log, command.element)
  if (unfit) return unfit
  const { id: element } = log.element(command.element) as ElementIndex
  const refiles = Object.keys(filing).length > 0
  if (refiles && secret) {
    return refuse('not-applicable', 'A secret fact cannot rename or refile its element.')
  }
  const edit: GameEvent[] = refiles
    ? [{ type: 'elementEdited', entry: context.newId(), element, ...filing }]
    : []
  return emit(...edit, { ...fact, entry: context.newId(), element })
}

function hidingRefusal(state: State, log: LogIndex, { id, played }: ElementIndex): Refusal | null {
  if (!played && !isAbout(state, (each) => log.element(each)?.id === id)) return null
  return refuse(
    'seen',
    'A Proposal or an Invite is about that element, so the table knows it. Add a secret fact instead.',
  )
}

function editElement(state: State, command: CommandOf<'editElement'>, context: Context): Decision {
  const { text, kind, retired, name, aliases, secret } = command
  const found = findElement(context.log, command.element)
  if (!found.ok) return found
  const { id: element, secret: wasSecret } = found.value
  const changes = given({ text, elementKind: kind, retired, name, aliases })
  if (Object.keys(changes).length === 0 && secret === undefined) {
    return refuse('no-change', 'Give “text”, “kind”, “retired”, “name”, “aliases” or “secret”.')
  }
  const refusal = secret ? hidingRefusal(state, context.log, found.value) : null
  if (refusal) return refusal
  const edit = { type: 'elementEdited', entry: context.newId(), element, ...changes } as const
  if (secret === false && wasSecret) return emit(edit, revelation(context, { element }))
  return emit(secret ? { ...edit, secret } : edit)
}

function mergeElements(_: State, command: CommandOf<'mergeElements'>, context: Context): Decision {
  const [from, into] = [
    findElement(context.log, command.from),
    findElement(context.log, command.into),
  ]
  if (!from.ok) return from
  if (!into.ok) return into
  if (from.value.id === into.value.id) return refuse('no-change', 'Those are one element already.')
  // What the table knows must not vanish into a secret, so the public one is the one that stays.
  const [stays, goes] = into.value.secret && !from.value.secret ? [from, into] : [into, from]
  const entry = context.newId()
  return emit({ type: 'elementsMerged', entry, element: stays.value.id, from: goes.value.id })
}

export const worldCommands: CommandTable<'establish' | 'editElement' | 'mergeElements'> = {
  establish: { decide: establish, relies: 'nothing' },
  editElement: { decide: editElement, relies: 'nothing' },
  mergeElements: { decide: mergeElements, relies: 'nothing' },
}

export const worldEffects: EffectTable<keyof WorldEvents> = {
  factEstablished: unchanged,
  elementEdited: unchanged,
  elementsMerged: unchanged,
}
