/** "Previously…": what happened, scene by scene, in the table's own words. */
import { OUTCOME_MEANINGS, OUTCOME_NAMES } from '../../shared/game'
import { underName } from '../../shared/links'
import type { Entry, Passage, Recap } from '../../shared/log'
import { excerpt, sentence, sentences } from '../../shared/prose'
import type { CampaignReader, Filter } from '../audience'
import { mainOf } from './book'
import { fitted, type Line, type Section } from './recap-fit'

/** The lightest lines are the first to be left out of a long evening. */
const WEIGHTS = { kept: 20, starred: 12, extreme: 4, told: 3, world: 5, begun: 1.5, unworded: 1 }

function closingOf({ texts }: Passage): string {
  return sentences(texts.flatMap(({ closing, text }) => (closing ? text : [])))
}

/** Who tried what, and what came of it. */
function tried(passage: Passage, attempt = mainOf(passage)): string {
  const { roll, outcome } = passage
  const result = closingOf(passage) || (attempt && outcome && OUTCOME_MEANINGS[outcome]) || ''
  return sentences([attempt && underName(roll?.by ?? '', attempt), result])
}

/** Empty if nobody wrote anything down. */
function ownWords(entry: Entry): string {
  const { kind, parts, texts } = entry
  switch (kind) {
    case 'roll':
    case 'setUp':
    case 'outside':
      return tried(entry)
    case 'challenge': {
      const lead = texts.find(({ field }) => field.startsWith('text:'))?.text ?? ''
      const told = sentences([...parts.map((part) => tried(part)), tried(entry, lead)])
      const result = mainOf(entry) && entry.outcome && OUTCOME_MEANINGS[entry.outcome]
      return sentences([mainOf(entry), told || result || ''])
    }
    case 'deus':
      return mainOf(entry) || (texts.find(({ field }) => field === 'purpose')?.text ?? '')
    case 'note':
    case 'tension':
    case 'clock':
    case 'condition':
      return mainOf(entry)
    default:
      return ''
  }
}

/** `name` is that of its page. The scene's own needs no saying. */
function revealed(entry: Entry, name: string, scene: string): string {
  const told = sentences([...entry.details.flatMap((each) => each.split('\n')), mainOf(entry)])
  if (name && name === scene) return told
  return told ? underName(name, told) : entry.headline
}

function momentOf(entry: Entry, words: string): Line | null {
  const { starred, outcome, headline, fact, kind } = entry
  const isExtreme = outcome === 'critical' || outcome === 'disastrous'
  if (!words && !starred && !isExtreme) return null
  const result = outcome && !fact ? ` (${OUTCOME_NAMES[outcome]})` : ''
  const text = sentence(words || fact || `${headline}${result}`)
  if (starred) return { text, weight: WEIGHTS.starred }
  const isBegun = !words || (entry.roll && !closingOf(entry)) || kind === 'tension'
  return { text, weight: WEIGHTS[isBegun ? 'begun' : isExtreme ? 'extreme' : 'told'] }
}

function scenesOf({ world }: CampaignReader, entries: Entry[]): Section[] {
  const scenes: Section[] = [{ title: '', lines: [], isStory: true }]
  for (const entry of entries) {
    const scene = scenes.at(-1) as Section
    const words =
      entry.kind === 'reveal'
        ? revealed(entry, world.heading(entry.element ?? '')?.name ?? '', scene.title)
        : ownWords(entry)
    const moment = entry.kind === 'scene' ? null : momentOf(entry, words)
    if (moment) scene.lines.push(moment)
    if (entry.kind === 'scene' && mainOf(entry)) {
      scenes.push({ title: mainOf(entry), lines: [], isStory: true })
    }
  }
  const all = scenes.flatMap(({ lines }) => lines)
  for (const line of [all[0], all.at(-1)]) if (line) line.weight = WEIGHTS.kept
  const [first, last] = [scenes[0] as Section, scenes.at(-1) as Section]
  first.title = scenes.length > 1 ? 'At first' : 'What happened'
  if (last === first || last.lines.length > 0) return scenes
  return [
    ...scenes,
    { title: 'Where we left off', lines: [{ text: last.title, weight: WEIGHTS.kept }] },
  ]
}

/** Only what play established: not what was imported, nor what a scene has told already. */
function newsOf({ world }: CampaignReader, entries: Entry[], session: number): string[] {
  const made = entries.filter(({ kind, starred }) => kind !== 'reveal' && !starred)
  const ids = new Set(made.map(({ id }) => id))
  const changed = made.flatMap(({ kind, element }) => (kind !== 'table' && element) || [])
  return world.inSession(changed, session).flatMap(({ name, facts, retired }) => {
    const own = facts.filter(({ entry }) => ids.has(entry) || !name)
    return retired || own.length === 0
      ? []
      : underName(name, sentences(own.map(({ words }) => words)))
  })
}

/** With no session: the one before the open one, or the last if none is open. */
export function recap(reader: CampaignReader, asked?: number): Recap | null {
  const { log, state } = reader
  const session = asked ?? state.sessions - (state.session ? 1 : 0)
  if (session < 1 || session > state.sessions) return null
  const standing = (filter: Filter): Entry[] =>
    [...log.entries({ session, ...filter })].filter(({ struck }) => !struck)
  const entries = standing({})
  const unworded = standing({ unworded: true })
    .map((entry) => excerpt(mainOf(entry)))
    .map((idea) => `${idea ? `“${idea}”` : 'A Proposal'} is amended, and still to be worded.`)

  const [opening, ending] = [log.opening(session), log.ending(session)]
  const lines = (texts: string[], weight: number): Line[] => texts.map((text) => ({ text, weight }))
  return fitted(session, opening ? mainOf(opening) : '', [
    { title: 'In short', lines: lines([ending.summary], WEIGHTS.kept) },
    ...scenesOf(reader, entries),
    { title: 'New in the World', lines: lines(newsOf(reader, entries, session), WEIGHTS.world) },
    { title: 'As things stand', lines: lines(ending.standing, WEIGHTS.starred) },
    {
      title: 'Open threads',
      lines: [...lines(ending.waiting, WEIGHTS.starred), ...lines(unworded, WEIGHTS.unworded)],
    },
  ])
}
