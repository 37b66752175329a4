/** `commonpool import`: Markdown notes into a campaign's World, as one step. */
import { existsSync } from 'node:fs'
import {
  grouped,
  remarkGroups,
  tally,
  visibility,
  type ImportReport,
  type RemarkGroup,
} from '../../../shared/world/import'
import { ok, refuse, type Result } from '../../../shared/result'
import { finish } from '../../../shared/work'
import { Campaign } from '../../campaign/campaign'
import { SCRIPT } from '../../engine/actors'
import { printable } from '../../export/formats/printable'
import { planSync } from '../../import/sync'
import { openVault } from '../../import/vault'
import { VaultReader, type VaultContents } from '../../import/vault/reader'
import { ReadModel } from '../../log/read-model'
import { fail, warn } from './errors'

const PROGRESS_EVERY = 250
/** How many files the report names for each cause, without --details. */
const MAX_NAMED_FILES = 3

interface Options {
  public?: boolean
  exclude?: string[]
  dryRun?: boolean
  details?: boolean
}

function showProgress(done: number, total: number): void {
  if (total < PROGRESS_EVERY || (done % PROGRESS_EVERY > 0 && done < total)) return
  const staysOnLine = process.stderr.isTTY && done < total
  process.stderr.write(`Read ${done} of ${total} files${staysOnLine ? '\r' : '\n'}`)
}

function formatGroup({ lead, why, remarks }: RemarkGroup, { details }: Options): string[] {
  if (details || remarks.length <= MAX_NAMED_FILES) {
    return remarks.map(
      ({ path, detail }) => `${lead} “${path}”: ${why}${detail ? ` (${detail})` : ''}.`,
    )
  }
  const named = remarks.slice(0, MAX_NAMED_FILES).map(({ path }) => `“${path}”`)
  return [`${lead} ${named.join(', ')} and ${remarks.length - MAX_NAMED_FILES} more: ${why}.`]
}

function formatReport(report: ImportReport, options: Options): string[] {
  const groups = remarkGroups(report)
  const isFolded =
    !options.details && groups.some(({ remarks }) => remarks.length > MAX_NAMED_FILES)
  return [
    ...groups.flatMap((group) => formatGroup(group, options)),
    ...(isFolded ? ['With --details, every file is named.'] : []),
    `${tally(report)}. ${visibility(report, options.public ?? false)}`,
  ].map(printable)
}

async function sync(
  file: string,
  reader: VaultReader,
  contents: VaultContents,
  options: Options,
): Promise<Result<string[]>> {
  const readModel = new ReadModel()
  const isNew = !existsSync(file)
  const openReadOnly = (): Result<Campaign> =>
    isNew ? ok(Campaign.inMemory(readModel)) : Campaign.read(file, readModel)
  const opened = options.dryRun ? openReadOnly() : Campaign.open(file, readModel, { create: true })
  if (!opened.ok) return opened
  const campaign = opened.value
  try {
    for (const notice of campaign.notices) warn(notice)
    const into = { readModel, state: campaign.state, pictures: campaign.pictures }
    const { events, pictures, report } = finish(
      planSync(into, reader, contents, { public: options.public, progress: showProgress }),
    )
    if (options.dryRun)
      return ok([...formatReport(report, options), 'This was a dry run, so nothing was written.'])
    const stored = await reader.pictures.store(pictures, campaign.pictures)
    const taken = stored.ok ? campaign.takeNotes(events, { actor: SCRIPT }) : stored
    if (!taken.ok) return taken
    return ok([
      ...(isNew ? [`Made the campaign “${file}”.`] : []),
      ...formatReport(report, options),
    ])
  } finally {
    campaign.close()
  }
}

async function run(file: string, path: string, options: Options): Promise<Result<string[]>> {
  const vault = finish(openVault([path]))
  if (!vault.ok) return vault
  const reader = new VaultReader(vault.value)
  const read = finish(reader.read(options))
  if (!read.ok) return read
  const { texts, skipped, pictures } = read.value
  await reader.pictures.check(pictures)
  if (texts.length > 0) return sync(file, reader, read.value, options)
  const others = pictures.map((each) => ({ path: each, why: 'it is not a Markdown file' }))
  const causes = grouped('Skipped', [...skipped, ...others]).flatMap((group) =>
    formatGroup(group, options),
  )
  return refuse(
    'missing',
    [`“${path}” has no note to import.`, ...causes].map(printable).join('\n'),
  )
}

export async function importCommand(...args: Parameters<typeof run>): Promise<number> {
  const result = await run(...args)
  if (!result.ok) return fail(result.message)
  console.log(result.value.join('\n'))
  return 0
}
