// What Windows and macOS do to renames and locks, played through the seams that Linux has.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import * as fs from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { describe, expect, it, onTestFinished } from 'vitest'
import { predatesBoot } from '../../src/main/platform/disk/processes'
import { needs } from '../support/programs'
import { scratch } from '../support/scratch'
import { BIN } from '../support/serve'

it('tells a process of before the last boot from one of since', () => {
  const [now, hour] = [Date.UTC(2026, 0, 1), 3_600_000]
  expect([2, 1, 0].map((ago) => predatesBoot(now - ago * hour, now, 3600))).toEqual([
    true,
    false,
    false,
  ])
})

describe.skipIf(process.platform !== 'linux' || !needs('ps'))('the lock on macOS', () => {
  /** A program that takes Linux for a Mac of this name. It holds the lock until its input ends. */
  async function lockAs(name, path) {
    const script = `
      import os from 'node:os'
      import { syncBuiltinESMExports } from 'node:module'
      Object.defineProperty(process, 'platform', { value: 'darwin' })
      os.hostname = () => '${name}'
      syncBuiltinESMExports()
      await import(${JSON.stringify(pathToFileURL(BIN).href)})`
    const entry = join(scratch(), 'mac.mjs')
    fs.writeFileSync(entry, script)
    const child = spawn(process.execPath, [entry, 'run', '-', '--campaign', path])
    onTestFinished(() => void child.kill())
    child.stdin.on('error', () => undefined).write('{"type":"tension","delta":1}\n')
    const [said] = await Promise.race([once(child.stdout, 'data'), once(child.stderr, 'data')])
    return String(said)
  }

  it('holds when the Wi-Fi has changed the computer’s name', async () => {
    const path = join(scratch(), 'Game.commonpool')
    expect(await lockAs('laptop.home', path)).toContain('"ok":true')
    expect(await lockAs('dhcp-17.cafe', path)).toContain('is already open')
  })

  it('ignores another computer’s claim whose process id is in use here', async () => {
    const path = join(scratch(), 'Game.commonpool')
    fs.mkdirSync(`${path}.lock`)
    fs.writeFileSync(join(`${path}.lock`, `${process.pid}-00000000-${Date.now() + 3_600_000}`), '')
    expect(await lockAs('laptop.home', path)).toContain('"ok":true')
  })
})
