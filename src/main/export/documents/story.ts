/** The story as a book: a title page, the contents, a chapter for each session, and the World. */
import { mainOf, type Entry } from '../../../shared/log'
import type { Work } from '../../../shared/work'
import type { FactView, PageView } from '../../../shared/world'
import { offeredBy } from '../../../shared/world/credit'
import { playerName } from '../../engine/lookup'
import { entriesOf, type ExportContext, type Session } from '../context'
import { castOf, charactersOf } from '../narrative/people'
import { runsIn } from '../narrative/runs'
import { worldTitle } from '../pages'
import { emptyChapter, NOTHING_PLAYED, sessionHeader, subtitleOf } from './common'
import { sortWorld, worldChapter } from './handout'
import { createLinker, withLinks } from './links'
import { runBlock, sceneBlock } from './story-beats'
import { paragraph, written, type Block, type Chapter, type Document } from './tree'

/** The previous session's last scene, unless this session starts with a scene of its own. */
function resumedScene({ queries: { log } }: ExportContext, session: number): Entry | null {
  for (const run of runsIn(log.entries({ session })))
    if (run) return run[0].kind === 'scene' ? null : log.sceneTakenOver(session)
  return null
}

function storyChapter(
  context: ExportContext,
  session: Session,
  targets: Map<string, string>,
): Chapter {
  const { queries, finder } = context
  const resumed = resumedScene(context, session.number)

  function* blocks(): Generator<Block | null, void, void> {
    const link = createLinker(finder, (id) => targets.get(id), { once: true })
    const linked = (block: Block | null): Block | null => block && withLinks(block, link)
    const common = { queries, finder, session: context.session, characters: charactersOf(queries) }
    let scene = resumed
    yield linked(paragraph([written(session.summary)], 'summary'))
    yield scene && sceneBlock(queries, scene)
    for (const run of runsIn(entriesOf(context, session))) {
      if (run?.[0].kind === 'scene') scene = run[0]
      yield run && linked(runBlock(run, { ...common, scene }))
    }
  }

  function* outline(): Generator<{ text: string }, void, void> {
    const scenes = queries.log.entries({ session: session.number, kind: 'scene' })
    for (const scene of [resumed, ...scenes])
      if (scene && !scene.struck && mainOf(scene)) yield { text: mainOf(scene) }
  }

  // The story of a whole campaign has the portraits on its title page.
  const portraits = context.session === null ? undefined : castOf(queries, session.number)
  return {
    header: { ...sessionHeader(session), cast: { names: session.cast, portraits } },
    blocks: blocks(),
    outline: outline(),
  }
}

/** A page keeps every portrait that its player has offered. The story has only the one that stands. */
function withoutOldPortraits({ queries, players }: ExportContext, page: PageView): PageView {
  if (!page.character) return page
  const portrait = queries.world.portrait(page.id)
  const standing = page.facts.find(({ pictures }) => pictures[0] === portrait)
  const isOffer = ({ credit, text }: FactView): boolean =>
    text === '' && players.some(({ id }) => credit === offeredBy(playerName(queries.state, id)))
  return { ...page, facts: page.facts.filter((fact) => fact === standing || !isOffer(fact)) }
}

export function* storyDocument(context: ExportContext): Work<Document> {
  const pages = context.pages.map((page) => withoutOldPortraits(context, page))
  const world = yield* sortWorld({ ...context, pages })
  const chapters: Chapter[] = []
  for (const session of context.sessions) {
    chapters.push(storyChapter(context, session, world.targets))
    yield
  }
  const isWhole = context.session === null && chapters.length > 0
  if (chapters.length === 0) chapters.push(emptyChapter(NOTHING_PLAYED))
  if (world.groups.length > 0) {
    const header = { id: 'world', name: worldTitle(context) }
    chapters.push({ header, ...worldChapter(context, world, { depth: 3, hasCredits: false }) })
  }
  return {
    style: 'story',
    title: context.title,
    subtitle: subtitleOf(context, isWhole ? 'The story' : `Session ${context.session ?? 1}`),
    cast: isWhole ? { names: context.cast, portraits: castOf(context.queries) } : { names: [] },
    hasContents: isWhole,
    pageTargets: world.targets,
    chapters,
  }
}
