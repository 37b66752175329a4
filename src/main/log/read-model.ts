/**
 * The log and the World, kept up to date from a campaign's events. Entries are described on demand.
 */
import { isKnownZone } from '../../shared/text/time'
import type { Work } from '../../shared/work'
import { isPrivate, privateNote } from '../engine/private/notes'
import { isNote, isStruck, packedIn, textOnlyEntry, unpackEntry } from '../engine/past-entries'
import { settlesAction } from '../engine/corrections/accepted'
import { isHiddenRoll, isPartOfHiddenRoll } from '../engine/hidden-rolls/visibility'
import { isOffShownMaps } from '../engine/maps/maps'
import { outsideRollIn } from '../engine/narrative/outside-roll'
import { charactersMetIn } from '../engine/pages/secret-characters'
import type { GameEvent, LoggedEvent, Overlay, PastEntry, Projection, State } from '../engine/types'
import { documentsOf } from '../world/document-operations'
import type { StoredPage } from '../world/page/stored-page'
import { World } from '../world/world'
import { SecretEntries } from './projection/secret-entries'
import { StandInIds } from './projection/stand-in-ids'
import {
  altersAShiftedRoll,
  diceSettledBy,
  changesNames,
  rollsOf,
  sessionOf,
  stateForEntry,
} from './event-effects'
import { anchorOf, EntryOrder } from './order'
import { eventFor } from './projection/events'
import { textOf, type LogRecord } from './record'
import { SceneIndex } from './scene-index'
import { SearchIndex } from './search-index'
import { latestInSession, openingIn } from './session-range'
import { TableChanges } from './projection/table-changes'
import { textFieldsOf } from './entries'

export class ReadModel implements Projection {
  /** Changes whenever an entry or the World does, including by undo. */
  revision = 0

  /** Changes whenever a private note or a whisper does. */
  privateNotesRevision = 0

  /** Oldest first. A record's `index` is its place here. */
  readonly records: LogRecord[] = []
  private readonly byId = new Map<string, LogRecord>()
  readonly world = new World()
  readonly documents = documentsOf(this.world)
  readonly indexes = { gm: new SearchIndex(), table: new SearchIndex() }
  readonly standInIds = new StandInIds()
  readonly order = new EntryOrder(this.records)
  readonly secretEntries = new SecretEntries()
  readonly tableChanges = new TableChanges()
  readonly notes: LogRecord[] = []
  readonly privateNotes: LogRecord[] = []
  readonly conditions: LogRecord[] = []
  readonly scenes = new SceneIndex()

  /** By character: the depth at which the table met them. */
  private readonly appeared = new Map<string, number>()
  /** By session: the time zone that it was played in. */
  private readonly zones = new Map<number, string>()
  /** The accepted d8 rolls. */
  private readonly rolls: LogRecord[] = []
  /**
   * Maps a Deus Ex Machina to its roll, and a note to its reveal. The value may have been undone.
   */
  private readonly coveredBy = new Map<string, LogRecord>()
  /** By the id of another game's roll: each Deus Ex Machina on it. Some may have been undone. */
  private readonly shifts = new Map<string, LogRecord[]>()
  /** The ids of the thrown dice that entries have used. */
  private readonly settledDice = new Set<string>()
  /**
   * Each change to existing entries, for undo: an overlay on the record `of`, or any other (null).
   */
  private readonly edits: { depth: number; of: LogRecord | null }[] = []

  get tableMoves(): number {
    return this.tableChanges.moves
  }

  advance(before: State, event: GameEvent, depth: number, time: number): void {
    const { revision } = this
    const isPlayersAlone = isPrivate(event, this)
    if ('entry' in event) this.addEntry(before, event, depth, time)
    if ('of' in event && (event.type !== 'factEdited' || (event.content ?? event.rewritten)))
      this.addOverlay(event, depth)
    for (const character of charactersMetIn(before, event, this) ?? []) {
      if (character !== null && !this.appeared.has(character)) this.appeared.set(character, depth)
    }
    // Showing part of a picture as a map changes what its page may show.
    if (event.type === 'mapShown' || event.type === 'mapHidden') this.recordEdit(depth, null)
    this.standInIds.advance(before, event, depth)
    const mayHideEntries = this.secretEntries.advance(event, depth, this.records.length)
    if (mayHideEntries || changesNames(before, event) || altersAShiftedRoll(before, event))
      this.recordEdit(depth, null)
    if (
      !isPlayersAlone &&
      !isPartOfHiddenRoll(before, event, this) &&
      !isOffShownMaps(before, event)
    )
      this.tableChanges.advance(depth, this.revision !== revision)
  }

