/** Plans an import: the events that sync the World with some notes, and a report. */
import type { ImportReport } from '../../../shared/world/import'
import { ok } from '../../../shared/result'
import { counted } from '../../../shared/text/words'
import type { Work } from '../../../shared/work'
import type { LoggedEvent } from '../../engine/types'
import { pictureIds } from '../../world/document'
import type { StoredPage } from '../../world/page/stored-page'
import { copiesFor } from '../../world/showing'
import { syncDeletedNote } from './deleted-notes'
import { Linker } from './links'
import { matchNotes } from '../matching'
import type { Note } from '../note'
import { hideEvents, syncPage, type Destination } from './page'
import { placementsFor, type Placement } from '../matching/placement'
import { PlannedWorld } from './planned-world'
import { planPublication, type Publication } from './publication'
import { Reporter } from './reporter'
import { storedOrigins, unchangedNotes, type NoteOrigin } from '../matching/origins'
import type { VaultContents, VaultReader } from '../vault/reader'

export interface SyncOptions {
  /** The table's copies become equal to the notes. */
  public?: boolean
  progress?: (done: number, of: number) => void
}

export interface Plan {
  events: LoggedEvent[]
  /** The ids of the pictures that the campaign lacks. */
  pictures: Set<string>
  /** The paths of all the picture files that the notes use. */
  linkedFiles: Set<string>
  report: ImportReport
}

class Planner {
  private readonly events: LoggedEvent[] = []
  private readonly reporter = new Reporter()
  private readonly stored: Set<string>
  private readonly sources: NoteOrigin[]
  private readonly isPublic: boolean
  /** The changes to each page, in words for the report. */
  private readonly changes = new Map<Placement, string[]>()
  /** By page id: true if the import shows the page, and false if it makes the page secret. */
  private readonly visibility = new Map<string, boolean>()

  constructor(
    private readonly into: Destination,
    private readonly reader: VaultReader,
    private readonly options: SyncOptions,
  ) {
    this.stored = new Set(into.pictures?.ids())
    this.sources = storedOrigins(into.readModel.world.all())
    this.isPublic = options.public ?? false
  }

  *plan(contents: VaultContents): Work<Plan> {
    const { into, reporter } = this
    const { vault } = this.reader
    const { world } = into.readModel
    const notes = yield* this.notesIn(contents)
    const { sources, ambiguous: doubtful, gone } = matchNotes(world, vault, notes)
    yield
    for (const { path } of doubtful) {
      reporter.skip(path, 'several pages came from notes of that name, so choose its whole folder')
    }
    const unambiguous = notes.filter((note) => !doubtful.has(note))
    const placements = yield* placementsFor(
      unambiguous,
      sources,
      { world, state: into.state },
      vault,
    )
    const linker = this.linkerFor(placements)
    for (const placement of placements) yield void this.write(placement, linker)
    for (const source of gone) this.retire(source, sources.size > 0)
    if (this.isPublic) yield* this.publish(placements)
    for (const placement of placements) this.report(placement)
    for (const path of contents.pictures) {
      if (!linker.used.has(path)) reporter.skip(path, 'no note shows this picture')
    }
    const pictures = this.newPictures()
    const skipped = reporter.report.skipped.filter(
      ({ path }) => !linker.reportedHeicFiles.has(path),
    )
    return {
      events: this.events,
      pictures,
      linkedFiles: linker.used,
      report: {
        ...reporter.report,
        skipped,
        pictures: pictures.size,
        takenBack: this.takenBack().size,
      },
    }
  }

  private *notesIn({ texts, skipped }: VaultContents): Work<Note[]> {
    for (const { path, why } of skipped) this.reporter.skip(path, why)
    const unchanged = unchangedNotes(this.sources)
    const notes: Note[] = []
    for (const [at, text] of texts.entries()) {
      const visibility = unchanged(text)
      const note = visibility ? ok(visibility) : this.reader.parse(text)
      if (note.ok) notes.push(note.value)
      else this.reporter.skip(text.path, note.message)
      this.options.progress?.(at + 1, texts.length)
      yield
    }
    return notes
  }

  /** A link may also lead to a note of this vault that was not chosen this time. */
  private linkerFor(placements: Placement[]): Linker {
    const vaults = new Set(placements.map(({ source }) => source?.record.vault)).add(
      this.reader.vault.id,
    )
    const earlier = this.sources.filter(({ record }) => vaults.has(record.vault) && !record.gone)
    const pages = [
      ...placements.map(({ path, element: pageId }): [string, string] => [path, pageId]),
      ...earlier.map(({ record, page }): [string, string] => [record.path, page.id]),
    ]
    return new Linker(this.reader, pages, this.stored, this.reporter)
  }

