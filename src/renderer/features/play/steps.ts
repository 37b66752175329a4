import { useAsking } from '../../client/stores/asking'
import { useHost } from '../../client/stores/host'

/** While a question is up, the last thing that the GM did was to start it, so undo drops that. */
export function useSteps(): Record<'undo' | 'redo', () => Promise<void>> {
  const asking = useAsking()
  const step = (type: 'undo' | 'redo') => async () => {
    if (asking.question) asking.backOut()
    else await useHost().play({ type })
  }
  return { undo: step('undo'), redo: step('redo') }
}
