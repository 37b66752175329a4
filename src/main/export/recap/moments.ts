/** What the recap says of one entry: what was tried, and then what came of it. */
import { underName } from '../../../shared/world/links'
import { fieldOf, mainOf, type Entry, type Passage } from '../../../shared/log'
import { nodesIn, type MarkdownNode } from '../../../shared/markdown'
import { outsideHeadline, outsideVerdict } from '../../../shared/text/outside-roll'
import {
  capitalized,
  firstSentences,
  oneLine,
  runOn,
  sentence,
  sentences,
} from '../../../shared/text/prose'
import type { CampaignQueries } from '../../audience'
import type { Run } from '../narrative/runs'
import {
  describeConditions,
  describeFullClock,
  describeOwnResult,
  describeResult,
  rollHeadline,
} from '../narrative/sentences'
import { pageNameIn, passedOnBy, revealTexts, shownFacts, withPageName } from '../narrative/shown'

/** How much of a shown page is quoted: enough to bring it back to mind. */
const SHOWN_LENGTHS = { whole: 160, brief: 100 }

export interface Moment {
  text: string
  /** It is separate from `text`, so that shortening a long line does not cut it off. */
  result?: string
  /** A shorter form of `text`, if there is one. */
  brief?: string
  /** How much somebody wrote down: the result, only the attempt, or nothing. */
  written: 'attempt' | 'result' | null
}

function joinSentences(...texts: (string | undefined)[]): string {
  return sentence(sentences(texts.map((text) => capitalized(text ?? ''))))
}

function withHeadline(head: string, entry: Entry): string {
  return mainOf(entry) ? `${head}: ${mainOf(entry)}` : head
}

function writtenOf(attempt: string, result: string): Moment['written'] {
  return result ? 'result' : attempt ? 'attempt' : null
}

/** The narration of the Deus Ex Machina that shifted this roll, if any did. */
function deusNarration({ roll }: Passage, deusEntries: Entry[]): string {
  const deus = deusEntries.find(({ id }) => id === roll?.deus)
  return deus ? mainOf(deus) : ''
}

function resultOf(entry: Entry, deusEntries: Entry[]): [result: string, written: string] {
  const deus = deusNarration(entry, deusEntries)
  const bonus = fieldOf(entry, 'bonus')
  const narration = fieldOf(entry, 'narration')
  const fallback =
    entry.kind === 'roll' && !mainOf(entry) ? describeOwnResult(entry) : describeResult(entry)
  return [joinSentences(deus, narration || fallback, bonus), deus + narration + bonus]
}

function attemptIn(passage: Passage): string {
  return mainOf(passage) && underName(passage.roll?.by ?? '', mainOf(passage))
}

function rollMoment(entry: Entry, deusEntries: Entry[]): Moment {
  const [result, writtenResult] = resultOf(entry, deusEntries)
  const text = entry.kind === 'setUp' ? withHeadline(rollHeadline(entry), entry) : attemptIn(entry)
  return { text: joinSentences(text), result, written: writtenOf(mainOf(entry), writtenResult) }
}

/** A member's success is left unsaid, so that it is not taken for the group's. */
function describeContribution(part: Passage, deusEntries: Entry[]): string {
  const attempt = attemptIn(part)
  const isSetback = part.outcome === 'grim' || part.outcome === 'disastrous'
  const result = fieldOf(part, 'narration') || (attempt && isSetback ? 'That is no help.' : '')
  return joinSentences(attempt, deusNarration(part, deusEntries), result, fieldOf(part, 'bonus'))
}

function challengeMoment(entry: Entry, deusEntries: Entry[]): Moment {
  const { roll, texts, headline } = entry
  const lead = texts.find(({ field }) => field.startsWith('text:'))?.text
  const parts = entry.parts.map((part) => describeContribution(part, deusEntries))
  const contributions = joinSentences(...parts, lead && underName(roll?.by ?? '', lead))
  const attempt = mainOf(entry) + contributions
  const brief = joinSentences(mainOf(entry))
  // A challenge that was called off has no leader's roll, and its headline says so.
  if (!roll) {
    const text = joinSentences(mainOf(entry), contributions)
    return { text, brief, result: joinSentences(headline), written: writtenOf(attempt, '') }
  }
  const [result, writtenResult] = resultOf(entry, deusEntries)
  const text = joinSentences(withHeadline(headline, entry), contributions)
  return {
    text,
    brief: brief || joinSentences(headline),
    result,
    written: writtenOf(attempt, writtenResult),
  }
}

