/** The running app's state: the library, the open campaign, the dice readers and the windows. */
import { causeOf, ok, refuse, type Result } from '../../shared/result'
import type { Turn } from '../../shared/view/stage'
import type { Role, View } from '../../shared/view'
import { missingPictures } from '../export/pictures'
import { Library } from '../library/library'
import { Revisions } from '../platform/revisions'
import type { Antenna } from '../readers/pixels/radio'
import { ErrorLog } from './error-log'
import { Game } from './game'
import type { Importer } from './importer'
import { Jobs } from './jobs'
import { Notices } from './notices'
import { OpenCampaign, type CampaignContext } from './open-campaign'
import { Readers } from './dice/readers'
import { loadDisplayTurn, saveDisplayTurn } from './saved/display-turn'
import { diceToSignal } from './dice/routing'
import { Throws } from './dice/throws'
import { PendingInput } from './saved/pending-input'
import { windowViews } from './views/window'

export const NO_CAMPAIGN = refuse('no-campaign', 'Open a campaign first.')

export interface Window {
  role: Role
  push: (view: View) => void
  /** True for a table display that has reported that it is showing the game. */
  isShowing?: boolean
  /** True for a browser page that is connected to Bluetooth dice. */
  hasDice?: boolean
}

export class Workspace implements CampaignContext {
  readonly library: Library
  readonly errors: ErrorLog
  readonly notices = new Notices()
  readonly readers: Readers
  readonly jobs = new Jobs(() => this.inBackground(() => undefined))
  /** Settles when all pending backups are written. */
  backups: Promise<void> = Promise.resolve()
  readonly windows = new Set<Window>()
  opened: OpenCampaign | null = null
  turn: Turn
  /** Throws made on the start screen. The next campaign to be opened takes them. */
  private startScreenThrows = this.newThrows()
  private current: Record<Role, View>
  private readonly displayRevisions = new Revisions()
  private loadingImporter: Promise<Importer> | null = null

  constructor(
    private readonly dataDir: string,
    antenna: Antenna,
  ) {
    this.library = new Library(dataDir, (message) => this.notify(message))
    this.library.removeStaleTempFiles()
    this.errors = new ErrorLog(dataDir)
    this.readers = new Readers(dataDir, antenna, {
      thrown: (...thrown) => this.inBackground(() => this.throws.arrive(...thrown)),
      repeated: (...repeats) => this.inBackground(() => this.throws.takeBack(...repeats)),
      changed: () => this.inBackground(() => undefined),
      notice: (message) => this.inBackground(() => this.notify(message)),
      isSeated: (player) =>
        this.game?.state.players.some(({ id, retired }) => id === player && !retired) ?? false,
    })
    this.turn = loadDisplayTurn(dataDir)
    // Revisions start from the clock, so that a page left open accepts a restarted app's views.
    this.current = this.buildViews(Date.now() * 1000)
    void this.readers.start()
  }

  get game(): Game | null {
    return this.opened?.game ?? null
  }

  get throws(): Throws {
    return this.opened?.throws ?? this.startScreenThrows
  }

  /** The importer is loaded on first use, because its parsers would slow every start. */
  loadImporter(): Promise<Importer> {
    return (this.loadingImporter ??= import('./importer').then(
      ({ Importer }) => new Importer(this.jobs),
    ))
  }

  async endImport(): Promise<void> {
    const importer = await this.loadingImporter
    importer?.close()
  }

  view(role: Role): View {
    return this.current[role]
  }

  /**
   * Rebuilds the views, pushes those that changed, and returns the GM's. The `requester` is
   * skipped, because it gets the view as its reply.
   */
  publish(requester?: Window): View {
    const { game } = this
    this.readers.want(
      (owner) => (game && diceToSignal(game.state, game.highlight, owner)) ?? { d8: 0, d6: 0 },
    )
    const last = this.current
    this.current = this.buildViews(last.gm.revision + 1)
    for (const window of this.windows) {
      const view = this.view(window.role)
      if (window !== requester && view.revision !== last[window.role].revision) window.push(view)
    }
    this.opened?.phones.published()
    return this.current.gm
  }

  /**
   * Publishes, and returns the reply to a request that changes something. A refusal is published
   * too, because it can leave a notice or make the campaign read-only.
   */
  publishAndReply(result: Result<unknown> = ok(null), requester?: Window): Result<View> {
    const view = this.publish(result.ok ? requester : undefined)
    return result.ok ? ok(view) : result
  }

