// Writes the tests' sample of the format that is not yet released, by seeded play that runs until
// it has every kind of event. A released format's sample is never written again.
import { writeFileSync } from 'node:fs'
import { Campaign } from '../src/main/campaign/campaign'
import { FORMAT_VERSION } from '../src/main/campaign/formats'
import { events } from '../src/main/campaign/formats/format-2'
import { summarize } from '../src/main/engine/summary'
import { exportLog } from '../src/main/log/export'
import { Story } from '../src/main/log/story'
import { randomPlayer, seeded } from '../tests/campaign/random-play'
import { PARTY } from '../tests/support/table'

/** Too rare to wait for. */
const OPENING = [
  ...PARTY,
  { type: 'startSession' },
  { type: 'invite', player: 'ana' },
  { type: 'answer', player: 'ben' },
  { type: 'suggest', accepted: true },
  { type: 'setAside', id: 't' },
  { type: 'adjustPool', player: 'ana', delta: -3 },
  { type: 'resume', thread: 't' },
  { type: 'accept' },
  { type: 'propose', player: 'ben', text: 'A bell' },
  { type: 'withhold', player: 'cy' },
  { type: 'call' },
  { type: 'faces', d6: [1, 2] },
  { type: 'accept', id: 'bell' },
  { type: 'amend', entry: 'bell', d6: [1, 6] },
]

function played(seed: number) {
  const story = new Story()
  const campaign = Campaign.inMemory(story, { now: () => Date.UTC(2026, 0, 1) })
  const [player, random] = [randomPlayer(campaign), seeded(seed)]
  for (const command of OPENING) player.send([command])
  for (let step = 0; step < 700; step++) player.send([player.next(random)])
  const bytes = campaign.toBytes()
  const types = new Set(bytes.toString().match(/(?<="type":")\w+/g))
  return types.size === Object.keys(events).length && { story, state: campaign.state, bytes }
}

let game
for (let seed = 1; !game; seed++) game = played(seed)
const stem = new URL(`../tests/fixtures/format-${FORMAT_VERSION}`, import.meta.url).pathname
const log = JSON.parse(
  exportLog(game.story, game.state, '', { format: 'json', gmNotes: true }).value,
)
// Prose may be reworded, so only the facts are kept.
const entries = log.entries.map(({ id, kind, outcome, struck, dice, texts }) => ({
  ...{ id, kind, outcome, struck },
  dice: dice.map(({ face }) => ({ face })),
  texts: texts.map(({ text }) => ({ text })),
}))
writeFileSync(`${stem}.commonpool`, game.bytes)
writeFileSync(
  `${stem}.export.json`,
  JSON.stringify({ state: summarize(game.state), entries, world: log.world }),
)
