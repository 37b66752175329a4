/** The commands that are timed. They suit any fresh session of the table in evening.ts. */
import type { State } from '../src/main/engine/types'
import type { Command } from '../src/shared/commands'
import { nameAt } from './evening'

const CHARACTERS = ['wren', 'odo', 'pike', 'sandra', 'mike']
const text = 'The drowned bell tolls once under the weir, and the heron looks up.'

/** Two Proposals, an Invite and two action rolls: 18 commands, led from one seat. */
function round(turn: number): Command[] {
  const player = (by: number): string => `p${((turn + by) % 5) + 1}`
  const character = (by: number): string => CHARACTERS[(turn + by) % 5] ?? ''
  const face = (sides: number, by: number): number => ((turn * by) % sides) + 1
  return [
    { type: 'propose', player: player(0), text },
    { type: 'withhold', player: player(1), counter: text },
    { type: 'call' },
    { type: 'faces', d6: [1, 2, 3, 5].map((by) => face(6, by)) },
    { type: 'accept', text },
    { type: 'roll', character: character(0), dice: 3, pressure: 1, text },
    { type: 'faces', d8: [1, 3, 5].map((by) => face(8, by)), d6: [face(6, 1)] },
    { type: 'accept', text },
    { type: 'invite', player: player(1), question: text },
    { type: 'answer', player: player(0), text },
    { type: 'accept' },
    { type: 'roll', character: character(2), dice: 2, text },
    { type: 'assist', character: character(3), target: character(2), skill: 'Lore' },
    { type: 'faces', d8: [2, 3, 7].map((by) => face(8, by)) },
    { type: 'accept' },
    { type: 'propose', player: player(2), text },
    { type: 'call' },
    { type: 'tension', delta: 1 },
  ]
}

/** A Markdown note of 1 KB, among so many. */
export function noteAt(at: number, count: number): string {
  const paragraph =
    `It lies **beyond** [[${nameAt((at * 7) % count)}]], where the bell is rung. `.repeat(6)
  return `---\naliases: [Number ${at}]\nkind: location\n---\n${paragraph}\n\n## Past\n\n${paragraph}\n`
}

export function script(rounds: number): Command[] {
  return Array.from({ length: rounds }, (_, turn) => round(turn)).flat()
}

/** From an open session with nothing open to a fresh one, with no set-up to add dice to a roll. */
export function freshSession({ setUps }: Pick<State, 'setUps'>): Command[] {
  const discards = setUps.map(({ id }): Command => ({ type: 'discardSetUp', setUp: id }))
  return [...discards, { type: 'endSession' }, { type: 'startSession' }]
}
