// Runs the examples of every page. A `jsonl` block is a script, and a `sh` block holds calls.
import { spawnSync } from 'node:child_process'
import { copyFileSync, cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { crc32 } from 'node:zlib'
import { describe, expect, it } from 'vitest'
import { scripts } from '../../package.json'
import { BIN, read, run } from '../campaign/support'
import { allHelp } from '../support/help'
import { needs } from '../support/programs'
import { scratch } from '../support/scratch'
import { page, PAGES, ROOT } from './pages'

const CALL = /(?<=^|\| )(?:(?:npx )?commonpool|node bin\/commonpool\.js)(?= |$)/
/** The rest open a window or a port, and tests/hosts, tests/e2e and tests/tray run them. */
const ENDS_BY_ITSELF = / (?:run|export|tray list|--help|--version)(?: |$)/
const SYNOPSIS = / \[?(?:FILE|SCRIPT|PORT)\b/

const blocksOf = ({ blocks }, language) =>
  blocks.filter(({ info }) => info === language).map(({ content }) => content)
const linesOf = (each) => [...each.blocks.flatMap((b) => b.content.split('\n')), ...each.spans]
const callsOf = (each) =>
  blocksOf(each, 'sh')
    .flatMap((block) => block.replaceAll('\\\n', '').split('\n'))
    .filter((line) => CALL.test(line) && ENDS_BY_ITSELF.test(line) && !SYNOPSIS.test(line))

const reference = page('docs/commands.md')
const [SCRIPT] = blocksOf(reference, 'jsonl')

it.each(PAGES.filter((each) => blocksOf(each, 'jsonl').length > 0))(
  '$name has scripts that play with no refusal',
  (each) => {
    const { replies, status } = run(['-'], blocksOf(each, 'jsonl').join(''))
    expect([status, replies.filter(({ ok }) => !ok)]).toEqual([0, []])
  },
)

it('shows the reply that its script really gets', () => {
  const shown = JSON.parse(blocksOf(reference, 'json')[0])
  const ids = { entry: expect.stringMatching(/^[a-z\d]{10}$/) }
  expect(run(['-'], SCRIPT).replies.at(-1)).toEqual({ ...shown, ids })
})

describe.skipIf(process.platform === 'win32' || !needs('sh'))('the calls', () => {
  it.each(PAGES.filter((each) => callsOf(each).length > 0))('of $name succeed', (each) => {
    const cwd = scratch()
    const env = { ...process.env, NODE: process.execPath, BIN, COMMONPOOL_DATA: cwd }
    for (const call of callsOf(each)) {
      // Files that the reader is taken to have: the page's script, and a campaign to export.
      const script = /[\w-]+\.jsonl/.exec(call)?.[0]
      if (script) writeFileSync(join(cwd, script), blocksOf(each, 'jsonl')[0] ?? SCRIPT)
      const campaign = / export ([\w-]+\.commonpool)/.exec(call)?.[1]
      if (campaign && !existsSync(join(cwd, campaign))) {
        copyFileSync(join(ROOT, 'tests/fixtures/format-1.commonpool'), join(cwd, campaign))
      }
      const notes = / import \S+ (\S+)/.exec(call)?.[1]
      if (notes) cpSync(join(ROOT, 'docs/world.md'), join(cwd, notes, 'world.md'))
      const line = call.replace(CALL, () => '"$NODE" "$BIN"')
      const { status, stdout, stderr } = spawnSync('sh', ['-c', line], { cwd, env })
      expect(status, `${call}\n${stderr}`).toBe(0)
      const out = /(?:--out|>) (\S+)/.exec(call)?.[1]
      if (call.includes('tray list')) continue
      expect(
        (out
          ? (call.includes('format vault') ? readdirSync : readFileSync)(join(cwd, out))
          : stdout
        ).length,
        call,
      ).toBeGreaterThan(0)
    }
  })
})

it.each(PAGES)('$name names only real flags and npm scripts', (each) => {
  const lines = linesOf(each)
  const flags = lines.filter((line) => CALL.test(line)).flatMap((l) => l.match(/--[a-z-]+/g) ?? [])
  const known = allHelp().match(/--[a-z-]+/g)
  expect(flags.filter((flag) => !known.includes(flag))).toEqual([])
  const named = lines.flatMap((line) => line.match(/(?<=npm run (?:-s )?)[a-z][\w:-]*/g) ?? [])
  expect(named.filter((name) => !(name in scripts))).toEqual([])
})

it('shows a campaign file that opens, with checksums made as it says', () => {
  const [text] = blocksOf(page('docs/campaign-format.md'), 'commonpool')
  const path = join(scratch(), 'Shown.commonpool')
  writeFileSync(path, text)
  expect(read(path)).toMatchObject({
    notices: [],
    state: { players: [{ name: 'Ana' }], tension: 0 },
    redoable: [{ text: 'Thunder' }],
  })
  for (const line of text.trim().split('\n')) {
    expect(crc32(line.split(',"crc":')[0])).toBe(parseInt(JSON.parse(line).crc, 16))
  }
})
