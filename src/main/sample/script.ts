/** A made-up campaign for a newcomer to look around in. It is played with real commands. */
import type { Command } from '../../shared/commands'
import type { GameEvent } from '../engine/events'

export const SAMPLE_NAME = 'The Lantern Ferry (sample)'

/** Commands played in turn, or something to do to the entry that was last made. */
type Beat = Command | 'star' | { caption: string }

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

const FIRST_SESSION: Beat[] = [
  { type: 'startSession' },
  { caption: 'The night the moon was late' },
  {
    type: 'note',
    text: 'This is a sample: the players and their game are made up. Change anything you like.',
  },
  { type: 'scene', text: 'Eelmarket Quay, an hour after moonrise should have been' },

  {
    type: 'propose',
    player: 'ana',
    id: 'ferry',
    kind: 'location',
    text: 'The Patient Margaret is the last ferry on the Mere. Every night she tows the moon out to deep water and lets it go.',
  },
  { type: 'call' },
  {
    type: 'invite',
    player: 'ben',
    id: 'heron',
    kind: 'character',
    question: 'Who collects the toll at Sallow Lock?',
  },
  { type: 'answer', player: 'zoe', text: 'A heron in a customs officer’s coat.' },
  { type: 'suggest', text: 'And he takes only secrets.', accepted: true },
  {
    type: 'accept',
    text: 'The Heron keeps Sallow Lock. He wears a customs officer’s coat, and takes his toll in secrets.',
  },

  {
    type: 'roll',
    character: 'pike',
    attribute: 'Wits',
    text: 'Work out who has emptied the moon’s boathouse',
  },
  { type: 'faces', d8: [3, 7, 2] },
  {
    type: 'accept',
    text: 'Wet silver footprints lead to the lock. They are Wren’s size, and Wren has seen them too.',
  },
  {
    type: 'note',
    gmOnly: true,
    text: 'Nobody stole the moon. Wren’s sister helped it run away, and it is hiding in the drowned belfry.',
  },

  { type: 'scene', text: 'Sallow Lock' },
  {
    type: 'propose',
    player: 'zoe',
    id: 'debt',
    kind: 'relationship',
    text: 'The Heron owes Pike a favour.',
  },
  { type: 'withhold', player: 'dev', counter: 'It should be Pike who owes him.' },
  { type: 'call' },
  { type: 'faces', d6: [2, 5, 3] },
  {
    type: 'accept',
    text: 'Pike and the Heron each believe that the other owes them a favour. Both are too polite to bring it up.',
  },
  'star',
  {
    type: 'setUp',
    character: 'odo',
    beneficiary: 'wren',
    attribute: 'Wits',
    text: 'Fry eels upwind of the toll booth',
  },
  { type: 'faces', d8: [6, 4] },
  {
    type: 'accept',
    text: 'The Heron drifts away from his ledger. So does every cat in the parish.',
  },
  {
    type: 'roll',
    character: 'wren',
    attribute: 'Wits',
    pressure: 1,
    text: 'Pay the toll with a secret that she has just made up',
  },
  {
    type: 'assist',
    character: 'pike',
    target: 'wren',
    skill: 'Bylaws',
    text: 'Nothing in the regulations says that a secret must be true.',
  },
  { type: 'faces', d8: [8, 2, 4, 7], d6: [5] },
  {
    type: 'accept',
    text: 'The gates open. The Heron writes the secret down, and what he writes down comes true.',
  },
  'star',

  { type: 'scene', text: 'The weir, in the dark' },
  {
    type: 'challenge',
    leader: 'odo',
    members: ['wren', 'pike'],
    text: 'Take the Margaret over the weir with no moon to steer by',
  },
  {
    type: 'roll',
    character: 'wren',
    attribute: 'Grace',
    text: 'Hangs off the bowsprit with a lantern in her teeth',
  },
  { type: 'faces', d8: [8, 1, 5] },
  { type: 'accept' },
  { type: 'roll', character: 'pike', attribute: 'Wits', text: 'Asks the ducks for directions' },
  { type: 'faces', d8: [4, 2, 3] },
  { type: 'accept', text: 'The ducks lie.' },
  {
    type: 'roll',
    character: 'odo',
    attribute: 'Grit',
    text: 'Leans on the tiller and shuts his eyes',
  },
  { type: 'faces', d8: [3, 5, 2, 4] },
  { type: 'deus', player: 'ben', dice: 1 },
  { type: 'faces', d6: [3] },
  { type: 'accept', text: 'Far below, a bell tolls once, and the whole Mere rises by a foot.' },
  'star',
  { type: 'accept', text: 'She sails over without spilling the tea.' },
  { type: 'endSession' },
  {
    caption:
      'The moon is missing. The crew lied their way through Sallow Lock, and something under the Mere helped them over the weir.',
  },
]

const SECOND_SESSION: Beat[] = [
  { type: 'startSession', absent: ['zoe'] },
  { caption: 'What the bell knew' },
  { type: 'scene', text: 'Above the drowned village' },
  {
    type: 'propose',
    player: 'ben',
    id: 'belfry',
    kind: 'location',
    text: 'The belfry of Nether Sallow stands just under the water. On still nights its windows glow.',
  },
  { type: 'call' },
  { type: 'setPresence', player: 'zoe', present: true },
  {
    type: 'invite',
    player: 'zoe',
    element: 'ferry',
    question: 'What does the Margaret do when she is frightened?',
  },
  { type: 'answer', player: 'ana', text: 'She hums, and all her knots come undone.' },
  { type: 'accept' },
  {
    type: 'tension',
    delta: -1,
    text: 'The Heron has followed them in a very small boat. He has a question about that secret.',
  },

  {
    type: 'roll',
    character: 'wren',
    attribute: 'Grace',
    text: 'Dive for the belfry before he comes alongside',
  },
  {
    type: 'assist',
    character: 'heron',
    target: 'wren',
    skill: 'Disapproval',
    hinder: true,
    text: 'He clears his throat.',
  },
  { type: 'faces', d8: [8, 3, 6], d6: [2] },
  { type: 'correct', sides: 8, index: 1, face: 8 },
  {
    type: 'accept',
    text: 'Not a ripple. Inside, the moon is sitting on the stairs, and Wren’s sister is teaching it cribbage.',
  },
  'star',
  { type: 'clearMarks', character: 'heron' },
  {
    type: 'propose',
    player: 'ana',
    id: 'moon',
    kind: 'position',
    text: 'The moon will come home, but only if somebody asks it nicely.',
  },
  { type: 'withhold', player: 'ben', counter: 'It wants wages, and Sundays off.' },
  { type: 'call' },
  { type: 'faces', d6: [1, 6, 4] },
  { type: 'accept' },
  {
    type: 'setUp',
    character: 'odo',
    beneficiary: 'pike',
    attribute: 'Wits',
    text: 'Bake an apology the size of a cartwheel',
  },
  { type: 'faces', d8: [8, 5] },
  {
    type: 'accept',
    text: 'It has a lattice top. Pike has only to carry it down there and find the words.',
  },
]

/** `play` sends one command, and gives back its events. The second session is left open. */
export function playSample(play: (command: Command) => readonly GameEvent[]): void {
  let entry = ''
  for (const beat of [...CAST, ...FIRST_SESSION, ...SECOND_SESSION]) {
    if (beat === 'star') play({ type: 'flagEntry', entry, starred: true })
    else if ('caption' in beat) play({ type: 'editEntry', entry, text: beat.caption })
    else for (const event of play(beat)) if ('entry' in event) entry = event.entry ?? entry
  }
}
