/** A campaign in play, with the state that is kept only in memory. */
import { isDeepStrictEqual } from 'node:util'
import type { ExhibitRequest } from '../../shared/requests/queries'
import { ok, refuse, type Result } from '../../shared/result'
import type { Work } from '../../shared/work'
import { CampaignQueries, type Audience } from '../audience'
import { Campaign } from '../campaign/campaign'
import type { CampaignOptions, Origin } from '../campaign/types'
import { whispererOf } from '../engine/private/notes'
import { isRollEntry, withoutHiddenRolls } from '../engine/hidden-rolls/visibility'
import { characterName } from '../engine/lookup'
import { missingDice } from '../engine/dice/slots'
import type { GameEvent, Roll, State, Tool } from '../engine/types'
import type { LogRecord } from '../log/record'
import { ReadModel } from '../log/read-model'
import { runInSlices } from '../platform/slices'
import { afterOpening, afterPlay, afterUndo, rowsOf } from './dice/highlight'

const PLAY: ExhibitRequest = { kind: 'play' }
/** Long enough for the screens to draw a step, and shorter than it takes to type a search. */
const INDEX_AFTER_MS = 300
const LEFT_OPEN_MS = 12 * 60 * 60 * 1000

export class Game {
  readonly queries: Record<Audience, CampaignQueries>
  /** The id that this game was opened under. It stays the same if play moves to a rescued copy. */
  sitting: string
  highlight: string | null
  /** What the GM has put on the table display. */
  exhibit: ExhibitRequest = PLAY
  /** Set when `entry` introduced a character only because the GM showed their hidden `roll`. */
  meeting?: { entry: string; roll: string }
  /** The time of the last step, if the session was left open and nothing has been played since. */
  leftOpenSince: number | null
  /** When each open roll or tool began to wait for dice, by its id, in `performance.now` time. */
  private waitingSince = new Map<string, number>()

  private indexTimer: NodeJS.Timeout | undefined
  private isIndexing = false
  private readonly closing = new AbortController()

  private constructor(
    readonly id: string,
    readonly campaign: Campaign,
    readonly readModel: ReadModel,
  ) {
    const { state, lastPlayed } = campaign
    this.queries = {
      gm: new CampaignQueries(this, 'gm'),
      table: new CampaignQueries(this, 'table'),
    }
    this.sitting = id
    const stale = state.session && lastPlayed !== null && Date.now() - lastPlayed > LEFT_OPEN_MS
    this.leftOpenSince = stale ? lastPlayed : null
    this.highlight = afterOpening(state, campaign.undoable ?? [])
    this.updateWaitingSince()
  }

  static open(id: string, path: string, backUp: CampaignOptions['backUp']): Result<Game> {
    const readModel = new ReadModel()
    const campaign = Campaign.open(path, readModel, { backUp })
    return campaign.ok ? ok(new Game(id, campaign.value, readModel)) : campaign
  }

  get state(): State {
    return this.campaign.state
  }

  play(commands: readonly unknown[], from: Origin): Result<readonly GameEvent[]> {
    const before = this.state
    const played = this.campaign.dispatch(commands, from)
    if (!played.ok) return played
    const undone = played.value.length === 0
    this.highlight = (undone ? afterUndo : afterPlay)(before, this.state, this.highlight)
    if (!whispererOf(played.value[0])) this.leftOpenSince = null
    this.updateMeeting(played.value)
    if (this.exhibit.kind !== 'blank') this.exhibit = this.exhibitAfter(before, played.value)
    if (undone) this.waitingSince.clear()
    this.updateWaitingSince()
    this.readAhead()
    return played
  }

  /** Updates the search indexes at the next pause in play, so that a search need not do it. */
  readAhead(): void {
    const { world, log } = this.queries.gm
    function* work(): Work {
      yield* world.warmCache()
      yield* log.warmCache()
    }
    if (this.isIndexing) return
    clearTimeout(this.indexTimer)
    this.indexTimer = setTimeout(() => {
      this.isIndexing = true
      // If an entry cannot be described, the request that reads it will report the error.
      void runInSlices(work(), this.closing.signal)
        .catch(() => undefined)
        .finally(() => (this.isIndexing = false))
    }, INDEX_AFTER_MS).unref()
  }

  close(): void {
    this.closing.abort()
    this.campaign.close()
  }

  pickRow(character: string): Result<null> {
    if (!rowsOf(this.state).includes(character)) {
      return refuse(
        'not-their-turn',
        `${characterName(this.state, character)} has no roll to make now.`,
      )
    }
    this.highlight = character
    return ok(null)
  }

  /** How many milliseconds this roll or tool has been waiting for dice. */
  timeWaiting(activity: Tool | Roll): number {
    const now = performance.now()
    return now - (this.waitingSince.get(activity.id) ?? now)
  }

  private rollShownBy(events: readonly GameEvent[]): LogRecord | undefined {
    const shown = events.find((event) => event.type === 'entryFlagged' && event.gmOnly === false)
    const record = shown?.type === 'entryFlagged' ? this.readModel.entry(shown.of) : undefined
    return record && isRollEntry(record) ? record : undefined
  }

  private updateMeeting(events: readonly GameEvent[]): void {
    const roll = events.some(({ type }) => type === 'revealed') && this.rollShownBy(events)
    const latest = roll && this.queries.table.log.latest()
    if (roll && latest) this.meeting = { entry: latest.id, roll: roll.id }
  }

  /** The display goes back to the game when there is something to decide or something was shown. */
  private exhibitAfter(before: State, events: readonly GameEvent[]): ExhibitRequest {
    const roll = this.rollShownBy(events)
    if (roll) {
      return this.queries.table.log.latest()?.id === roll.id ? PLAY : { kind: 'entry', id: roll.id }
    }
    const was = withoutHiddenRolls(before)
    const is = withoutHiddenRolls(this.state)
    const movedOn =
      (['tool', 'challenge', 'rolls', 'sessions'] as const).some(
        (part) => !isDeepStrictEqual(was[part], is[part]),
      ) || events.some(({ type }) => ['revealed', 'sceneSet', 'sessionEnded'].includes(type))
    return movedOn ? PLAY : this.exhibit
  }

  private updateWaitingSince(): void {
    const { tool, rolls } = this.state
    const waiting = (tool ? [tool] : rolls).filter(({ slots }) => missingDice(slots))
    this.waitingSince = new Map(
      waiting.map(({ id }) => [id, this.waitingSince.get(id) ?? performance.now()]),
    )
  }
}
