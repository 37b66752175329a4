import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { cpSync } from 'node:fs'
import { createServer } from 'node:http'
import { basename, dirname, join, resolve } from 'node:path'
import { describe, expect, it, onTestFinished } from 'vitest'
import { version } from '../../package.json'
import { OPENED } from '../../src/main/built'
import { CHECKOUT } from '../support/electron'
import { scratch } from '../support/scratch'
import { BIN, startServing } from '../support/serve'
import { bareApp, campaignFile, commonpool, withElectron } from './rig'

describe('the command line', () => {
  it.each([[['--version']], [['export', '--version']]])('gives its version for %j', (args) => {
    expect(commonpool(args)).toMatchObject({ status: 0, stdout: `${version}\n` })
  })

  it('gives help on everything, or on one command', () => {
    const all = commonpool(['--help']).stdout
    for (const name of ['serve', 'run', 'export', 'tray']) {
      const one = commonpool([name, '--help'])
      expect(one.status).toBe(0)
      expect(one.stdout.startsWith(`Usage: commonpool ${name} `)).toBe(true)
      expect(all).toContain(`  ${name} `)
    }
  })

  it.each([
    [['exprot'], 'no such command or file'],
    [['exprot', 'a.commonpool'], 'too many arguments'],
    [['serve', '--prot', '1'], 'Did you mean --port?'],
    [['serve', '--port', '1e3'], 'from 0 to 65535'],
    [['serve', '--port', '65536'], 'from 0 to 65535'],
    [['serve', '--data='], 'It takes a path'],
  ])('refuses %j', (args, cause) => {
    const stderr = expect.stringContaining(cause)
    expect(commonpool(args)).toMatchObject({ status: 2, stdout: '', stderr })
  })

  it('does not serve a file that cannot be opened', () => {
    const file = join(scratch(), 'gone.commonpool')
    const stderr = expect.stringContaining('gone')
    const args = ['serve', file, '--no-open', '--port', '0', '--data', scratch()]
    expect(commonpool(args)).toMatchObject({ status: 2, stdout: '', stderr })
  })

  it('ends quietly when its reader has seen enough', async () => {
    const child = spawn(process.execPath, [BIN, 'export', campaignFile('Heist'), '--format', 'md'])
    child.stdout.destroy()
    const [errors, [code]] = await Promise.all([child.stderr.toArray(), once(child, 'close')])
    expect([errors.join(''), code]).toEqual(['', 0])
  })
})

// The script that stands for Electron has the name that Electron has on Linux.
describe.skipIf(process.platform !== 'linux')('the launcher', () => {
  const launch = (args, env, cwd = CHECKOUT) =>
    spawnSync(process.execPath, [BIN, ...args], { env, cwd, encoding: 'utf8', timeout: 50_000 })

  it('starts Electron on the app and the file, and not as plain Node', () => {
    const file = campaignFile('Crème brûlée')
    const env = withElectron(
      'printf "%s\\n" "$@" "${ELECTRON_RUN_AS_NODE-unset}" "$COMMONPOOL_DATA"',
    )
    const args = [basename(file), '--data', 'here']
    const { status, stdout } = launch(args, { ...env, ELECTRON_RUN_AS_NODE: '1' }, dirname(file))
    expect(status).toBe(0)
    expect(stdout.split('\n')).toEqual([
      resolve(CHECKOUT),
      file,
      'unset',
      join(dirname(file), 'here'),
      '',
    ])
  })

  it('passes on the exit code of an app that had opened', () => {
    expect(launch([], withElectron(`echo ${OPENED}; exit 7`))).toMatchObject({
      status: 7,
      stderr: '',
    })
  })

  it('passes a signal on, and serves nothing after it', async () => {
    const env = withElectron('echo starting; exec sleep 50')
    const launcher = await startServing(process.execPath, [BIN], env)
    expect([await launcher.stop('SIGINT'), launcher.errors()]).toEqual([0, ''])
  })

  async function expectBrowser(env, reason, bin = BIN) {
    const args = [bin, '--no-open', '--port', '0', '--data', scratch()]
    const server = await startServing(process.execPath, args, env)
    const page = await fetch(server.url)
    expect([page.status, await server.stop()]).toEqual([200, 0])
    // A slow machine may say first that it is downloading.
    const said = server.errors().replace(/^Downloading Electron.*\n/, '')
    expect(said.split('\n')).toEqual([expect.stringContaining(reason), ''])
  }

  it('serves the browser, with a one-line reason, where there is no display', () =>
    expectBrowser({ ...withElectron('exit 0'), DISPLAY: '', WAYLAND_DISPLAY: '' }, 'no display'))

  it.each([
    ['is missing', null, 'ENOENT'],
    ['lacks a library', 'echo "no libnss3.so" >&2; exit 127', 'no libnss3.so'],
    ['is killed', 'kill -KILL $$', 'SIGKILL'],
    [
      'gets no sandbox',
      'echo "[1:FATAL:x.cc] The SUID sandbox helper" >&2; exit 1',
      'docs/installing.md',
    ],
  ])('does so where Electron %s', (_how, script, reason) =>
    expectBrowser(withElectron(script), reason),
  )

  it('does so where Electron cannot be downloaded', async () => {
    const mirror = createServer((_request, response) => response.writeHead(404).end())
    await once(mirror.listen(0, '127.0.0.1'), 'listening')
    onTestFinished(() => void mirror.close())
    const { WAYLAND_DISPLAY, PATH } = withElectron(null)
    const ELECTRON_MIRROR = `http://127.0.0.1:${mirror.address().port}/`
    const env = { PATH, WAYLAND_DISPLAY, ELECTRON_MIRROR, electron_config_cache: scratch() }

    // Electron's own package, without the program that this checkout may have downloaded.
    const root = join(await bareApp(), 'inner')
    const filter = (path) => !['dist', 'path.txt', 'node_modules'].includes(basename(path))
    for (const path of ['bin', 'out', 'package.json', 'node_modules/electron']) {
      cpSync(join(root, '..', path), join(root, path), { recursive: true, filter })
    }
    await expectBrowser(env, 'Response code 404', join(root, 'bin', 'commonpool.js'))
  })
})
