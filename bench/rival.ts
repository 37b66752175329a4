/** The moves of script.ts as a boardgame.io game: the same books, with none of our checks. */
import { createRequire } from 'node:module'
import type { Game } from 'boardgame.io'
import type * as Internal from 'boardgame.io/internal'
import type { Command, CommandOf } from '../src/shared/commands'

// In development it also proves each state serializable, which would flatter us.
process.env.NODE_ENV = 'production'
const { CreateGameReducer, InitializeGame, ProcessGameConfig } = createRequire(import.meta.url)(
  'boardgame.io/internal',
) as typeof Internal

const SEATS = ['p1', 'p2', 'p3', 'p4', 'p5']

interface Open {
  player?: string
  objector?: string
  answerer?: string
  givers?: string[]
  assister?: string
  d8?: number[]
  d6?: number[]
  text?: string
}

export interface Books {
  personal: Record<string, number>
  collective: number
  tension: number
  marks: Record<string, number>
  open: Open
  last: string | null
}

function add(counts: Record<string, number>, key: string, delta: number): void {
  counts[key] = (counts[key] ?? 0) + delta
}

function settle(G: Books, outcome: string): void {
  const { player = 'p1', givers = [] } = G.open
  for (const giver of givers) add(G.personal, giver, -1)
  G.collective += givers.length
  const first = SEATS.indexOf(player)
  const empty = [...SEATS, ...SEATS].slice(first, first + 5).filter((id) => G.personal[id] === 0)
  for (let dealt = 0; dealt < 5 * empty.length && G.collective > 0; dealt++, G.collective--) {
    add(G.personal, empty[dealt % empty.length] ?? '', 1)
  }
  G.open = {}
  G.last = outcome
}

function rung(d8: number[], d6: number[]): string {
  const left = d8.toSorted((a, b) => b - a).slice(d6.filter((face) => face >= 5).length)
  const [best = 2, second] = left
  if (best === 8) return second === 8 ? 'critical' : 'clean'
  return best >= 6 ? 'mixed' : d8.every((face) => face === 1) ? 'disastrous' : 'grim'
}

type Move<Type extends Command['type']> = (on: { G: Books }, command: CommandOf<Type>) => void

const moves: { [Type in Command['type']]?: Move<Type> } = {
  propose: ({ G }, { player, text }) => void (G.open = { player, text }),
  withhold: ({ G }, { player }) => void (G.open.objector = player),
  call({ G }) {
    G.open.givers = SEATS.filter((id) => id !== G.open.objector && G.personal[id] !== 0)
    if (!G.open.objector) settle(G, 'passed')
  },
  invite: ({ G }, { player, question }) => void (G.open = { player, text: question }),
  answer: ({ G }, { player }) => void (G.open.answerer = player),
  roll: ({ G }, { text }) => void (G.open = { text }),
  assist: ({ G }, { character }) => void (G.open.assister = character),
  faces: ({ G }, { d8 = [], d6 = [] }) => void Object.assign(G.open, { d8, d6 }),
  accept({ G }) {
    const { player = '', answerer, givers, assister, d8 = [], d6 = [] } = G.open
    if (assister) add(G.marks, assister, 1)
    if (givers) return settle(G, d6.includes(6) ? 'passed' : 'amended')
    if (!answerer) return settle(G, rung(d8, d6))
    add(G.personal, player, -1)
    add(G.personal, answerer, 1)
    settle(G, 'answered')
  },
  tension: ({ G }, { delta }) => void (G.tension += delta),
}

const game = ProcessGameConfig({
  setup: (): Books => ({
    personal: Object.fromEntries(SEATS.map((id) => [id, 5])),
    collective: 0,
    tension: 0,
    marks: {},
    open: {},
    last: null,
  }),
  moves: moves as Game['moves'],
  // Its undo stack is copied at every move, and our undo is not part of this measure.
  disableUndo: true,
})
const reducer = CreateGameReducer({ game })

export function playRival(commands: readonly Command[]): Books {
  let state = InitializeGame({ game, numPlayers: 5 })
  for (const command of commands) {
    const payload = { type: command.type, args: [command], playerID: '0', credentials: undefined }
    state = reducer(state, { type: 'MAKE_MOVE', payload })
  }
  return state.G as Books
}
