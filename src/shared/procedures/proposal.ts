import { command, id, text } from '../fields'
import { subject, type SubjectView } from './activity'

export const proposalCommands = [
  command('propose', { ...subject, text }),
  command('withhold', { player: id, counter: text }),
  command('agree', { player: id }),
  command('call', { id: id.optional() }),
] as const

export interface ProposalView extends SubjectView {
  kind: 'proposal'
  voting: boolean
  votes: { player: string; withholds: boolean; counter: string }[]
  /** Who voted on their phone before it was reworded. An objection stands, and an agreement does not. */
  askedAgain: string[]
  /** The chance of passing as described, as things stand and if one more giver withheld. */
  chance: { now: number; oneFewer: number | null }
}