  retreat(depth: number): void {
    const { records, edits } = this
    while ((edits.at(-1)?.depth ?? depth) > depth) {
      const of = edits.pop()?.of ?? null
      this.changed(of, of?.overlays?.pop())
    }
    for (const [character, at] of this.appeared) if (at > depth) this.appeared.delete(character)
    this.standInIds.retreat(depth)
    this.tableChanges.retreat(depth)
    this.secretEntries.retreat(depth)
    for (let last = records.at(-1); last && last.depth > depth; last = records.at(-1)) {
      records.pop()
      this.byId.delete(last.id)
      if (last.event.type === 'sessionStarted') this.zones.delete(last.session)
      for (const die of diceSettledBy(last)) this.settledDice.delete(die)
      if (this.privateNotes.at(-1) === last) this.privateNotesRevision++
      for (const list of [this.rolls, this.notes, this.privateNotes, this.conditions]) {
        if (list.at(-1) === last) list.pop()
      }
      this.scenes.forget(last)
      this.order.forget(last)
      this.invalidateSearch(last)
      this.world.forget(last)
      this.revision++
    }
  }

  pageStatus(id: string): 'present' | 'retired' | 'struck' | undefined {
    const page = this.world.get(id)
    if (!page) return undefined
    return !page.present ? 'struck' : page.retired ? 'retired' : 'present'
  }

  page(id: string): StoredPage | undefined {
    return this.world.get(id)
  }

  called(name: string): StoredPage | undefined {
    return this.world.called(name)
  }

  homeOf(fact: string): StoredPage | undefined {
    const record = this.entry(fact)
    return record ? this.world.of(record) : this.world.homeOf(fact)
  }

  pageOf(character: string): StoredPage | undefined {
    return this.world.pageOf(character)
  }

  pagesWithPrivateCopies(): StoredPage[] {
    return this.world.pagesWithPrivateCopies()
  }

  hides(past: PastEntry): boolean {
    return eventFor('table', past, this) === null
  }

  hasAppeared(character: string): boolean {
    return this.appeared.has(character)
  }

  entry(id: string): LogRecord | undefined {
    return this.byId.get(id)
  }

  latestRoll(orHidden = false): LogRecord | undefined {
    return this.rolls.findLast((record) => !isStruck(record) && (orHidden || !isHiddenRoll(record)))
  }

  shiftedBy(deus: string): LogRecord | undefined {
    const record = this.coveredBy.get(deus)
    return record && this.records[record.index] === record ? record : undefined
  }

  shiftOf(roll: string): LogRecord | undefined {
    return this.shifts.get(roll)?.findLast((record) => this.records[record.index] === record)
  }

  fieldsOf(id: string): readonly string[] | undefined {
    const record = this.entry(id)
    return record && textFieldsOf(record, this)
  }

  hasSettled(die: string): boolean {
    return this.settledDice.has(die)
  }

  /** When the latest d8 roll was accepted, in milliseconds since 1970. */
  lastRollTime(): number {
    return this.rolls.at(-1)?.time ?? 0
  }

  openingOf(session: number): LogRecord | undefined {
    return openingIn(this.records, session)
  }

  sceneTitleOf(pageId: string): string | undefined {
    return this.headingsOf(pageId).findLast(({ struck }) => !struck)?.title
  }

  headingsOf(pageId: string): { id: string; title: string; struck: boolean }[] {
    const page = this.world.get(pageId)
    return this.scenes.headings
      .filter(({ event }) => 'page' in event && this.world.get(event.page ?? '') === page)
      .map((scene) => ({ id: scene.id, title: textOf(scene), struck: isStruck(scene) }))
  }

