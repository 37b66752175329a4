// Installs the working tree globally, as a user would, into a folder of its own. Needs the registry.
import { execFileSync } from 'node:child_process'
import { appendFileSync, cpSync, existsSync, readdirSync, realpathSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest'
import { campaignFile, commonpool, withElectron } from '../hosts/rig'
import { hasBrowser, launchBrowser } from '../support/browser'
import { CHECKOUT, hasElectron } from '../support/electron'
import { scratch } from '../support/scratch'
import { serve, startServing } from '../support/serve'
import { CLEAN_ENV, expectDesktopToOpen } from './works'

const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, env: CLEAN_ENV, encoding: 'utf8' })

/** With no dependencies and no build, as a fresh clone has. */
function freshCopy() {
  const copy = scratch()
  const listed = run(
    CHECKOUT,
    'git',
    'ls-files',
    '-z',
    '--cached',
    '--others',
    '--exclude-standard',
  )
  for (const path of listed.split('\0')) {
    if (path && existsSync(join(CHECKOUT, path))) cpSync(join(CHECKOUT, path), join(copy, path))
  }
  return copy
}

function tarball(copy) {
  run(copy, 'npm', 'pack', '--loglevel=error')
  return [
    join(
      copy,
      readdirSync(copy).find((name) => name.endsWith('.tgz')),
    ),
  ]
}

function gitUrl(copy) {
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid']
  run(copy, 'git', 'init', '--quiet')
  run(copy, 'git', 'add', '.')
  run(copy, 'git', ...author, '-c', 'commit.gpgsign=false', 'commit', '--quiet', '-m', 'Copy')
  return ['--install-links', `git+${pathToFileURL(copy).href}`]
}

describe.skipIf(process.platform !== 'linux')('npm start in a fresh clone', () => {
  const env = { ...CLEAN_ENV, DISPLAY: '', WAYLAND_DISPLAY: '', WSL_DISTRO_NAME: '' }
  const SERVING =
    'Serving Commonpool for a browser instead of opening its window: there is no display.'

  /** Gives the lines that it said on the way to serving its page. */
  async function start(copy) {
    const args = ['--prefix', copy, '--silent', 'start', '--', '--port', '0', '--data', scratch()]
    // A group of its own, to be stopped as Ctrl+C would stop it.
    const server = await startServing('npm', args, env, { group: true })
    const page = await fetch(server.url).finally(() => server.stop('SIGINT'))
    expect(page.status).toBe(200)
    return server.errors().trim().split(/\n+/)
  }

  it('installs, builds and serves, and later builds only after a change', async () => {
    const copy = freshCopy()
    expect(await start(copy)).toEqual([
      'Installing dependencies…',
      expect.stringMatching(/^added \d+ packages/),
      'Building…',
      SERVING,
    ])
    expect(await start(copy)).toEqual([SERVING])
    appendFileSync(join(copy, 'src/shared/result.ts'), '\n')
    expect(await start(copy)).toEqual(['Building…', SERVING])
  }, 900_000)
})

describe.skipIf(process.platform !== 'linux').each([
  ['a tarball', tarball],
  ['a git URL', gitUrl],
])('installed from %s', (_from, source) => {
  let bin, root

  beforeAll(() => {
    const [copy, prefix] = [freshCopy(), scratch()]
    const quietly = ['--no-audit', '--no-fund', '--loglevel=error']
    run(prefix, 'npm', 'install', '--global', '--prefix', prefix, ...quietly, ...source(copy))
    rmSync(copy, { recursive: true })
    bin = join(prefix, 'bin/commonpool')
    root = join(prefix, 'lib/node_modules/commonpool')
  })

  it('stands by itself, with Electron’s package and no build tools', () => {
    expect(realpathSync(root)).toBe(root)
    expect(existsSync(join(root, 'node_modules/electron/install.js'))).toBe(true)
    expect(existsSync(join(root, 'node_modules/vite'))).toBe(false)
  })

  it('runs a script and exports its log', () => {
    const exported = commonpool(['export', campaignFile('Heist', bin), '--format', 'md'], '', bin)
    expect(exported).toMatchObject({ status: 0, stdout: expect.stringContaining('Pick the lock') })
  })

  it.skipIf(!hasBrowser)('serves the app', async () => {
    const server = await serve({ bin, dataDir: scratch(), file: campaignFile('Heist', bin) })
    onTestFinished(async () => void (await server.stop()))
    const browser = await launchBrowser()
    onTestFinished(() => browser.close())
    const page = await browser.newPage()
    await page.goto(server.url)
    await expect.poll(() => page.innerText('body'), { timeout: 30_000 }).toContain('Pick the lock')
  })

  it.skipIf(!hasElectron)('hands Electron an app that opens', async () => {
    const env = withElectron('printf %s "$1"')
    expect(execFileSync(bin, { env, encoding: 'utf8', timeout: 60_000 })).toBe(root)
    await expectDesktopToOpen(root)
  })
})