  private write(placement: Placement, linker: Linker): void {
    const { note, path, filing, element: pageId } = placement
    const { reporter, isPublic } = this
    const terms = { vault: this.reader.vault.id, isPublic }
    const synced = syncPage(this.into, placement, linker.linksOf(note, path), terms)
    if (!synced) return
    this.events.push(...synced.events)
    this.changes.set(placement, synced.changes)
    if (synced.events.some((event) => event.type === 'elementEdited' && event.secret)) {
      this.visibility.set(pageId, false)
    }
    for (const why of note.remarks) reporter.addRemark(path, why)
    if (synced.conflicts > 0) {
      const why = 'it was changed both here and in the note, so both wordings are kept and marked'
      reporter.report.conflicts.push({ path, why, detail: counted(synced.conflicts, 'place') })
    }
    if (filing.secret) reporter.addSecret(path, 'it says that it is for the GM')
    else if (note.secrets > 0) {
      reporter.addSecret(path, 'a part of it is for the GM', counted(note.secrets, 'secret'))
    }
  }

  private retire(source: NoteOrigin, isSameVault: boolean): void {
    const { path } = source.record
    if (!isSameVault) {
      const why =
        'it is gone, but so is every other note, so this may be another vault and its page stays'
      return this.reporter.skip(path, why)
    }
    const { events, why } = syncDeletedNote(source, this.into, this.isPublic)
    this.events.push(...events)
    this.reporter.report.changed.push({ path, why })
  }

  private *publish(placements: Placement[]): Work {
    const { state, readModel } = this.into
    const planned = new PlannedWorld(readModel.world, state)
    for (const event of this.events) planned.add(event)
    const all: [Placement, Publication][] = []
    for (const placement of placements) {
      const found = planPublication(placement, planned.world, state)
      if (found) all.push([placement, found])
      yield
    }
    // Every page is shown before any copy is made, so that copies can link to any of them.
    for (const [, { reveal }] of all) if (reveal) planned.add(reveal)
    for (const [placement, { reveal, facts, takenBack, sharesPicture, realName }] of all) {
      const page = planned.world.get(placement.element) as StoredPage
      const copies = facts.length > 0 ? copiesFor(planned.world, page, facts, state) : []
      const isNews = reveal && (copies.length > 0 || facts.length === 0 || 'name' in reveal)
      const changes: string[] = []
      if (isNews) {
        this.events.push({ ...reveal, copies })
        this.visibility.set(placement.element, true)
        changes.push(
          copies.length > 0 ? `${counted(copies.length, 'fact')} shown` : 'its name shown',
        )
      }
      this.events.push(...hideEvents(page.id, takenBack))
      if (takenBack.length > 0) changes.push(`${counted(takenBack.length, 'fact')} taken back`)
      if (changes.length > 0)
        this.changes.set(placement, [...(this.changes.get(placement) ?? []), ...changes])
      if (realName)
        this.reporter.addSecret(placement.path, 'a part of it gives a real name away', realName)
      if (sharesPicture) {
        this.reporter.addSecret(
          placement.path,
          'its picture is also in a note, a part or a folder for the GM, or is a partly shown map',
        )
      }
      yield
    }
  }

  private report(placement: Placement): void {
    const { path, page, sheet, source, filing, element: pageId } = placement
    const { report } = this.reporter
    const changes = this.changes.get(placement)
    const kind = sheet ? 'character' : (filing.kind ?? 'other')
    if (!changes) report.unchanged++
    else if (!page) report.added[kind] = (report.added[kind] ?? 0) + 1
    else if (!source) report.changed.push({ path, why: 'it goes on the page that has its name' })
    else
      report.changed.push({
        path,
        why: 'changed since the last import',
        detail: changes.join(', ') || 'only noted',
      })
    report[(this.visibility.get(pageId) ?? page?.isKnown) ? 'known' : 'hidden']++
  }

  /** The ids of the pages that the table loses, or loses some facts of. */
  private takenBack(): Set<string> {
    const ids = this.events.flatMap((event) =>
      event.type === 'hidden' || (event.type === 'elementEdited' && event.secret)
        ? event.element
        : [],
    )
    return new Set(ids.filter((id) => this.into.readModel.page(id)?.isKnown))
  }

  private newPictures(): Set<string> {
    const facts = this.events.flatMap(
      (event) => (event.type === 'pageWritten' && event.facts) || [],
    )
    const used = pictureIds(facts.flatMap((fact) => fact.links ?? []))
    return new Set(used.filter((id) => !this.stored.has(id)))
  }
}

export function planSync(
  into: Destination,
  reader: VaultReader,
  contents: VaultContents,
  options: SyncOptions,
): Work<Plan> {
  return new Planner(into, reader, options).plan(contents)
}
