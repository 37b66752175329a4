/** Who established a fact, and when, in words. */
import { listOf } from '../../shared/text/words'
import { offeredBy } from '../../shared/world/credit'
import { playerName } from '../engine/lookup'
import type { Credit, Provenance, State } from '../engine/types'

/** "Proposed by Ana" */
export function describeCredit(credit: Credit | string, today: State): string {
  if (typeof credit === 'string') return credit
  const name = (player: string): string => playerName(today, player)
  switch (credit.kind) {
    case 'gm':
      return 'Established by the GM'
    case 'notes':
      return 'From the GM’s notes'
    case 'rewording':
      return 'Reworded by the GM'
    case 'volume':
      return 'From an earlier volume'
    case 'passed':
      return `Passed on by ${name(credit.player)}`
    case 'offered':
      return offeredBy(name(credit.player))
    case 'invite':
      return `${name(credit.answerer)}’s answer to ${name(credit.player)}`
    case 'proposal': {
      const by = `${credit.replace ? 'Reworded' : 'Proposed'} by ${name(credit.player)}`
      const objectors = listOf(credit.objectors.map(name))
      return objectors ? `${by}, amended for ${objectors}` : by
    }
  }
}

/** "after session 2" */
export function describeWhen({ when, session }: Pick<Provenance, 'when' | 'session'>): string {
  return when === 'during' ? `session ${session}` : `${when} session ${session}`
}
