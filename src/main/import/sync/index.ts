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
  private readonly report: ImportReport = {
    added: {},
    changed: [],
    conflicts: [],
    unchanged: 0,
    pictures: 0,
    known: 0,
    hidden: 0,
    takenBack: 0,
    secrets: [],
    skipped: [],
    remarks: [],
  }
  private readonly stored: Set<string>
  private readonly origins: NoteOrigin[]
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
    this.origins = storedOrigins(into.readModel.world.all())
    this.isPublic = options.public ?? false
  }

  *plan(contents: VaultContents): Work<Plan> {
    const { into, report } = this
    const { vault } = this.reader
    const { world } = into.readModel
    const notes = yield* this.notesIn(contents)
    const { origins, ambiguous, gone } = matchNotes(world, vault, notes)
    yield
    for (const { path } of ambiguous) {
      const why = 'several pages came from notes of that name, so choose its whole folder'
      report.skipped.push({ path, why })
    }
    const unambiguous = notes.filter((note) => !ambiguous.has(note))
    const placements = yield* placementsFor(unambiguous, origins, world, into.state, vault)
    const linker = this.linkerFor(placements)
    for (const placement of placements) {
      this.write(placement, linker)
      yield
    }
    for (const origin of gone) this.retire(origin, origins.size > 0)
    if (this.isPublic) yield* this.publish(placements)
    for (const placement of placements) this.tally(placement)
    for (const path of contents.pictures) {
      if (!linker.used.has(path)) report.skipped.push({ path, why: 'no note shows this picture' })
    }
    const pictures = this.newPictures()
    report.skipped = report.skipped.filter(({ path }) => !linker.reportedHeicFiles.has(path))
    report.pictures = pictures.size
    report.takenBack = this.takenBack().size
    return { events: this.events, pictures, linkedFiles: linker.used, report }
  }

  private *notesIn({ texts, skipped }: VaultContents): Work<Note[]> {
    this.report.skipped = [...skipped]
    const unchanged = unchangedNotes(this.origins)
    const notes: Note[] = []
    for (const [at, text] of texts.entries()) {
      const known = unchanged(text)
      const note = known ? ok(known) : this.reader.parse(text)
      if (note.ok) notes.push(note.value)
      else this.report.skipped.push({ path: text.path, why: note.message })
      this.options.progress?.(at + 1, texts.length)
      yield
    }
    return notes
  }

  /** A link may also lead to a note of this vault that was not chosen this time. */
  private linkerFor(placements: Placement[]): Linker {
    const vaults = new Set(placements.map(({ origin }) => origin?.record.vault)).add(
      this.reader.vault.id,
    )
    const earlier = this.origins.filter(({ record }) => vaults.has(record.vault) && !record.gone)
    const pages = [
      ...placements.map(({ path, pageId }): [string, string] => [path, pageId]),
      ...earlier.map(({ record, page }): [string, string] => [record.path, page.id]),
    ]
    return new Linker(this.reader, pages, this.stored, this.report.remarks)
  }

  private write(placement: Placement, linker: Linker): void {
    const { note, path, metadata, pageId } = placement
    const { report, isPublic } = this
    const terms = { vault: this.reader.vault.id, isPublic }
    const synced = syncPage(this.into, placement, linker.linksOf(note, path), terms)
    if (!synced) return
    this.events.push(...synced.events)
    this.changes.set(placement, synced.changes)
    if (synced.events.some((event) => event.type === 'elementEdited' && event.secret)) {
      this.visibility.set(pageId, false)
    }
    for (const why of note.remarks) report.remarks.push({ path, why })
    if (synced.conflicts > 0) {
      const why = 'it was changed both here and in the note, so both wordings are kept and marked'
      report.conflicts.push({ path, why, detail: counted(synced.conflicts, 'place') })
    }
    if (metadata.secret) report.secrets.push({ path, why: 'it says that it is for the GM' })
    else if (note.secrets > 0) {
      const detail = counted(note.secrets, 'secret')
      report.secrets.push({ path, why: 'a part of it is for the GM', detail })
    }
  }

  private retire(origin: NoteOrigin, isSameVault: boolean): void {
    const { path } = origin.record
    if (!isSameVault) {
      const why =
        'it is gone, but so is every other note, so this may be another vault and its page stays'
      this.report.skipped.push({ path, why })
      return
    }
    const { events, why } = syncDeletedNote(origin, this.into, this.isPublic)
    this.events.push(...events)
    this.report.changed.push({ path, why })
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
      const page = planned.world.get(placement.pageId) as StoredPage
      const copies = facts.length > 0 ? copiesFor(planned.world, page, facts, state) : []
      const isNews = reveal && (copies.length > 0 || facts.length === 0 || 'name' in reveal)
      const changes: string[] = []
      if (isNews) {
        this.events.push({ ...reveal, copies })
        this.visibility.set(placement.pageId, true)
        changes.push(
          copies.length > 0 ? `${counted(copies.length, 'fact')} shown` : 'its name shown',
        )
      }
      this.events.push(...hideEvents(page.id, takenBack))
      if (takenBack.length > 0) changes.push(`${counted(takenBack.length, 'fact')} taken back`)
      if (changes.length > 0)
        this.changes.set(placement, [...(this.changes.get(placement) ?? []), ...changes])
      const { path } = placement
      if (realName) {
        const why = 'a part of it gives a real name away'
        this.report.secrets.push({ path, why, detail: realName })
      }
      if (sharesPicture) {
        const why =
          'its picture is also in a note, a part or a folder for the GM, or is a partly shown map'
        this.report.secrets.push({ path, why })
      }
      yield
    }
  }

  private tally(placement: Placement): void {
    const { path, page, sheet, origin, metadata, pageId } = placement
    const { report } = this
    const changes = this.changes.get(placement)
    const kind = sheet ? 'character' : (metadata.kind ?? 'other')
    if (!changes) report.unchanged++
    else if (!page) report.added[kind] = (report.added[kind] ?? 0) + 1
    else if (!origin) report.changed.push({ path, why: 'it goes on the page that has its name' })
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
