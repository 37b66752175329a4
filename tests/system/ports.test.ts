// Serial ports as Linux hands them out: guarded by a group, and renamed by a replug.
import { chmodSync, chownSync, readFileSync, realpathSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import 'serialport'
import { describe, expect, it, onTestFinished } from 'vitest'
import { fakeTray } from '../support/pty'
import { scratch } from '../support/scratch'
import { hasPty, serial, soon, trayCli, watchedTray } from '../tray/rig'

const NOBODY = 65_534

async function plugged() {
  const device = await fakeTray(scratch())
  onTestFinished(() => device.close())
  return device
}

describe.runIf(process.platform === 'linux' && hasPty)('a port', () => {
  it('that the user may not open says what to do, and connects once they may', async () => {
    const path = realpathSync((await plugged()).path)
    const isRoot = process.geteuid() === 0
    if (isRoot) {
      const dialout = /^dialout:.*:(\d+):/m.exec(readFileSync('/etc/group', 'utf8'))[1]
      chownSync(path, 0, Number(dialout))
    }
    chmodSync(path, isRoot ? 0o660 : 0o000)
    // Root may open anything, so it becomes somebody else for the while.
    const become = (user) => isRoot && process.seteuid(user)
    become(NOBODY)
    const { tray, becomes } = watchedTray()
    try {
      await tray.connect(serial(path))
      await soon(() => tray.status.problem?.code).toBe('port-denied')
      expect(tray.status.problem.message).toContain(
        isRoot ? 'sudo usermod -aG dialout' : 'Ask this computer',
      )
    } finally {
      become(0)
    }
    chmodSync(path, 0o600)
    await becomes('ready')
  })

  it('that is listed is found again at another path, and no other device is taken', async () => {
    const [first, second, stranger] = [await plugged(), await plugged(), await plugged()]
    const folder = scratch()
    const record = ([{ path }, serialNumber], at) =>
      [`P: /${at}`, `N: ttyACM${at}`, `E: DEVNAME=${path}`, 'E: ID_VENDOR_ID=2341']
        .concat('E: ID_MODEL_ID=0043', `E: ID_SERIAL_SHORT=${serialNumber}`, '\n')
        .join('\n')
    const list = (...ports) => writeFileSync(join(folder, 'ports'), ports.map(record).join(''))
    writeFileSync(join(folder, 'udevadm'), `#!/bin/sh\ncat '${folder}/ports'\n`, { mode: 0o755 })

    list([first, 'OURS'])
    const PATH = folder + delimiter + process.env.PATH
    const run = trayCli(['listen', first.path], { ...process.env, PATH })
    await soon(() => run.stderr).toContain('ready')
    list([stranger, 'THEIRS'])
    await first.unplug()
    await soon(() => run.stderr).toContain('lost')
    list([stranger, 'THEIRS'], [second, 'OURS'])
    await soon(() => run.stderr).toContain('The tray is back')
    second.throw('d8:7')
    await soon(() => run.stdout).toBe('{"dice":[{"sides":8,"face":7}]}\n')
    expect(stranger.heard()).toBe('')
  })
})
