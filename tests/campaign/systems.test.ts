// What Windows does to renames and locks, played through the seams that Linux has.
import * as fs from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { cannot } from '../../src/main/disk/files'
import { predatesBoot } from '../../src/main/disk/processes'
import { rename } from '../../src/main/disk/rename'
import { scratch } from '../support/scratch'

describe('a rename that meets another program', () => {
  function refusedFor(times, platform) {
    const [from, to] = ['a', 'b'].map((name) => join(scratch(), name))
    fs.writeFileSync(from, 'kept')
    const move = (...paths) => {
      if (times-- > 0) throw Object.assign(new Error('operation not permitted'), { code: 'EPERM' })
      fs.renameSync(...paths)
    }
    try {
      rename(from, to, { platform, move })
      return fs.readFileSync(to, 'utf8')
    } catch (error) {
      return cannot('write', to, error).message
    }
  }

  it('is tried again on Windows, and then names the likely cause', () => {
    expect(refusedFor(3, 'win32')).toBe('kept')
    expect(refusedFor(Infinity, 'win32')).toContain('a spreadsheet or an antivirus')
  })

  it('is a lack of permission anywhere else', () => {
    expect(refusedFor(1, 'linux')).toContain('you do not have permission')
  })
})

it('tells a process of before the last boot from one of since', () => {
  const [now, hour] = [Date.UTC(2026, 0, 1), 3_600_000]
  expect([2, 1, 0].map((ago) => predatesBoot(now - ago * hour, now, 3600))).toEqual([
    true,
    false,
    false,
  ])
})
