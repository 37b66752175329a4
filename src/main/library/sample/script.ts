/** A made-up campaign for a newcomer to look around in. It is played with real commands. */
import type { Command } from '../../../shared/commands'
import type { GameEvent } from '../../engine/types'
import type { SampleStep } from './step'
import { FIRST_SESSION } from './first-session'
import { SECOND_SESSION } from './second-session'

export const SAMPLE_NAME = 'The Lantern Ferry (sample)'

const CAST: SampleStep[] = [
  { type: 'addPlayer', id: 'ana', name: 'Ana' },
  { type: 'addPlayer', id: 'ben', name: 'Ben' },
  { type: 'addPlayer', id: 'zoe', name: 'Zoë' },
  { type: 'addPlayer', id: 'dev', name: 'Dev', gm: true },
  {
    type: 'addCharacter',
    id: 'wren',
    name: 'Wren',
    player: 'ana',
    attributes: { Grace: 3, Grit: 1, Wits: 2 },
    skills: ['Climbing', 'Tall tales'],
  },
  {
    type: 'addCharacter',
    id: 'odo',
    name: 'Odo',
    player: 'ben',
    attributes: { Grace: 1, Grit: 3, Wits: 2 },
    skills: ['Ropework', 'Cookery'],
  },
  {
    type: 'addCharacter',
    id: 'pike',
    name: 'Pike',
    player: 'zoe',
    attributes: { Grace: 2, Grit: 2, Wits: 3 },
    skills: ['Bylaws', 'Birdcalls'],
  },
  {
    type: 'addCharacter',
    id: 'heron',
    name: 'The Heron',
    player: 'dev',
    attributes: { Wits: 3 },
    skills: ['Disapproval'],
  },
]

/** `play` sends one command, and returns its events. The second session is left open. */
export function playSample(play: (command: Command) => readonly GameEvent[]): void {
  let entry = ''
  const factIds = new Map<string, string[]>()
  const trackIds = (event: GameEvent): void => {
    if ('entry' in event) entry = event.entry ?? entry
    if (event.type !== 'pageWritten' || !event.facts) return
    const ids = event.facts.map(({ id }) => id)
    factIds.set(event.element, ids)
  }
  for (const step of [...CAST, ...FIRST_SESSION, ...SECOND_SESSION]) {
    if (step === 'star') play({ type: 'flagEntry', entry, starred: true })
    else if ('caption' in step) play({ type: 'editEntry', entry, text: step.caption })
    else if ('show' in step) {
      const facts = factIds.get(step.show)?.slice(0, step.facts)
      play({ type: 'reveal', element: step.show, facts })
    } else play(step).forEach(trackIds)
  }
}