  lastPlayed(count: number): LogRecord[] {
    return latestInSession(
      this.records,
      count,
      (record) => !('element' in record.event) && !this.hides(record),
    )
  }

  /** Undefined if the file names none, or one that this computer does not know. */
  zoneOf(session: number): string | undefined {
    const zone = this.zones.get(session)
    return zone && isKnownZone(zone) ? zone : undefined
  }

  /** A frozen copy, which long work can read while play goes on. */
  *copy(): Work<ReadModel> {
    const copy = new ReadModel()
    const records = this.records.slice()
    copy.standInIds.adopt(this.standInIds)
    copy.secretEntries.adopt(this.secretEntries)
    const edited = new Set(this.edits.map(({ of }) => of))
    const overlays = new Map([...edited].map((record) => [record, record?.overlays?.slice()]))
    for (const [character, depth] of this.appeared) copy.appeared.set(character, depth)
    for (const record of records) {
      const own = { ...record, overlays: overlays.get(record) ?? null }
      copy.addRecord(own)
      for (const overlay of own.overlays ?? []) copy.indexShift(overlay, own)
      copy.world.catchUp()
      yield
    }
    return copy
  }

  private addEntry(previous: State, event: LoggedEvent, depth: number, time: number): void {
    const { entry: id } = event
    if (id === null) return
    const index = this.records.length
    const before = stateForEntry(event, previous)
    const session = sessionOf(event, before, this.records.at(-1))
    this.addRecord({ id, index, before, event, depth, time, session, overlays: null })
  }

  private addRecord(record: LogRecord): void {
    const { id, before, event } = unpackEntry(record)
    this.records.push(record)
    this.byId.set(id, record)
    this.revision++
    if (record.event.type === 'rollSettled') this.rolls.push(record)
    for (const overlay of packedIn(record)?.overlays ?? []) this.indexShift(overlay, record)
    for (const die of diceSettledBy(record)) this.settledDice.add(die)
    if (settlesAction(event)) {
      for (const { deus } of rollsOf(before)) if (deus) this.coveredBy.set(deus.entry, record)
    }
    if (event.type === 'deusSettled') this.indexOutsideShift(record)
    const { zone } = 'zone' in event ? event : (textOnlyEntry(record) ?? {})
    if (zone) this.zones.set(record.session, zone)
    if (event.type === 'revealed' && event.element === undefined && event.target) {
      this.coveredBy.set(event.target, record)
    }
    if (isNote(record)) this.notes.push(record)
    if (privateNote(record)) {
      this.privateNotes.push(record)
      this.privateNotesRevision++
    }
    if (record.event.type === 'conditionChanged') this.conditions.push(record)
    const anchor = this.entry(anchorOf(record) ?? '')
    if (anchor) this.order.add(record, anchor)
    else this.scenes.add(record)
    this.world.keep(record)
  }

  private indexOutsideShift(deus: LogRecord): void {
    const roll = this.entry(outsideRollIn(unpackEntry(deus))?.entry ?? '')
    if (!roll) return
    this.shifts.set(roll.id, [...(this.shifts.get(roll.id) ?? []), deus])
    this.invalidateSearch(roll)
  }

  private indexShift(overlay: Overlay, record: LogRecord): void {
    if (overlay.type === 'rollAmended' && overlay.deus)
      this.coveredBy.set(overlay.deus.entry, record)
  }

  private addOverlay(event: Overlay, depth: number): void {
    const record = event.of === null ? undefined : this.entry(event.of)
    if (!record) return
    this.indexShift(event, record)
    record.overlays ??= []
    record.overlays.push(event)
    this.recordEdit(depth, record)
  }

  private recordEdit(depth: number, of: LogRecord | null): void {
    this.edits.push({ depth, of })
    this.changed(of, of?.overlays?.at(-1))
  }

  private changed(record: LogRecord | null, overlay?: Overlay): void {
    this.revision++
    if (!record) return
    if (privateNote(record)) this.privateNotesRevision++
    // A star or a pin changes nothing on a page.
    if (overlay?.type !== 'entryFlagged') this.world.touch(record)
    this.invalidateSearch(record)
  }

  private invalidateSearch(record: LogRecord): void {
    for (const index of Object.values(this.indexes)) index.forget(record)
  }
}
