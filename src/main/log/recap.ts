/** "Previously…" */
import { OUTCOME_NAMES } from '../../shared/game'
import type { Entry, Recap } from '../../shared/log'
import { oneLine, sentence, sentences } from './prose'

export interface Remembered {
  session: number
  /** What the GM wrote on the session's last entry. */
  summary: string
  starred: Entry[]
  /** The wording of each element that the session made or changed. */
  world: string[]
  lastScene: string
  standing: string[]
}

function inBrief({ kind, headline, texts, outcome }: Entry): string {
  const said = texts.filter(({ text }) => text)
  const lead = said.find(({ main, closing }) => main && !closing)?.text ?? ''
  if ((kind === 'note' || kind === 'scene') && lead) return lead
  const after = said.filter(({ field, closing }) => closing || field === 'answer')
  const result = outcome && kind !== 'invite' ? ` (${OUTCOME_NAMES[outcome]})` : ''
  const final = said.find(({ field }) => field === 'wording')?.text
  const story = final ?? sentences([lead, ...after.map(({ text }) => text)])
  return sentence(`${headline}${result}${story && `: ${story}`}`)
}

export function recapOf({
  session,
  summary,
  starred,
  world,
  lastScene,
  standing,
}: Remembered): Recap {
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
