/** A made-up campaign for a newcomer to look around in. It is played with real commands. */
import type { Command } from '../../../shared/commands'
import type { GameEvent } from '../../engine/types'
import type { Beat } from './beat'
import { FIRST_SESSION } from './first-session'
import { SECOND_SESSION } from './second-session'

export const SAMPLE_NAME = 'The Lantern Ferry (sample)'

const CAST: Beat[] = [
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

/** `play` sends one command, and gives back its events. The second session is left open. */
export function playSample(play: (command: Command) => readonly GameEvent[]): void {
  let entry = ''
  const written = new Map<string, string[]>()
  const note = (event: GameEvent): void => {
    if ('entry' in event) entry = event.entry ?? entry
    if (event.type === 'pageWritten' && event.facts)
      written.set(
        event.element,
        event.facts.map(({ id }) => id),
      )
  }
  for (const beat of [...CAST, ...FIRST_SESSION, ...SECOND_SESSION]) {
    if (beat === 'star') play({ type: 'flagEntry', entry, starred: true })
    else if ('caption' in beat) play({ type: 'editEntry', entry, text: beat.caption })
    else if ('show' in beat)
      play({
        type: 'reveal',
        element: beat.show,
        facts: written.get(beat.show)?.slice(0, beat.facts),
      })
    else play(beat).forEach(note)
  }
}
