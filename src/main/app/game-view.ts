/** The open campaign as a window shows it. Its cost does not grow with the campaign. */
import type { CharacterView, GameView, PlayerView } from '../../shared/view'
import type { GameEvent } from '../engine/events'
import { isPlaying, sameName } from '../engine/lookup'
import { poolOf } from '../engine/pools'
import { review } from '../engine/review'
import type { Change, Character, State } from '../engine/state'
import { nameStep } from '../log/steps'
import type { Game } from './game'
import { challengeView, rollView } from './roll-views'
import { toolView } from './tool-views'

function pledgedBy(player: string, cost: Change[]): number {
  return cost.filter(
    (change) => change.kind === 'personal' && change.player === player && change.delta < 0,
  ).length
}

function playerViews({ state, story }: Game): PlayerView[] {
  const { session } = state
  const cost = isPlaying(state) && state.tool ? review(state, state.tool).cost : []
  const quiet = story.quietPlayers(state)
  return state.players.map((player) => {
    const dice = (session && poolOf(session, player.id)) ?? null
    return {
      ...player,
      present: !session?.away.includes(player.id),
      dice,
      pledged: Math.min(dice ?? 0, pledgedBy(player.id, cost)),
      quiet: quiet.includes(player.id),
    }
  })
}

function characterView(state: State, character: Character): CharacterView {
  const own = state.marks.filter((mark) => mark.character === character.id)
  const skills = character.skills.map((name) => ({
    name,
    marks: own.find((mark) => sameName(mark.skill, name))?.count ?? 0,
  }))
  return { ...character, skills }
}

function acceptsARoll({ type }: GameEvent): boolean {
  return type === 'rollSettled' || type === 'contributionSettled'
}

export function gameView(game: Game): GameView {
  const { campaign, story, state, leftOpenSince } = game
  const { undoable, redoable } = campaign
  const playing = isPlaying(state) ? state : null
  const latest = story.latest(state)
  return {
    id: game.id,
    name: campaign.name,
    promptId: campaign.promptId,
    storyRevision: story.revision,
    readOnly: campaign.readOnly,
    rules: state.rules,
    sessions: state.sessions,
    session: playing && {
      number: playing.session.number,
      opening: latest !== null && story.opensSession(latest.id),
      dealtSize: playing.session.pools.length,
      collective: playing.session.collective,
      removed: playing.session.removed,
      leftOpenSince: leftOpenSince === null ? null : new Date(leftOpenSince).toISOString(),
    },
    players: playerViews(game),
    characters: state.characters.map((character) => characterView(state, character)),
    tension: state.tension,
    setUps: state.setUps,
    tool: playing?.tool ? toolView(playing, playing.tool, game) : null,
    challenge: state.challenge && challengeView(state, state.challenge),
    rolls: playing?.rolls.map((roll) => rollView(playing, roll)) ?? [],
    highlight: game.highlight,
    latest,
    undo: undoable && nameStep(state, undoable),
    redo: redoable && nameStep(state, redoable),
    justAccepted: undoable?.some(acceptsARoll) ?? false,
  }
}

/** The table sees the game, and nothing of what the GM does behind the screen. */
export function forTheTable(game: GameView): GameView {
  const players = game.players.map((player) => ({ ...player, quiet: false }))
  return { ...game, players, readOnly: null, undo: null, redo: null, justAccepted: false }
}
