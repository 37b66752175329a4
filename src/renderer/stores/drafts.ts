/** A tool's final wording or narration, until it is accepted. It outlasts a question and an undo. */
import { computed, reactive, type WritableComputedRef } from 'vue'
import type { CommandOf } from '../../shared/commands'
import { useHost } from './host'
import { useTable } from './table'

const drafts = reactive(new Map<string, string>())

export function useClosingText(): WritableComputedRef<string> {
  const { game } = useTable()
  const key = (): string => [game.id, game.tool?.kind, game.tool?.player].join()
  return computed({
    get: () => drafts.get(key()) ?? '',
    set: (text) => void drafts.set(key(), text),
  })
}

/** A new tool starts with a blank page. */
export function openTool(command: CommandOf<'propose' | 'invite' | 'deus'>): Promise<boolean> {
  drafts.clear()
  return useHost().play(command)
}
