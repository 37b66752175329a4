// Random games that each release played, by scripts/release-games.ts. They are never made again.
import { readFileSync } from 'node:fs'
import { strFromU8, unzipSync } from 'fflate'
import { expect, it } from 'vitest'
import { replay } from '../../src/main/campaign/file/replay'
import { summarize } from '../../src/main/engine/summary'
import { ReadModel } from '../../src/main/log/read-model'
import { exportOf } from '../support/whole'

/** Only these sentences are worded differently now. */
const REWORDED = /House rules|pools hold|corrected to|^(Adding|Subtracting) /
/**
 * The log now says “page” where the releases said “element”, is plainer about the GM’s pool, and
 * ends no line in an escaped space.
 */
const released = (bytes) =>
  strFromU8(bytes)
    .replaceAll('an element of the World', 'a page of the World')
    .replaceAll('merges another element', 'merges another page')
    .replace(
      /The GM is dealt a pool and the pools hold \w+/g,
      'The GM has a Personal Pool too, like the players',
    )
    .replace(/The GM is dealt no pool and the pools hold \w+/g, 'The GM has no Personal Pool')
    .replace(/&#x20;(?="|\\n)/g, '')
/** Since 0.2, namesakes are numbered. */
const unnumbered = (json) => JSON.parse(json.replace(/ \(\d+\)/g, ''))

it.each(['0.1', '0.2'])('opens the games of %s with the same state, log and World', (release) => {
  const zip = new URL(`../fixtures/games-${release}.zip`, import.meta.url)
  const files = unzipSync(readFileSync(zip))
  const games = Object.keys(files).filter((name) => name.endsWith('.commonpool'))
  expect(games.length).toBeGreaterThan(5)
  for (const name of games) {
    const then = unnumbered(released(files[name.replace('.commonpool', '.json')]))
    const readModel = new ReadModel()
    const { state } = replay(Buffer.from(files[name]), name, readModel).timeline
    const log = unnumbered(exportOf(readModel, state, 'T', { format: 'json', gmNotes: true }).value)
    for (const entry of then.log.entries.flatMap((each) => [each, ...each.parts])) {
      if (entry.struck || entry.details.some((line) => REWORDED.test(line))) delete entry.details
      entry.headline = entry.headline.replace(/^Enter /, 'The table meets ')
    }
    expect({ state: summarize(state), log }, name).toMatchObject(then)
  }
})

it('opens the games of 0.3 with the same exports, for the GM and for the table', () => {
  const files = unzipSync(readFileSync(new URL('../fixtures/games-0.3.zip', import.meta.url)))
  const games = Object.keys(files).filter((name) => name.endsWith('.commonpool'))
  let takenBack = 0
  for (const name of games) {
    const then = JSON.parse(released(files[name.replace('.commonpool', '.json')]))
    const readModel = new ReadModel()
    const { timeline } = replay(Buffer.from(files[name]), name, readModel)
    const { state } = timeline
    const [log, table] = [true, false].map((gmNotes) =>
      JSON.parse(exportOf(readModel, state, 'T', { format: 'json', gmNotes }).value),
    )
    // 0.3 left a removed fact in the table's log. The entries of such a page now tell less.
    const removals = timeline
      .inPlay()
      .flatMap(({ events }) => events.filter((each) => each.removed))
    const pages = new Set(removals.map(({ element }) => readModel.page(element).id))
    const removed = new Set(removals.map(({ of }) => of))
    // A link to a secret now reads as any other words do, so it may link to a namesake.
    const without = ({ entries, world, ...rest }, matching = (links) => links) => ({
      ...rest,
      entries: entries.filter(({ element }) => !pages.has(element)),
      world: world.map(({ history, links, ...page }) => ({
        ...page,
        facts: page.facts.map((fact) => (removed.has(fact.from) ? { ...fact, from: null } : fact)),
        links: matching(links),
        history: pages.has(page.id) || history,
      })),
    })
    expect(
      { state: summarize(state), log: without(log), table: without(table) },
      name,
    ).toMatchObject({
      state: then.state,
      log: without(then.log),
      table: without(then.table, (links) => expect.arrayContaining(links)),
    })
    const told = table.entries.filter(({ id, texts }) => removed.has(id) && texts.length > 0)
    expect(told, name).toEqual([])
    takenBack += removed.size
  }
  expect([games.length > 5, takenBack > 5]).toEqual([true, true])
})