  /** The GM sees the message with the next view. */
  notify(message: string): void {
    this.notices.notify(message)
  }

  /** Like `notify`, for when no other change will send a view. */
  notifyNow(message: string): void {
    this.notify(message)
    this.publish()
  }

  /** Logs an unexpected error, and returns a message for the GM. */
  logError(where: string, error: unknown): string {
    this.errors.record(where, error)
    const cause = causeOf(error).split('\n', 1).join().slice(0, 200)
    return `Something went wrong (${cause}). Your game is saved; the details are in ${this.errors.path}.`
  }

  withGame<T>(work: (game: Game) => Result<T>): Result<T> {
    return this.game ? work(this.game) : NO_CAMPAIGN
  }

  /** If the campaign cannot be opened, the current one stays open. */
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
      if (opened.code === 'damaged') this.notices.notify(opened.message, { damaged: id })
      return opened
    }
    this.closeCampaign()
    this.opened = new OpenCampaign(opened.value, path.value, this)
    this.opened.pending.adopt(this.startScreenThrows.pending)
    this.startScreenThrows = this.newThrows()
    this.library.markOpened(id)
    const { campaign, queries } = opened.value
    const notices = [...campaign.notices, ...missingPictures(queries.gm, campaign.pictures)]
    if (this.opened.phones.seating.on) {
      this.notices.notify([...notices, 'Phones were on last time.'].join(' '), { phones: true })
    } else if (notices.length > 0) this.notify(notices.join(' '))
    return ok(null)
  }

  /** Continues the open game in another file, which may or may not have its whole history. */
  moveTo(found: Result<string>, hasWholeHistory: boolean): Result<null> {
    const old = this.opened
    const phonesWereOn = Boolean(old?.phones.invitation)
    const opened = this.open(found)
    if (opened.ok && old) this.opened?.adopt(old, hasWholeHistory, phonesWereOn)
    return opened
  }

  /** Closes the open campaign. If an id is given, only a campaign with that id is closed. */
  closeCampaign(id = this.game?.id): void {
    const { opened } = this
    if (!opened || id !== opened.game.id) return
    this.notices.clear()
    if (opened.game.campaign.orphaned) this.saveRescued(opened.game)
    opened.close()
    this.opened = null
  }

  /** Saves the open game as a new campaign, and continues in that. Returns true if it could. */
  rescue(): boolean {
    const copy = this.withGame((game) => this.saveRescued(game))
    const notice = this.notices.byRole(0).gm
    const moved = this.moveTo(copy, true).ok
    if (notice) this.notify(notice.message)
    return moved
  }

  backUp({ id, state, campaign: { saved } }: Game): void {
    if (!saved) return
    this.backups = this.backups
      .then(() => this.library.backUp(id, state.sessions, saved.copy))
      .catch((error: unknown) => refuse('unexpected', this.logError('A backup', error)))
      .then((backup) => {
        if (backup.ok) return
        const message = `The session is saved, but it has no backup. ${backup.message}`
        this.inBackground(() => this.notify(message))
      })
  }

  /** Saves the game in memory as a new campaign, and returns its id. */
  private saveRescued({ campaign }: Game): Result<string> {
    const copy = this.library.upload(
      `${campaign.name} (rescued)`,
      campaign.toBytes(),
      campaign.path ?? undefined,
    )
    const lost = `Another program removed the file of “${campaign.name}”, or put back an older one.`
    if (copy.ok) campaign.close()
    this.notify(
      copy.ok
        ? `${lost} Nothing is lost: the game is saved in the library as a rescued copy.`
        : `${lost} ${copy.message} Export the log before you close it.`,
    )
    return copy
  }

  private buildViews(revision: number): Record<Role, View> {
    const { gm, display } = windowViews(this, revision)
    return { gm, display: this.displayRevisions.withRevision(display) }
  }

  private newThrows(): Throws {
    return new Throws(new PendingInput(), null, (message) => this.notify(message))
  }

  turnDisplay(turn: Turn): Result<null> {
    this.turn = turn
    return saveDisplayTurn(this.dataDir, turn)
  }

  /** Runs work for a reader or a timer, then publishes. No caller could catch its errors. */
  inBackground(work: () => void): void {
    try {
      work()
    } catch (error) {
      this.notify(this.logError('The tray or a timer', error))
    }
    this.publish()
  }
}
