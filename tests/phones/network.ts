/** A Wi-Fi of the test's own: network namespaces on a bridge, with no way to any other network. */
import { execFileSync } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished } from 'vitest'
import { executablePath, launchBrowser } from '../support/browser'
import { missing, needs } from '../support/programs'
import { scratch } from '../support/scratch'
import { BIN, startServing } from '../support/serve'

export const canNetwork =
  process.platform === 'linux' && needs('ip') && (process.getuid() === 0 || missing('Root access'))

const ip = (...words: string[]) => execFileSync('ip', words.join(' ').split(' '))

/** The kernel takes up to a second to report a link, and until then Node and browsers do not see it. */
function linkIs(state: string, computer: string, adapter: string): Promise<void> {
  const shown = () => String(ip('-n', computer, 'link show', adapter))
  return expect.poll(shown, { timeout: 10_000 }).toContain(`state ${state}`)
}

function computer(address: string) {
  const name = `commonpool-${randomBytes(4).toString('hex')}`
  ip('netns add', name)
  onTestFinished(() => void ip('netns delete', name))
  ip('-n', name, 'link set lo up')
  /** The arguments of `ip` that run a program here. */
  const running = (...program: string[]) => ['netns', 'exec', name, ...program]
  return {
    name,
    address,
    running,
    async browser() {
      const script = join(scratch(), 'chromium')
      const text = `#!/bin/sh\nexec ip ${running().join(' ')} '${executablePath}' "$@"\n`
      writeFileSync(script, text, { mode: 0o755 })
      const browser = await launchBrowser(script)
      onTestFinished(() => browser.close())
      return browser
    },
  }
}

export async function wifi() {
  const router = computer('')
  const onRouter = (words: string) => ip('-n', router.name, words)
  onRouter('link add air type bridge')
  onRouter('link set air up')
  let joined = 0
  async function plugIn() {
    const [device, port] = [computer(`10.77.0.${++joined}`), `port${joined}`]
    const here = (words: string) => ip('-n', device.name, words)
    // A worse choice is listed first, as it often is.
    here('link add docker0 type bridge')
    onRouter(`link add ${port} type veth peer name wlan0 netns ${device.name}`)
    onRouter(`link set ${port} master air up`)
    for (const [adapter, address] of [
      ['docker0', '10.99.0.1'],
      ['wlan0', device.address],
    ]) {
      here(`address add ${address}/24 dev ${adapter}`)
      // An IPv6 address would come a second late, and a browser drops its requests at such a change.
      here(`link set ${adapter} addrgenmode none`)
      here(`link set ${adapter} up`)
    }
    await linkIs('UP', device.name, 'wlan0')
    await linkIs('UP', router.name, port)
    return { ...device, port, here }
  }
  const laptop = await plugIn()
  const onLaptop = laptop.here
  return {
    laptop,
    async serve(dataDir: string, file: string) {
      const flags = ['serve', file, '--no-open', '--data', dataDir]
      const served = await startServing('ip', laptop.running(process.execPath, BIN, ...flags))
      onTestFinished(() => served.stop('SIGKILL'))
      return served
    },
    /** Turns the laptop's Wi-Fi off, and gives the way to turn it on again. */
    async leave() {
      onLaptop('link set wlan0 down')
      await linkIs('DOWN', laptop.name, 'wlan0')
      return () => (onLaptop('link set wlan0 up'), linkIs('UP', laptop.name, 'wlan0'))
    },
    moveTo(address: string) {
      onLaptop(`address delete ${laptop.address}/24 dev wlan0`)
      onLaptop(`address add ${address}/24 dev wlan0`)
    },
    async join() {
      const device = await plugIn()
      /** Each gives the way to mend it. The device is told nothing, and its sockets stay open. */
      return {
        ...device,
        cut() {
          onRouter(`link set ${device.port} nomaster`)
          return () => onRouter(`link set ${device.port} master air`)
        },
        loseReplies() {
          onLaptop(`route add blackhole ${device.address}`)
          return () => onLaptop(`route delete blackhole ${device.address}`)
        },
      }
    },
  }
}
