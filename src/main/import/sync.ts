/** Planning an import: the events that bring the World in step with some notes, and a report. */
import { isDeepStrictEqual } from 'node:util'
import type { ImportReport } from '../../shared/notes'
import { counted } from '../../shared/words'
import type { Work } from '../../shared/work'
import type { Pictures } from '../campaign/pictures/store'
import { given } from '../engine/pages'
import type { EventOf, GameEvent, LogIndex, NoteRecord, State } from '../engine/types'
import { hidingRefusal } from '../engine/world'
import type { Element } from '../world/element'
import type { World } from '../world/world'
import { Ties } from './contents'
import { FactSync } from './fact-sync'
import { homesFor, type Home } from './homes'
import { match } from './matching'
import { refiling } from './page-sync'
import type { Notes, Pile } from './pile'
import { Reporter } from './reporter'
import { newId, storedSources, withoutOldNews, type Source } from './sources'

/** The campaign that the notes go into. */
export interface Destination {
  story: Omit<LogIndex, 'homeOf'> & { world: World; homeOf(fact: string): Element | undefined }
  state: State
  pictures: Pictures | null
}

export interface Plan {
  events: GameEvent[]
  /** The ids of the pictures that the campaign lacks. */
  pictures: Set<string>
  report: ImportReport
}

type PageEdit = Omit<EventOf<'elementEdited'>, 'type' | 'entry' | 'element' | 'imported'>

function summary({ counts }: FactSync, edit: PageEdit): string[] {
  const sections = Object.entries(counts).flatMap(([done, count]) =>
    count > 0 ? `${counted(count, 'section')} ${done}` : [],
  )
  return [
    edit.secret && 'now secret',
    edit.retired === false && 'back again',
    edit.name !== undefined && `now called “${edit.name}”`,
    (edit.aliases ?? edit.tags ?? edit.elementKind) && 'filed anew',
    ...sections,
  ].flatMap((each) => each || [])
}

class Planner {
  readonly events: GameEvent[] = []

  constructor(
    private readonly into: Destination,
    private readonly vault: string,
    private readonly isPublic: boolean,
    private readonly reporter: Reporter,
  ) {}

  note(home: Home, ties: Ties): void {
    const { into, reporter, isPublic } = this
    const { report } = reporter
    const { path, filing, source, element, page, sheet } = home
    const note =
      source?.record.stamp && !home.note.exported?.stamp
        ? withoutOldNews(home.note, source)
        : home.note
    const old = source?.record
    const tellsAll = isPublic && !filing.secret
    const turnsSecret = page !== undefined && old !== undefined && filing.secret && !old.secret
    const hides = turnsSecret && !page.secret && !hidingRefusal(into.state, into.story, page)
    const isHidden = page ? page.secret || hides : sheet ? sheet.secret === true : !tellsAll
    const base = {
      id: old?.id ?? newId(),
      parts: old?.parts ?? [],
      public: !filing.secret && (old ? old.public : tellsAll && !isHidden),
    }
    const remarks = new Set(note.remarks)
    const parts = note.parts.map((part) => ties.tied(part, note, path))
    const facts = new FactSync(parts, {
      ...{ element, page, base, isHidden, tellsAll },
      hidesAll: turnsSecret && !isHidden,
      homeOf: (fact) => into.story.homeOf(fact),
      remark: (why) => remarks.add(why),
    })
    const edit = {
      ...this.pageEdit(home, !isHidden && !tellsAll && !base.public),
      ...(hides && { secret: hides }),
    }
    const vault = path === note.path ? this.vault : (old?.vault ?? '')
    const record = given({ ...base, vault, path, ...filing, stamp: old?.stamp, parts: facts.parts })
    const changes = summary(facts, edit)
    const isAsItWas =
      source &&
      (!source.isStored || isDeepStrictEqual({ ...old, vault }, record)) &&
      changes.length === 0

    if (isAsItWas || (sheet && parts.length === 0)) report.unchanged++
    else {
      this.file(element, record, page || sheet || !isHidden ? edit : { ...edit, secret: true })
      for (const event of facts.events) this.events.push(event)
      if (!page)
        report.added[edit.elementKind ?? 'other'] =
          (report.added[edit.elementKind ?? 'other'] ?? 0) + 1
      else if (!source) report.changed.push({ path, why: 'it goes on the page that has its name' })
      else
        report.changed.push({
          path,
          why: 'it has changed',
          detail: changes.join(', ') || 'only noted',
        })
      for (const why of remarks) reporter.remark(path, why)
      const secrets = parts.filter(({ secret }) => secret).length
      if (filing.secret) report.secrets.push({ path, why: 'it says that it is for the GM' })
      else if (secrets > 0) {
        report.secrets.push({
          path,
          why: 'a part of it is for the GM',
          detail: counted(secrets, 'secret'),
        })
      }
    }
    report[isHidden || facts.withholds ? 'hidden' : 'known']++
  }

