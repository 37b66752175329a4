/**
 * What one audience knows of a campaign: its state, its entries and its pages. The queries in this
 * folder are given nothing else, so they need no checks of their own.
 */
import type { NameFinder } from '../../../shared/world/links'
import type { Entry } from '../../../shared/log'
import type { PageRef } from '../../../shared/requests/queries'
import type { GmOnlyReason } from '../../../shared/world'
import type { Work } from '../../../shared/work'
import { isStruck, textOnlyEntry, unpackEntry } from '../../engine/past-entries'
import type { Character, LogIndex, PastEntry, State } from '../../engine/types'
import { eventFor, type Audience } from '../../log/projection/events'
import { edgeOf, type LogRecord } from '../../log/record'
import type { ReadModel } from '../../log/read-model'
import { spanOf } from '../../log/session-range'
import { stateFor } from '../../log/projection/state'
import { describeEntry, type LogLookup } from '../../log/entries'
import type { StoredPage } from '../../world/page/stored-page'
import type { Copy, Fact } from '../../world/fact'
import { ownPage, type Page } from '../../world/page'
import { treeOf } from '../../world/markdown/tree'
import { isShowable, offerOf, reasonFor, factStatuses, type FactStatus } from '../../world/showing'
import { Directory } from './names'
import { pageAsOf, type PastPage } from './past-page'
import { withCharacterId } from './stand-ins'
import { idsOf, TablePages } from './table-pages'
import { TableRecord } from './table-record'

/** Play may go on while it is read, so always read `state` afresh. */
export interface CampaignSource {
  readonly readModel: ReadModel
  readonly state: State
}

/** What a link leads to. */
type Target = { is: PageRef['is'] | 'picture'; id: string }

export class Knowledge implements LogLookup {
  readonly directory: Directory = new Directory(this)
  /** The table's knowledge, so that the GM can see what it has. For the table, this is itself. */
  readonly table: Knowledge
  readonly #game: CampaignSource
  readonly #tablePages: TablePages | null
  #state: [whole: State, known: State] | null = null

  /** A player's knowledge is given the `table`'s, and shares its pages. */
  constructor(
    game: CampaignSource,
    readonly audience: Audience,
    table?: Knowledge,
  ) {
    this.#game = game
    this.table = table ?? (audience === 'table' ? this : new Knowledge(game, 'table'))
    if (table) this.#tablePages = table.#tablePages
    else this.#tablePages = audience === 'table' ? new TablePages(this, game.readModel.world) : null
  }

