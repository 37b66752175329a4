/** The open campaign with its drafts, throws and phones, which open and close together. */
import { isDeepStrictEqual } from 'node:util'
import type { ExhibitRequest } from '../../shared/requests/queries'
import { ok, refuse, type Refusal, type Result } from '../../shared/result'
import type { Role, View } from '../../shared/view'
import type { Origin } from '../campaign/types'
import { recipientsOf } from '../engine/private/notes'
import { withoutHiddenRolls } from '../engine/hidden-rolls/visibility'
import { optionsIn } from '../engine/play/options'
import type { Library } from '../library/library'
import { Phones } from '../phones/phones'
import type { Table } from '../phones/table'
import type { JsonFile } from '../platform/disk/json-file'
import type { Game } from './game'
import type { Notices } from './notices'
import { moveFactDraftsToPad } from './saved/old-fact-drafts'
import { notesFolderFile, type NotesFolder } from './saved/notes-folder'
import { awaitedDice } from './dice/routing'
import { Throws } from './dice/throws'
import { PendingInput } from './saved/pending-input'

/**
 * How often the open file is checked. It counts as lost only after two failed checks, because git
 * replaces a file in two operations.
 */
const WATCH_MS = 500

/** What an open campaign needs from the rest of the app. */
export interface CampaignContext {
  readonly library: Library
  readonly notices: Notices
  view(role: Role): View
  publish(): void
  logError(where: string, error: unknown): string
  inBackground(work: () => void): void
  backUp(game: Game): void
  /** Called when the file has lost steps. Returns true if play has moved to a rescued copy. */
  rescue(): boolean
}

export class OpenCampaign {
  readonly pending: PendingInput
  readonly throws: Throws
  readonly phones: Phones
  /** The file that records which folder the GM's notes were imported from. */
  readonly notesFile: JsonFile<NotesFolder>
  private readonly watch: NodeJS.Timeout

  constructor(
    readonly game: Game,
    path: string,
    private readonly context: CampaignContext,
  ) {
    const { library, notices } = context
    const { campaign } = game
    this.pending = new PendingInput({
      path: library.sidecarPath(path, 'unplayed.json'),
      campaign,
      failed: ({ message }) =>
        context.inBackground(() =>
          notices.notify(`Drafts and loose throws will not outlast a restart. ${message}`),
        ),
    })
    if (moveFactDraftsToPad(game, this.pending)) {
      notices.notify('A fact that you had not finished writing is now on your pad.')
    }
    if (this.pending.isBlank) game.exhibit = { kind: 'blank' }
    this.throws = new Throws(this.pending, game, (message) => notices.notify(message))
    const table: Table = {
      queries: game.queries.table,
      campaign,
      play: (commands, from) => this.play(commands, from),
      view: () => context.view('display'),
      options: () => optionsIn(withoutHiddenRolls(game.state), game.readModel),
      publish: () => context.publish(),
      notify: (message) => notices.notify(message),
      failed: (error) => notices.notify(context.logError('A phone', error)),
    }
    this.phones = new Phones(table, library.sidecarPath(path, 'seats.json'))
    this.notesFile = notesFolderFile(library.sidecarPath(path, 'notes.json'))
    let misses = 0
    this.watch = setInterval(() => {
      misses = campaign.orphaned ? misses + 1 : 0
      if (misses === 2) context.inBackground(() => context.rescue())
    }, WATCH_MS).unref()
  }

  play(commands: readonly unknown[], from: Origin): Result<null> {
    const { game, context } = this
    const asked = awaitedDice(game.state, game.highlight)
    const played = game.play(commands, from)
    if (!played.ok) return this.afterRefusal(played)
    // A step from a phone leaves the notice up, because the GM may not have read it yet.
    if (from.actor.kind !== 'seat') context.notices.clear()
    const to = played.value.flatMap(recipientsOf)
    this.phones.seats.warnOfUnreached([...new Set(to)])
    // Stop asking for a cocked die once its face has been typed or its roll has ended.
    const movedOn = asked
      ? !isDeepStrictEqual(asked, awaitedDice(game.state, game.highlight))
      : played.value.some((event) => 'entry' in event)
    if (movedOn) this.throws.forgetCocked()
    if (played.value.some(({ type }) => type === 'sessionEnded')) context.backUp(game)
    return ok(null)
  }

  /** A blanked display stays blank after a restart, because the GM may be hiding something. */
  exhibit(order: ExhibitRequest): void {
    const { game, pending } = this
    game.exhibit = order
    if (pending.isBlank === (order.kind === 'blank')) return
    pending.isBlank = !pending.isBlank
    pending.changed()
    pending.flush()
  }

  /**
   * Takes over the drafts, throws and phones of the same game in another file. Without the whole
   * history it cannot tell which throws were used, so it takes only the loose ones.
   */
  adopt(old: OpenCampaign, hasWholeHistory: boolean, phonesWereOn: boolean): void {
    const { drafts, throws, isBlank } = old.pending
    if (hasWholeHistory) this.game.sitting = old.game.sitting
    if (isBlank) this.exhibit({ kind: 'blank' })
    this.pending.adopt({ drafts, throws: hasWholeHistory ? throws : old.throws.loose })
    const notes = old.notesFile.read()
    if (notes) this.notesFile.write(notes)
    void this.phones.adopt(old.phones, phonesWereOn, hasWholeHistory)
  }

  close(): void {
    clearInterval(this.watch)
    this.phones.stop()
    this.game.close()
    this.pending.flush()
  }

  private afterRefusal(refusal: Refusal): Refusal {
    const { game, context } = this
    if (refusal.code === 'too-large' && game.campaign.full) {
      context.notices.notify(refusal.message, { full: game.id })
    }
    if (refusal.code !== 'changed' || !game.campaign.orphaned || !context.rescue()) return refusal
    return refuse('changed', `${refusal.message} You are in a rescued copy now. Try that again.`)
  }
}