  /** Its page is retired, unless it has become more than its note. */
  gone({ page, record }: Source): void {
    const own = new Set(record.parts.map(({ fact }) => fact))
    const isOnlyItsNote =
      page.facts.every(({ id, entry }) => own.has(id) && !entry.overlays) &&
      !page.character &&
      page.reveals.size + page.introductions.size === 0
    const retires = isOnlyItsNote && !page.retired
    this.file(
      page.id,
      { ...record, gone: retires ? 'retired' : 'kept' },
      retires ? { retired: true } : {},
    )
    const why = `its note is gone, ${retires ? 'so its page is retired' : 'and its page stays'}`
    this.reporter.report.changed.push({ path: record.path, why })
  }

  private pageEdit(
    { page, source, filing, sheet, title, note }: Home,
    isDiscreet: boolean,
  ): PageEdit {
    const { aliases, tags, kind } = filing
    if (page) {
      const first = {
        ...filing,
        aliases: [],
        tags: [],
        kind: page.kind === 'other' ? page.kind : undefined,
      }
      const edit = refiling(page, source?.record ?? first, filing, isDiscreet)
      return source?.record.gone === 'retired' && page.retired ? { ...edit, retired: false } : edit
    }
    return given({
      name: title || undefined,
      aliases,
      tags,
      elementKind: sheet ? 'character' : kind,
      character: sheet?.id,
      secret: sheet?.secret || undefined,
      retired: note.exported?.retired || undefined,
      unsaid: isDiscreet ? { aliases, tags } : undefined,
    })
  }

  private file(element: string, imported: NoteRecord, edit: PageEdit): void {
    this.events.push({ type: 'elementEdited', imported, entry: newId(), element, ...edit })
  }
}

export function* planSync(
  into: Destination,
  pile: Pile,
  { notes, skipped, pictures: files }: Notes,
  isPublic: boolean,
): Work<Plan> {
  const [{ vault }, { world }, reporter] = [pile, into.story, new Reporter()]
  for (const { path, why } of skipped) reporter.skip(path, why)
  const { sources, doubtful, gone } = match(world, vault, notes)
  yield
  for (const { path } of doubtful) {
    reporter.skip(path, 'several pages came from notes of that name, so choose its whole folder')
  }
  const sure = notes.filter((note) => !doubtful.has(note))
  const homes = homesFor(sure, sources, { world, state: into.state }, vault)
  const vaults = new Set([vault.id, ...[...sources.values()].map(({ record }) => record.vault)])
  const earlier = storedSources(world.all()).filter(({ record }) => vaults.has(record.vault))
  const pages = [
    ...homes.map(({ path, element }): [string, string] => [path, element]),
    ...earlier.flatMap(({ record, page }): [string, string][] =>
      record.gone ? [] : [[record.path, page.id]],
    ),
  ]
  const had = new Set(into.pictures?.ids())
  const ties = new Ties(pile, pages, had, reporter)
  const planner = new Planner(into, vault.id, isPublic, reporter)
  for (const home of homes) yield void planner.note(home, ties)
  for (const source of gone) planner.gone(source)
  for (const path of files)
    if (!ties.shown.has(path)) reporter.skip(path, 'no note shows this picture')

  const { events } = planner
  const named = events.flatMap((event) =>
    event.type === 'factEstablished'
      ? event.pictures
      : event.type === 'factEdited'
        ? event.content?.pictures
        : [],
  )
  const pictures = new Set([...new Set(named)].flatMap((id) => (id && !had.has(id) ? id : [])))
  return { events, pictures, report: { ...reporter.report, pictures: pictures.size } }
}
