/** `commonpool export`: it only reads the campaign, so it works while the app has it open. */
import { statSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { EXPORT_FORMATS, type ExportOptions } from '../../shared/log'
import { ok, refuse, type Result } from '../../shared/result'
import { Campaign } from '../campaign/campaign'
import { quietly, writeWhole } from '../disk/files'
import { exportLog } from '../log/export'
import { Story } from '../log/story'

interface Order {
  file: string
  /** Null for standard output. */
  out: string | null
  options: ExportOptions
}

/** By identity, since a link or another letter case can give one file two names. */
function sameFile(...paths: [string, string]): boolean {
  const [a, b] = paths.map((path) => quietly(() => statSync(path, { bigint: true })))
  return a !== undefined && b !== undefined && a.dev === b.dev && a.ino === b.ino
}

function orderOf(args: string[]): Result<Order> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      format: { type: 'string' },
      session: { type: 'string' },
      'gm-notes': { type: 'boolean' },
      out: { type: 'string' },
    },
  })
  const [file] = positionals
  if (!file || positionals.length > 1) {
    return refuse('usage', 'Name one campaign file to export. Quote a path that has spaces.')
  }
  const format = EXPORT_FORMATS.find((each) => each === values.format?.toLowerCase())
  if (!format) return refuse('usage', `--format must be one of ${EXPORT_FORMATS.join(', ')}.`)
  if (values.session !== undefined && !/^0*[1-9]\d{0,8}$/.test(values.session)) {
    return refuse('usage', `--session must be a number from 1, not “${values.session}”.`)
  }
  const { out = '-' } = values
  if (out === '') return refuse('usage', '--out needs a path.')
  if (/\.commonpool$/i.test(out) || (out !== '-' && sameFile(file, out))) {
    return refuse('usage', `An export to “${out}” could replace a campaign. Choose another --out.`)
  }
  const session = values.session === undefined ? undefined : Number(values.session)
  const options = { format, session, gmNotes: values['gm-notes'] }
  return ok({ file, out: out === '-' ? null : out, options })
}

function fill({ file, out, options }: Order): Result<null> {
  const story = new Story()
  const campaign = Campaign.read(file, story)
  if (!campaign.ok) return campaign
  const { state, name, notices } = campaign.value
  for (const notice of notices) console.error(`commonpool: ${notice}`)
  const content = exportLog(story, state, name, options)
  if (!content.ok) return content
  if (out !== null) return writeWhole(out, content.value)
  process.stdout.write(content.value)
  return ok(null)
}

export function exportCommand(args: string[]): Promise<number> {
  const order = orderOf(args)
  const done = order.ok ? fill(order.value) : order
  if (!done.ok) console.error(`commonpool: ${done.message}`)
  return Promise.resolve(done.ok ? 0 : 2)
}
