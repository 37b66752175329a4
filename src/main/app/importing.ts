/** Importing notes while play goes on. They are read a slice at a time, and then take one step. */
import type { ImportReport, NoteFolder, NoteSource } from '../../shared/notes'
import type { NoteFile, NotesAsked } from '../../shared/queries'
import { ok, refuse, type Result } from '../../shared/result'
import { finish, type Work } from '../../shared/work'
import { GM } from '../engine/actors'
import { Pile } from '../import/pile'
import { planSync, type Plan } from '../import/sync'
import { Upload } from '../import/upload'
import { openVault } from '../import/vault'
import { sliced } from '../platform/slices'
import type { Job, Jobs } from './jobs'
import type { OpenCampaign } from './open-campaign'
import { recallNotes, rememberNotes, type RememberedNotes } from './remembered-notes'

const NOT_READ = refuse('missing', 'Those notes are no longer at hand. Choose them again.')

interface Reading {
  id: string
  upload?: Upload
  pile?: Pile
  /** It can be read again from there. */
  folder?: string
}

export class Importing {
  /** Only the latest is kept, so that an import that was given up holds no memory for long. */
  private reading: Reading | null = null

  constructor(private readonly jobs: Jobs) {}

  receive(id: string, files: NoteFile[], folder?: string): Result<null> {
    if (this.reading?.id !== id || this.reading.pile) this.begin({ id, upload: new Upload(folder) })
    const added = files.map((file) => this.reading?.upload?.add(file) ?? NOT_READ)
    return added.find((each) => !each.ok) ?? ok(null)
  }

  open(id: string, paths: string[]): Promise<Result<null>> {
    return this.jobs.run('Looking for notes', async ({ signal }) => {
      const vault = await sliced(openVault(paths), signal)
      if (!vault.ok) return vault
      this.begin({
        id,
        pile: new Pile(vault.value),
        folder: vault.value.isLoose ? undefined : paths[0],
      })
      return ok(null)
    })
  }

  async folders(id: string): Promise<Result<NoteFolder[]>> {
    const pile = await this.pileOf(id)
    return pile.ok ? ok(pile.value.folders()) : pile
  }

  async source(last: RememberedNotes): Promise<NoteSource> {
    const vault = await sliced(openVault([last.folder]))
    const sum = vault.ok ? await sliced(new Pile(vault.value).sum(last)) : null
    const state = sum === null ? 'missing' : sum === last.sum ? 'same' : 'changed'
    return { folder: last.folder, public: last.public, without: last.without, state }
  }

  take(opened: OpenCampaign, asked: NotesAsked, writer: unknown): Promise<Result<ImportReport>> {
    const title = asked.preview ? 'Reading the notes' : 'Importing the notes'
    return this.jobs.run(title, (job) => this.sync(opened, asked, writer, job))
  }

  close(): void {
    this.begin(null)
  }

  private begin(reading: Reading | null): void {
    this.reading?.upload?.remove()
    this.reading = reading
  }

  private async pileOf(id: string): Promise<Result<Pile>> {
    const { reading } = this
    if (reading?.id !== id) return NOT_READ
    if (reading.pile) return ok(reading.pile)
    const vault = reading.upload ? await sliced(reading.upload.vault()) : NOT_READ
    return vault.ok ? ok((reading.pile ??= new Pile(vault.value))) : vault
  }

  private async sync(
    { game, notesFile }: OpenCampaign,
    asked: NotesAsked,
    writer: unknown,
    job: Job,
  ): Promise<Result<ImportReport>> {
    const { signal, progress } = job
    const [folder, found] = [this.reading?.folder, await this.pileOf(asked.id)]
    if (!found.ok) return found
    const [pile, { campaign, story }] = [found.value, game]
    const notes = await sliced(
      pile.read(asked, (done, of) => progress(done / of)),
      signal,
    )
    if (!notes.ok) return notes
    const plan = (): Work<Plan> =>
      planSync(
        { story, state: game.state, pictures: campaign.pictures },
        pile,
        notes.value,
        asked.public,
      )
    const { pictures, report, events } = await sliced(plan(), signal)
    if (asked.preview && events.length > 0) return ok(report)

    const stored = await pile.store(pictures, campaign.pictures, job)
    if (!stored.ok) return stored
    signal.throwIfAborted()
    // Play has gone on meanwhile, so what is taken is planned on the World as it is now.
    const last = events.length > 0 ? finish(plan()) : { events, report }
    const taken = campaign.takeNotes(last.events, { actor: GM, writer })
    if (!taken.ok) return taken
    if (!asked.preview && this.reading?.id === asked.id) this.reading.upload?.remove()
    // A look at some other folder does not replace the one that is remembered.
    const isOurs = !asked.preview || (recallNotes(notesFile)?.folder ?? folder) === folder
    if (folder && isOurs && notes.value.notes.length > 0) {
      const sum = finish(pile.sum(asked))
      rememberNotes(notesFile, { folder, public: asked.public, without: asked.without ?? [], sum })
    }
    return ok({ ...last.report, pictures: report.pictures })
  }
}
