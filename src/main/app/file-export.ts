/** Files that the GM takes out of the app: exports of the log, and copies of a campaign. */
import { zipSync } from 'fflate'
import type { ExportOptions } from '../../shared/log'
import type { FileOrder } from '../../shared/requests'
import { ok, refuse, type Result } from '../../shared/result'
import { EXTENSION, safeFileName } from '../disk/file-names'
import { writeWhole } from '../disk/files'
import { realPath } from '../library/shelves'
import { cleaned } from '../log/clean-copy'
import { exportLog } from '../log/export'
import { bookOf, type Book } from '../log/export/book'
import { vaultOf } from '../notes/vault'
import { writeVault, type VaultReport } from '../notes/vault-folder'
import type { Workspace } from './workspace'
import type { Game } from './game'
import type { ProducedFile } from './host'

export function exported({ story, state, campaign }: Game, options: ExportOptions): Result<string> {
  return exportLog(story, state, campaign.name, options)
}

function copyOf({ library }: Workspace, id: string, clean: boolean): Result<ProducedFile> {
  const bytes = clean ? library.cleanCopy(id, cleaned) : library.copy(id)
  if (!bytes.ok) return bytes
  const name = library.shelf().campaigns.find((each) => each.id === id)?.name ?? ''
  return ok({ name: safeFileName(name) + EXTENSION, content: bytes.value })
}

function vaultBook({ story, state, campaign }: Game, gmNotes?: boolean): Book {
  return bookOf(story, state, campaign.name, { format: 'md', gmNotes })
}

function zippedVault(game: Game, gmNotes?: boolean): ProducedFile {
  const notes = [...vaultOf(vaultBook(game, gmNotes))]
  const zip = zipSync(Object.fromEntries(notes.map(([path, text]) => [path, Buffer.from(text)])))
  return { name: `${safeFileName(game.campaign.name)} - vault.zip`, content: Buffer.from(zip) }
}

export function saveVault(
  workspace: Workspace,
  folder: string,
  gmNotes?: boolean,
): Result<VaultReport> {
  return workspace.withGame((game) => writeVault(folder, vaultBook(game, gmNotes)))
}

export function produce(workspace: Workspace, order: FileOrder): Result<ProducedFile> {
  if ('id' in order) return copyOf(workspace, order.id, order.kind === 'cleanCopy')
  return workspace.withGame((game) => {
    if (order.kind === 'vault') return ok(zippedVault(game, order.gmNotes))
    const { session, gmNotes, style } = order
    const format = order.kind === 'pdf' ? 'html' : order.format
    const content = exported(game, { format, style, session, gmNotes })
    if (!content.ok) return content
    const parts = [
      style === 'world' && 'World',
      style === 'story' && 'story',
      session && `session ${session}`,
    ].filter(Boolean)
    const stem = [safeFileName(game.campaign.name), ...parts].join(' - ')
    return ok({ name: `${stem}.${order.kind === 'pdf' ? 'pdf' : format}`, content: content.value })
  })
}

export function save({ game }: Workspace, path: string, content: string | Buffer): Result<null> {
  if (game?.campaign.path && realPath(path) === realPath(game.campaign.path)) {
    return refuse('own-file', 'That is the open campaign’s own file. Choose another name.')
  }
  return writeWhole(path, content)
}
