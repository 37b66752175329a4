/**
 * What one player knows: all that the table does, and what they were shown privately. The table's
 * pages and caches are shared, so a player costs only as much as their private copies.
 */
import type { NameFinder } from '../../../shared/world/links'
import type { Entry } from '../../../shared/log'
import { isWaiting } from '../../engine/private/notes'
import type { PastEntry } from '../../engine/types'
import { privateShowFor, noteFor } from '../../log/projection/player'
import type { LogRecord } from '../../log/record'
import { searchText } from '../../log/search'
import type { Page } from '../../world/page'
import { Knowledge, type CampaignSource } from '.'
import type { PastPage } from './past-page'
import { pagesFor, type PlayerPage } from './player-pages'

function isPrivate({ event }: PastEntry): boolean {
  return 'to' in event
}

export class PlayerKnowledge extends Knowledge {
  readonly #game: CampaignSource
  #cache: { revision: number; from: unknown[]; pages: PlayerPage[] } | null = null

  constructor(
    game: CampaignSource,
    readonly player: string,
    table: Knowledge,
  ) {
    super(game, 'table', table)
    this.#game = game
  }

  /**
   * The pages on which the player has private copies. The same array is returned until one changes.
   */
  privatePages(): PlayerPage[] {
    const { readModel, state } = this.#game
    const cached = this.#cache
    const { revision } = readModel.world
    if (cached?.revision === revision && cached.from[0] === state.characters) return cached.pages
    const storedPages = readModel
      .pagesWithPrivateCopies()
      .filter(({ privateCopies }) => privateCopies.all.some(({ player }) => player === this.player))
    const from = [state.characters, ...storedPages.flatMap((each) => [each, each.version])]
    const isSame =
      cached?.from.length === from.length && from.every((it, at) => it === cached.from[at])
    const pages = isSame ? cached.pages : pagesFor(this.player, storedPages, this.table)
    this.#cache = { revision, from, pages }
    return pages
  }

  get privateNotesRevision(): number {
    return this.#game.readModel.privateNotesRevision
  }

  /** The player's private notes and whispers, oldest first. */
  privateNotes(): LogRecord[] {
    return this.#game.readModel.privateNotes.flatMap((note) => noteFor(this.player, note) ?? [])
  }

  /** Whether the GM has yet to deal with this whisper. */
  isWaiting(whisper: string): boolean {
    const record = this.#game.readModel.entry(whisper)
    return record !== undefined && isWaiting(record)
  }

  override describe(record: LogRecord): Entry {
    return isPrivate(record) ? super.describe(record) : this.table.describe(record)
  }

  /** A player's private entries are few, so they need no index. */
  override wordsOf(record: LogRecord): string {
    return isPrivate(record) ? searchText(this.describe(record)) : this.table.wordsOf(record)
  }

  override pages(): Page[] {
    const own = this.privatePages().filter(({ tablePage }) => !tablePage)
    return [
      ...this.table.pages().map((page) => this.withPrivateCopies(page)),
      ...own.map(({ page }) => page),
    ]
  }

  override page(id: string): Page | undefined {
    const page = this.table.page(id) ?? this.shownBy(id)?.page ?? this.pageByPrivateId(id)
    return page && this.withPrivateCopies(page)
  }

  override idsOf(page: Page): string[] {
    return this.table.page(page.id) ? this.table.idsOf(page) : [page.id]
  }

  override pageAbout(record: PastEntry): Page | undefined {
    const page = this.shownBy(record.id)?.page ?? this.table.pageAbout(record)
    return page && this.withPrivateCopies(page)
  }

  override homeOf(fact: string): Page | undefined {
    const own = this.privatePages().find(({ page }) => page.isPrivate?.(fact))
    const page = own?.page ?? this.table.homeOf(fact)
    return page && this.withPrivateCopies(page)
  }

  override pageOfCharacter(character: string): Page | undefined {
    const page = this.table.pageOfCharacter(character)
    return page && this.withPrivateCopies(page)
  }

  override historyOf(page: Page): LogRecord[] {
    const { privateCopies = [] } = this.privatePages().find((own) => own.page === page) ?? {}
    const own = [...new Set(privateCopies.map(({ entry }) => entry))]
    const shared = this.table.page(page.id) || own.length === 0 ? this.table.historyOf(page) : []
    return [...shared, ...own.flatMap((id) => this.entry(id) ?? [])].sort(
      (a, b) => a.index - b.index,
    )
  }

  override asOf(page: Page, session: number): PastPage {
    const tablePage = this.table.page(page.id)
    const { kind, retired } = page
    const then = tablePage
      ? this.table.asOf(tablePage, session)
      : { kind, retired, facts: [], kept: false }
    const own = page.facts.filter(
      ({ id, origin }) => page.isPrivate?.(id) && origin.session <= session,
    )
    const facts = then.facts.filter(({ id }) => !own.some((fact) => fact.id === id))
    return { ...then, facts: [...facts, ...own] }
  }

  override finder(): NameFinder {
    const hasNames = this.privatePages().some(
      ({ page, tablePage }) => page.name && !tablePage?.name,
    )
    return hasNames ? super.finder() : this.table.finder()
  }

  protected override project(record: LogRecord | undefined): LogRecord | undefined {
    if (!record) return undefined
    const page = record.event.type === 'confided' ? this.shownBy(record.id)?.page : undefined
    if (page) return privateShowFor(this.player, record, page.id)
    return super.project(record) ?? noteFor(this.player, record)
  }

  private shownBy(entry: string): PlayerPage | undefined {
    return this.privatePages().find(({ privateCopies }) =>
      privateCopies.some((each) => each.entry === entry),
    )
  }

  /** Finds a page by the id that the player had for it before the table was shown it. */
  private pageByPrivateId(id: string): Page | undefined {
    const { readModel } = this.#game
    const page = readModel.homeOf(id)
    const hadIt = page?.privateCopies.ever.some(
      ({ entry, player, apart }) => entry === id && player === this.player && !apart,
    )
    return page && hadIt ? this.table.page(page.shownId) : undefined
  }

  /** A page of the table's, with the player's private copies added. */
  private withPrivateCopies(page: Page): Page {
    return this.privatePages().find(({ tablePage }) => tablePage?.id === page.id)?.page ?? page
  }
}
