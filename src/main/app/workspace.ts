/** All that the GM has in front of them: the library, the open campaign, the tray. */
import { causeOf, ok, refuse, type Result } from '../../shared/result'
import type { TraySettings } from '../../shared/tray'
import type { Notice, Role, View } from '../../shared/view'
import type { Origin } from '../campaign/campaign'
import { Library } from '../library/library'
import type { GameEvent } from '../engine/events'
import type { State } from '../engine/state'
import { Tray } from '../tray/tray'
import { ErrorLog } from './error-log'
import { Game } from './game'
import { highlighted } from './highlight'
import { recallTray, rememberTray } from './remembered-tray'
import { Throws, wanted } from './throws'
import { gameViews } from './views/game'

const NO_CAMPAIGN = refuse('no-campaign', 'Open a campaign first.')

/** A Group Challenge counts as one roll here: a loose throw may be a later member's. */
function acceptsLastRoll(before: State, events: readonly GameEvent[], after: State): boolean {
  const threw = highlighted(before, null)?.slots.d6.length
  const settles = ({ type }: GameEvent): boolean =>
    type === 'rollSettled' || (!!threw && (type === 'proposalSettled' || type === 'deusSettled'))
  return events.some(settles) && !after.challenge && after.rolls.length === 0
}

export interface Window {
  role: Role
  push: (view: View) => void
}

export class Workspace {
  readonly library: Library
  readonly errors: ErrorLog
  readonly throws = new Throws((message) => this.tell(message))
  readonly tray = new Tray({
    thrown: (thrown) => this.handleTrayEvent(() => this.throws.arrive(this.game, thrown)),
    changed: () => this.handleTrayEvent(() => undefined),
    notice: (message) => this.handleTrayEvent(() => this.tell(message)),
  })
  readonly windows = new Set<Window>()
  game: Game | null = null
  private traySettings: TraySettings | null
  private notice: Notice | null = null
  private notices = 0
  private current: Record<Role, View>

  constructor(private readonly dataDir: string) {
    this.library = new Library(dataDir)
    this.errors = new ErrorLog(dataDir)
    this.traySettings = recallTray(dataDir)
    // Revisions start from the clock, so that a page that outlives the app takes the next one's.
    this.current = this.drawn(Date.now() * 1000)
    if (this.traySettings) void this.reconnect(this.traySettings)
  }

  view(role: Role): View {
    return this.current[role]
  }

  /** Shows every window how things now stand, and gives the GM's view. */
  publish(): View {
    const { game } = this
    this.tray.want((game && wanted(game.state, game.highlight)) ?? { d8: 0, d6: 0 })
    this.current = this.drawn(this.current.gm.revision + 1)
    for (const { role, push } of this.windows) push(this.view(role))
    return this.current.gm
  }

  /** The GM sees it with the next view. */
  tell(message: string, damaged?: string): void {
    this.notice = { id: ++this.notices, message, ...(damaged !== undefined && { damaged }) }
  }

  /** Logs an error that is a bug, and gives the sentence for the GM. */
  logError(where: string, error: unknown): string {
    this.errors.record(where, error)
    const cause = causeOf(error).split('\n', 1).join().slice(0, 200)
    return `Something went wrong (${cause}). Your game is saved; the details are in ${this.errors.path}.`
  }

  withGame<T>(work: (game: Game) => Result<T>): Result<T> {
    return this.game ? work(this.game) : NO_CAMPAIGN
  }

  play(game: Game, commands: readonly unknown[], from: Origin): Result<null> {
    const before = game.state
    const played = game.play(commands, from)
    if (!played.ok) return played
    this.notice = null
    const ended = played.value.some(({ type }) => type === 'sessionEnded')
    if (ended || acceptsLastRoll(before, played.value, game.state)) this.throws.clear()
    if (ended) {
      const backup = this.library.backUp(game.id)
      if (!backup.ok) this.tell(`The session is saved, but it has no backup. ${backup.message}`)
    }
    return ok(null)
  }

  /** If it cannot be opened, the campaign that was open stays so. */
  open(found: Result<string>): Result<null> {
    if (!found.ok) return found
    const id = found.value
    if (this.game?.id === id && !this.game.campaign.readOnly) return ok(null)
    this.closeCampaign(id)
    const path = this.library.pathOf(id)
    const opened = path.ok ? Game.open(id, path.value, () => this.library.backUp(id)) : path
    if (!opened.ok) {
      if (opened.code === 'damaged') this.tell(opened.message, id)
      return opened
    }
    this.closeCampaign()
    this.game = opened.value
    this.library.markOpened(id)
    const { notices } = this.game.campaign
    if (notices.length > 0) this.tell(notices.join(' '))
    return ok(null)
  }

  /** Closes the open campaign; given an id, only if it is that one. */
  closeCampaign(id = this.game?.id): void {
    if (id !== this.game?.id) return
    this.game?.campaign.close()
    this.game = this.notice = null
    this.throws.clear()
  }

  async useTray(settings: TraySettings | null): Promise<Result<null>> {
    if (!settings) await this.tray.disconnect()
    const connected = settings ? await this.tray.connect(settings) : ok(null)
    if (!connected.ok) return connected
    this.traySettings = connected.value
    const kept = rememberTray(this.dataDir, connected.value)
    if (!kept.ok) this.tell(`This choice of tray will not be remembered. ${kept.message}`)
    return ok(null)
  }

  private async reconnect(settings: TraySettings): Promise<void> {
    const connected = await this.tray.connect(settings)
    if (!connected.ok)
      this.handleTrayEvent(() => this.tell(`The tray is not connected. ${connected.message}`))
  }

  /** Nobody waits for an answer to what the tray does, so a bug in it must be caught here. */
  private handleTrayEvent(work: () => void): void {
    try {
      work()
    } catch (error) {
      this.tell(this.logError('The tray', error))
    }
    this.publish()
  }

  private drawn(revision: number): Record<Role, View> {
    const games = this.game && gameViews(this.game)
    const tray = { ...this.tray.status, settings: this.traySettings, loose: this.throws.loose }
    return {
      gm: { revision, role: 'gm', game: games?.gm ?? null, tray, notice: this.notice },
      display: {
        revision,
        role: 'display',
        game: games?.display ?? null,
        tray: null,
        notice: null,
      },
    }
  }
}