/** `entry` is the roll's own, or else that of the Deus Ex Machina. */
function outsideRollMoment(entry: Entry, deus: Entry | undefined): Moment {
  const own = entry === deus ? '' : mainOf(entry)
  const attempt = own || (deus ? fieldOf(deus, 'purpose') : '')
  const intervention = deus ? mainOf(deus) : ''
  const narration = fieldOf(entry, 'narration')
  const headline = entry.outsideRoll ? outsideHeadline(entry.outsideRoll) : entry.headline
  const shifted = deus?.outsideRoll?.shifted
  return {
    text: joinSentences(attempt ? `${headline} (${attempt.replace(/\.$/, '')})` : headline),
    result: joinSentences(
      shifted && `A Deus Ex Machina makes it ${shifted.value}.`,
      intervention,
      outsideVerdict((deus ?? entry).outsideRoll, (deus ?? entry).outcome),
      narration,
    ),
    written: writtenOf(attempt, intervention + narration),
  }
}

/** Headings, lists and tables are not for reading aloud, unless there is nothing else. */
function proseIn(body: MarkdownNode[]): string[] {
  return body.flatMap((node) => {
    if (node.type === 'blockquote') return proseIn(node.children ?? [])
    if (node.type !== 'paragraph') return []
    const leaves = nodesIn([node]).filter(({ type, children }) => !children && type !== 'picture')
    return oneLine(leaves.map(({ value = ' ' }) => value).join(''))
  })
}

function shownMoment(queries: CampaignQueries, run: Run, scene: Entry | null): Moment {
  const [first] = run
  const facts = shownFacts(queries, run)
  const prose = facts.flatMap(({ body, words }) => (body ? proseIn(body) : runOn(words)))
  const texts = prose.some(Boolean) ? prose : facts.map(({ words }) => runOn(words))
  // The first text may follow a name and a colon, so it is not capitalized.
  const words = sentences(texts.filter(Boolean).map((text, at) => (at ? capitalized(text) : text)))
  const name = pageNameIn(queries, first, scene)
  const start = (length: number): string =>
    joinSentences(words && underName(name, firstSentences(words, length)))
  const how = joinSentences(...revealTexts(run), ...passedOnBy(run))
  return {
    text: start(SHOWN_LENGTHS.whole),
    brief: start(SHOWN_LENGTHS.brief),
    result: how,
    written: writtenOf('', how),
  }
}

function plainMoment(...texts: string[]): Moment {
  return { text: joinSentences(...texts), written: writtenOf('', texts.join('')) }
}

/** `deusEntries` are the Deus Ex Machinas that are told as a part of this run. */
export function momentOf(
  queries: CampaignQueries,
  run: Run,
  deusEntries: Entry[],
  scene: Entry | null,
): Moment {
  const [entry] = run
  const words = mainOf(entry)
  switch (entry.kind) {
    case 'roll':
    case 'setUp':
      return rollMoment(entry, deusEntries)
    case 'challenge':
      return challengeMoment(entry, deusEntries)
    case 'outside':
      return outsideRollMoment(entry, deusEntries[0])
    case 'proposal':
    case 'invite':
      return plainMoment(withPageName(queries, entry, entry.fact))
    case 'fact':
    case 'reveal':
      return shownMoment(queries, run, scene)
    case 'condition': {
      const notes = [...new Set(run.map(mainOf))]
      return { ...plainMoment(...notes), text: joinSentences(...notes, ...describeConditions(run)) }
    }
    case 'clock':
    case 'tension':
      if (words || entry.filled)
        return { text: joinSentences(words), result: describeFullClock(entry), written: 'attempt' }
      break
    case 'note':
      if (words && entry.credit) return plainMoment(`${entry.credit}: ${runOn(words)}`)
      break
    case 'deus':
      if (entry.outside) return outsideRollMoment(entry, entry)
      break
  }
  return words ? plainMoment(words) : { text: joinSentences(entry.headline), written: null }
}
