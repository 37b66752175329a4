import type { ExportFormat, ExportOptions } from '../../../shared/log'
import { ok, refuse, type Result } from '../../../shared/result'
import type { State } from '../../engine/state'
import type { Story } from '../story'
import { bookOf, type Book } from './book'
import { toCsv } from './csv'
import { toHtml } from './html'
import { toJson } from './json'
import { toMarkdown } from './markdown'

const WRITERS: Record<ExportFormat, (book: Book) => string> = {
  md: toMarkdown,
  html: toHtml,
  csv: toCsv,
  json: toJson,
}

/** The whole file, for one session or for the campaign. */
export function exportLog(
  story: Story,
  state: State,
  title: string,
  options: ExportOptions,
): Result<string> {
  const { format, session } = options
  // What is written before the first session belongs to it.
  if (session !== undefined && session > Math.max(1, state.sessions)) {
    const latest =
      state.sessions === 0 ? 'None has been played yet' : `The latest is session ${state.sessions}`
    return refuse('unknown-session', `There is no session ${session}. ${latest}.`)
  }
  return ok(WRITERS[format](bookOf(story, state, title, options)))
}
