// Random games that each release played, by scripts/release-games.ts. They are never made again.
import { readFileSync } from 'node:fs'
import { strFromU8, unzipSync } from 'fflate'
import { expect, it } from 'vitest'
import { replay } from '../../src/main/campaign/replay'
import { summarize } from '../../src/main/engine/summary'
import { Story } from '../../src/main/log/story'
import { exportOf } from '../support/whole'

/** Only these sentences are worded differently now. */
const REWORDED = /House rules|pools hold|corrected to|^(Adding|Subtracting) /
/** Since 0.2, namesakes are numbered. */
const unnumbered = (json) => JSON.parse(json.replace(/ \(\d+\)/g, ''))

it.each(['0.1', '0.2'])('opens the games of %s with the same state, log and World', (release) => {
  const zip = new URL(`../fixtures/games-${release}.zip`, import.meta.url)
  const files = unzipSync(readFileSync(zip))
  const games = Object.keys(files).filter((name) => name.endsWith('.commonpool'))
  expect(games.length).toBeGreaterThan(5)
  for (const name of games) {
    const then = unnumbered(strFromU8(files[name.replace('.commonpool', '.json')]))
    const story = new Story()
    const { state } = replay(Buffer.from(files[name]), name, story).timeline
    const log = unnumbered(exportOf(story, state, 'T', { format: 'json', gmNotes: true }).value)
    for (const entry of then.log.entries.flatMap((each) => [each, ...each.parts])) {
      if (entry.struck || entry.details.some((line) => REWORDED.test(line))) delete entry.details
      entry.headline = entry.headline.replace(/^Enter /, 'The table meets ')
    }
    expect({ state: summarize(state), log }, name).toMatchObject(then)
  }
})
