/** "Previously…": what happened, scene by scene, in the table's own words. */
import { groupBy } from '../../../shared/lists'
import { mainOf, type Entry, type Recap, type RecapScene } from '../../../shared/log'
import { firstSentences, oneLine, shortened } from '../../../shared/text/prose'
import type { CampaignQueries } from '../../audience'
import { castOf, charactersOf, peopleIn } from '../narrative/people'
import { isShowing, runsIn, type Run } from '../narrative/runs'
import { sceneArt } from '../narrative/shown'
import { shortenLine, fitToChat, TITLE_LENGTH, type Line, type Section } from './fit'
import { momentOf, type Moment } from './moments'

/** The lightest lines are the first to be left out of a long evening. */
const WEIGHTS = {
  starred: 12,
  dramatic: 4,
  narrated: 3,
  established: 2.5,
  attempted: 2,
  shown: 1.5,
  wordless: 1,
}
/** The most scenes in the storyboard, the highlights that they share, and the lengths of its texts. */
const STORYBOARD = { scenes: 6, highlights: 4, inOneScene: 3, length: 160, summary: 240 }

interface SceneLine extends Line {
  highlight: string
}

interface Scene {
  heading: Entry | null
  entries: Entry[]
  lines: SceneLine[]
}

/** Null if it is not worth telling. */
function weightOf([entry]: Run, deusEntries: Entry[], { written }: Moment): number | null {
  const { kind, outcome, filled } = entry
  const isExtreme = outcome === 'critical' || outcome === 'disastrous'
  const isDramatic = isExtreme || deusEntries.length > 0 || kind === 'deus' || kind === 'challenge'
  if ([entry, ...deusEntries].some(({ starred }) => starred)) return WEIGHTS.starred
  if (filled) return WEIGHTS.narrated
  if (kind === 'proposal' || kind === 'invite') return written && WEIGHTS.established
  if (written === 'result' && !isDramatic) return WEIGHTS.narrated
  if (isShowing(entry)) return WEIGHTS.shown
  if (written) return isDramatic ? WEIGHTS.dramatic : WEIGHTS.attempted
  // A Group Challenge concerns everybody, so it is told even with no text, unless it was called off.
  if (kind === 'challenge' && outcome) return WEIGHTS.wordless
  return isExtreme ? WEIGHTS.attempted : null
}

/** For a Deus Ex Machina, the id of the entry of the roll that it shifted. */
function shiftedRollId({ kind, within, outsideRoll }: Entry): string | undefined {
  return kind === 'deus' ? (outsideRoll?.shifted?.entry ?? within) : undefined
}

/** Keeps only the first and the last page shown in a scene, as more would read like a list. */
function withoutMiddleShowings(lines: SceneLine[]): SceneLine[] {
  const listed = new Set(lines.filter(({ weight }) => weight === WEIGHTS.shown).slice(1, -1))
  return lines.filter((line) => !listed.has(line))
}

/** If both do not fit, the attempt is dropped, provided that the narration makes sense without it. */
function highlightOf({ text, brief = text, result = '', written }: Moment): string {
  const line = { text: oneLine(brief), result: oneLine(result) }
  const fits = line.text.length + line.result.length < STORYBOARD.length
  const standsAlone = result && written === 'result' && !/^(he|she|it|they)\b/i.test(result)
  return shortenLine(fits || !standsAlone ? line : { ...line, text: '' }, STORYBOARD.length)
}

