import { command, id, text } from '../commands/fields'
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
  /** Players who voted by phone before it was reworded. Only their objections still count. */
  askedAgain: string[]
  /** The chance of passing unchanged: now, and if one more player withheld their die. */
  chance: { now: number; oneFewer: number | null }
}
