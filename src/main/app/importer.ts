/** Imports notes without blocking play. They are read in slices, and then applied as one step. */
import type { ImportReport, NoteFolder, NoteSource } from '../../shared/world/import'
import type { NoteFile, ImportRequest } from '../../shared/requests/queries'
import { ok, refuse, type Result } from '../../shared/result'
import { finish, type Work } from '../../shared/work'
import { GM } from '../engine/actors'
import { inventoryOf, folderState } from '../import/vault/changes'
import { planSync, type Plan, type SyncOptions } from '../import/sync'
import { Upload } from '../import/vault/upload'
import { openVault } from '../import/vault'
import { VaultReader } from '../import/vault/reader'
import { nextSlice, runInSlices } from '../platform/slices'
import type { Job, Jobs } from './jobs'
import type { OpenCampaign } from './open-campaign'
import type { NotesFolder } from './saved/notes-folder'

const NOT_READ = refuse('missing', 'Those notes are no longer at hand. Choose them again.')

interface PendingImport {
  id: string
  upload?: Upload
  reader?: VaultReader
  /** The folder that the notes can be read from again, if there is one. */
  folder?: string
}

export class Importer {
  /** Only the latest import is kept, so that an abandoned one does not hold memory for long. */
  private reading: PendingImport | null = null

  constructor(private readonly jobs: Jobs) {}

  receive(id: string, files: NoteFile[], folder?: string): Result<null> {
    if (this.reading?.id !== id || this.reading.reader)
      this.begin({ id, upload: new Upload(folder) })
    const added = files.map((file) => this.reading?.upload?.add(file) ?? NOT_READ)
    return added.find((each) => !each.ok) ?? ok(null)
  }

  open(id: string, paths: string[]): Promise<Result<null>> {
    return this.jobs.run('Looking for notes', async ({ signal }) => {
      const vault = await runInSlices(openVault(paths), signal)
      if (!vault.ok) return vault
      this.begin({
        id,
        reader: new VaultReader(vault.value),
        folder: vault.value.isLoose ? undefined : paths[0],
      })
      return ok(null)
    })
  }

  async folders(id: string): Promise<Result<NoteFolder[]>> {
    const reader = await this.readerOf(id)
    return reader.ok ? ok(reader.value.folders()) : reader
  }

  async source({ folder, without, inventory }: NotesFolder): Promise<NoteSource> {
    return { folder, without, state: await folderState(folder, without, inventory) }
  }

  run(opened: OpenCampaign, asked: ImportRequest, writer: unknown): Promise<Result<ImportReport>> {
    const title = asked.preview ? 'Reading the notes' : 'Importing the notes'
    return this.jobs.run(title, (job) => this.sync(opened, asked, writer, job))
  }

  close(): void {
    this.begin(null)
  }

  private begin(reading: PendingImport | null): void {
    this.reading?.upload?.remove()
    this.reading = reading
  }

  private async readerOf(id: string): Promise<Result<VaultReader>> {
    const { reading } = this
    if (reading?.id !== id) return NOT_READ
    if (reading.reader) return ok(reading.reader)
    const vault = reading.upload ? await runInSlices(reading.upload.vault()) : NOT_READ
    return vault.ok ? ok((reading.reader ??= new VaultReader(vault.value))) : vault
  }

  private async sync(
    { game, notesFile }: OpenCampaign,
    asked: ImportRequest,
    writer: unknown,
    job: Job,
  ): Promise<Result<ImportReport>> {
    const { signal, progress } = job
    const folder = this.reading?.folder
    const found = await this.readerOf(asked.id)
    if (!found.ok) return found
    const reader = found.value
    const { campaign, readModel } = game
    const contents = await runInSlices(reader.read(asked), signal)
    if (!contents.ok) return contents
    await reader.pictures.check(contents.value.pictures, signal)
    const plan = (onProgress?: SyncOptions['progress']): Work<Plan> => {
      const into = { readModel, state: game.state, pictures: campaign.pictures }
      return planSync(into, reader, contents.value, { public: asked.public, progress: onProgress })
    }
    const { revision } = readModel.world
    const { characters } = game.state
    const planned = await runInSlices(
      plan((done, of) => progress(done / of)),
      signal,
    )
    if (asked.preview && planned.events.length > 0) return ok(planned.report)

    const stored = await reader.pictures.store(planned.pictures, campaign.pictures, job)
    if (!stored.ok) return stored
    signal.throwIfAborted()
    // If play has changed the World meanwhile, the import is planned again.
    const isStale = revision !== readModel.world.revision || characters !== game.state.characters
    const { events, report } = isStale && planned.events.length > 0 ? finish(plan()) : planned
    const taken = campaign.takeNotes(events, { actor: GM, writer })
    if (!taken.ok) return taken
    if (!asked.preview && this.reading?.id === asked.id) this.reading.upload?.removeInBackground()
    // Previewing a different folder does not replace the saved one.
    const isOurs = !asked.preview || (notesFile.read()?.folder ?? folder) === folder
    if (folder && isOurs && contents.value.texts.length > 0) {
      const { without = [] } = asked
      const inventory = inventoryOf(reader.vault, without, planned.linkedFiles)
      notesFile.write({ folder, without, inventory })
    }
    // The next view builds the new pages. Other windows are answered before it does.
    await nextSlice()
    return ok({ ...report, pictures: planned.report.pictures })
  }
}
