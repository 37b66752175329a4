/** "Previously…" */
import { OUTCOME_NAMES } from '../../shared/game'
import { underName } from '../../shared/links'
import type { Entry, Recap } from '../../shared/log'
import type { State } from '../engine/types'
import { isUnworded } from './filter'
import { excerpt, sentence, sentences } from './prose'
import { fitted } from './recap-fit'
import { isQuiet, isStarred, kindOf, textOf, type LogRecord } from './record'
import type { Story } from './story'
import { stillStanding, stillWaiting } from './table'
import { toldInSession } from './world/told'

function inBrief(entry: Entry): string {
  const { kind, headline, texts, outcome, details, fact } = entry
  const said = texts.filter(({ text }) => text)
  const lead = said.find(({ main, closing }) => main && !closing)?.text ?? ''
  if ((kind === 'note' || kind === 'scene') && lead) return lead
  if (kind === 'reveal') return sentences([headline, ...details, lead])
  const result = outcome && kind !== 'invite' ? ` (${OUTCOME_NAMES[outcome]})` : ''
  const after = said.filter(({ closing }) => closing).map(({ text }) => text)
  const story = fact || sentences([lead, ...after])
  return sentence(`${headline}${result}${story && `: ${story}`}`)
}

/** How much an entry that nobody starred is worth recalling; 0 if not at all. */
function weightOf({ kind, outcome, untold, texts }: Entry): number {
  const isExtreme = outcome === 'critical' || outcome === 'disastrous'
  if (kind === 'scene') return texts[0]?.text ? 1.5 : 0
  if (!isExtreme && !['challenge', 'deus', 'reveal'].includes(kind)) return 0
  return untold ? 1 : 3
}

/** What a session left behind it, without anyone who has since left the table. */
function leftBy(story: Story, state: State, session: number): State {
  const next = story.openingOf(session + 1)
  const { marks, setUps, tension, threads } = next?.before ?? state
  const gone = new Set(state.players.filter(({ retired }) => retired).map(({ id }) => id))
  const here = (id: string): boolean =>
    state.characters.some((each) => each.id === id && !each.retired && !gone.has(each.player))
  return {
    ...state,
    marks: marks.filter(({ character }) => here(character)),
    setUps: setUps.filter(({ beneficiary }) => here(beneficiary)),
    tension,
    threads,
  }
}

/** With no session: the one before the open one, or the last if none is open. */
export function recap(
  story: Story,
  state: State,
  session = state.sessions - (state.session ? 1 : 0),
): Recap | null {
  if (session < 1 || session > state.sessions) return null
  const records = story.recordsOf(session).filter((record) => story.isPublic(record))
  const last = (type: string): LogRecord | undefined =>
    records.findLast(({ event }) => event.type === type)
  const lastScene = last('sceneSet')
  const starred = records.filter(isStarred)
  const moments = (starred.length > 0 ? starred : records.filter((each) => each !== lastScene))
    .map((record) => story.tell(record, state))
    .map((entry) => ({
      text: inBrief(entry),
      weight: entry.starred ? 5 : weightOf(entry),
    }))
    .filter(({ weight }) => weight > 0)

  const news = records.filter((record) => kindOf(record) !== 'table' && !isQuiet(record))
  const changed = new Set(news.flatMap((record) => story.elements.of(record) ?? []))
  const world = [...changed]
    .filter(({ isKnown }) => isKnown)
    .sort((a, b) => (a.records[0]?.index ?? 0) - (b.records[0]?.index ?? 0))
    .flatMap((element) => toldInSession({ story, state, forGm: false }, element, session) ?? [])
    .filter(({ retired }) => !retired)
    .map(({ name, facts }) => {
      const own = facts.filter((fact) => (fact.revealed ?? fact.session) === session)
      return underName(name, sentences((name ? own : facts).map(({ text }) => text)))
    })
  const unworded = records
    .filter((record) => isUnworded(story, record))
    .map((record) => excerpt(story.tell(record, state).texts[0]?.text ?? ''))
    .map((idea) => `${idea ? `“${idea}”` : 'A Proposal'} is amended, and still to be worded.`)

  const at = leftBy(story, state, session)
  const lines = (texts: string[], weight: number): typeof moments =>
    texts.map((text) => ({ text, weight }))
  return fitted(session, textOf(story.openingOf(session)), [
    { title: 'In short', lines: lines([textOf(last('sessionEnded'))], 9) },
    { title: 'Moments to remember', lines: moments },
    { title: 'New in the World', lines: lines(world, 2) },
    { title: 'Where we left off', lines: lines([textOf(lastScene)], 8) },
    { title: 'Open threads', lines: [...lines(stillWaiting(at), 4), ...lines(unworded, 1)] },
    {
      title: 'Still standing',
      lines: lines(stillStanding({ at: { ...at, threads: [] }, log: story }), 0.5),
    },
  ])
}
