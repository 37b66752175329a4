/** Files that the GM takes out of the app: exports of the log, and copies of a campaign. */
import { dirname, join } from 'node:path'
import type { ExportOptions } from '../../shared/queries'
import type { FileOrder, Reply } from '../../shared/requests'
import { ok, refuse, type Result } from '../../shared/result'
import { collected, type Work } from '../../shared/work'
import { audienceOf, exporter } from '../export'
import { bookOf, type Book, type Source } from '../export/book'
import { cleanCopy } from '../export/clean-copy'
import { writeVault, type VaultReport } from '../export/vault/folder'
import { VAULT_FOLDERS, vaultOf } from '../export/vault/notes'
import { readCampaign } from '../library/reading'
import { realPath } from '../library/shelves'
import { EXTENSION, safeFileName } from '../platform/disk/file-names'
import { readInParts, writeInParts, type Sink } from '../platform/disk/streams'
import { pour, sliced } from '../platform/slices'
import type { Game } from './game'
import type { ProducedFile } from './host'
import type { Job } from './jobs'
import { NO_CAMPAIGN, type Workspace } from './workspace'

/** Enough to judge an export by, and little enough to lay out at once. */
const PREVIEW_CHARACTERS = 400_000

function* sourceOf(
  game: Game,
  options: { gmNotes?: boolean },
  progress?: Job['progress'],
): Work<Source> {
  const reader = yield* game.readers[audienceOf(options)].frozen()
  return { reader, title: game.campaign.name, progress }
}

function* vaultBook(game: Game, gmNotes?: boolean): Work<Book> {
  return yield* bookOf(yield* sourceOf(game, { gmNotes }), { format: 'md' })
}

export async function preview(
  game: Game,
  options: ExportOptions,
): Promise<Result<Reply<'previewExport'>>> {
  const write = exporter(game.state, options)
  if (!write.ok) return write
  const source = await sliced(sourceOf(game, options))
  const start = await sliced(collected(write.value(source), PREVIEW_CHARACTERS))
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
  const name = library.shelf().campaigns.find((each) => each.id === id)?.name ?? ''
  const file = safeFileName(name) + EXTENSION
  if (!clean) return fileOf(workspace, file, (sink) => readInParts(path.value, sink))
  const read =
    game?.id === id ? ok({ reader: game.readers.table }) : readCampaign(path.value, 'table')
  if (!read.ok) return read
  return fileOf(workspace, file, async (sink, { signal, progress }) => {
    const reader = await sliced(read.value.reader.frozen(), signal)
    await pour(cleanCopy(reader, name, progress), sink, signal)
  })
}

export function produce(workspace: Workspace, order: FileOrder): Result<ProducedFile> {
  if ('id' in order) return copyOf(workspace, order.id, order.kind === 'cleanCopy')
  const { game } = workspace
  if (!game) return NO_CAMPAIGN
  const stem = safeFileName(game.campaign.name)
  if (order.kind === 'vault') {
    return fileOf(workspace, `${stem} - vault.zip`, async (sink, { signal, progress }) => {
      const notes = await sliced(
        vaultOf(await sliced(vaultBook(game, order.gmNotes), signal)),
        signal,
      )
      // Loaded late, as it would slow every start.
      const { zipVault } = await import('../export/vault/zip')
      for (const part of zipVault(notes, progress)) await sink(await sliced(part, signal))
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
  return fileOf(workspace, name, async (sink, { signal, progress }) => {
    await pour(write.value(await sliced(sourceOf(game, order, progress), signal)), sink, signal)
  })
}

export async function saveVault(
  { game, jobs, library }: Workspace,
  folder: string,
  gmNotes?: boolean,
): Promise<Result<VaultReport>> {
  if (!game) return NO_CAMPAIGN
  library.markWritten(['', ...VAULT_FOLDERS].map((inner) => join(folder, inner)))
  return jobs.run('Saving the vault', async ({ signal, progress }) => {
    const book = await sliced(vaultBook(game, gmNotes), signal)
    return writeVault(folder, book, (work) => sliced(work, signal), progress)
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
  library.markWritten([dirname(path)])
  return writeInParts(path, write)
}
