/**
 * The open campaign as the table sees it. The view lists what goes in, so anything new is secret
 * until it is added here. Its cost does not grow with the campaign.
 */
import type { Entry } from '../../../../shared/log'
import { shortened } from '../../../../shared/text/prose'
import type { ExhibitRequest } from '../../../../shared/requests/queries'
import type { CharacterView, GameView, PlayerView } from '../../../../shared/view'
import type { CampaignQueries } from '../../../audience'
import { marksOn } from '../../../engine/table/ledger'
import { characterName, playerName } from '../../../engine/lookup'
import { poolOf } from '../../../engine/narrative/pools'
import { isReserved } from '../../../engine/teamwork/set-up'
import { review } from '../../../engine/play/review'
import { isPlaying } from '../../../engine/state'
import { procedureOf } from '../../../engine/play/threads'
import type { Change, Character, State } from '../../../engine/types'
import { describeOpen } from '../../../log/entries/threads'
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

export function characterView(
  state: State,
  character: Character,
  table: CampaignQueries,
): CharacterView {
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
    portrait: table.world.characterPortrait(id),
    attributes,
    skills,
    conditions: state.conditions.flatMap((each) => (each.character === id ? each.text : [])),
    ...(secret && { secret }),
  }
}

function openTitles(state: State): string[] {
  const action = state.challenge ?? state.rolls[0]
  const open = [...(state.tool ? [state] : []), ...(action ? [{ ...state, tool: null }] : [])]
  return open.map((each) => describeOpen(state, each).title)
}

/** The parts of a view that differ for the GM while a roll is hidden. */
export function rollsView(
  queries: CampaignQueries,
): Pick<GameView, 'setUps' | 'rolls' | 'openTitles' | 'threads'> {
  const { state } = queries
  return {
    setUps: state.setUps.map((setUp) => ({
      ...setUp,
      reserved: isReserved(state, setUp.id),
      since: queries.log.since(setUp.id),
    })),
    rolls: isPlaying(state) ? state.rolls.map((roll) => rollView(state, roll)) : [],
    openTitles: openTitles(state),
    threads: state.threads.map(({ id, session, open }) => ({
      id,
      kind: procedureOf(open),
      session,
      ...describeOpen(state, open),
    })),
  }
}

/** Shortens an entry for the view, which is sent at every step. A shown page can be very long. */
export function shortenEntry(entry: Entry): Entry {
  const whole = entry.details.join('\n')
  const details =
    whole.length > SHOWN_CHARACTERS ? [shortened(whole, SHOWN_CHARACTERS)] : entry.details
  return {
    ...entry,
    details,
    facts: [],
    fact: entry.fact && shortened(entry.fact, SHOWN_CHARACTERS),
  }
}

/** What the table's view needs besides the campaign's state and log. */
export interface TableViewContext {
  id: string
  sitting: string
  campaign: { name: string; tablePromptId: string }
  highlight: string | null
  exhibit: ExhibitRequest
  meeting?: { entry: string; roll: string }
}

export function tableView(table: CampaignQueries, game: TableViewContext): GameView {
  const { campaign } = game
  const { state } = table
  const playing = isPlaying(state) ? state : null
  const latest = playing && table.log.latest()
  const opening = latest?.edge === 'opens'
  // If showing a roll also introduced a character, the roll is the entry to display.
  const roll =
    game.meeting && game.meeting.entry === latest?.id ? table.log.entry(game.meeting.roll) : null
  const news = roll && !roll.struck ? roll : latest
  return {
    id: game.id,
    sitting: game.sitting,
    name: campaign.name,
    promptId: campaign.tablePromptId,
    storyRevision: table.revision,
    namesRevision: 0,
    rules: state.rules,
    sessions: state.sessions,
    session: playing && {
      number: playing.session.number,
      opening,
      dealtSize: playing.session.pools.length,
      collective: playing.session.collective,
      removed: playing.session.removed,
      leftOpenSince: null,
    },
    players: playerViews(state),
    characters: state.characters.map((character) => characterView(state, character, table)),
    tension: state.tension,
    tensionUses: [],
    clocks: state.clocks.filter(({ retired }) => !retired),
    tonight: {
      plan: [],
      played: [],
      running: null,
      lastClosedEnd: null,
      page: null,
      sufferers: [],
      usedConditions: [],
      retiredClocks: [],
    },
    stage: stageOf(table, game.exhibit, latest),
    tool: playing?.tool ? toolView(playing, playing.tool, table) : null,
    challenge: state.challenge && challengeView(state, state.challenge),
    ...rollsView(table),
    highlight: state.challenge || state.rolls.length > 0 ? game.highlight : null,
    latest: news && shortenEntry(news),
    secret: null,
    readOnly: null,
    undo: null,
    redo: null,
    options: null,
  }
}
