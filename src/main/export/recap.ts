/** "Previously…": what happened, scene by scene, in the table's own words. */
import { underName } from '../../shared/links'
import { groupBy } from '../../shared/lists'
import type { Entry, Recap } from '../../shared/log'
import { capitalized, excerpt, sentence, sentences } from '../../shared/prose'
import type { CampaignReader, Filter } from '../audience'
import { mainOf } from './book'
import { fitted, type Line, type Section } from './recap-fit'
import { momentOf, type Moment } from './recap-moments'

/** The lightest lines are the first to be left out of a long evening. */
const WEIGHTS = { starred: 12, world: 5, dramatic: 4, told: 3, begun: 1.5, unworded: 1 }

/** The first may follow a name and a colon, so it is left as it was written. */
function runOn(texts: string[]): string {
  return sentences(texts.map((text, at) => (at > 0 ? capitalized(text) : text)))
}

/** The scene's own name needs no saying. */
function revealed({ world }: CampaignReader, entry: Entry, scene: string): Moment {
  const name = world.heading(entry.element ?? '')?.name ?? ''
  const told = runOn([...entry.details.flatMap((each) => each.split('\n')), mainOf(entry)])
  const text = name && name === scene ? told : told ? underName(name, told) : entry.headline
  return { text: sentence(capitalized(text || entry.headline)), written: text ? 'result' : null }
}

/** Null if it is not worth telling. */
function lineOf(entry: Entry, shifts: Entry[], { written, ...words }: Moment): Line | null {
  const { kind, outcome, filled } = entry
  const isExtreme = outcome === 'critical' || outcome === 'disastrous'
  const isDramatic = isExtreme || shifts.length > 0 || kind === 'deus' || kind === 'challenge'
  if (filled) return { ...words, weight: 0, essential: true }
  if ([entry, ...shifts].some(({ starred }) => starred))
    return { ...words, weight: WEIGHTS.starred }
  // A Group Challenge befell them all, so it is told even with no words, unless it was called off.
  const isNotable = isExtreme || (kind === 'challenge' && Boolean(outcome))
  if (!written) return isNotable ? { ...words, weight: WEIGHTS.begun } : null
  return {
    ...words,
    weight: WEIGHTS[isDramatic ? 'dramatic' : written === 'result' ? 'told' : 'begun'],
  }
}

/** For a Deus Ex Machina, the id of the entry of the roll that it shifted. */
function shiftedBy({ kind, within, outsideRoll }: Entry): string | undefined {
  return kind === 'deus' ? (outsideRoll?.shifted?.entry ?? within) : undefined
}

function scenesOf(reader: CampaignReader, entries: Entry[]): Section[] {
  const opening: Section = { title: '', lines: [], isStory: true }
  const scenes = [opening]
  const ids = new Set<string | undefined>(entries.map(({ id }) => id))
  const shifts = groupBy(entries, shiftedBy)
  for (const entry of entries) {
    const scene = scenes.at(-1) as Section
    if (entry.kind === 'scene') {
      if (mainOf(entry)) scenes.push({ title: mainOf(entry), lines: [], isStory: true })
    } else if (!ids.has(shiftedBy(entry))) {
      const own = shifts.get(entry.id) ?? []
      const moment =
        entry.kind === 'reveal' ? revealed(reader, entry, scene.title) : momentOf(entry, own)
      const line = lineOf(entry, own, moment)
      if (line) scene.lines.push(line)
    }
  }
  for (const { lines } of scenes) {
    // A scene's turning point is its weightiest moment, and the latest of equals.
    const turningPoint = lines.toSorted((a, b) => a.weight - b.weight).at(-1)
    if (turningPoint) turningPoint.essential = true
  }
  opening.title = scenes.length > 1 ? 'At first' : 'What happened'
  const told = opening.lines.length > 0 ? scenes : scenes.slice(1)
  const last = told.at(-1)
  if (!last || last.lines.length > 0) return told
  const lines = [{ text: last.title, weight: 0, essential: true }]
  return [...told.slice(0, -1), { title: 'Where we left off', lines }]
}

/** Only what play established: not what was imported, nor what a scene has told already. */
function newsOf({ world }: CampaignReader, entries: Entry[], session: number): string[] {
  const made = entries.filter(({ kind, starred }) => kind !== 'reveal' && !starred)
  const ids = new Set(made.map(({ id }) => id))
  const changed = made.flatMap(({ kind, element }) => (kind !== 'table' && element) || [])
  return world.inSession(changed, session).flatMap(({ name, facts, retired }) => {
    const own = facts.filter(({ entry }) => ids.has(entry) || !name)
    return retired || own.length === 0 ? [] : underName(name, runOn(own.map(({ words }) => words)))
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
    { title: 'In short', lines: [{ text: ending.summary, weight: 0, essential: true }] },
    ...scenesOf(reader, entries),
    { title: 'New in the World', lines: lines(newsOf(reader, entries, session), WEIGHTS.world) },
    { title: 'As things stand', lines: lines(ending.standing, WEIGHTS.starred) },
    {
      title: 'Open threads',
      lines: [...lines(ending.waiting, WEIGHTS.starred), ...lines(unworded, WEIGHTS.unworded)],
    },
  ])
}
