/** The sentences that the story and the recap use in place of the ledger's. */
import { conditionSentences } from '../../../shared/text/conditions'
import { CHANCE_LOST, OUTCOME_MEANINGS, type Outcome } from '../../../shared/game'
import type { Entry, Passage } from '../../../shared/log'
import { sentence } from '../../../shared/text/prose'

type Results = Partial<Record<Outcome, string>>

const RESULTS: Results = { ...OUTCOME_MEANINGS, critical: 'It works, and better than hoped.' }

const GROUP_RESULTS: Results = {
  critical: 'They succeed, and better than hoped.',
  clean: 'They succeed.',
  mixed: 'They succeed, at a price.',
  grim: 'It goes badly for them all.',
  disastrous: 'It goes as badly as it could for them all.',
}

/** What came of a roll, for when nobody wrote it down. */
export function describeResult({ kind, roll, outcome }: Entry): string {
  if (roll?.lost) return CHANCE_LOST
  return (outcome && (kind === 'challenge' ? GROUP_RESULTS : RESULTS)[outcome]) ?? ''
}

/** For a set-up it is "Odo prepares the way for Wren". */
export function rollHeadline({ roll, headline }: Passage): string {
  return roll?.beneficiary ? `${roll.by} prepares the way for ${roll.beneficiary}` : headline
}

/** It names the roll, as its result alone could be taken for that of the roll before it. */
export function describeBareRoll(entry: Entry): string {
  return `${rollHeadline(entry)}. ${describeResult(entry)}`
}

/** What came of one character's roll, for when there is no attempt that "It works" could refer to. */
export function describeOwnResult(entry: Entry): string {
  const { roll, outcome, headline } = entry
  if (!roll || !outcome) return describeBareRoll(entry)
  const results: Results = {
    critical: `${roll.by} succeeds, and better than hoped.`,
    clean: `${roll.by} succeeds.`,
    mixed: `${roll.by} succeeds, at a price.`,
    grim: `It goes badly for ${roll.by}.`,
    disastrous: `It goes as badly as it could for ${roll.by}.`,
  }
  return results[outcome] ?? sentence(headline)
}

/** Empty unless this tick filled the clock. */
export function describeFullClock({ filled }: Entry): string {
  return filled ? `The clock “${filled}” is full.` : ''
}

/** An entry from format 3 has no `condition`, so its headline is used. */
export function describeConditions(run: Entry[]): string[] {
  return [
    ...conditionSentences(run.flatMap(({ condition }) => condition ?? [])),
    ...run.flatMap(({ condition, headline }) => (condition ? [] : sentence(headline))),
  ]
}
