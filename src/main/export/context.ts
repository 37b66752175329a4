/** Everything that an export is made from, whatever its format. */
import type { NameFinder } from '../../shared/world/links'
import { mainOf, type Entry } from '../../shared/log'
import type { Scaled } from '../../shared/world/pictures'
import type { ExportOptions } from '../../shared/requests/queries'
import type { Progress, Work } from '../../shared/work'
import type { PageView } from '../../shared/world'
import type { CampaignQueries } from '../audience'
import type { Character, Player } from '../engine/types'
import type { PictureFile } from './pictures'

export interface Session {
  number: number
  /** "Session 2" */
  name: string
  title: string
  summary: string
  /** Who was there that evening. */
  cast: string[]
  /** When it began: ISO 8601, UTC. */
  time: string
  zone?: string
  /** The id of the entry that began the session. That entry's text is the title. */
  openingId: string | null
}

/** What the caller provides. The queries must not change until the export has been written. */
export interface ExportSource {
  queries: CampaignQueries
  title: string
  progress?: Progress
  /** The pictures to embed in a single file, by id. */
  scaled?: Map<string, Scaled>
  /** The pictures to put in a vault, by id. */
  files?: Map<string, PictureFile>
  /** In a player's export: their own notes, as one more page. */
  notes?: PageView
}

export interface ExportContext extends ExportSource {
  /** Null for the whole campaign. */
  session: number | null
  gmNotes: boolean
  /** Formats for programs also list the filing entries, such as a page being renamed. */
  includesFiling: boolean
  /** The cast of the exported session, or else today's. */
  cast: string[]
  players: Player[]
  characters: Character[]
  sessions: Session[]
  pages: PageView[]
  /** Finds only the names that the export's audience knows. */
  finder: NameFinder
}

function readSession({ log }: CampaignQueries, number: number, whole: boolean): Session | null {
  const [first] = log.entries({ session: number, whole })
  if (!first) return null
  const opening = log.opening(number)
  const { summary, cast } = log.ending(number)
  const { time, zone } = opening ?? first
  const title = opening ? mainOf(opening) : ''
  const name = `Session ${number}`
  return { number, name, title, summary, cast, time, zone, openingId: opening?.id ?? null }
}

export function* createContext(
  source: ExportSource,
  { session, format, style }: Omit<ExportOptions, 'gmNotes'>,
): Work<ExportContext> {
  const { queries } = source
  const { state } = queries
  const includesFiling = format === 'json' || format === 'csv'
  const sessions: Session[] = []
  const last = style === 'world' ? 0 : (session ?? Math.max(1, state.sessions))
  for (let number = session ?? 1; number <= last; number++) {
    const found = readSession(queries, number, includesFiling)
    if (found) sessions.push(found)
    yield
  }
  const isExported = queries.log.has({ session, whole: includesFiling })
  const pages = yield* queries.world.all(session)
  for (const page of pages) {
    page.history = page.history.filter(isExported)
    yield
  }
  if (source.notes && session === undefined) pages.push(source.notes)
  // With thousands of pages, listing the names and indexing them each take a slice.
  yield void queries.world.names()
  const finder = queries.world.finder()
  yield
  return {
    ...source,
    session: session ?? null,
    gmNotes: queries.audience === 'gm',
    includesFiling,
    cast: (session !== undefined && sessions[0]?.cast) || queries.log.cast(),
    players: state.players,
    characters: queries.withStandIns(state.characters),
    sessions,
    pages,
    finder,
  }
}

/** The entries of one session, or of the whole export. They are read lazily, to save memory. */
export function entriesOf(context: ExportContext, only?: Session): Iterable<Entry> {
  const session = only?.number ?? context.session ?? undefined
  return context.queries.log.entries({ session, whole: context.includesFiling }, context.progress)
}
