/**
 * The only way to read a campaign for an audience. Everything that the table sees is read with the
 * table's queries. The linter stops exports, the display and phones from bypassing them.
 */
import type { Command } from '../../shared/commands'
import type { LooseEnds } from '../../shared/world/loose-ends'
import type { DeusTargetView } from '../../shared/procedures/deus'
import type { Result } from '../../shared/result'
import type { Progress, Work } from '../../shared/work'
import type { Pad } from '../../shared/world'
import { changesIn } from '../engine/table/ledger'
import { narrationsIn, type Narration } from '../engine/play/narration'
import { deusOptions } from '../engine/play/options'
import { lateAmendment } from '../engine/narrative/deus'
import type { Change, Deus, Playing, State } from '../engine/types'
import type { Audience } from '../log/projection/events'
import { commandFrom } from './commands'
import { Knowledge, type CampaignSource } from './knowledge'
import { LogQueries } from './entries/log-queries'
import { looseEndsOf } from './loose-ends'
import { MapQueries } from './map-queries'
import { padOf } from './entries/pad'
import { entrySlide, latestSlide, type SlideOutline } from './entries/slides'
import { PlayerKnowledge } from './knowledge/player'
import { PrivateQueries } from './private-queries'
import { snapshotOf, type SnapshotStep } from './snapshot'
import { WikiQueries } from './pages/wiki-queries'
import { WorldQueries } from './pages/world-queries'

export type { OriginalNote } from './pages/imported-note'
export type { Filter } from './entries/filter'
export type { Audience } from '../log/projection/events'
export type { PictureSource } from './map-queries'
export type { CampaignSource } from './knowledge'
export type { PrivateQueries } from './private-queries'
export { linksOf } from './pages/page-view'

export class CampaignQueries {
  readonly log: LogQueries
  readonly world: WorldQueries
  readonly wiki: WikiQueries
  readonly maps: MapQueries
  /** Null except for a player. */
  readonly mine: PrivateQueries | null
  private readonly knowledge: Knowledge
  private readonly players = new Map<string, CampaignQueries>()

  /** Only `forPlayer` passes `player`. */
  constructor(
    private readonly game: CampaignSource,
    readonly audience: Audience,
    player?: PlayerKnowledge,
  ) {
    this.knowledge = player ?? new Knowledge(game, audience)
    this.mine = player ? new PrivateQueries(player) : null
    this.log = new LogQueries(this.knowledge)
    this.world = new WorldQueries(this.knowledge)
    this.wiki = new WikiQueries(this.knowledge)
    this.maps = new MapQueries(this.knowledge, game)
  }

  /** The table's state has no secret characters, and none of the GM's uses for Tension. */
  get state(): State {
    return this.knowledge.state
  }

  /** Changes whenever the log or the World does. */
  get revision(): number {
    return this.knowledge.revision
  }

  /** Queries for one player: all that the table knows, and what that player was shown privately. */
  forPlayer(player: string): CampaignQueries {
    const { game, knowledge, players } = this
    const queries =
      players.get(player) ??
      new CampaignQueries(game, 'table', new PlayerKnowledge(game, player, knowledge.table))
    players.set(player, queries)
    return queries
  }

  /** Queries on a frozen copy of the campaign, which later steps do not change. */
  *frozen(): Work<CampaignQueries> {
    const { state, readModel } = this.game
    const queries = new CampaignQueries(
      { state, readModel: yield* readModel.copy() },
      this.audience,
    )
    yield* queries.knowledge.buildPages()
    return this.mine ? queries.forPlayer(this.mine.player) : queries
  }

  /** Queries on the same log with a different state, for previews. */
  at(state: State): CampaignQueries {
    return new CampaignQueries({ state, readModel: this.game.readModel }, this.audience)
  }

  snapshot(keeps: 'log' | 'pad', progress?: Progress): Work<SnapshotStep[]> {
    return snapshotOf(this.knowledge, this.maps.carried(), keeps, progress)
  }

  looseEnds(limit: number): LooseEnds {
    return looseEndsOf(this.knowledge, limit)
  }

  /** The table display's slide for that entry, or else for the latest one. */
  slide(entry?: string): SlideOutline | null {
    return entry === undefined ? latestSlide(this.knowledge) : entrySlide(this.knowledge, entry)
  }

  pad(limit: number): Pad {
    return padOf(this.knowledge, limit)
  }

  /** Apply this to anything that is made from `state` and leaves this computer. */
  withStandIns<T>(value: T): T {
    return this.knowledge.withStandIns(value)
  }

  /** Validates a command that a seat has sent. */
  command(input: unknown): Result<Command> {
    return commandFrom(this.knowledge, input)
  }

  /** The rolls that a Deus Ex Machina could target if no other tool were open. */
  deusTargets(): DeusTargetView[] {
    return deusOptions({ ...this.state, tool: null }, this.knowledge.rolls).deusTargets
  }

  /** What this Deus Ex Machina would change in a roll that has been accepted. */
  lateChanges(state: Playing, deus: Deus): Change[] {
    const amendment = lateAmendment(state, deus, '', this.knowledge.rolls)
    return amendment.ok ? changesIn(amendment.value) : []
  }

  /** The character who made a logged roll. */
  rollerOf(entry: string): string | undefined {
    return this.knowledge.entry(entry)?.before.rolls[0]?.character
  }

  narrations(): Narration[] {
    return narrationsIn(this.state, this.knowledge.rolls)
  }
}
