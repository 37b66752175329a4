/** One page that grows very long, by facts or by merges; and what a phone is sent after a reveal. */
import { randomUUID } from 'node:crypto'
import { join } from 'node:path'
import { createApp } from '../src/main/app/app'
import { Campaign } from '../src/main/campaign/campaign'
import { Story } from '../src/main/log/story'
import type { View } from '../src/shared/view'
import { join as joinAt, phoneAt } from '../tests/support/phone'
import { SEATING } from './evening'
import { inTurns, must, ratio, timed, type Files, type Row } from './measure'

const ACTOR = { actor: { kind: 'script' } } as const
const PHONE_VIEW_BYTES = 32_000

const fact = (at: number): object[] => [{ type: 'establish', element: 'page', text: `Fact ${at}` }]
const merge = (at: number): object[] => [
  { type: 'establish', id: `e${at}`, name: `Name ${at}`, text: `Fact ${at}` },
  { type: 'mergeElements', from: `e${at}`, into: 'page' },
]

function growing(what: string, commands: (at: number) => object[]): Row {
  const play = (count: number) => () => {
    const campaign = Campaign.inMemory(new Story())
    must(campaign.dispatch([{ type: 'establish', id: 'page', name: 'Page', text: '' }], ACTOR))
    return timed(() => {
      for (let at = 0; at < count; at++) {
        for (const command of commands(at)) must(campaign.dispatch([command], ACTOR))
      }
    })
  }
  const [few = NaN, many = NaN] = inTurns(9, play(1000), play(10_000))
  return ratio(`Ten times the ${what}`, many, 'a tenth', few, 12)
}

async function phoneView({ folder }: Files): Promise<Row> {
  const app = createApp({ dataDir: join(folder, 'long-page') })
  const gm = app.connect('gm', () => undefined)
  const ask = async (name: string, payload: object): Promise<View> =>
    must(await gm.request(name, payload)) as View
  const play = async (...commands: object[]): Promise<View> =>
    ask('play', { commands, prompt: (await ask('view', {})).game?.promptId, request: randomUUID() })
  await ask('createCampaign', { name: 'Long page' })
  await play(...SEATING, { type: 'startSession' })
  await play({ type: 'establish', id: 'page', name: 'Page', text: '', secret: true })
  for (let at = 0; at < 100; at++) {
    await play({ type: 'establish', element: 'page', text: `${at} ${'word '.repeat(1990)}` })
  }
  const { seats, game } = await ask('seatsOpen', { host: '127.0.0.1', port: 0 })
  const [url, player] = [seats?.url, game?.players[0]?.id]
  const { token } = (await joinAt(url, { player })).value
  await ask('seatsAdmit', { id: (await ask('view', {})).seats?.devices[0]?.id })
  const phone = await phoneAt(url, token)
  const sizes: number[] = []
  for (const command of [
    { type: 'reveal', element: 'page' },
    { type: 'propose', player, element: 'page' },
  ]) {
    await play(command)
    sizes.push(Buffer.byteLength(JSON.stringify(await phone.look())))
  }
  phone.close()
  await app.close()
  const bytes = Math.max(...sizes)
  return {
    measure: 'A phone’s view, after a page of 1 MB is revealed',
    result: `${(bytes / 1000).toFixed(0)} KB`,
    goal: '32 KB',
    holds: bytes <= PHONE_VIEW_BYTES,
  }
}

export async function longPage(files: Files): Promise<Row[]> {
  return [
    growing('facts on one page', fact),
    growing('merges into one page', merge),
    await phoneView(files),
  ]
}
