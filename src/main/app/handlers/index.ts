/** The handler of each request that a window can make. */
import { setImmediate as nextTurn } from 'node:timers/promises'
import { ok, refuse, type Refusal, type Result } from '../../../shared/result'
import { pageMarkupRefusal } from '../../../shared/text/page-markup'
import type { View } from '../../../shared/view'
import { GM } from '../../engine/actors'
import { NO_SESSION } from '../../engine/rule'
import { isPlaying } from '../../engine/state'
import { recap } from '../../export/recap'
import { runInSlices } from '../../platform/slices'
import type { PageAntenna } from '../../readers/pixels/page-antenna'
import { listPorts } from '../../readers/serial/ports'
import type { Game } from '../game'
import { plainTextsIn } from '../plain-texts'
import type { PendingInput } from '../saved/pending-input'
import { amendableRows, correctionPreview } from '../views/corrections'
import { deusOdds } from '../views/deus-odds'
import { rollView } from '../views/table/roll'
import { exhibitOf } from '../views/table/stage'
import { NO_CAMPAIGN, type Workspace } from '../workspace'
import { libraryHandlers } from './library'
import { seatHandlers } from './phones'
import type { Handlers } from './types'
import { worldHandlers } from './world'

const NOT_FOR_SHOW = refuse(
  'secret',
  'The table has nothing of that to see. A secret must be revealed first.',
)
const NOT_OPEN = refuse('no-campaign', 'That campaign is not open.')

/** Up to this size a backup is quick, so the reply to the step waits for it. */
const QUICK_BACKUP_BYTES = 1024 * 1024

function markupRefusal({ queries }: Game, commands: unknown[] = []): Refusal | null {
  return pageMarkupRefusal(plainTextsIn(commands, queries.gm))
}

export function handlersFor(workspace: Workspace, page: PageAntenna): Handlers {
  const { readers } = workspace
  const reply = (result?: Result<unknown>): Result<View> => workspace.publishAndReply(result)
  const pendingInputOf = (id: string): PendingInput | undefined =>
    workspace.game?.id === id ? workspace.opened?.pending : undefined

  return {
    view: (_, { role }) => ok(workspace.view(role)),
    displayView: () => ok(workspace.view('display')),
    showing: (_, window) => {
      window.isShowing = window.role === 'display'
      workspace.publish()
      return ok(workspace.view(window.role))
    },
    async play({ commands, prompt, request }, writer) {
      const { backups, opened } = workspace
      if (!opened) return NO_CAMPAIGN
      const played = workspace.publishAndReply(
        markupRefusal(opened.game, commands) ??
          opened.play(commands, { actor: GM, writer, prompt, request }),
        writer,
      )
      const isQuick = (opened.game.campaign.saved?.size ?? 0) <= QUICK_BACKUP_BYTES
      if (backups === workspace.backups || !isQuick) return played
      await workspace.backups
      return ok(workspace.view('gm'))
    },
    previewRoll: ({ commands }) =>
      workspace.withGame(({ campaign }) => {
        const decided = campaign.preview(commands)
        if (!decided.ok) return decided
        const { after } = decided.value
        const roll = after.rolls.at(-1)
        return ok(roll && isPlaying(after) ? rollView(after, roll) : null)
      }),
    deusOdds: (asked) =>
      workspace.withGame(({ state, readModel }) =>
        isPlaying(state) ? deusOdds(state, readModel, asked) : NO_SESSION,
      ),
    amendable: ({ entry }) => workspace.withGame((game) => amendableRows(game, entry)),
    previewCorrection: ({ commands }) =>
      workspace.withGame((game) => {
        const decided = game.campaign.preview(commands)
        return decided.ok ? ok(correctionPreview(game, decided.value)) : decided
      }),
    highlight: ({ character }) => reply(workspace.withGame((game) => game.pickRow(character))),

    async log(query) {
      const { game, jobs } = workspace
      if (!game) return NO_CAMPAIGN
      // The GM's screen asks for the log once it is drawn. Indexing any sooner would delay that.
      game.readAhead()
      return jobs.run('Searching the log', async ({ signal, progress }) =>
        ok(await runInSlices(game.queries.gm.log.page(query, progress), signal)),
      )
    },
    ...worldHandlers(workspace),
    ...seatHandlers(workspace),
    recap: ({ session }) => workspace.withGame(({ queries }) => ok(recap(queries.table, session))),
    exhibit: (order) => {
      const { opened } = workspace
      if (!opened) return NO_CAMPAIGN
      if (order.kind !== 'play' && !exhibitOf(opened.game.queries.table, order)) return NOT_FOR_SHOW
      opened.exhibit(order)
      return reply()
    },
    turnDisplay: ({ degrees }) => reply(workspace.turnDisplay(degrees)),
    async previewExport(options) {
      const { preview } = await import('../file-export')
      return workspace.game ? preview(workspace.game, options) : NO_CAMPAIGN
    },
    cancelJob: ({ id }) => {
      workspace.jobs.cancel(id)
      return ok(workspace.view('gm'))
    },

    ...libraryHandlers(workspace),

    trayPorts: async () => ok(await listPorts()),
    readerAdd: async (settings) => reply(await readers.add(settings)),
    readerChange: async ({ reader, changes }) => reply(await readers.change(reader, changes)),
    readerOwner: ({ reader, player }) => reply(readers.giveTo(reader, player)),
    readerRemove: async ({ reader }) => reply(await readers.remove(reader)),
    trayMonitor: ({ reader }) => ok(readers.lines(reader)),
    diceSearch({ on }) {
      readers.radio.antenna.search(on)
      return ok(null)
    },
    async diceOrders({ held }, window) {
      window.hasDice = true
      return ok(await page.take(held))
    },
    diceHeard(event) {
      readers.radio.hear(event)
      return ok(null)
    },
    throwVirtual: async (dice) => {
      const thrown = readers.throwVirtual(dice)
      // The reply waits until the dice have arrived, so that the GM's next key sees them.
      await nextTurn()
      return reply(thrown)
    },
    pullThrow: (asked, writer) =>
      reply(
        workspace.withGame(
          (game) => markupRefusal(game, asked.first) ?? workspace.throws.pull(game, asked, writer),
        ),
      ),
    dropThrow: ({ ids }) => {
      workspace.throws.dismiss(ids)
      return reply()
    },

    drafts: ({ campaign }) => {
      const pending = pendingInputOf(campaign)
      return pending ? ok([...pending.drafts]) : NOT_OPEN
    },
    saveDraft: ({ campaign, key, text }) => {
      const pending = pendingInputOf(campaign)
      pending?.setDraft(key, text)
      return pending ? ok(null) : NOT_OPEN
    },

    reportError: ({ message }, { role }) => {
      workspace.errors.record(role === 'gm' ? 'The GM’s screen' : 'The table display', message)
      return ok(workspace.view(role))
    },
  }
}
