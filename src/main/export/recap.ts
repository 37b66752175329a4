/** "Previously…" */
import { OUTCOME_NAMES } from '../../shared/game'
import { underName } from '../../shared/links'
import type { Entry, Recap } from '../../shared/log'
import { excerpt, sentence, sentences } from '../../shared/prose'
import type { CampaignReader, Filter } from '../audience'
import { labelledOutcome, mainOf } from './book'
import { fitted } from './recap-fit'

function inBrief(entry: Entry): string {
  const { kind, headline, texts, details, fact } = entry
  const said = texts.filter(({ text }) => text)
  const lead = said.find(({ main, closing }) => main && !closing)?.text ?? ''
  if ((kind === 'note' || kind === 'scene') && lead) return lead
  if (kind === 'reveal') return sentences([headline, ...details, lead])
  const outcome = labelledOutcome(entry)
  const result = outcome ? ` (${OUTCOME_NAMES[outcome]})` : ''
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

/** With no session: the one before the open one, or the last if none is open. */
export function recap({ log, world, state }: CampaignReader, asked?: number): Recap | null {
  const session = asked ?? state.sessions - (state.session ? 1 : 0)
  if (session < 1 || session > state.sessions) return null
  const standing = (filter: Filter): Entry[] =>
    [...log.entries({ session, ...filter })].filter(({ struck }) => !struck)
  const entries = standing({})
  const lastScene = entries.findLast(({ kind }) => kind === 'scene')
  const starred = standing({ starred: true })
  const moments = (starred.length > 0 ? starred : entries.filter((each) => each !== lastScene))
    .map((entry) => ({ text: inBrief(entry), weight: entry.starred ? 5 : weightOf(entry) }))
    .filter(({ weight }) => weight > 0)

  const changed = entries.flatMap(({ kind, element }) => (kind !== 'table' && element) || [])
  const news = world
    .inSession(changed, session)
    .filter(({ retired }) => !retired)
    .map(({ name, facts }) => {
      const own = facts.filter((fact) => (fact.revealed ?? fact.session) === session)
      return underName(name, sentences((name ? own : facts).map(({ words }) => words)))
    })
  const unworded = standing({ unworded: true })
    .map((entry) => excerpt(mainOf(entry)))
    .map((idea) => `${idea ? `“${idea}”` : 'A Proposal'} is amended, and still to be worded.`)

  const [opening, ending] = [log.opening(session), log.ending(session)]
  const lines = (texts: string[], weight: number): typeof moments =>
    texts.map((text) => ({ text, weight }))
  return fitted(session, opening ? mainOf(opening) : '', [
    { title: 'In short', lines: lines([ending.summary], 9) },
    { title: 'Moments to remember', lines: moments },
    { title: 'New in the World', lines: lines(news, 2) },
    { title: 'Where we left off', lines: lines([lastScene ? mainOf(lastScene) : ''], 8) },
    { title: 'Open threads', lines: [...lines(ending.waiting, 4), ...lines(unworded, 1)] },
    { title: 'Still standing', lines: lines(ending.standing, 0.5) },
  ])
}
