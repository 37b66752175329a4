/** Builds the whole view for each kind of window. */
import type { Turn } from '../../../shared/view/stage'
import type { Role, View } from '../../../shared/view'
import { isHiddenRollOnTop } from '../../engine/hidden-rolls/visibility'
import type { Jobs } from '../jobs'
import { looseView } from '../dice/loose'
import type { Notices } from '../notices'
import type { OpenCampaign } from '../open-campaign'
import type { Readers } from '../dice/readers'
import type { Throws } from '../dice/throws'
import { gameViews } from './game'

interface ViewContext {
  opened: OpenCampaign | null
  throws: Throws
  readers: Readers
  notices: Notices
  jobs: Jobs
  windows: Set<{ isShowing?: boolean }>
  turn: Turn
}

export function windowViews(workspace: ViewContext, revision: number): Record<Role, View> {
  const { opened, throws, windows, turn } = workspace
  const game = opened?.game ?? null
  const phones = opened?.phones
  const games = game && gameViews(game)
  const notices = workspace.notices.byRole(throws.cocked)
  const open = [...windows].some(({ isShowing }) => isShowing) || Boolean(phones?.hasDisplay)
  const awaited = (games && phones?.awaited(games.display, games.gm.options)) ?? []
  const display = { turn, open }
  const showsCode = games?.display.stage.exhibit?.kind === 'join'
  return {
    gm: {
      revision,
      role: 'gm',
      game: games?.gm ?? null,
      tray: {
        ...workspace.readers.view,
        ...looseView(throws.loose, game),
      },
      display,
      notice: notices.gm,
      jobs: workspace.jobs.view,
      seats: phones?.view ?? null,
      seat: null,
      awaited,
      invitation: null,
    },
    display: {
      revision,
      role: 'display',
      game: games && game.queries.table.withStandIns(games.display),
      tray: null,
      display,
      notice: game && isHiddenRollOnTop(game.state) ? null : notices.display,
      jobs: [],
      seats: null,
      seat: null,
      awaited,
      invitation: (showsCode && phones?.invitation) || null,
    },
  }
}
