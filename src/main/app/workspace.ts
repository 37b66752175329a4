/** All that the GM has in front of them: the library, the open campaign, the tray. */
import { isDeepStrictEqual } from 'node:util'
import { causeOf, ok, refuse, type Refusal, type Result } from '../../shared/result'
import type { Turn } from '../../shared/stage'
import type { ExhibitOrder, TraySettings } from '../../shared/queries'
import type { Role, View } from '../../shared/view'
import type { Origin } from '../campaign/campaign'
import { Library } from '../library/library'
import { Tray } from '../tray/tray'
import { ErrorLog } from './error-log'
import { Game } from './game'
import { Importing } from './importing'
import { Jobs } from './jobs'
import { Notices } from './notices'
import { recallTray, rememberTray } from './remembered-tray'
import { recallTurn, rememberTurn } from './remembered-turn'
import { Seats } from './seats/seats'
import { Throws, wanted } from './throws'
import { Unplayed } from './unplayed'
import { windowViews } from './views/window'

export const NO_CAMPAIGN = refuse('no-campaign', 'Open a campaign first.')
/** How often the open file is looked at. It must be wrong twice, as git replaces a file in two moves. */
const WATCH_MS = 500

export interface Window {
  role: Role
  push: (view: View) => void
  /** A table display that has said that it is up. The GM's screen offers more then. */
  isShowing?: boolean
}

export class Workspace {
  readonly library: Library
  readonly errors: ErrorLog
  readonly notices = new Notices()
  unplayed = new Unplayed()
  throws = new Throws(this.unplayed, null, (message) => this.tell(message))
  readonly tray = new Tray({
    thrown: (thrown) => this.handleBackgroundEvent(() => this.throws.arrive(thrown)),
    changed: () => this.handleBackgroundEvent(() => undefined),
    notice: (message) => this.handleBackgroundEvent(() => this.tell(message)),
  })
  readonly jobs = new Jobs(() => this.handleBackgroundEvent(() => undefined))
  readonly importing = new Importing(this)
  /** Settles when every backup that has been begun is done. */
  backups: Promise<void> = Promise.resolve()
  readonly windows = new Set<Window>()
  game: Game | null = null
  seats: Seats | null = null
  traySettings: TraySettings | null
  turn: Turn
  private watch: NodeJS.Timeout | undefined
  private current: Record<Role, View>

  constructor(private readonly dataDir: string) {
    this.library = new Library(dataDir, (message) => this.tell(message))
    this.library.tidy()
    this.errors = new ErrorLog(dataDir)
    this.traySettings = recallTray(dataDir)
    this.turn = recallTurn(dataDir)
    // Revisions start from the clock, so that a page that outlives the app takes the next one's.
    this.current = windowViews(this, Date.now() * 1000)
    if (this.traySettings) void this.reconnect(this.traySettings)
  }

  view(role: Role): View {
    return this.current[role]
  }

  /** Shows every window how things now stand, and gives the GM's view. */
  publish(): View {
    const { game } = this
    this.tray.want((game && wanted(game.state, game.highlight)) ?? { d8: 0, d6: 0 })
    this.current = windowViews(this, this.current.gm.revision + 1)
    for (const { role, push } of this.windows) push(this.view(role))
    this.seats?.published()
    return this.current.gm
  }

  /** The answer to a change. A refusal is published too, as it can leave a notice or make the campaign read-only. */
  shown(result: Result<unknown> = ok(null)): Result<View> {
    const view = this.publish()
    return result.ok ? ok(view) : result
  }

  /** The GM sees it with the next view. */
  tell(message: string): void {
    this.notices.tell(message)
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
    const asked = wanted(game.state, game.highlight)
    const played = game.play(commands, from)
    if (!played.ok) return this.afterRefusal(game, played)
    // What a player does on their phone says nothing of what the GM has read.
    if (from.actor.kind !== 'seat') this.notices.clear()
    // A face typed for it, or a roll that has gone, settles a cocked die too.
    const movedOn = asked
      ? !isDeepStrictEqual(asked, wanted(game.state, game.highlight))
      : played.value.some((event) => 'entry' in event)
    if (movedOn) this.throws.cocked = 0
    if (played.value.some(({ type }) => type === 'sessionEnded')) this.backUp(game)
    return ok(null)
  }

  /** If it cannot be opened, the campaign that was open stays so. */
  open(found: Result<string>): Result<null> {
    if (!found.ok) return found
    const id = found.value
    if (this.game?.id === id && !this.game.campaign.readOnly) return ok(null)
    this.closeCampaign(id)
    const path = this.library.pathOf(id)
    if (!path.ok) return path
    const opened = Game.open(id, path.value, ({ sessions }, bytes) =>
      this.library.backUpNow(id, sessions, bytes),
    )
    if (!opened.ok) {
      if (opened.code === 'damaged') this.notices.tell(opened.message, { damaged: id })
      return opened
    }
    // Throws made on the start screen are no campaign's yet.
    const unclaimed = this.game ? null : this.unplayed
    this.closeCampaign()
    this.sitAt(opened.value, path.value)
    if (unclaimed) this.unplayed.adopt(unclaimed)
    this.library.markOpened(id)
    const { notices } = opened.value.campaign
    if (this.seats?.seating.on) {
      this.notices.tell([...notices, 'Phones were on last time.'].join(' '), { phones: true })
    } else if (notices.length > 0) this.tell(notices.join(' '))
    return ok(null)
  }