function scenesOf(queries: CampaignQueries, session: number): Scene[] {
  const entries = [...queries.log.entries({ session })]
  const unstruck = entries.filter(({ struck }) => !struck)
  const ids = new Set<string | undefined>(unstruck.map(({ id }) => id))
  const deusEntries = groupBy(unstruck, shiftedRollId)
  const scenes: Scene[] = [{ heading: queries.log.sceneTakenOver(session), entries: [], lines: [] }]
  for (const run of runsIn(entries)) {
    if (!run) continue
    const [first] = run
    const scene = scenes.at(-1) as Scene
    if (first.kind === 'scene') {
      if (mainOf(first)) scenes.push({ heading: first, entries: [], lines: [] })
      continue
    }
    scene.entries.push(...run)
    // A Deus Ex Machina is told with its roll, and a note that was shown later is told there.
    if (ids.has(shiftedRollId(first)) || (first.kind === 'note' && first.within)) continue
    for (const part of first.roll ? run.map((entry): Run => [entry]) : [run]) {
      const own = deusEntries.get(part[0].id) ?? []
      const moment = momentOf(queries, part, own, scene.heading)
      const weight = weightOf(part, own, moment)
      const { text, result } = moment
      if (weight !== null && (text || result))
        scene.lines.push({
          text,
          result,
          highlight: highlightOf(moment),
          weight,
          essential: Boolean(first.filled) || weight === WEIGHTS.wordless,
        })
    }
  }
  return scenes
    .map((scene) => ({ ...scene, lines: withoutMiddleShowings(scene.lines) }))
    .filter(({ lines }, at) => at > 0 || lines.length > 0)
}

/** The `count` heaviest items, in their own order. Of equal ones, the later wins. */
function heaviest<T>(items: T[], count: number, weight: (item: T) => number): T[] {
  const chosen = new Set(items.toSorted((a, b) => weight(a) - weight(b)).slice(-count))
  return items.filter((item) => chosen.has(item))
}

function titleOf({ heading }: Scene): string {
  return heading ? shortened(oneLine(mainOf(heading)), TITLE_LENGTH) : ''
}

function sectionOf(scene: Scene, all: Scene[]): Section {
  const title = titleOf(scene)
  if (scene === all.at(-1) && scene.lines.length === 0)
    return { title: 'Where we left off', lines: [{ text: title, weight: 0, essential: true }] }
  const [turningPoint] = heaviest(scene.lines, 1, ({ weight }) => weight)
  return {
    title: title || (all.length > 1 ? 'At first' : 'What happened'),
    lines: scene.lines.map((line) => (line === turningPoint ? { ...line, essential: true } : line)),
    isStory: true,
  }
}

function storyboard(queries: CampaignQueries, session: number, scenes: Scene[]): RecapScene[] {
  const characters = charactersOf(queries)
  const cast = castOf(queries, session)
  const share = Math.floor(STORYBOARD.highlights / scenes.length)
  const each = Math.max(1, Math.min(share, STORYBOARD.inOneScene))
  return scenes.map((scene) => ({
    title: titleOf(scene),
    picture: scene.heading && sceneArt(queries, scene.heading),
    people: peopleIn(scene.entries, characters, cast),
    highlights: heaviest(scene.lines, each, ({ weight }) => weight).map(
      ({ highlight }) => highlight,
    ),
  }))
}

/** The default is the session before the open one, or the last if none is open. */
export function recap(queries: CampaignQueries, requested?: number): Recap | null {
  const { log, state } = queries
  const session = requested ?? state.sessions - (state.session ? 1 : 0)
  if (session < 1 || session > state.sessions) return null
  const opening = log.opening(session)
  const { summary, standing, waiting } = log.ending(session)
  const scenes = scenesOf(queries, session)
  // Notes before the first heading make no scene. The last scene is always shown, as play goes on
  // there.
  const played = scenes.filter(
    ({ heading, entries }) =>
      heading ?? (scenes.length === 1 || entries.some(({ players }) => players.length > 0)),
  )
  const illustrated = heaviest(played, STORYBOARD.scenes, (scene) =>
    scene === scenes.at(-1)
      ? Number.MAX_VALUE
      : scene.lines.reduce((most, { weight }) => Math.max(most, weight), 0),
  )
  const list = (texts: string[]): Line[] => texts.map((text) => ({ text, weight: WEIGHTS.starred }))
  return {
    ...fitToChat(session, opening ? mainOf(opening) : '', [
      { title: 'In short', lines: [{ text: summary, weight: 0, essential: true }] },
      ...scenes.map((scene) => ({
        ...sectionOf(scene, scenes),
        scene: illustrated.includes(scene) ? illustrated.indexOf(scene) : undefined,
      })),
      { title: 'As things stand', lines: list(standing) },
      { title: 'Open threads', lines: list(waiting) },
    ]),
    summary: firstSentences(oneLine(summary), STORYBOARD.summary),
    scenes: storyboard(queries, session, illustrated),
  }
}
