/** From one state to the next. Nothing here decides, so old games replay as they were played. */
import type { Outcome } from '../../shared/game'
import { withChanges } from './ledger'
import type { EventOf, EventType, GameEvent } from './events'
import { assistFor, rollOf } from './lookup'
import { assistSize } from './roll'
import { withPresence } from './session'
import { EMPTY_SLOT, emptySlots, lastThrow } from './slots'
import type { Change, Roll, Slots, State, Tool } from './state'

const NO_DICE: Slots = { d8: [], d6: [] }
const NO_ACTION = { challenge: null, rolls: [], assists: [] }

function replaced<T extends { id: string }>(list: T[], item: T): T[] {
  return list.map((each) => (each.id === item.id ? item : each))
}

function withTool<Kind extends Tool['kind']>(
  state: State,
  kind: Kind,
  change: (tool: Extract<Tool, { kind: Kind }>) => Tool,
): State {
  if (state.tool?.kind !== kind) return state
  return { ...state, tool: change(state.tool as Extract<Tool, { kind: Kind }>) }
}

function withRoll(state: State, character: string, change: (roll: Roll) => Roll): State {
  const rolls = state.rolls.map((roll) => (roll.character === character ? change(roll) : roll))
  return { ...state, rolls }
}

function withSlots(state: State, character: string | null, change: (old: Slots) => Slots): State {
  if (character !== null) {
    return withRoll(state, character, (roll) => ({ ...roll, slots: change(roll.slots) }))
  }
  const { tool } = state
  if (!tool || tool.kind === 'invite') return state
  return { ...state, tool: { ...tool, slots: change(tool.slots) } }
}

function withoutRoll(state: State, character: string): Roll[] {
  return state.rolls.filter((roll) => roll.character !== character)
}

function toolSettled(state: State, event: { outcome: Outcome; changes: Change[] }): State {
  return withChanges({ ...state, tool: null, last: event.outcome }, event.changes)
}

function entered(state: State, event: { changes: Change[] }): State {
  return withChanges(state, event.changes)
}

/** The log keeps what these events say. */
function unchanged(state: State): State {
  return state
}

