// Packs the app for Linux around real Electron, and looks at what an installer would hold.
import { spawn } from 'node:child_process'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { extractAll } from '@electron/asar'
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses'
import { FuseState } from '@electron/fuses/dist/constants.js'
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest'
import lock from '../../package-lock.json'
import { CHECKOUT, hasElectron, onLinux } from '../support/electron'
import { needs } from '../support/programs'
import { plainTray } from '../support/pty'
import { scratch } from '../support/scratch'
import { expectDesktopToOpen, pack } from './works'

const filesIn = (folder) => readdirSync(folder, { recursive: true })
const manifestsIn = (folder) =>
  filesIn(folder).filter((path) => /node_modules\/(@[^/]+\/)?[^/]+\/package\.json$/.test(path))
const nameAndVersion = (folder, version) => `${folder.split('node_modules/').at(-1)}@${version}`

describe.skipIf(!onLinux || !hasElectron)('the packaged app', () => {
  let packed, resources, contents

  beforeAll(() => {
    packed = join(pack(['--dir', '--linux', '--x64']), 'linux-unpacked')
    resources = join(packed, 'resources')
    contents = scratch()
    extractAll(join(resources, 'app.asar'), contents)
  })

  it('holds the built app, and no source or tests', () => {
    const top = ['node_modules', 'out', 'package.json', 'resources']
    expect(readdirSync(contents).sort()).toEqual(top)
    // The licences lie beside the archive, where people can read them.
    const built = filesIn(join(CHECKOUT, 'out')).filter((path) => !path.endsWith('licences.md'))
    expect(filesIn(join(contents, 'out')).sort()).toEqual(built.sort())
  })

  it('holds the production dependencies, and no others', () => {
    const found = manifestsIn(contents)
      .map((path) => JSON.parse(readFileSync(join(contents, path), 'utf8')))
      .map(({ name, version }) => `${name}@${version}`)
    const wanted = Object.entries(lock.packages)
      // node-addon-api is C++ headers, for building serialport's binding.
      .filter(([path, { dev, peer }]) => path && !dev && !peer && !path.endsWith('node-addon-api'))
      .map(([path, { version }]) => nameAndVersion(path, version))
    expect(new Set(found)).toEqual(new Set(wanted))
  })

  it('has serialport’s binding outside the archive, for every system', () => {
    const prebuilds = 'app.asar.unpacked/node_modules/@serialport/bindings-cpp/prebuilds'
    for (const system of ['linux-x64', 'linux-arm64', 'win32-x64', 'darwin-x64+arm64']) {
      expect(readdirSync(join(resources, prebuilds, system)).join()).toMatch(/\.node$/)
    }
  })

  it('has its icon outside the archive, for the About box', () => {
    expect(existsSync(join(resources, 'app.asar.unpacked/resources/icon-small.png'))).toBe(true)
  })

  it('has its fuses hardened', async () => {
    expect(await getCurrentFuseWire(join(packed, 'commonpool'))).toMatchObject({
      [FuseV1Options.RunAsNode]: FuseState.DISABLE,
      [FuseV1Options.EnableNodeOptionsEnvironmentVariable]: FuseState.DISABLE,
      [FuseV1Options.EnableNodeCliInspectArguments]: FuseState.DISABLE,
      [FuseV1Options.GrantFileProtocolExtraPrivileges]: FuseState.DISABLE,
      [FuseV1Options.EnableEmbeddedAsarIntegrityValidation]: FuseState.ENABLE,
      [FuseV1Options.OnlyLoadAppFromAsar]: FuseState.ENABLE,
    })
  })

  it('carries the licences of what is bundled', () => {
    const licences = readFileSync(join(resources, 'licences.md'), 'utf8')
    for (const name of ['@vue/runtime-core', 'alegreya', 'inter', 'SIL OPEN FONT LICENSE']) {
      expect(licences).toContain(name)
    }
    expect(readFileSync(join(resources, 'licences-main.md'), 'utf8')).toContain('zod')
    expect(existsSync(join(resources, 'LICENSE.txt'))).toBe(true)
  })

  it('keeps each dependency’s licence in its folder', () => {
    const isLicensed = (manifest) =>
      readdirSync(join(contents, dirname(manifest))).some((name) => /^licen[cs]e/i.test(name))
    const unlicensed = manifestsIn(contents).filter((manifest) => !isLicensed(manifest))
    // These come without one, so the manual names their licences and their sources.
    expect(unlicensed.sort()).toEqual([
      'node_modules/@polka/url/package.json',
      'node_modules/@resvg/resvg-wasm/package.json',
      'node_modules/sirv/package.json',
    ])
  })

  it('opens, serves phones and exports', () => expectDesktopToOpen(contents))

  it.skipIf(!needs('socat'))(
    'reads a throw from a pseudo-terminal with the packaged binding',
    async () => {
      const tray = await plainTray(scratch())
      const cli = join(contents, 'out/main/cli.js')
      const child = spawn(process.execPath, [cli, 'tray', 'listen', tray.path, '--plain'])
      onTestFinished(() => (child.kill(), tray.close()))
      let heard = ''
      child.stdout.on('data', (text) => (heard += text))
      // What is sent before the port is open is lost, so the die is thrown until it is heard.
      await expect
        .poll(() => (tray.throw('d8:7'), heard), { timeout: 30_000, interval: 1500 })
        .toContain('{"dice":[{"sides":8,"face":7}]}')
    },
  )
})
