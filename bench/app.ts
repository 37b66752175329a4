/** The whole main process, through `createApp`: opening a campaign, and playing in it. */
import { fork } from 'node:child_process'
import { once } from 'node:events'
import { copyFileSync, mkdirSync, mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import type { jobs } from './app-process'
import { duration, median, times, type Files, type Row } from './measure'
import { script } from './script'

type Jobs = typeof jobs

interface Started {
  ask<Name extends keyof Jobs>(
    name: Name,
    ...argument: Parameters<Jobs[Name]>
  ): Promise<Awaited<ReturnType<Jobs[Name]>>>
  stop(): Promise<unknown>
}

/** A new process, whose library holds a copy of the campaign. */
export function start(folder: string, campaign: string): Started {
  const dataDir = mkdtempSync(join(folder, 'library-'))
  mkdirSync(join(dataDir, 'campaigns'))
  copyFileSync(campaign, join(dataDir, 'campaigns', 'Bench.commonpool'))
  const child = fork(new URL('app-process.ts', import.meta.url), [dataDir])
  const ended = once(child, 'exit')
  return {
    async ask(name, ...argument) {
      child.send([name, ...argument])
      const failed = ended.then(() => Promise.reject(new Error(`The app stopped in “${name}”.`)))
      return (await Promise.race([once(child, 'message'), failed]))[0]
    },
    stop: () => (child.disconnect(), ended),
  }
}

export async function opening({ folder, long }: Files): Promise<Row[]> {
  const [ours, bare, memory]: [number[], number[], number[]] = [[], [], []]
  for (let round = 0; round < 5; round++) {
    const parser = start(folder, long)
    bare.push(await parser.ask('parse', long))
    await parser.stop()
    const app = start(folder, long)
    const { ms, megabytes } = await app.ask('open')
    await app.stop()
    ours.push(ms)
    memory.push(megabytes)
  }
  const [ratio, peak] = [median(ours) / median(bare), Math.max(...memory)]
  return [
    {
      measure: 'Opening 100,000 steps',
      result: `${duration(median(ours))}; parsing ${duration(median(bare))}: ${times(ratio)}`,
      goal: '3× reading and JSON-parsing',
      holds: ratio <= 3,
    },
    {
      measure: 'Opening 100,000 steps, peak memory',
      result: `${peak.toFixed(0)} MB`,
      goal: '300 MB',
      holds: peak < 300,
    },
  ]
}

export async function withView({ folder, short, long }: Files): Promise<Row[]> {
  const tables = [short, long].map((path) => ({ app: start(folder, path), taken: [] as number[] }))
  let ending = NaN
  for (const { app } of tables) {
    await app.ask('open')
    ending = await app.ask('nextSession')
  }
  const commands = script(200)
  for (let at = 0; at < commands.length; at += 50) {
    for (const { app, taken } of tables) {
      taken.push(...(await app.ask('play', commands.slice(at, at + 50))))
    }
  }
  await Promise.all(tables.map(({ app }) => app.stop()))
  const [small = NaN, large = NaN] = tables.map(({ taken }) => median(taken))
  const command = {
    measure: 'A command, its view included, at 100,000 steps',
    result: `${duration(large)}; at 10,000 ${duration(small)}: ${times(large / small)}`,
    goal: '1.25×',
    holds: large / small <= 1.25,
  }
  const measure = 'Ending a session at 100,000 steps, with its backup'
  return [command, { measure, result: duration(ending), goal: 'None', holds: null }]
}
