/**
 * Importing notes while play goes on: it is planned on a snapshot, and then takes one step.
 * The parsers are loaded when they are first needed, as they would slow every start.
 */
import type { ImportReport } from '../../shared/notes'
import type { NoteFile } from '../../shared/queries'
import { ok, refuse, type Result } from '../../shared/result'
import type { Work } from '../../shared/work'
import { GM } from '../engine/actors'
import { Pile } from '../import/pile'
import { sliced } from '../platform/slices'
import type { Jobs } from './jobs'
import type { OpenCampaign } from './open-campaign'

const NOT_READ = refuse('missing', 'Those notes are no longer at hand. Choose them again.')

export class Importing {
  /** Only the latest is kept, so that an import that was given up holds no memory for long. */
  private reading: { id: string; pile: Pile } | null = null
  /** One at a time, so that the same notes asked for twice go in once. */
  private queue: Promise<unknown> = Promise.resolve()

  constructor(private readonly jobs: Jobs) {}

  async read(id: string, files: NoteFile[]): Promise<Result<null>> {
    const { Pile } = await import('../import/pile')
    if (this.reading?.id !== id) this.reading = { id, pile: new Pile() }
    return sliced(this.add(this.reading.pile, files))
  }

  private *add(pile: Pile, files: NoteFile[]): Work<Result<null>> {
    for (const { path, size, base64 } of files) {
      const added = yield* pile.add(path, size, () =>
        base64 === undefined ? 'it could not be read' : Buffer.from(base64, 'base64'),
      )
      if (!added.ok) {
        this.reading = null
        return added
      }
      yield
    }
    return ok(null)
  }

  readFromDisk(id: string, paths: string[]): Promise<Result<null>> {
    return this.jobs.run('Reading the notes', async ({ signal, progress }) => {
      const { readFromDisk } = await import('../import/folder')
      const work = readFromDisk(paths, (done, of) => progress(done / of))
      const pile = await sliced(work, signal)
      if (!pile.ok) return pile
      this.reading = { id, pile: pile.value }
      return ok(null)
    })
  }

  async take(
    opened: OpenCampaign,
    asked: { id: string; public: boolean; preview?: boolean },
    writer: unknown,
  ): Promise<Result<ImportReport>> {
    if (this.reading?.id !== asked.id) return NOT_READ
    const { pile } = this.reading
    const { game } = opened
    const attempt = async (signal: AbortSignal): Promise<Result<ImportReport>> => {
      const { planImport } = await import('../import/import')
      const revision = game.story.world.namesRevision
      const then = await sliced(game.story.copy(), signal)
      const { batches, report } = await sliced(planImport(then.world, pile, asked.public), signal)
      if (asked.preview || batches.length === 0) return ok(report)
      // The plan is for the World as it was.
      if (game.story.world.namesRevision !== revision) return attempt(signal)
      signal.throwIfAborted()
      const played = opened.play(batches.flat(), { actor: GM, writer })
      return played.ok ? ok(report) : played
    }
    const title = asked.preview ? 'Comparing the notes with the World' : 'Importing the notes'
    const before = this.queue
    const done = this.jobs.run(title, async (job) => (await before, attempt(job.signal)))
    this.queue = done.catch(() => undefined)
    return done
  }
}
