/** `commonpool export`: it only reads the campaign, so it works while the app has it open. */
import { fstatSync, statSync, writeFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { EXPORT_FORMATS, EXPORT_STYLES } from '../../shared/log'
import type { ExportOptions } from '../../shared/queries'
import { ok, refuse, type Result } from '../../shared/result'
import { counted } from '../../shared/words'
import { finish } from '../../shared/work'
import { Campaign } from '../campaign/campaign'
import { onDisk, quietly, writeWhole } from '../disk/files'
import { exportLog } from '../log/export'
import { bookOf, type Book } from '../log/export/book'
import { Story } from '../log/story'
import { writeVault } from '../notes/vault-folder'

interface Order {
  file: string
  /** Null for standard output. */
  out: string | null
  options: ExportOptions
  /** `out` is a folder, to be filled with notes. */
  vault: boolean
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
      style: { type: 'string' },
      session: { type: 'string' },
      'gm-notes': { type: 'boolean' },
      out: { type: 'string' },
    },
  })
  const [file] = positionals
  if (!file || positionals.length > 1) {
    return refuse('usage', 'Name one campaign file to export. Quote a path that has spaces.')
  }
  const vault = values.format?.toLowerCase() === 'vault'
  const format = vault ? 'md' : EXPORT_FORMATS.find((each) => each === values.format?.toLowerCase())
  if (!format)
    return refuse('usage', `--format must be one of ${EXPORT_FORMATS.join(', ')}, vault.`)
  const style = EXPORT_STYLES.find((each) => each === values.style?.toLowerCase())
  if (values.style !== undefined && !style) {
    return refuse('usage', `--style must be one of ${EXPORT_STYLES.join(', ')}.`)
  }
  if (vault && (style ?? values.session) !== undefined) {
    return refuse('usage', 'A vault is the whole campaign, and takes no --style or --session.')
  }
  if (values.session !== undefined && !/^0*[1-9]\d{0,8}$/.test(values.session)) {
    return refuse('usage', `--session must be a number from 1, not “${values.session}”.`)
  }
  const { out = '-' } = values
  if (vault && out === '-') return refuse('usage', 'A vault needs --out, with a folder.')
  if (out === '') return refuse('usage', '--out needs a path.')
  if (/\.commonpool$/i.test(out) || (out !== '-' && sameFile(file, out))) {
    return refuse('usage', `An export to “${out}” could replace a campaign. Choose another --out.`)
  }
  const session = values.session === undefined ? undefined : Number(values.session)
  const options = { format, style, session, gmNotes: values['gm-notes'] }
  return ok({ file, out: out === '-' ? null : out, options, vault })
}

async function fillVault(folder: string, book: Book): Promise<Result<null>> {
  const written = await writeVault(folder, book)
  if (!written.ok) return written
  const { notes, kept } = written.value
  for (const path of kept)
    console.error(`commonpool: “${path}” has been edited, and is left as it is.`)
  console.log(`The vault in “${folder}” has ${counted(notes, 'note')}.`)
  return ok(null)
}

async function fill({ file, out, options, vault }: Order): Promise<Result<null>> {
  const story = new Story()
  const campaign = Campaign.read(file, story)
  if (!campaign.ok) return campaign
  const { state, name, notices } = campaign.value
  for (const notice of notices) console.error(`commonpool: ${notice}`)
  if (vault && out !== null) {
    return fillVault(out, finish(bookOf({ story, state, title: name }, options)))
  }
  const content = exportLog(story, state, name, options)
  if (!content.ok) return content
  if (out !== null) return writeWhole(out, content.value)
  return onDisk('write', 'the output', () => {
    // Node's own stream takes a short write to a file for a whole one.
    if (fstatSync(process.stdout.fd).isFile()) writeFileSync(process.stdout.fd, content.value)
    else process.stdout.write(content.value)
    return ok(null)
  })
}

export async function exportCommand(args: string[]): Promise<number> {
  const order = orderOf(args)
  const done = order.ok ? await fill(order.value) : order
  if (!done.ok) console.error(`commonpool: ${done.message}`)
  return done.ok ? 0 : 2
}
