/**
 * The open campaign as each role sees it. A view is made by listing what goes in, so that a new
 * secret is hidden until somebody shows it. Its cost does not grow with the campaign.
 */
import type { Entry } from '../../../shared/log'
import type { CharacterView, GameView, PlayerView, Role } from '../../../shared/view'
import { marksOn } from '../../engine/ledger'
import { characterName, playerName } from '../../engine/lookup'
import { optionsIn } from '../../engine/options'
import { poolOf } from '../../engine/pools'
import { isReserved } from '../../engine/procedures/set-up'
import { review } from '../../engine/review'
import { isPlaying } from '../../engine/state'
import { procedureOf } from '../../engine/threads'
import type { Change, Character, GameEvent, State } from '../../engine/types'
import { shortened } from '../../log/prose'
import { nameStep } from '../../log/steps'
import { tellOpen } from '../../log/threads'
import type { Game } from '../game'
import { challengeView } from './challenge'
import { rollView } from './roll'
import { SHOWN_CHARACTERS, stageOf } from './stage'
import { toolView } from './tools'

function pledgedBy(player: string, cost: Change[]): number {
  return cost.filter(
    (change) => change.kind === 'personal' && change.player === player && change.delta < 0,
  ).length
}

function playerViews(state: State): PlayerView[] {
  const { session } = state
  const cost = isPlaying(state) && state.tool ? review(state, state.tool).cost : []
  return state.players.map(({ id, name, gm, retired }) => {
    const dice = (session && poolOf(session, id)) ?? null
    const present = !session?.away.includes(id)
    const pledged = Math.min(dice ?? 0, pledgedBy(id, cost))
    const label = playerName(state, id)
    return { id, name, label, gm, retired, present, dice, pledged, quiet: false }
  })
}

function characterView(state: State, character: Character): CharacterView {
  const { id, name, player, retired, attributes, secret } = character
  const skills = character.skills.map((skill) => ({
    name: skill,
    marks: marksOn(state, { character: id, skill }),
  }))
  return {
    id,
    name,
    label: characterName(state, id),
    player,
    retired,
    attributes,
    skills,
    ...(secret && { secret }),
  }
}

function since({ story, state }: Game, setUp: string): string | null {
  const made = story.entry(setUp)
  if (!made) return 'an earlier volume'
  if (made.session < state.sessions) return `session ${made.session}`
  return made.index < (story.latestScene()?.index ?? 0) ? 'an earlier scene' : null
}

function openTitles(state: State): string[] {
  const action = state.challenge ?? state.rolls[0]
  const open = [...(state.tool ? [state] : []), ...(action ? [{ ...state, tool: null }] : [])]
  return open.map((each) => tellOpen(state, each).title)
}

/** A reveal can be a whole imported note, and the view is sent again at every step. */
function inShort(entry: Entry): Entry {
  const whole = entry.details.join('\n')
  const details =
    whole.length > SHOWN_CHARACTERS ? [shortened(whole, SHOWN_CHARACTERS)] : entry.details
  return { ...entry, details, fact: entry.fact && shortened(entry.fact, SHOWN_CHARACTERS) }
}

/** What anyone at the table may see. */
function tableView(game: Game): GameView {
  const { campaign, story, state, leftOpenSince } = game
  const playing = isPlaying(state) ? state : null
  const latest = story.latest(state)
  const opening = latest !== null && story.opensSession(latest.id)
  return {
    id: game.id,
    sitting: game.sitting,
    name: campaign.name,
    promptId: campaign.promptId,
    storyRevision: story.revision,
    namesRevision: 0,
    rules: state.rules,
    sessions: state.sessions,
    session: playing && {
      number: playing.session.number,
      opening,
      dealtSize: playing.session.pools.length,
      collective: playing.session.collective,
      removed: playing.session.removed,
      leftOpenSince: leftOpenSince === null ? null : new Date(leftOpenSince).toISOString(),
    },
    players: playerViews(state),
    characters: state.characters
      .filter(({ secret }) => !secret)
      .map((character) => characterView(state, character)),
    tension: state.tension,
    tensionUses: [],
    stage: stageOf(game, opening),
    setUps: state.setUps.map((setUp) => ({
      ...setUp,
      reserved: isReserved(state, setUp.id),
      since: since(game, setUp.id),
    })),
    tool: playing?.tool ? toolView(playing, playing.tool, story) : null,
    challenge: state.challenge && challengeView(state, state.challenge),
    rolls: playing?.rolls.map((roll) => rollView(playing, roll)) ?? [],
    openTitles: openTitles(state),
    threads: state.threads.map(({ id, session, open }) => ({
      id,
      kind: procedureOf(open),
      session,
      ...tellOpen(state, open),
    })),
    highlight: game.highlight,
    latest: latest && inShort(latest),
    secret: null,
    readOnly: null,
    undo: null,
    redo: null,
    justAccepted: false,
    options: null,
  }
}

function acceptsARoll({ type }: GameEvent): boolean {
  return type === 'rollSettled' || type === 'contributionSettled'
}

function closingText(event: GameEvent): string {
  if (event.type === 'deusSettled') return event.narration
  return 'wording' in event ? event.wording : ''
}

/** The table's view, and what is behind the GM's screen. */
function gmView({ campaign, story, state }: Game, table: GameView): GameView {
  const { undoable, redoable } = campaign
  const quiet = story.quietPlayers(state)
  return {
    ...table,
    players: table.players.map((player) => ({ ...player, quiet: quiet.includes(player.id) })),
    characters:
      table.characters.length === state.characters.length
        ? table.characters
        : state.characters.map((character) => characterView(state, character)),
    tensionUses: state.tensionUses,
    namesRevision: story.elements.namesRevision,
    tool: table.tool && { ...table.tool, undoneText: redoable?.map(closingText).join('') ?? '' },
    secret: story.latestSecret(state),
    readOnly: campaign.readOnly,
    undo: undoable && nameStep(state, undoable),
    redo: redoable && nameStep(state, redoable),
    justAccepted: undoable?.some(acceptsARoll) ?? false,
    options: optionsIn(state, story),
  }
}

export function gameViews(game: Game): Record<Role, GameView> {
  const table = tableView(game)
  return { gm: gmView(game, table), display: table }
}
