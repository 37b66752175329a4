/** Files that the GM takes out of the app: exports of the log, and copies of a campaign. */
import { readFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import type { PictureSize } from '../../shared/world/pictures'
import type { ExportOptions } from '../../shared/requests/queries'
import type { FileRequest, Reply } from '../../shared/requests'
import { ok, refuse, type Result } from '../../shared/result'
import { collected } from '../../shared/work'
import { isPacked, pack } from '../campaign/pictures/archive'
import { Pictures } from '../campaign/pictures/store'
import { audienceOf, exporter, isDocumentFormat } from '../export'
import { createContext, type ExportContext, type ExportSource } from '../export/context'
import { writeCleanCopy } from '../export/clean-copy'
import { allPictures, lostPictures, vaultPictures } from '../export/pictures'
import { writeVault, type VaultReport } from '../export/vault/folder'
import { VAULT_FOLDERS } from '../export/vault/files'
import { buildVault } from '../export/vault/notes'
import { readCampaign } from '../library/read-campaign'
import { realPath } from '../library/layout'
import { EXTENSION, safeFileName } from '../platform/disk/file-names'
import { readInParts, writeInParts, type Sink } from '../platform/disk/streams'
import { streamTo, runInSlices } from '../platform/slices'
import type { Game } from './game'
import type { ProducedFile } from './host'
import type { Job } from './jobs'
import { NO_CAMPAIGN, type Workspace } from './workspace'

/** Enough to judge an export by, and little enough to lay out at once. */
const PREVIEW_CHARACTERS = 400_000

/** With a `size`, it has the pictures too. */
async function sourceOf(
  game: Game,
  options: { gmNotes?: boolean },
  job?: Job,
  size?: PictureSize,
): Promise<ExportSource> {
  const { name: title, pictures } = game.campaign
  const queries = await runInSlices(game.queries[audienceOf(options)].frozen(), job?.signal)
  const scaled = size && (await allPictures(queries, pictures, size, job))
  return { queries, title, progress: job?.progress, scaled }
}

async function reportLostPictures(
  workspace: Workspace,
  ...lost: Parameters<typeof lostPictures>
): Promise<void> {
  for (const message of await lostPictures(...lost)) workspace.notifyNow(message)
}

async function vaultContext(
  workspace: Workspace,
  game: Game,
  gmNotes: boolean | undefined,
  job: Job,
): Promise<ExportContext> {
  const { queries, title } = await sourceOf(game, { gmNotes }, job)
  const { files, warnings } = await vaultPictures(queries, game.campaign.pictures, job)
  for (const message of warnings) workspace.notifyNow(message)
  return runInSlices(createContext({ queries, title, files }, { format: 'md' }), job.signal)
}

export async function preview(
  game: Game,
  options: ExportOptions,
): Promise<Result<Reply<'previewExport'>>> {
  const write = exporter(game.state, options)
  if (!write.ok) return write
  const source = await sourceOf(game, options)
  const start = await runInSlices(collected(write.value(source), PREVIEW_CHARACTERS))
  return ok({ content: start.slice(0, PREVIEW_CHARACTERS), cut: start.length > PREVIEW_CHARACTERS })
}

function fileOf(
  { jobs }: Workspace,
  name: string,
  write: (sink: Sink, job: Job) => Promise<Result<null> | void>,
): Result<ProducedFile> {
  const run = (sink: Sink): Promise<Result<null>> =>
    jobs.run(`Saving “${name}”`, async (job) => (await write(sink, job)) ?? ok(null))
  return ok({ name, write: run })
}

function copyOf(workspace: Workspace, id: string, clean: boolean): Result<ProducedFile> {
  const { library, game } = workspace
  const path = library.pathOf(id)
  if (!path.ok) return path
  const name = library.catalog().campaigns.find((each) => each.id === id)?.name ?? ''
  const file = safeFileName(name) + EXTENSION
  const pictures = new Pictures(realPath(path.value))
  if (!clean) {
    return fileOf(workspace, file, async (sink, { signal }) => {
      const ids = isPacked(path.value) ? [] : pictures.ids()
      const gm = game?.id === id ? ok({ queries: game.queries.gm }) : readCampaign(path.value, 'gm')
      // A campaign that cannot be read is still copied, as it is.
      if (gm.ok) await reportLostPictures(workspace, gm.value.queries, pictures)
      if (ids.length === 0) return readInParts(path.value, sink)
      const read = (each: string): Promise<Result<Buffer>> => {
        signal.throwIfAborted()
        return pictures.read(each)
      }
      return pack(await readFile(path.value), ids, read, sink)
    })
  }
  const read =
    game?.id === id ? ok({ queries: game.queries.table }) : readCampaign(path.value, 'table')
  if (!read.ok) return read
  return fileOf(workspace, file, async (sink, job) => {
    const queries = await runInSlices(read.value.queries.frozen(), job.signal)
    const copied = await writeCleanCopy(queries, { name, pictures }, sink, job)
    await reportLostPictures(workspace, queries, pictures, copied)
  })
}

export function produce(workspace: Workspace, order: FileRequest): Result<ProducedFile> {
  if ('id' in order) return copyOf(workspace, order.id, order.kind === 'cleanCopy')
  const { game } = workspace
  if (!game) return NO_CAMPAIGN
  const stem = safeFileName(game.campaign.name)
  if (order.kind === 'vault') {
    return fileOf(workspace, `${stem} - vault.zip`, async (sink, job) => {
      const { signal, progress } = job
      const notes = await runInSlices(
        buildVault(await vaultContext(workspace, game, order.gmNotes, job)),
        signal,
      )
      // Loaded late, as it would slow every start.
      const { zipVault } = await import('../export/vault/zip')
      for (const part of zipVault(notes, progress)) await sink(await runInSlices(part, signal))
    })
  }
  const { session, style } = order
  const format = order.kind === 'pdf' ? 'html' : order.format
  const write = exporter(game.state, { format, style, session })
  if (!write.ok) return write
  const parts = [
    stem,
    style === 'world' && 'World',
    style === 'story' && 'story',
    session && `session ${session}`,
  ]
  const name = `${parts.filter(Boolean).join(' - ')}.${order.kind === 'pdf' ? 'pdf' : format}`
  return fileOf(workspace, name, async (sink, job) => {
    const source = await sourceOf(game, order, job, isDocumentFormat(format) ? 'page' : undefined)
    if (source.scaled)
      await reportLostPictures(workspace, source.queries, game.campaign.pictures, source.scaled)
    await streamTo(write.value(source), sink, job.signal)
  })
}

export async function saveVault(
  workspace: Workspace,
  folder: string,
  gmNotes?: boolean,
): Promise<Result<VaultReport>> {
  const { game, jobs, library } = workspace
  if (!game) return NO_CAMPAIGN
  library.rememberExportFolders(['', ...VAULT_FOLDERS].map((inner) => join(folder, inner)))
  return jobs.run('Saving the vault', async (job) => {
    const { signal, progress } = job
    const context = await vaultContext(workspace, game, gmNotes, job)
    return writeVault(folder, context, (work) => runInSlices(work, signal), progress)
  })
}

export async function save(
  { game, library }: Workspace,
  path: string,
  write: ProducedFile['write'],
): Promise<Result<null>> {
  if (game?.campaign.path && realPath(path) === realPath(game.campaign.path)) {
    return refuse('own-file', 'That is the open campaign’s own file. Choose another name.')
  }
  library.rememberExportFolders([dirname(path)])
  return writeInParts(path, write)
}
