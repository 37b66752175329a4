/** A full stop sets a roll aside, but not in "5.3". Only the key after it can tell which was meant. */
import { catchNextKey } from '../../../ui/keys/layers'
import { isDigit } from '../../../ui/keys/stroke'
import { useHost } from '../../../client/stores/host'
import { useMessages } from '../../../client/stores/messages'
import { useTable } from '../../../client/stores/table'

/** The keys of one number are typed within this time. */
const NUMBER_MS = 2000

let digitAt = -Infinity

export function noteDigit(): void {
  digitAt = performance.now()
}

async function undoSetAside(threads: number): Promise<void> {
  if (useTable().game.threads.length > threads) await useHost().play({ type: 'undo' })
  useMessages().refuse('A face has no decimal point. Check the faces so far.')
}

export function notePoint(): void {
  const pointAt = performance.now()
  const threads = useTable().game.threads.length
  if (pointAt - digitAt > NUMBER_MS) return
  catchNextKey((stroke) => {
    const isDecimal = isDigit(stroke) && performance.now() - pointAt < NUMBER_MS
    if (isDecimal) void undoSetAside(threads)
    return isDecimal
  })
}
