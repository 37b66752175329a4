// Plays random games with a release's own code, and zips each with what that release made of it.
//   tsx scripts/release-games.ts CHECKOUT_OF_A_RELEASE COUNT OUT.zip
import { writeFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { strToU8, zipSync } from 'fflate'

const [release, count, out] = process.argv.slice(2)
const load = (path: string) => import(resolve(release, `${path}.ts`))
const { Campaign } = await load('src/main/campaign/campaign')
const { summarize } = await load('src/main/engine/summary')
const { Story } = await load('src/main/log/story')
const { randomPlayer, seeded } = await load('tests/campaign/random-play')
const { exportOf } = await load('tests/support/whole')
const { PARTY } = await load('tests/support/table')

const ON_PAGES = /establish|Fact|Element|reveal/

const files = {}
for (let seed = 1; seed <= Number(count); seed++) {
  const story = new Story()
  const campaign = Campaign.inMemory(story)
  const [player, random] = [randomPlayer(campaign), seeded(seed)]
  player.send([...PARTY, { type: 'startSession' }])
  for (let step = 0; step < 400; step++) {
    // Every other game is mostly about the World.
    const tried = Array.from({ length: seed % 2 ? 1 : 6 }, () => player.next(random))
    player.send([tried.find(({ type }) => ON_PAGES.test(type)) ?? tried[0]])
  }
  const { state } = campaign
  const [log, table] = [true, false].map((gmNotes) =>
    JSON.parse(exportOf(story, state, 'T', { format: 'json', gmNotes }).value),
  )
  files[`${seed}.commonpool`] = campaign.toBytes()
  files[`${seed}.json`] = strToU8(JSON.stringify({ state: summarize(state), log, table }))
}
writeFileSync(out, zipSync(files, { level: 9 }))
