/** "Previously…" */
import { OUTCOME_NAMES } from '../../shared/game'
import { underName } from '../../shared/links'
import type { Entry, Recap } from '../../shared/log'
import { written } from '../engine/context'
import type { LoggedEvent } from '../engine/events'
import type { State } from '../engine/state'
import { oneLine, sentence, sentences } from './prose'
import { isQuiet, isStarred, kindOf } from './record'
import type { Story } from './story'
import { stillStanding } from './table'
import { elementsOf } from './world/told'

interface Remembered {
  session: number
  /** What the GM wrote on the session's last entry. */
  summary: string
  starred: Entry[]
  /** The wording of each element that the session made or changed. */
  world: string[]
  lastScene: string
  standing: string[]
}

function inBrief({ kind, headline, texts, outcome, details }: Entry): string {
  const said = texts.filter(({ text }) => text)
  const lead = said.find(({ main, closing }) => main && !closing)?.text ?? ''
  if ((kind === 'note' || kind === 'scene') && lead) return lead
  if (kind === 'reveal') return sentences([headline, ...details, lead])
  const after = said.filter(({ field, closing }) => closing || field === 'answer')
  const result = outcome && kind !== 'invite' ? ` (${OUTCOME_NAMES[outcome]})` : ''
  const final = said.find(({ field }) => field === 'wording')?.text
  const story = final ?? sentences([lead, ...after.map(({ text }) => text)])
  return sentence(`${headline}${result}${story && `: ${story}`}`)
}

function recapOf({ session, summary, starred, world, lastScene, standing }: Remembered): Recap {
  const sections = [
    { title: 'In short', lines: [summary] },
    { title: 'Moments to remember', lines: starred.map(inBrief) },
    { title: 'New in the World', lines: world },
    { title: 'Where we left off', lines: [lastScene] },
    { title: 'Still standing', lines: standing },
  ]
    .map(({ title, lines }) => ({ title, lines: lines.map(oneLine).filter(Boolean) }))
    .filter(({ lines }) => lines.length > 0)
  const blocks = sections.map(({ title, lines }) => [title, ...lines].join('\n• '))
  return { session, sections, text: [`Previously, in session ${session}…`, ...blocks].join('\n\n') }
}

/** The session before the open one, or the last one if none is open, as it was left. */
export function recap(story: Story, state: State): Recap | null {
  const session = state.sessions - (state.session ? 1 : 0)
  if (session < 1) return null
  const records = story.recordsOf(session).filter((record) => story.isPublic(record))
  const lastText = (type: LoggedEvent['type']): string => {
    const record = records.findLast(({ event }) => event.type === type)
    if (!record) return ''
    return written(record, 'text', 'text' in record.event ? record.event.text : '')
  }
  const news = records.filter((record) => kindOf(record) !== 'table' && !isQuiet(record))
  const changed = new Set(news.map((record) => story.elements.of(record)?.id))
  const opening = state.session && story.recordsOf(session + 1)[0]
  const { marks, setUps, tension, threads } = opening?.before ?? state
  return recapOf({
    session,
    summary: lastText('sessionEnded'),
    starred: records.filter(isStarred).map((record) => story.tell(record, state)),
    world: elementsOf({ story, state, forGm: false }, session)
      .filter(({ id, retired }) => changed.has(id) && !retired)
      .map(({ name, wording }) => underName(name, wording)),
    lastScene: lastText('sceneSet'),
    standing: stillStanding({ at: { ...state, marks, setUps, tension, threads }, log: story }),
  })
}
