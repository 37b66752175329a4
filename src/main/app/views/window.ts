/** The whole view of each kind of window: the game, and all that lies around it. */
import type { Role, View } from '../../../shared/view'
import { looseView } from '../loose'
import type { Workspace } from '../workspace'
import { gameViews } from './game'

export function windowViews(workspace: Workspace, revision: number): Record<Role, View> {
  const { game, seats, throws, windows, turn } = workspace
  const games = game && gameViews(game)
  const notices = workspace.notices.showing(throws.cocked)
  const open = [...windows].some(({ isShowing }) => isShowing) || Boolean(seats?.hasDisplay)
  const awaited = (games && seats?.awaited(games.gm)) ?? []
  const display = { turn, open }
  const showsCode = games?.display.stage.exhibit?.kind === 'join'
  return {
    gm: {
      revision,
      role: 'gm',
      game: games?.gm ?? null,
      tray: {
        ...workspace.tray.status,
        settings: workspace.traySettings,
        ...looseView(throws.loose, game),
      },
      display,
      notice: notices.gm,
      jobs: workspace.jobs.view,
      seats: seats?.view ?? null,
      seat: null,
      awaited,
      invitation: null,
    },
    display: {
      revision,
      role: 'display',
      game: games?.display ?? null,
      tray: null,
      display,
      notice: notices.display,
      jobs: [],
      seats: null,
      seat: null,
      awaited,
      invitation: (showsCode && seats?.invitation) || null,
    },
  }
}