  get #log(): ReadModel {
    return this.#game.readModel
  }

  get state(): State {
    const { state } = this.#game
    if (this.#state?.[0] !== state) this.#state = [state, stateFor(this.audience, state)]
    return this.#state[1]
  }

  /** Changes whenever the log or the World may have. */
  get revision(): number {
    return this.audience === 'gm' ? this.#log.revision : this.#log.tableChanges.revision
  }

  get namesRevision(): number {
    return this.#log.world.namesRevision
  }

  /** Identifies this campaign, and this volume of it. */
  get origin(): string {
    const [first] = this.#log.records
    return `${first?.time} ${first?.id}`
  }

  /** For the engine's questions about rolls. */
  get rolls(): LogIndex {
    return this.#log
  }

  entry(id: string): LogRecord | undefined {
    return this.project(this.#log.entry(id))
  }

  /** The range of record indexes of a session, or of the whole log. */
  span(session?: number): [number, number] {
    return spanOf(this.#log.records, session)
  }

  /** The entry made at this index, followed by any that were inserted after it. */
  entriesAt(index: number): LogRecord[] {
    return this.#log.order.at(index).flatMap((record) => this.project(record) ?? [])
  }

  /** Newest first, by when they were made. */
  *newest(session?: number): Generator<LogRecord, void, void> {
    const [start, end] = this.span(session)
    for (let at = end - 1; at >= start; at--) {
      const record = this.project(this.#log.records[at])
      if (record) yield record
    }
  }

  /** Oldest first. */
  notes(): LogRecord[] {
    return this.#log.notes.flatMap((note) => this.project(note) ?? [])
  }

  latestScene(): LogRecord | undefined {
    return this.project(this.#log.scenes.latest())
  }

  runningScene(before?: number): LogRecord | undefined {
    return this.project(this.#log.scenes.running(before))
  }

  /** The scene's page, if it has one that this audience knows. */
  pageOfScene(scene: LogRecord | undefined): Page | undefined {
    const event = scene && unpackEntry(scene).event
    return event && 'page' in event ? this.page(event.page ?? '') : undefined
  }

  /** The pages that a session played as scenes, each once. */
  scenePages(session: number): Page[] {
    const scenes = this.#log.scenes.inSession(session, this.span(session)[0])
    return [...new Set(scenes.flatMap((scene) => this.pageOfScene(this.project(scene)) ?? []))]
  }

  openingOf(session: number): LogRecord | undefined {
    return this.project(this.#log.openingOf(session))
  }

  endingOf(session: number): LogRecord | undefined {
    return [...this.newest(session)].find((record) => edgeOf(record) === 'ends')
  }

  shiftedBy(deus: string): LogRecord | undefined {
    return this.project(this.#log.shiftedBy(deus))
  }

  shiftOf(roll: string): LogRecord | undefined {
    return this.project(this.#log.shiftOf(roll))
  }

  /** True for an entry that this audience has and the table has not. */
  hides(record: PastEntry): boolean {
    return this.audience === 'gm' && this.#log.hides(record)
  }

  placeOf(record: PastEntry): Pick<PastEntry, 'index' | 'session' | 'time'> {
    const { index, session, time } = this.#log.order.placeOf(record)
    return { index, session, time }
  }

  zoneOf(session: number): string | undefined {
    return this.#log.zoneOf(session)
  }

  within(record: PastEntry): string | undefined {
    const outer = this.table.shiftedBy(record.id)
    return outer && !isStruck(outer) ? outer.id : textOnlyEntry(record)?.within
  }

  /** If a fact was once secret: the session in which it was shown. */
  revealedIn(fact: string): number | undefined {
    const event = this.#log.entry(fact)?.event
    if (event && !('element' in event)) return undefined
    const copy = this.#log.homeOf(fact)?.copies.ever(fact)
    return copy?.revealed?.session ?? (event?.type === 'entryCarried' ? event.revealed : undefined)
  }

  describe(record: LogRecord): Entry {
    return this.withStandIns(describeEntry(record, this.state, this))
  }

  /** The entry's text, folded for searching. */
  wordsOf(record: LogRecord): string {
    return this.#log.indexes[this.audience].wordsOf(record, this.state, this)
  }

  /** Oldest first. */
  pages(): Page[] {
    const all = this.#log.world.all()
    const known = this.#tablePages
      ? all.filter(({ isKnown }) => isKnown).sort((a, b) => a.shownAt - b.shownAt)
      : all
    return known.map((page) => this.pageOf(page))
  }

  /** Builds the pages one at a time, so that the first call of `pages` is not one long task. */
  *buildPages(): Work {
    for (const page of this.#log.world.all()) yield void this.visiblePage(page)?.facts
  }

  /** Finds a page by any id that this audience has had for it. */
  page(id: string): Page | undefined {
    const page = this.#log.world.get(id)
    const isOurs = page && (!this.#tablePages || id === page.shownId || idsOf(page).has(id))
    return isOurs ? this.visiblePage(page) : undefined
  }

  /** A copy as the table would read it. */
  factOf(copy: Copy): Fact {
    return this.table.#tablePages?.factOf(copy) ?? copy.fact
  }

  /** Every id that this audience has had for the page. */
  idsOf(page: Page): string[] {
    return [...new Set(page.stored?.ids ?? idsOf(this.storedPageOf(page)))]
  }

  /** The page that an entry is about, even if that page no longer exists. */
  pageAbout(record: PastEntry): Page | undefined {
    const page = this.#log.world.of(record)
    return page && this.pageOf(page)
  }

  /** The page that holds this fact. */
  homeOf(fact: string): Page | undefined {
    const page = this.visiblePage(this.#log.homeOf(fact))
    return page?.fact(fact) && page
  }

  pageOfCharacter(character: string): Page | undefined {
    const id = this.withoutStandIns({ character }).character
    const page = this.visiblePage(this.#log.world.pageOf(id))
    return page?.character === character ? page : undefined
  }

  /** The characters whom this audience has met, but for whom it knows no page. */
  pageless(): Character[] {
    return this.withStandIns(this.state.characters).filter(({ id }) => !this.pageOfCharacter(id))
  }

  /** The page that a link leads to. */
  pageAt({ is, id }: Target): Page | undefined {
    return is === 'character' ? this.pageOfCharacter(id) : this.page(id)
  }

  /** The character whom a link leads to, if they have no page. */
  pagelessAt({ is, id }: Target): Character | undefined {
    return is === 'character' ? this.pageless().find((each) => each.id === id) : undefined
  }

  /** The entries that made and changed the page, oldest first. */
  historyOf(page: Page): LogRecord[] {
    return this.storedPageOf(page).history.flatMap(({ id }) => this.entry(id) ?? [])
  }

  /** The page as it was at the end of that session. */
  asOf(page: Page, session: number): PastPage {
    return pageAsOf(this.storedPageOf(page), page, session)
  }

  /** For each fact of the GM's document: whether it is shown, and what showing it would do. */
  statusesIn(page: StoredPage): FactStatus[] {
    return factStatuses(this.#log.world, page, this.#game.state)
  }

  /** The fact as the table would read it, if it were shown now. */
  offerOf(status: FactStatus): Fact {
    const content = offerOf(status, this.#log.world, this.#game.state)
    const { id, origin, played } = status.fact
    const { text, pictures = [] } = content
    const fact: Fact = { id, origin, played, content, text, pictures, tree: treeOf(text) }
    return this.table.#tablePages?.factOf({ fact, isFixed: true }) ?? fact
  }

  reasonFor(status: FactStatus, page: StoredPage): GmOnlyReason | undefined {
    return reasonFor(status, page, this.#log.world)
  }

  isShowable(status: FactStatus): boolean {
    return isShowable(status, this.#log.world, this.#game.state)
  }

  /** The table's finder has no secret names, so that one cannot even mask a shorter name. */
  finder(): NameFinder {
    return this.directory.finder()
  }

  /** Replaces every id that would give away a character's earlier name. */
  withStandIns<T>(value: T): T {
    const ids = this.#tablePages ? this.#log.standInIds.all : []
    return ids.reduce((each, { id, standIn }) => withCharacterId(each, id, standIn), value)
  }

  /** The reverse, for what comes back from a phone. */
  withoutStandIns<T>(value: T): T {
    const ids = this.#log.standInIds.all
    return ids.reduce((each, { id, standIn }) => withCharacterId(each, standIn, id), value)
  }

  protected project(record: LogRecord | undefined): LogRecord | undefined {
    if (!record) return undefined
    const event = eventFor(this.audience, record, this.#log)
    if (!event) return undefined
    return this.audience === 'gm' ? record : new TableRecord(record, event, this.#log)
  }

  private pageOf(page: StoredPage): Page {
    return this.#tablePages?.of(page) ?? ownPage(page)
  }

  private visiblePage(page: StoredPage | undefined): Page | undefined {
    return page && (this.#tablePages ? page.isKnown : page.present) ? this.pageOf(page) : undefined
  }

  private storedPageOf({ id }: Page): StoredPage {
    return this.#log.world.get(id) as StoredPage
  }
}
