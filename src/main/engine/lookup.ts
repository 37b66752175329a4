/** Finds people and open rolls in the state, or gives the refusal for their absence. */
import { PROCEDURE_NAMES } from '../../shared/procedures'
import { ok, refuse, type Refusal, type Result } from '../../shared/result'
import { folded } from '../../shared/text/words'
import type { Assist, Character, Open, Player, Roll, RollTerms, SetUp, State, Tool } from './types'

export function sameName(a: string, b: string): boolean {
  return a === b || a.normalize().toLowerCase() === b.normalize().toLowerCase()
}

type People = readonly (Player | Character)[]

const labelCache = new WeakMap<People, Map<string, string>>()

/** Display names by id. Namesakes are numbered, unless only one of them is still in play. */
function labelsOf(people: People): Map<string, string> {
  const existing = labelCache.get(people)
  if (existing) return existing
  const groups = new Map<string, People>()
  for (const person of people) {
    // A number after a name would give away a secret namesake.
    const key = `${'secret' in person} ${folded(person.name)}`
    groups.set(key, [...(groups.get(key) ?? []), person])
  }
  const labels = new Map<string, string>()
  for (const group of groups.values()) {
    const inPlay = group.filter(({ retired }) => !retired).length
    // Sorted by id, so that moving seats does not swap the numbers.
    const sorted = group.toSorted((a, b) => (a.id < b.id ? -1 : 1))
    for (const [at, { id, name, retired }] of sorted.entries()) {
      const alone = group.length === 1 || (inPlay === 1 && !retired)
      labels.set(id, alone ? name : `${name} (${at + 1})`)
    }
  }
  labelCache.set(people, labels)
  return labels
}

export function playerName(state: State, id: string): string {
  return labelsOf(state.players).get(id) ?? id
}

export function characterName(state: State, id: string): string {
  return labelsOf(state.characters).get(id) ?? id
}

export function findPlayer(state: State, id: string): Result<Player> {
  const player = state.players.find((each) => each.id === id)
  return player ? ok(player) : refuse('unknown-player', `There is no player with the id “${id}”.`)
}

export function sheetOf({ characters }: State, id?: string | null): Character | undefined {
  return characters.find((each) => each.id === id)
}

export function findCharacter(state: State, id: string): Result<Character> {
  const character = sheetOf(state, id)
  if (character) return ok(character)
  return refuse('unknown-character', `There is no character with the id “${id}”.`)
}

export function isSecret(state: State, id?: string | null): boolean {
  return sheetOf(state, id)?.secret ?? false
}

/** Refuses a player or a character who has been retired. */
export function unlessRetired<T extends Player | Character>(found: Result<T>): Result<T> {
  if (!found.ok || !found.value.retired) return found
  return refuse('retired', `${found.value.name} is retired. Bring them back first.`)
}

/** What is open now, and then what each thread holds. */
export function allOpen(state: State): Open[] {
  return [state, ...state.threads.map(({ open }) => open)]
}

/** The open rolls, and then the accepted contributions to a challenge. */
export function allRolls({ rolls, challenge }: Open): Roll[] {
  return [...rolls, ...(challenge?.contributions ?? []).map(({ roll }) => roll)]
}

export function joinedSetUps(state: State, { setUps }: RollTerms): SetUp[] {
  return state.setUps.filter(({ id }) => setUps.includes(id))
}

export function rollOf(state: State, character: string): Roll | undefined {
  return state.rolls.find((roll) => roll.character === character)
}

export function assistFor(state: State, target: string): Assist | null {
  return state.assists.find((assist) => assist.target === target) ?? null
}

/** The named character's open roll, or else the one opened first. */
export function findRoll(state: State, character?: string): Result<Roll> {
  const blocked = toolInTheWay(state)
  if (blocked) return blocked
  const roll = character === undefined ? state.rolls[0] : rollOf(state, character)
  if (roll) return ok(roll)
  if (character === undefined) return refuse('no-roll', 'No roll is open.')
  const sheet = findCharacter(state, character)
  return sheet.ok ? refuse('no-roll', `${sheet.value.name} has no open roll.`) : sheet
}

/** The open tool or roll that commands such as `faces` and `accept` apply to. */
export function findCurrent(state: State, character?: string): Result<Tool | Roll> {
  return state.tool && character === undefined ? ok(state.tool) : findRoll(state, character)
}

export function isTool(current: Tool | Roll): current is Tool {
  return 'kind' in current
}

export function toolInTheWay(state: State): Refusal | null {
  if (!state.tool) return null
  return refuse('tool-open', `Finish or cancel the ${PROCEDURE_NAMES[state.tool.kind]} first.`)
}

export function anythingInTheWay(state: State): Refusal | null {
  if (state.tool) return toolInTheWay(state)
  if (state.challenge) return refuse('action-open', 'Finish or cancel the Group Challenge first.')
  const [roll] = state.rolls
  if (!roll) return null
  const name = characterName(state, roll.character)
  return refuse('action-open', `Finish or cancel ${name}’s roll first.`)
}

export function playersOf(state: State, characters: (string | null)[]): string[] {
  return characters.flatMap((id) => sheetOf(state, id)?.player ?? [])
}

export function plays(state: State, player: string, character: string): boolean {
  return sheetOf(state, character)?.player === player
}
