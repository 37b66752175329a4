/** A short name for a step, to follow "Undo:" or "Redo:". */
import { PROCEDURE_NAMES } from '../../shared/procedures'
import { listOf } from '../../shared/text/words'
import { characterName, playerName } from '../engine/lookup'
import type { EventType, GameEvent, State } from '../engine/types'
import type { Names, StepNames } from './entries/context'
import { procedureSteps } from './procedures'

function forWhom(what: string, { character }: Names, id: string | null): string {
  return id === null ? what : `${what} for ${character(id)}`
}

const FACE_CHANGES = {
  corrected: 'a corrected face',
  cleared: 'a cleared face',
  moved: 'moving dice',
}

const NAMES: StepNames<EventType> = {
  ...procedureSteps,
  planSet: () => 'a change to the plan',
  looseEndClosed: () => 'closing a loose end',
  clockSet: ({ clock }) => `setting the clock “${clock.name}”`,
  clockTicked: () => 'ticking a clock',
  conditionChanged: (event, { character }) => `${character(event.character)}’s condition`,
  conditionsSet: () => 'striking an entry',
  mapShown: () => 'showing a map',
  mapTakenDown: () => 'taking the map down',
  mapHidden: () => 'hiding a map',
  pinAdded: () => 'adding a pin',
  pinMoved: () => 'moving a pin',
  pinShown: () => 'showing a pin',
  pinHidden: () => 'hiding a pin',
  pinRemoved: () => 'removing a pin',
  partyPlaced: ({ place }) => (place ? 'moving the party' : 'removing the party’s marker'),
  outsideRolled: () => 'another game’s roll',
  outsideReassigned: ({ character, who }, names) =>
    `the change to ${character === undefined ? who : names.character(character)}`,

  volumeOpened: () => 'opening this volume',
  pageCarried: () => 'opening this volume',
  entryCarried: () => 'opening this volume',
  playerAdded: ({ player }) => `adding ${player.name}`,
  playerEdited: ({ player }) => `a change to ${player.name}`,
  seatsOrdered: () => 'the seat order',
  characterAdded: ({ character }) => `adding ${character.name}`,
  characterEdited: ({ character }) => `a change to ${character.name}`,
  rulesSet: () => 'the house rules',

  sessionStarted: ({ number }) => `starting session ${number}`,
  sessionEnded: () => 'ending the session',
  presenceSet: ({ player, present }, names) =>
    `${names.player(player)} ${present ? 'arriving' : 'stepping away'}`,
  playerRemoved: (event, { player }) => `removing ${player(event.player)}`,
  poolAdjusted: () => 'adjusting a pool',

  toolCancelled: ({ tool }) => `cancelling the ${PROCEDURE_NAMES[tool]}`,
  rollHidden: ({ character, hidden }, names) =>
    hidden
      ? `hiding ${names.character(character)}’s roll`
      : `showing ${names.character(character)}’s roll`,
  described: () => 'the description',
  toolRefiled: () => 'filing it on a page',
  narrated: () => 'the narration',
  toolReassigned: ({ to }, { player }) => `the change to ${player(to)}`,
  rollReassigned: ({ terms }, { character }) => `the change to ${character(terms.character)}`,
  assisterChanged: (event, { character }) => `the change to ${character(event.character)}`,

  facesEntered: ({ character, faces }, names) =>
    forWhom(faces.length === 1 ? 'a face' : `${faces.length} faces`, names, character),
  facesChanged: ({ character, how }, names) => forWhom(FACE_CHANGES[how], names, character),

  tensionChanged: ({ changes: [change] }) =>
    change?.kind === 'tension' && change.delta < 0 ? 'spending Tension' : 'gaining Tension',
  tensionUsesSet: () => 'the list of uses for Tension',
  marksCleared: () => 'clearing marks',

  threadSetAside: () => 'setting it aside',
  threadResumed: () => 'resuming a thread',
  threadDropped: () => 'dropping a thread',
  rollAmended: (event, { character }) => `putting ${character(event.character)}’s roll right`,
  entryStruck: () => 'striking an entry',

  noteWritten({ to, by }, { player }) {
    if (by) return to ? `${player(by)}’s whisper` : `${player(by)}’s note`
    return to ? `a note for ${listOf(to.map(player))}` : 'a note'
  },
  confided: ({ to }, { player }) => `showing ${listOf(to.map(player))}`,
  sceneSet: () => 'a scene heading',
  entryEdited: () => 'an edit to the log',
  entryFlagged: ({ starred, pinned }) => {
    if (pinned !== undefined) return 'a change to the GM’s pad'
    if (starred === undefined) return 'who sees an entry'
    return starred ? 'a star' : 'removing a star'
  },
  pageWritten: ({ imported }) => (imported ? 'importing notes' : 'writing a page'),
  hidden: () => 'hiding from the table',
  factEstablished: ({ imported }) => (imported === undefined ? 'a fact' : 'importing notes'),
  factEdited: ({ removed }) => (removed ? 'removing a fact' : 'a change to a fact'),
  elementEdited: ({ imported }) => (imported ? 'importing notes' : 'an edit to the World'),
  elementsMerged: () => 'merging two pages',
  revealed({ imported, by }, { player }) {
    if (by) return `${player(by)} showing the table`
    return imported ? 'importing notes' : 'showing the table'
  },
}

/**
 * A step can hold many events. It is named after the heaviest: the one that the GM would think of.
 */
function weight(event: GameEvent): number {
  if (event.type === 'presenceSet') return 1
  if ('imported' in event && event.imported && event.type !== 'factEstablished') return 6
  if (event.type === 'hidden') return 4
  if ('pin' in event) return 5
  if (event.type === 'elementEdited' && event.character !== undefined) return -1
  if (event.type === 'revealed' && event.character !== undefined) return 1
  if ('entry' in event || event.type === 'entryStruck' || event.type === 'deusAmended') return 5
  if (event.type === 'rollAmended' || event.type === 'threadResumed') return 4
  if (event.type === 'inviteAnswered') return 3
  if (event.type === 'contributionSettled' || event.type === 'challengeOpened') return 4
  if (event.type.endsWith('Opened') || event.type === 'rollHidden') return 3
  if (event.type === 'characterEdited' || event.type === 'described') return 0
  return 2
}

const MOST_WEIGHED = 500

/** `state` may be from before the step or after it. */
export function nameStep(state: State, all: readonly GameEvent[]): string {
  // An import has thousands of similar events, and this runs for every view.
  const events = all.length > MOST_WEIGHED ? [...all.slice(0, MOST_WEIGHED), ...all.slice(-1)] : all
  const main = events.toSorted((a, b) => weight(a) - weight(b)).at(-1)
  if (!main) return 'the last step'
  const alike = events.filter(({ type }) => type === main.type).length
  if (main.type === 'contributionSettled' && alike > 1) return `${alike} contributions`

  // Before a redo, the state does not yet know anyone whom the step adds.
  const added = <T extends { id: string }>(known: readonly T[], more: T[]): T[] => [
    ...known,
    ...more.filter(({ id }) => !known.some((each) => each.id === id)),
  ]
  const players = events.flatMap((event) => (event.type === 'playerAdded' ? event.player : []))
  const characters = events.flatMap((event) =>
    event.type === 'characterAdded' ? event.character : [],
  )
  const cast = {
    ...state,
    players: added(state.players, players),
    characters: added(state.characters, characters),
  }
  return (NAMES[main.type] as (event: GameEvent, names: Names) => string)(main, {
    player: (id) => playerName(cast, id),
    character: (id) => characterName(cast, id),
  })
}