const EFFECTS: { [Type in EventType]: (state: State, event: EventOf<Type>) => State } = {
  playerAdded: (state, { player }) => ({ ...state, players: [...state.players, player] }),
  playerEdited: (state, { player }) => ({ ...state, players: replaced(state.players, player) }),
  seatsOrdered: (state, { players }) => ({
    ...state,
    players: state.players.toSorted((a, b) => players.indexOf(a.id) - players.indexOf(b.id)),
  }),
  characterAdded: (state, event) => ({
    ...state,
    characters: [...state.characters, event.character],
  }),
  characterEdited: (state, event) => ({
    ...state,
    characters: replaced(state.characters, event.character),
  }),
  rulesSet: (state, { rules }) => ({ ...state, rules }),

  sessionStarted: (state, { number, away, changes }) => {
    const { gmPlays } = state.rules
    const session = { number, gmPlays, pools: [], away, collective: 0, removed: 0 }
    return withChanges({ ...state, sessions: number, session }, changes)
  },
  sessionEnded: (state) => ({ ...state, session: null }),
  presenceSet: (state, { player, present, changes }) => {
    const session = state.session && withPresence(state.session, player, present)
    return withTool(withChanges({ ...state, session }, changes), 'proposal', (proposal) => ({
      ...proposal,
      votes: proposal.votes.filter((vote) => vote.player !== player),
    }))
  },
  poolAdjusted: entered,

  proposalOpened: (state, { subject, replace }) => ({
    ...state,
    tool: { kind: 'proposal', ...subject, replace, votes: [], givers: null, slots: NO_DICE },
  }),
  voteCast: (state, { vote }) =>
    withTool(state, 'proposal', (proposal) => ({
      ...proposal,
      votes: [...proposal.votes.filter(({ player }) => player !== vote.player), vote],
    })),
  voteCalled: (state, { givers }) =>
    withTool(state, 'proposal', (proposal) => ({
      ...proposal,
      givers,
      slots: emptySlots({ d8: 0, d6: givers.length }),
    })),
  proposalSettled: toolSettled,
  inviteOpened: (state, { subject }) => ({
    ...state,
    tool: { kind: 'invite', ...subject, answer: null, suggestion: null },
  }),
  inviteAnswered: (state, { player, text }) =>
    withTool(state, 'invite', (invite) => ({
      ...invite,
      answer: { player, text },
      suggestion: null,
    })),
  changeSuggested: (state, { text, accepted }) =>
    withTool(state, 'invite', (invite) => ({ ...invite, suggestion: { text, accepted } })),
  inviteSettled: toolSettled,
  deusOpened: (state, { player, count, subtract, target, dice }) => {
    const slots = emptySlots({ d8: 0, d6: dice })
    return {
      ...state,
      tool: { kind: 'deus', player, count, subtract, target, slots, ruling: null },
    }
  },
  deusRuled: (state, { ruling }) => withTool(state, 'deus', (deus) => ({ ...deus, ruling })),
  deusSettled: (state, event) => {
    const { tool } = state
    const settled = toolSettled(state, event)
    if (tool?.kind !== 'deus' || 'outside' in tool.target) return settled
    const deus = { player: tool.player, shift: event.shift }
    return withRoll(settled, tool.target.character, (roll) => ({ ...roll, deus }))
  },
  toolCancelled: (state) => ({ ...state, tool: null }),

  rollOpened: (state, { terms, dice }) => ({
    ...state,
    rolls: [...state.rolls, { slots: emptySlots(dice), deus: null, ruling: null, ...terms }],
  }),
  rollChanged: (state, { terms, slots }) =>
    withRoll(state, terms.character, (roll) => ({ ...roll, ...terms, slots })),
  rollRuled: (state, { character, ruling }) =>
    withRoll(state, character, (roll) => ({ ...roll, ruling })),
  rollSettled: (state, { outcome, changes }) =>
    withChanges({ ...state, ...NO_ACTION, last: outcome }, changes),
  rollCancelled: (state, { character }) =>
    state.challenge
      ? { ...state, rolls: withoutRoll(state, character) }
      : { ...state, ...NO_ACTION },
  challengeOpened: (state, { leader, members, text }) => ({
    ...state,
    challenge: { leader, members, text, contributions: [] },
  }),
  challengeChanged: (state, { leader, members, text }) => ({
    ...state,
    challenge: state.challenge && { ...state.challenge, leader, members, text },
  }),
  contributionSettled: (state, { character, reading, outcome, narration, changes, bonus }) => {
    const roll = rollOf(state, character)
    if (!roll || !state.challenge) return state
    const assist = assistFor(state, character)
    const contribution = { roll, assist, reading, outcome, narration, changes, bonus }
    const contributions = [...state.challenge.contributions, contribution]
    const challenge = { ...state.challenge, contributions }
    const rolls = withoutRoll(state, character)
    return withChanges({ ...state, challenge, rolls, last: outcome }, changes)
  },
  challengeCancelled: (state) => ({ ...state, ...NO_ACTION }),
  assistPromised: (state, { assist }) => {
    const size = assistSize(assist)
    const promised = { ...state, assists: [...state.assists, assist] }
    return withSlots(promised, assist.target, (old) => ({
      ...old,
      [size]: [...old[size], EMPTY_SLOT],
    }))
  },
  assistWithdrawn: (state, { target }) => {
    const assist = assistFor(state, target)
    if (!assist) return state
    const size = assistSize(assist)
    const withdrawn = { ...state, assists: state.assists.filter((each) => each !== assist) }
    return withSlots(withdrawn, target, (old) => ({ ...old, [size]: old[size].slice(0, -1) }))
  },
  described: (state, { character, text, elementKind }) => {
    if (character !== null) {
      return withRoll(state, character, (roll) => ({ ...roll, text: text ?? roll.text }))
    }
    const { tool } = state
    if (!tool || tool.kind === 'deus') return state
    const described = { text: text ?? tool.text, elementKind: elementKind ?? tool.elementKind }
    return { ...state, tool: { ...tool, ...described } }
  },

  facesEntered: (state, { character, source, faces }) =>
    withSlots(state, character, (old) => {
      const slots = { d8: [...old.d8], d6: [...old.d6] }
      const number = lastThrow(old) + 1
      for (const [size, index, face] of faces) {
        const { was } = old[size][index] ?? EMPTY_SLOT
        slots[size][index] = { now: { face, source }, was, throw: number }
      }
      return slots
    }),
  facesChanged: (state, { character, slots }) => withSlots(state, character, () => slots),

  tensionChanged: entered,
  marksCleared: entered,
  setUpDiscarded: entered,

  noteWritten: unchanged,
  sceneSet: unchanged,
  // A held set-up shows what it was for, so it follows its entry's text.
  entryEdited: (state, { of, field, text }) => {
    const setUp = field === 'text' && state.setUps.find(({ id }) => id === of)
    return setUp ? { ...state, setUps: replaced(state.setUps, { ...setUp, text }) } : state
  },
  entryFlagged: unchanged,
  elementEdited: unchanged,
}

export function isEventType(type: unknown): type is EventType {
  return typeof type === 'string' && Object.hasOwn(EFFECTS, type)
}

export function apply(state: State, event: GameEvent): State {
  return (EFFECTS[event.type] as (state: State, event: GameEvent) => State)(state, event)
}
