/** Long work, a few milliseconds at a time, so that keys, throws and phones are answered meanwhile. */
import { setImmediate as nextTurn } from 'node:timers/promises'
import type { Game } from './game'

const SLICE_MS = 4

/** Puts every entry into words, as a search needs. That is quick if it has been done before. */
export async function readyToSearch(game: Game): Promise<void> {
  let until = performance.now() + SLICE_MS
  for (const [at, record] of game.story.lastRecords(Infinity).entries()) {
    game.story.wordsOf(record, game.state)
    if (at % 16 > 0 || performance.now() < until) continue
    await nextTurn()
    until = performance.now() + SLICE_MS
  }
}