  /**
   * Opens the same game under another name, with its drafts, throws and phones. Unless it has the
   * `whole` history, it cannot tell which were used, and gets only the loose ones.
   */
  moveTo(found: Result<string>, whole = true): Result<null> {
    const { drafts, isBlank } = this.unplayed
    const sitting = whole ? this.game?.sitting : undefined
    const throws = whole ? this.unplayed.throws : this.throws.loose
    const { seats } = this
    const wasOn = Boolean(seats?.invitation)
    const opened = this.open(found)
    if (!opened.ok || !this.game) return opened
    if (sitting) this.game.sitting = sitting
    if (isBlank) this.exhibit(this.game, { kind: 'blank' })
    this.unplayed.adopt({ drafts, throws })
    if (seats) void this.seats?.adopt(seats, wasOn, whole)
    return opened
  }

  /** A blank outlasts a restart, as the GM may be hiding something from the table. */
  exhibit(game: Game, order: ExhibitOrder): void {
    const { unplayed } = this
    game.exhibit = order
    if (unplayed.isBlank === (order.kind === 'blank')) return
    unplayed.isBlank = !unplayed.isBlank
    unplayed.changed()
    unplayed.flush()
  }

  /** Closes the open campaign; given an id, only if it is that one. */
  closeCampaign(id = this.game?.id): void {
    const { game } = this
    if (!game || id !== game.id) return
    this.notices.clear()
    if (game.campaign.orphaned) this.rescue(game)
    game.close()
    this.unplayed.flush()
    this.sitAt(null)
  }

  private sitAt(game: Game | null, path = ''): void {
    this.game = game
    this.seats?.stop()
    this.seats = game && new Seats(this, game, this.library.fileBeside(path, 'seats.json'))
    this.unplayed = new Unplayed(
      game && {
        path: this.library.fileBeside(path, 'unplayed.json'),
        born: () => game.campaign.born,
        failed: ({ message }) =>
          this.handleBackgroundEvent(() =>
            this.tell(`Drafts and loose throws will not outlast a restart. ${message}`),
          ),
      },
    )
    this.throws = new Throws(this.unplayed, game, (message) => this.tell(message))
    clearInterval(this.watch)
    if (!game) return
    if (this.unplayed.isBlank) game.exhibit = { kind: 'blank' }
    let misses = 0
    this.watch = setInterval(() => {
      misses = game.campaign.orphaned ? misses + 1 : 0
      if (misses === 2) this.handleBackgroundEvent(() => this.playOnInRescue(game))
    }, WATCH_MS).unref()
  }

  private backUp({ id, state, campaign: { saved } }: Game): void {
    if (!saved) return
    this.backups = this.backups
      .then(() => this.library.backUp(id, state.sessions, saved.copy))
      .catch((error: unknown) => refuse('unexpected', this.logError('A backup', error)))
      .then((backup) => {
        if (backup.ok) return
        const message = `The session is saved, but it has no backup. ${backup.message}`
        this.handleBackgroundEvent(() => this.tell(message))
      })
  }

  private afterRefusal(game: Game, refusal: Refusal): Refusal {
    if (refusal.code === 'too-large' && game.campaign.full) {
      this.notices.tell(refusal.message, { full: game.id })
    }
    if (refusal.code !== 'changed' || !game.campaign.orphaned || !this.playOnInRescue(game))
      return refusal
    return refuse('changed', `${refusal.message} You are in a rescued copy now. Try that again.`)
  }

  /** Saves the game in memory as a campaign of its own, and gives its id. */
  private rescue({ campaign }: Game): Result<string> {
    const copy = this.library.upload(`${campaign.name} (rescued)`, campaign.toBytes())
    const lost = `Another program removed the file of “${campaign.name}”, or put back an older one.`
    if (copy.ok) campaign.close()
    this.tell(
      copy.ok
        ? `${lost} Nothing is lost: the game is saved in the library as a rescued copy.`
        : `${lost} ${copy.message} Export the log before you close it.`,
    )
    return copy
  }

  private playOnInRescue(game: Game): boolean {
    const copy = this.rescue(game)
    const told = this.notices.showing(0).gm
    const moved = this.moveTo(copy).ok
    if (told) this.tell(told.message)
    return moved
  }

  turnDisplay(turn: Turn): Result<null> {
    this.turn = turn
    return rememberTurn(this.dataDir, turn)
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
      this.handleBackgroundEvent(() => this.tell(`The tray is not connected. ${connected.message}`))
  }

  /** Nobody waits for an answer to what the tray or a timer does, so a bug in it must be caught here. */
  private handleBackgroundEvent(work: () => void): void {
    try {
      work()
    } catch (error) {
      this.tell(this.logError('The tray or a timer', error))
    }
    this.publish()
  }
}
