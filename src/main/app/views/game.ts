/** The open campaign as each role sees it. */
import type { Entry } from '../../../shared/log'
import type { WhisperView } from '../../../shared/phones/mine'
import type { GameView, Role } from '../../../shared/view'
import { isWaiting, privateNote } from '../../engine/private/notes'
import { isStruck } from '../../engine/past-entries'
import { withoutHiddenRolls } from '../../engine/hidden-rolls/visibility'
import { optionsIn } from '../../engine/play/options'
import type { GameEvent } from '../../engine/types'
import { quietPlayers } from '../../log/participants'
import { isQuiet, kindOf, textOf } from '../../log/record'
import { nameStep } from '../../log/step-names'
import type { Game } from '../game'
import { characterView, shortenEntry, rollsView, tableView } from './table/game'
import { tonightView } from './tonight'

function closingText(event: GameEvent): string {
  if (event.type === 'deusSettled') return event.narration
  return 'wording' in event ? event.wording : ''
}

/** The latest entry, if it is a note, a fact or a roll that the table does not see. */
function latestSecret({ readModel, queries }: Game): Entry | null {
  // Whispers are skipped, because they are listed with the raised hands and not in the prompt.
  const record = readModel.records.findLast((each) => !privateNote(each)?.by)
  const isWritten = record && kindOf(record) !== 'table' && !isQuiet(record) && !isStruck(record)
  return record && isWritten && readModel.hides(record) ? queries.gm.log.entry(record.id) : null
}

/** The other characters who took this condition in the same step. Each has their own entry. */
function sharersOf({ readModel }: Game, entry: Entry | null): string[] {
  if (entry?.kind !== 'condition') return []
  const own = readModel.conditions.findLast(({ id }) => id === entry.id)
  if (own?.event.type !== 'conditionChanged' || own.event.cleared) return []
  const { text } = own.event
  return readModel.conditions
    .filter((record) => record.depth === own.depth && record !== own && !isStruck(record))
    .flatMap(({ event }) =>
      event.type === 'conditionChanged' && event.text === text && !event.cleared
        ? event.character
        : [],
    )
}

function whispersIn({ readModel }: Game): WhisperView[] {
  return readModel.privateNotes.filter(isWaiting).map((record) => ({
    entry: record.id,
    player: privateNote(record)?.by ?? '',
    text: textOf(record),
  }))
}

/** The table's view, with everything that only the GM sees added. */
function gmView(game: Game, table: GameView): GameView {
  const { campaign, readModel, state, queries, leftOpenSince } = game
  const latest = table.latest && queries.gm.log.entry(table.latest.id)
  const secret = latestSecret(game)
  const { undoable, redoable } = campaign
  const quiet = quietPlayers(state, readModel.records)
  return {
    ...table,
    ...(withoutHiddenRolls(state) !== state && rollsView(queries.gm)),
    promptId: campaign.promptId,
    storyRevision: queries.gm.revision,
    session: table.session && {
      ...table.session,
      leftOpenSince: leftOpenSince === null ? null : new Date(leftOpenSince).toISOString(),
    },
    highlight: game.highlight,
    players: table.players.map((player) => ({ ...player, quiet: quiet.includes(player.id) })),
    characters:
      table.characters.length === state.characters.length
        ? table.characters
        : state.characters.map((character) => characterView(state, character, queries.table)),
    tensionUses: state.tensionUses,
    clocks: state.clocks.filter(({ retired }) => !retired),
    tonight: tonightView(game),
    namesRevision: readModel.world.namesRevision,
    tool: table.tool && { ...table.tool, undoneText: redoable?.map(closingText).join('') ?? '' },
    latest: latest && shortenEntry(latest),
    secret,
    sharers: sharersOf(game, secret ?? latest),
    whispers: whispersIn(game),
    maps: queries.gm.maps.pictures(),
    readOnly: campaign.readOnly,
    undo: undoable && nameStep(state, undoable),
    redo: redoable && nameStep(state, redoable),
    options: optionsIn(state, readModel),
  }
}

export function gameViews(game: Game): Record<Role, GameView> {
  const table = tableView(game.queries.table, game)
  return { gm: gmView(game, table), display: table }
}
