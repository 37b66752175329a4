/** Importing notes while play goes on: it is all worked out on a snapshot, and then takes one step. */
import type { ImportReport, NoteFile } from '../../shared/notes'
import { ok, refuse, type Result } from '../../shared/result'
import type { Work } from '../../shared/work'
import { decideApart } from '../campaign/decide-all'
import { GM } from '../engine/actors'
import type { Story } from '../log/story'
import { planImport } from '../notes/import'
import { Pile } from '../notes/pile'
import type { Game } from './game'
import type { Job } from './jobs'
import { nextSlice, sliced } from './slices'
import type { Workspace } from './workspace'

const NOT_READ = refuse('missing', 'Those notes are no longer at hand. Choose them again.')

/** Whether the elements that an import adds to are as they were. Nothing else bears on it. */
function stillFit(ids: string[], then: Story, now: Story): boolean {
  const standing = (story: Story, id: string): string => {
    const { id: root, present, retired, secret, records } = story.element(id) ?? {}
    return JSON.stringify([root, present, retired, secret, records?.at(-1)?.id])
  }
  return ids.every((id) => standing(then, id) === standing(now, id))
}

export class Importing {
  /** Only the latest is kept, so that an import that was given up holds no memory for long. */
  private reading: { id: string; pile: Pile } | null = null
  /** One at a time, so that the same notes asked for twice go in once. */
  private queue: Promise<unknown> = Promise.resolve()

  constructor(private readonly workspace: Workspace) {}

  *read(id: string, files: NoteFile[]): Work<Result<null>> {
    if (this.reading?.id !== id) this.reading = { id, pile: new Pile() }
    const { pile } = this.reading
    for (const { path, size, base64 } of files) {
      const added = pile.add(path, size, () =>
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

  async take(
    game: Game,
    asked: { id: string; public: boolean; preview?: boolean },
    writer: unknown,
  ): Promise<Result<ImportReport>> {
    if (this.reading?.id !== asked.id) return NOT_READ
    const { pile } = this.reading
    const attempt = async ({ signal, progress }: Job): Promise<Result<ImportReport>> => {
      const then = await sliced(game.snapshot(), signal)
      const { batches, report } = await sliced(
        planImport(then.story.elements, pile, asked.public),
        signal,
      )
      if (asked.preview || batches.length === 0) return ok(report)
      const decided = await sliced(decideApart(then.state, then.story, batches, progress), signal)
      if (!decided.ok) return decided
      const { events } = decided.value
      const extended = new Set(
        events.flatMap((event) =>
          'element' in event && event.element && then.story.element(event.element)
            ? event.element
            : [],
        ),
      )
      await nextSlice()
      signal.throwIfAborted()
      if (!stillFit([...extended], then.story, game.story)) return attempt({ signal, progress })
      const taken = this.workspace.take(game, decided.value, { actor: GM, writer })
      await nextSlice()
      this.workspace.publish()
      return taken.ok ? ok(report) : taken
    }
    const title = asked.preview ? 'Comparing the notes with the World' : 'Importing the notes'
    const before = this.queue
    const done = this.workspace.jobs.run(title, async (job) => (await before, attempt(job)))
    this.queue = done.catch(() => undefined)
    return done
  }
}
