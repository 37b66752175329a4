/** A short name for a step, to follow "Undo:" or "Redo:". */
import type { EventOf, EventType, GameEvent } from '../engine/events'
import { characterName, playerName, TOOL_NAMES } from '../engine/lookup'
import type { Change, State } from '../engine/state'

interface Names {
  player: (id: string) => string
  character: (id: string) => string
}

/** Once a tool is settled, only its payment says whose it was: they pay first. */
function payers({ player }: Names, changes: Change[]): string {
  const [first] = changes
  return first?.kind === 'personal' ? `${player(first.player)}’s` : 'the'
}

function forWhom(what: string, { character }: Names, id: string | null): string {
  return id === null ? what : `${what} for ${character(id)}`
}

const FACE_CHANGES = {
  corrected: 'a corrected face',
  cleared: 'a cleared face',
  moved: 'moving dice',
}

const NAMES: { [Type in EventType]: (event: EventOf<Type>, names: Names) => string } = {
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
  poolAdjusted: () => 'adjusting a pool',

  proposalOpened: ({ subject }, { player }) => `opening ${player(subject.player)}’s Proposal`,
  voteCast: ({ vote }, { player }) =>
    `${player(vote.player)} ${vote.withholds ? 'withholding' : 'agreeing'}`,
  voteCalled: () => 'calling the vote',
  proposalSettled: ({ changes }, names) => `${payers(names, changes)} Proposal`,
  inviteOpened: ({ subject }, { player }) => `opening ${player(subject.player)}’s Invite`,
  inviteAnswered: (event, { player }) => `${player(event.player)}’s answer`,
  changeSuggested: () => 'the suggested change',
  inviteSettled: ({ changes }, names) => `${payers(names, changes)} Invite`,
  deusOpened: (event, { player }) => `opening ${player(event.player)}’s Deus Ex Machina`,
  deusRuled: () => 'a ruling on the Deus Ex Machina',
  deusSettled: () => 'the Deus Ex Machina',
  toolCancelled: ({ tool }) => `cancelling the ${TOOL_NAMES[tool]}`,

  rollOpened: ({ terms }, { character }) =>
    `opening ${character(terms.character)}’s ${terms.beneficiary ? 'set-up' : 'roll'}`,
  rollChanged: ({ terms }, { character }) => `a change to ${character(terms.character)}’s roll`,
  rollRuled: (event, { character }) => `a ruling on ${character(event.character)}’s roll`,
  rollSettled: (event, { character }) =>
    `${character(event.character)}’s ${event.consequence ? 'set-up' : 'roll'}`,
  rollCancelled: (event, { character }) => `cancelling ${character(event.character)}’s roll`,
  challengeOpened: () => 'opening the Group Challenge',
  challengeChanged: () => 'a change to the Group Challenge',
  contributionSettled: (event, { character }) => `${character(event.character)}’s contribution`,
  challengeCancelled: () => 'cancelling the Group Challenge',
  assistPromised: ({ assist }, { character }) =>
    `${character(assist.character)} ${assist.hinder ? 'hindering' : 'helping'}`,
  assistWithdrawn: () => 'withdrawing Assistance',
  described: () => 'the description',

  facesEntered: ({ character, faces }, names) =>
    forWhom(faces.length === 1 ? 'a face' : `${faces.length} faces`, names, character),
  facesChanged: ({ character, how }, names) => forWhom(FACE_CHANGES[how], names, character),

  tensionChanged: ({ changes: [change] }) =>
    change?.kind === 'tension' && change.delta < 0 ? 'spending Tension' : 'gaining Tension',
  marksCleared: () => 'clearing marks',
  setUpDiscarded: () => 'discarding a set-up',

  noteWritten: () => 'a note',
  sceneSet: () => 'a scene heading',
  entryEdited: () => 'an edit to the log',
  entryFlagged: ({ starred }) => {
    if (starred === undefined) return 'who sees a note'
    return starred ? 'a star' : 'removing a star'
  },
  elementEdited: () => 'an edit to the World',
}

/** A step can hold many events, and is named for the one that the GM would think of. */
function weight(event: GameEvent): number {
  if (event.type === 'presenceSet') return 1
  if ('entry' in event) return 5
  if (event.type === 'contributionSettled' || event.type === 'challengeOpened') return 4
  if (event.type.endsWith('Opened')) return 3
  if (event.type === 'characterEdited' || event.type === 'described') return 0
  return 2
}

/** `state` may be from before the step or after it. */
export function nameStep(state: State, events: readonly GameEvent[]): string {
  const main = events.toSorted((a, b) => weight(a) - weight(b)).at(-1)
  if (!main) return 'the last step'
  const alike = events.filter(({ type }) => type === main.type).length
  if (main.type === 'contributionSettled' && alike > 1) return `${alike} contributions`

  // Before a redo, the state does not yet know anyone whom the step adds.
  const cast = { ...state, players: [...state.players], characters: [...state.characters] }
  for (const event of events) {
    if (event.type === 'playerAdded') cast.players.push(event.player)
    if (event.type === 'characterAdded') cast.characters.push(event.character)
  }
  return (NAMES[main.type] as (event: GameEvent, names: Names) => string)(main, {
    player: (id) => playerName(cast, id),
    character: (id) => characterName(cast, id),
  })
}
