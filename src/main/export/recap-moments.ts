/** What the recap says of one entry: what was tried, and then what came of it. */
import { CHANCE_LOST, OUTCOME_MEANINGS, type Outcome } from '../../shared/game'
import { underName } from '../../shared/links'
import type { Entry, Passage } from '../../shared/log'
import { outsideHeadline, outsideVerdict } from '../../shared/outside-roll'
import { capitalized, sentence, sentences } from '../../shared/prose'
import { fieldOf, mainOf } from './book'

export interface Moment {
  text: string
  /** Kept apart, so that a long line is not cut off before it. */
  result?: string
  /** Somebody wrote down what was tried; or what came of it; or nothing. */
  written: 'attempt' | 'result' | null
}

const RESULTS: Partial<Record<Outcome, string>> = {
  ...OUTCOME_MEANINGS,
  critical: 'It works, and better than hoped.',
}

const GROUP_RESULTS: Partial<Record<Outcome, string>> = {
  critical: 'They succeed, and better than hoped.',
  clean: 'They succeed.',
  mixed: 'They succeed, at a price.',
  grim: 'It goes badly for them all.',
  disastrous: 'It goes as badly as it could for them all.',
}

function joined(...texts: (string | undefined)[]): string {
  return sentence(sentences(texts.map((text) => capitalized(text ?? ''))))
}

/** For a headline that says more than who rolled: who led, or whom it was for. */
function underHeadline(entry: Entry): string {
  return mainOf(entry) ? `${entry.headline}: ${mainOf(entry)}` : entry.headline
}

function writtenOf(attempt: string, result: string): Moment['written'] {
  return result ? 'result' : attempt ? 'attempt' : null
}

/** The narration of the Deus Ex Machina that shifted a roll, among the entries that it is in. */
function intervening({ roll }: Passage, shifts: Entry[]): string {
  const deus = shifts.find(({ id }) => id === roll?.deus)
  return deus ? mainOf(deus) : ''
}

function ending(entry: Entry, shifts: Entry[], results: typeof RESULTS): [string, string] {
  const [deus, bonus] = [intervening(entry, shifts), fieldOf(entry, 'bonus')]
  const narration = fieldOf(entry, 'narration')
  const read = entry.roll?.lost ? CHANCE_LOST : entry.outcome ? results[entry.outcome] : ''
  return [joined(deus, narration || read, bonus), deus + narration + bonus]
}

function rolled(entry: Entry, shifts: Entry[]): Moment {
  const attempt = mainOf(entry)
  const [result, told] = ending(entry, shifts, RESULTS)
  // A narration stands by itself, but "It works" needs something to be about.
  const wordless = fieldOf(entry, 'narration') ? '' : entry.headline
  const text = attempt ? underName(entry.roll?.by ?? '', attempt) : wordless
  const line = entry.kind === 'setUp' ? underHeadline(entry) : text
  return { text: joined(line), result, written: writtenOf(attempt, told) }
}

/** A member only helps or does not, so that no member's success is taken for the group's. */
function contributed(part: Passage, shifts: Entry[]): string {
  const attempt = mainOf(part) && underName(part.roll?.by ?? '', mainOf(part))
  const isSetback = part.outcome === 'grim' || part.outcome === 'disastrous'
  const help = isSetback ? 'That is no help.' : 'That helps.'
  const result = fieldOf(part, 'narration') || (attempt && help)
  return joined(attempt, intervening(part, shifts), result, fieldOf(part, 'bonus'))
}

function challenged(entry: Entry, shifts: Entry[]): Moment {
  const { roll, texts, headline } = entry
  const lead = texts.find(({ field }) => field.startsWith('text:'))?.text
  const parts = entry.parts.map((part) => contributed(part, shifts))
  const deeds = joined(...parts, lead && underName(roll?.by ?? '', lead))
  const attempt = mainOf(entry) + deeds
  // One that was called off has no roll of its leader's, and its headline says so.
  if (!roll) {
    const text = joined(mainOf(entry), deeds)
    return { text, result: joined(headline), written: writtenOf(attempt, '') }
  }
  const [result, told] = ending(entry, shifts, GROUP_RESULTS)
  const text = joined(underHeadline(entry), deeds)
  return { text, result, written: writtenOf(attempt, told) }
}

/** `entry` is the roll's own, or else that of the Deus Ex Machina. */
function rolledOutside(entry: Entry, deus: Entry | undefined): Moment {
  const own = entry === deus ? '' : mainOf(entry)
  const attempt = own || (deus ? fieldOf(deus, 'purpose') : '')
  const [intervention, narration] = [deus ? mainOf(deus) : '', fieldOf(entry, 'narration')]
  const headline = entry.outsideRoll ? outsideHeadline(entry.outsideRoll) : entry.headline
  const shifted = deus?.outsideRoll?.shifted
  return {
    text: joined(attempt ? `${headline} (${attempt.replace(/\.$/, '')})` : headline),
    result: joined(
      shifted && `A Deus Ex Machina makes it ${shifted.value}.`,
      intervention,
      outsideVerdict((deus ?? entry).outsideRoll, (deus ?? entry).outcome),
      narration,
    ),
    written: writtenOf(attempt, intervention + narration),
  }
}

function said(text: string): Moment {
  return { text: joined(text), written: 'result' }
}

/** `shifts` are the entries of the Deus Ex Machinas that are told as a part of it. */
export function momentOf(entry: Entry, shifts: Entry[]): Moment {
  const { kind, headline, fact } = entry
  const words = mainOf(entry)
  switch (kind) {
    case 'roll':
    case 'setUp':
      return rolled(entry, shifts)
    case 'challenge':
      return challenged(entry, shifts)
    case 'outside':
      return rolledOutside(entry, shifts[0])
    case 'deus':
      if (entry.outside) return rolledOutside(entry, entry)
      break
    case 'clock':
      if (entry.filled) return { text: joined(words), result: joined(headline), written: 'result' }
      break
    case 'condition':
      if (words) return said(joined(headline, words))
      break
    case 'tension':
      if (words) return { text: joined(words), written: 'attempt' }
      break
    case 'note':
      break
    default:
      return { text: joined(fact || headline), written: null }
  }
  return words ? said(words) : { text: joined(headline), written: null }
}
