// A seeded random walk over the GM's window and a phone, with the table display looking on.
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { it, onTestFailed } from 'vitest'
import { hasBrowser } from '../support/browser'
import { Checks } from './walk/checks'
import { setTable } from './walk/table'
import { Walker } from './walk/walker'

/** Such as `7` or `1-20,33`. */
const SEEDS = (process.env.WALK_SEEDS ?? '1-5').split(',').flatMap((range) => {
  const [first, last = first] = range.split('-').map(Number)
  return Array.from({ length: last - first + 1 }, (_, at) => first + at)
})
const MOVES = Number(process.env.WALK_MOVES ?? 100)

it.skipIf(!hasBrowser).each(SEEDS)(
  `a walk of ${MOVES} moves loses no word, and leaks none: seed %i`,
  { timeout: 60_000 + MOVES * 3000 },
  async (seed) => {
    const table = await setTable(seed)
    const [walker, checks] = [new Walker(table, seed), new Checks(table)]
    onTestFailed(() => {
      const again = `WALK_SEEDS=${seed} WALK_MOVES=${walker.moves.length} npm run test:walk`
      console.error([...walker.moves, `To walk it again: ${again}`].join('\n'))
    })
    try {
      while (walker.moves.length < MOVES) await checks.after(await walker.move())
    } catch (error) {
      for (const { name, page } of table.screens) {
        const path = join(tmpdir(), `commonpool-walk-${seed}-${name}.png`)
        await page.screenshot({ path })
        console.error(`The ${name}’s screen: ${path}`)
      }
      throw error
    }
  },
)
