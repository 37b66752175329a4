/** Merging two pages into one. */
import type { CommandOf } from '../../../shared/commands'
import { refuse } from '../../../shared/result'
import { emit, type Commands, type Decision } from '../rule'
import type { Context, PageInfo, State } from '../types'
import { findPage } from './find'

export function mergePages(from: PageInfo, into: PageInfo, context: Context): Decision {
  if (from.character && into.character) {
    return refuse('not-applicable', 'Those are the pages of two characters, who cannot be merged.')
  }
  // A known page must not vanish into a secret one, nor a character's name become an alias.
  const isSwapped = from.secret === into.secret ? from.character !== null : into.secret
  const [stays, goes] = isSwapped ? [from, into] : [into, from]
  return emit({ type: 'elementsMerged', entry: context.newId(), element: stays.id, from: goes.id })
}

function mergeElements(_: State, command: CommandOf<'mergeElements'>, context: Context): Decision {
  const from = findPage(context.log, command.from)
  if (!from.ok) return from
  const into = findPage(context.log, command.into)
  if (!into.ok) return into
  if (from.value.id === into.value.id) return refuse('no-change', 'Those are one page already.')
  return mergePages(from.value, into.value, context)
}

export const mergeCommands = {
  mergeElements: { decide: mergeElements, relies: 'nothing' },
} satisfies Commands
