/** The whole main process, through `createApp`: opening a campaign, and playing in it. */
import { fork } from 'node:child_process'
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build } from 'vite'
import type { jobs } from './app-process'
import { childOf, type Child } from './child'
import { median, ratio, type Files, type Row } from './measure'
import { script } from './script'

export type Started = Child<typeof jobs>

/** As the app is built. A TypeScript loader would add its own time and memory to the figures. */
export async function buildAppProcess(outDir: string): Promise<void> {
  const ssr = fileURLToPath(new URL('app-process.ts', import.meta.url))
  await build({
    configFile: false,
    logLevel: 'error',
    build: { ssr, outDir, emptyOutDir: false, target: 'node20' },
  })
}

/** A new process, whose library holds a copy of the campaign. */
export function start(folder: string, campaign: string): Started {
  const dataDir = mkdtempSync(join(folder, 'library-'))
  mkdirSync(join(dataDir, 'campaigns'))
  // Synced now, or the app's first sync would pay for writing the whole copy.
  writeFileSync(join(dataDir, 'campaigns', 'Bench.commonpool'), readFileSync(campaign), {
    flush: true,
  })
  return childOf(fork(join(folder, 'app-process.js'), [dataDir], { execArgv: [] }))
}

export async function opening({ folder, long }: Files): Promise<Row[]> {
  const [ours, bare, memory]: [number[], number[], number[]] = [[], [], []]
  for (let round = 0; round < 9; round++) {
    const parser = start(folder, long)
    await parser.ask('rest')
    bare.push(await parser.ask('parse', long))
    await parser.stop()
    const app = start(folder, long)
    await app.ask('rest')
    const { ms, megabytes } = await app.ask('open')
    await app.stop()
    ours.push(ms)
    memory.push(megabytes)
  }
  const peak = Math.max(...memory)
  return [
    ratio(
      'Opening 100,000 steps',
      median(ours),
      'parsing',
      median(bare),
      3,
      'reading and JSON-parsing',
    ),
    {
      measure: 'Opening 100,000 steps, peak memory',
      result: `${peak.toFixed(0)} MB`,
      goal: '300 MB',
      holds: peak < 300,
    },
  ]
}

export async function withView({ folder, short, long }: Files): Promise<Row> {
  const tables = [short, long].map((path) => ({ app: start(folder, path), taken: [] as number[] }))
  for (const { app } of tables) {
    await app.ask('open')
    await app.ask('rest')
    await app.ask('nextSession')
  }
  const commands = script(200)
  for (let at = 0; at < commands.length; at += 50) {
    for (const { app, taken } of tables) {
      taken.push(...(await app.ask('play', commands.slice(at, at + 50))))
    }
  }
  await Promise.all(tables.map(({ app }) => app.stop()))
  const [small = NaN, large = NaN] = tables.map(({ taken }) => median(taken))
  return ratio('A command, its view included, at 100,000 steps', large, 'at 10,000', small, 1.25)
}
