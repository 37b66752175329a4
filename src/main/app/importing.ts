/**
 * Importing notes while play goes on: it is all worked out on a snapshot, and then takes one step.
 * The parsers are loaded when they are first needed, as they would slow every start.
 */
import type { ImportReport } from '../../shared/notes'
import type { NoteFile } from '../../shared/queries'
import { ok, refuse, type Result } from '../../shared/result'
import type { Work } from '../../shared/work'
import { decideApart } from '../campaign/decide-all'
import { GM } from '../engine/actors'
import { apply } from '../engine/apply'
import type { GameEvent } from '../engine/events'
import type { Played } from '../log/paging'
import type { Story } from '../log/story'
import type { Pile } from '../notes/pile'
import type { Game } from './game'
import type { Job } from './jobs'
import { nextSlice, sliced } from './slices'
import type { Workspace } from './workspace'

const NOT_READ = refuse('missing', 'Those notes are no longer at hand. Choose them again.')

function standingOf(story: Story, id: string): string {
  const { id: root, present, retired, secret, records } = story.element(id) ?? {}
  return JSON.stringify([root, present, retired, secret, records?.at(-1)?.id])
}

/** How each element that the import adds to stands. Nothing else that is played bears on it. */
function* extendedBy(events: GameEvent[], story: Story): Work<Map<string, string>> {
  const extended = new Map<string, string>()
  for (const event of events) {
    const id = 'element' in event && event.element
    if (id && story.element(id)) extended.set(id, standingOf(story, id))
    yield
  }
  return extended
}

/** On the snapshot, so that the real step, which cannot pause, runs code that Node has optimized. */
function* rehearse(events: GameEvent[], { state, story }: Played): Work {
  for (const event of events) {
    story.advance(apply(state, event), event, Number.MAX_SAFE_INTEGER, Date.now())
    yield
  }
}

export class Importing {
  /** Only the latest is kept, so that an import that was given up holds no memory for long. */
  private reading: { id: string; pile: Pile } | null = null
  /** One at a time, so that the same notes asked for twice go in once. */
  private queue: Promise<unknown> = Promise.resolve()

  constructor(private readonly workspace: Workspace) {}

  async read(id: string, files: NoteFile[]): Promise<Result<null>> {
    const { Pile } = await import('../notes/pile')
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
    return this.workspace.jobs.run('Reading the notes', async ({ signal, progress }) => {
      const { readFromDisk } = await import('../notes/folder')
      const work = readFromDisk(paths, (done, of) => progress(done / of))
      const pile = await sliced(work, signal)
      if (!pile.ok) return pile
      this.reading = { id, pile: pile.value }
      return ok(null)
    })
  }

  async take(
    game: Game,
    asked: { id: string; public: boolean; preview?: boolean },
    writer: unknown,
  ): Promise<Result<ImportReport>> {
    if (this.reading?.id !== asked.id) return NOT_READ
    const { pile } = this.reading
    const attempt = async ({ signal, progress }: Job): Promise<Result<ImportReport>> => {
      const { planImport } = await import('../notes/import')
      const then = await sliced(game.snapshot(), signal)
      const { batches, report } = await sliced(
        planImport(then.story.elements, pile, asked.public),
        signal,
      )
      if (asked.preview || batches.length === 0) return ok(report)
      const decided = await sliced(decideApart(then.state, then.story, batches, progress), signal)
      if (!decided.ok) return decided
      const { events } = decided.value
      const extended = await sliced(extendedBy(events, then.story), signal)
      await sliced(rehearse(events, then), signal)
      await sliced(game.story.makeRoom(events), signal)
      await nextSlice()
      signal.throwIfAborted()
      if ([...extended].some(([id, stood]) => standingOf(game.story, id) !== stood)) {
        return attempt({ signal, progress })
      }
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
