import { useMessages } from '../stores/messages'
import { useKeys } from './layers'
import { isPressed, type ShortcutName } from './shortcuts'
import type { Stroke } from './stroke'

export function useShortcut(
  name: ShortcutName,
  run: (stroke: Stroke) => unknown,
  enabled = (): boolean => true,
): void {
  useKeys((stroke) => {
    if (!isPressed(name, stroke) || !enabled()) return false
    run(stroke)
    return true
  })
}

/** For an Enter that settles something: a doubled one would do so before the GM had seen it. */
export function isDeliberate({ doubled }: Stroke): boolean {
  if (doubled) useMessages().refuse('That was a double Enter. Have a look, then press it again.')
  return !doubled
}
