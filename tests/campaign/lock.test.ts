import { mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { startTime, thisProcess } from '../../src/main/platform/disk/processes'
import { needs } from '../support/programs'
import { newPath, onWindows, open, read, run, running, saved, TENSION, tryOpen } from './support'

describe('a campaign that is open', () => {
  it('is refused by name to another process, until it is closed', () => {
    const campaign = open(saved([]))
    const refused = run(['-', '--campaign', campaign.path])
    expect(refused.status).toBe(2)
    expect(refused.stderr).toContain('“Game.commonpool” is already open')
    expect(refused.stderr).toContain(`process ${process.pid}`)
    campaign.close()
    expect(run(['-', '--campaign', campaign.path]).status).toBe(0)
    expect(readdirSync(dirname(campaign.path))).toEqual(['Game.commonpool'])
  })

  it('is refused to this process too, which keeps its lock', () => {
    const { path } = open(saved([]))
    expect(tryOpen(path).code).toBe('locked')
    expect(run(['-', '--campaign', path]).status).toBe(2)
  })

  it.skipIf(onWindows)('is refused through a symbolic link', () => {
    const link = newPath()
    symlinkSync(open(saved([])).path, link)
    expect(tryOpen(link).code).toBe('locked')
  })

  it('can still be read', async () => {
    const path = newPath()
    await running('--campaign', path).ask(TENSION)
    expect(read(path).state.tension).toBe(1)
  })
})

describe('a lock does not hold if its process', () => {
  it('was killed', async () => {
    const path = newPath()
    const { ask, child, ended } = running('--campaign', path)
    await ask(TENSION)
    expect(tryOpen(path).code).toBe('locked')
    child.kill('SIGKILL')
    await ended
    open(path).close()
    expect(readdirSync(dirname(path))).toEqual(['Game.commonpool'])
  })

  const [, machine, start] = thisProcess().split('-')
  it.each([
    ['ended, and its id went to another', `${process.ppid}-${machine}-1`],
    ['ended, and its id came to us', `${process.pid}-${machine}-1`],
    ['was on another machine', `${process.pid}-00000000-${start}`],
  ])('%s', (_, claim) => {
    const path = saved([])
    mkdirSync(`${path}.lock`)
    writeFileSync(join(`${path}.lock`, claim), '')
    expect(tryOpen(path).ok).toBe(true)
  })
})

it.skipIf(!onWindows && !needs('ps'))('learns from the system when a process started', () => {
  const started = Date.now() - process.uptime() * 1000
  expect(Math.abs(startTime(process.pid) - started)).toBeLessThan(60_000)
})

it('lets no two in when several create one campaign at once', async () => {
  const path = newPath()
  const racers = Array.from({ length: 6 }, () => running('--campaign', path))
  const winners = (await Promise.all(racers.map(({ ask }) => ask(TENSION)))).filter(Boolean)
  expect(winners.length).toBeLessThanOrEqual(1)
  expect(read(path).state.tension).toBe(winners.length)
})

it.skipIf(onWindows)('leaves no lock behind when it is interrupted', async () => {
  const path = newPath()
  const { ask, child, ended } = running('--campaign', path)
  await ask(TENSION)
  child.kill('SIGINT')
  expect(await ended).toEqual([null, 'SIGINT'])
  expect(readdirSync(dirname(path))).toEqual(['Game.commonpool'])
})
