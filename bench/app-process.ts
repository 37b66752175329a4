/** The real app in a process of its own, so that each campaign has its own heap. See app.ts. */
import { readFileSync } from 'node:fs'
import { createApp } from '../src/main/app/app'
import type { Command } from '../src/shared/commands'
import type { Shelf } from '../src/shared/library'
import { NameFinder, type Named } from '../src/shared/links'
import { filingsFor } from '../src/renderer/world/filing'
import type { GameView, View } from '../src/shared/view'
import { must, timed } from './measure'
import { freshSession } from './script'

const app = createApp({ dataDir: process.argv[2] })
// Both hosts serialize every view that they send.
const gm = app.connect('gm', (view) => JSON.stringify(view))
app.connect('display', (view) => JSON.stringify(view))
let game: GameView | null = null
let requests = 0

async function timedRequest(name: string, payload: object): Promise<number> {
  const start = performance.now()
  game = (must(await gm.request(name, payload)) as View).game
  return performance.now() - start
}

function send(commands: Command[]): Promise<number> {
  return timedRequest('play', { commands, prompt: game?.promptId, request: `${requests++}` })
}

export const jobs = {
  /** What opening is compared with. */
  parse(path: string): number {
    const parsed = (text: string): unknown[] =>
      text.split('\n').map((line) => line && (JSON.parse(line) as unknown))
    return timed(() => parsed(readFileSync(path, 'utf8')))
  },
  async open(): Promise<{ ms: number; megabytes: number }> {
    const { campaigns } = must(await gm.request('shelf', {})) as Shelf
    const ms = await timedRequest('openCampaign', { id: campaigns[0]?.id })
    return { ms, megabytes: (process.resourceUsage().maxRSS * 1024) / 1e6 }
  },
  nextSession: (): Promise<number> => send(freshSession({ setUps: game?.setUps ?? [] })),
  /** Each request's time, its answer serialized as a host would. */
  async ask(requests: [name: string, payload: object][]): Promise<number[]> {
    const taken: number[] = []
    for (const [name, payload] of requests) {
      const start = performance.now()
      JSON.stringify(must(await gm.request(name, payload)))
      taken.push(performance.now() - start)
    }
    return taken
  },
  /** As a window does it: from the names on the wire to what it offers after each letter. */
  async suggest(text: string): Promise<{ ready: number; letters: number[] }> {
    const start = performance.now()
    const names = JSON.stringify(must(await gm.request('names', {})))
    const finder = new NameFinder(JSON.parse(names) as Named[])
    const ready = performance.now() - start
    const letters = [...text].map((_, at) =>
      timed(() => filingsFor(text.slice(0, at + 1), { finder, fits: () => true })),
    )
    return { ready, letters }
  },
  async play(commands: Command[]): Promise<number[]> {
    const taken: number[] = []
    for (const command of commands) taken.push(await send([command]))
    return taken
  },
}

process.on('message', async ([name, argument]: [keyof typeof jobs, never]) => {
  process.send?.(await jobs[name](argument))
})
process.on('disconnect', () => void app.close())
