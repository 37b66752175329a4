/** What an export holds, whatever its format, and the wording that the formats share. */
import { enteredHow, type ShownDie } from '../../../shared/dice'
import { ELEMENT_KINDS, type ElementKind, type Outcome } from '../../../shared/game'
import type { NameFinder } from '../../../shared/links'
import type { Entry, EntryText, Passage } from '../../../shared/log'
import type { ExportOptions } from '../../../shared/queries'
import { listOf } from '../../../shared/words'
import type { Progress, Work } from '../../../shared/work'
import type { Fact } from '../../../shared/world'
import { characterName, playerName } from '../../engine/lookup'
import type { Character, Player, State } from '../../engine/types'
import { filterFor } from '../filter'
import { excerpt } from '../prose'
import type { LogRecord } from '../record'
import type { Story } from '../story'
import { clockTime, longDate, sortableDate } from '../time'
import { toldElement, toldInSession, type ToldElement } from '../world/told'

export interface Chapter {
  number: number
  /** "Session 2", and its title if it has one. */
  name: string
  title: string
  summary: string
  /** Who was there that evening. */
  cast: string[]
  /** When it began: ISO 8601, UTC. */
  time: string
  zone?: string
  /** The id of the entry that began it, whose text is the title. */
  opening: string | null
  /** `entriesOf` tells them, as a long campaign is too much to hold in words. */
  records: LogRecord[]
}

/** What a book is made from. Its story must not change until the book has been written. */
export interface Source {
  story: Story
  state: State
  title: string
  progress?: Progress
}

export interface Book extends Source {
  /** Tells this campaign from another, and from its own other volumes. */
  origin: string
  /** Null for the whole campaign. */
  session: number | null
  gmNotes: boolean
  /** The session's, or else today's. */
  cast: string[]
  players: Player[]
  characters: Character[]
  chapters: Chapter[]
  world: ToldElement[]
  /** Knows only the names that the book's readers may. */
  finder: NameFinder
}

export const NOTHING_YET = 'Nothing has been played yet.'
export const UNWORDED = 'Not written down yet.'

function* chaptersOf(source: Source, options: ExportOptions): Work<Chapter[]> {
  const { story, state } = source
  const { session, format, gmNotes = false } = options
  // What is for people to read leaves the filing out.
  const wanted = filterFor(
    source,
    { session, whole: format === 'json' || format === 'csv' },
    gmNotes,
  )
  const textOf = (record: LogRecord): string => mainOf(story.tell(record, state))
  const chapters: Chapter[] = []
  let opening: LogRecord | undefined
  for (let [at, end] = story.span(session); at < end; at++) {
    yield
    const record = story.at(at) as LogRecord
    if (!wanted(record)) continue
    const { session: number, time } = record
    let chapter = chapters.at(-1)
    if (chapter?.number !== number) {
      const [name, began] = [`Session ${number}`, new Date(time).toISOString()]
      const cast = castOf(state, state)
      chapter = {
        number,
        name,
        title: '',
        summary: '',
        cast,
        time: began,
        zone: story.zoneOf(number),
        opening: null,
        records: [],
      }
      chapters.push(chapter)
      opening = story.openingOf(number)
    }
    chapter.records.push(record)
    if (record.event.type === 'sessionEnded') {
      Object.assign(chapter, { summary: textOf(record), cast: castOf(record.before, state) })
    } else if (record === opening) {
      const began = new Date(time).toISOString()
      Object.assign(chapter, { opening: record.id, time: began, title: textOf(record) })
    }
  }
  return chapters
}

export function* bookOf(source: Source, options: ExportOptions): Work<Book> {
  const { story, state } = source
  const { session, gmNotes = false } = options
  yield* story.elements.readAll()
  const chapters = options.style === 'world' ? [] : yield* chaptersOf(source, options)
  const isInBook = new Uint8Array(story.span()[1])
  for (const { records } of chapters) for (const { index } of records) isInBook[index] = 1
  const finder = yield* story.elements.readNames(state, gmNotes)
  const reader = { story, state, forGm: gmNotes }
  const world: ToldElement[] = []
  for (const element of story.elements.all(gmNotes)) {
    yield
    const told =
      session === undefined ? toldElement(reader, element) : toldInSession(reader, element, session)
    if (told) world.push({ ...told, history: told.history.filter(({ index }) => isInBook[index]) })
  }
  return {
    ...source,
    origin: `${story.at(0)?.time} ${story.at(0)?.id}`,
    session: session ?? null,
    gmNotes,
    cast:
      (session !== undefined && chapters[0]?.cast) || castOf({ ...state, session: null }, state),
    players: state.players,
    characters: state.characters.filter(({ secret }) => gmNotes || !secret),
    chapters,
    world,
    finder,
  }
}

/** One chapter's, or else the whole book's. */
export function* entriesOf(book: Book, chapter?: Chapter): Generator<Entry, void, void> {
  const { story, state, session, progress } = book
  const [start, end] = story.span(session ?? undefined)
  for (const { records } of chapter ? [chapter] : book.chapters) {
    for (const record of records) {
      progress?.((record.index - start) / (end - start))
      yield story.tell(record, state)
    }
  }
}

export function mainOf({ texts }: Passage): string {
  return texts.find(({ main }) => main)?.text ?? ''
}

/** What has been written, as it is read: what leads, what is said, and what comes of the dice. */
export function textsOf({ texts }: Passage): { lead: string; said: EntryText[]; end: EntryText[] } {
  const filled = texts.filter(({ text }) => text)
  return {
    lead: filled.find(({ main, closing }) => main && !closing)?.text ?? '',
    said: filled.filter(({ main, closing }) => !main && !closing),
    end: filled.filter(({ closing }) => closing),
  }
}

/** A struck scene heads nothing, and stands in the ledger like any other entry. */
export function isHeading({ kind, struck }: Entry): boolean {
  return kind === 'scene' && !struck
}

/** An Invite has no outcome worth a label: its headline and details say it all. */
export function labelledOutcome({ outcome }: Passage): Outcome | null {
  return outcome === 'answered' || outcome === 'changed' ? null : outcome
}

/** "Ana as Wren", for everyone who was at the table `then`, by today's names. */
function castOf(then: State, today: State): string[] {
  const { session } = then
  const came = (id: string): boolean =>
    !session?.away.includes(id) || session.pools.some(({ player }) => player === id)
  return then.players
    .filter(({ id, retired }) => !retired && came(id))
    .map(({ id, gm }) => {
      const name = playerName(today, id)
      if (gm) return `${name} as the GM`
      const own = then.characters
        .filter(({ player, retired, secret }) => player === id && !retired && !secret)
        .filter((each) => !today.characters.some((now) => now.id === each.id && now.secret))
        .map((each) => characterName(today, each.id))
        .filter((each) => each !== name)
      return own.length > 0 ? `${name} as ${listOf(own)}` : name
    })
}

/** With its day, if that is not the day on which its session began. */
export function whenIn(chapter: Chapter, entry: Entry): string {
  const isSameDay = sortableDate(chapter) === sortableDate(entry)
  return isSameDay ? clockTime(entry) : `${longDate(entry)}, ${clockTime(entry)}`
}

const SHELF_NAMES: Record<ElementKind, string> = {
  location: 'Locations',
  relationship: 'Relationships',
  character: 'Supporting characters',
  position: 'Fictional positions',
  other: 'Everything else',
}

export function shelvesOf({ world }: Book): { name: string; elements: ToldElement[] }[] {
  return ELEMENT_KINDS.map((kind) => ({
    name: SHELF_NAMES[kind],
    elements: world.filter((element) => element.kind === kind),
  })).filter(({ elements }) => elements.length > 0)
}

export function worldHeading({ session }: Book): string {
  return session === null ? 'The World' : 'New in the World'
}

/** Those that have been written down. */
export function factsOf({ facts }: ToldElement): Fact[] {
  return facts.filter(({ text }) => text)
}

export function titleOf({ name, wording }: ToldElement): string {
  return name || excerpt(wording).replace(/…$/, '')
}

/** As the ledger has it: "Retired", "Secret", or nothing. */
export function standingOf({ retired, secret, facts }: ToldElement): string {
  const secrecy = secret ? 'Secret' : facts.some((fact) => fact.secret) && 'Partly secret'
  return [retired && 'Retired', secrecy].filter(Boolean).join(', ')
}

/** A line for each entry that made or changed it. */
export function historyOf({ story, state }: Book, { history }: ToldElement): string[] {
  return history.map((record) => {
    const { session, headline, details, outcome } = story.tell(record, state)
    const amended = outcome === 'amended' ? ' It is amended.' : ''
    return `Session ${session}: ${headline}. ${details[0] ?? ''}${amended}`.trim()
  })
}

/** Where the faces came from, if all came from one place. */
export function commonSource([first, ...rest]: ShownDie[]): string | null {
  const how = first ? enteredHow(first) : null
  return rest.every((die) => enteredHow(die) === how) ? how : null
}

/** What to say beside one die. Its source is said only if its fellows do not share it. */
export function remarksOn(die: ShownDie, shared: string | null): string[] {
  return [
    ...(die.assister ? [`${die.assister}’s`] : []),
    ...(!shared && die.source ? [enteredHow(die) ?? ''] : []),
  ]
}

/** "d8: 8, 2, 7 (Pike’s) · Pressure: 5 · typed", with each face and remark as a format writes it. */
export function diceInWords(
  dice: ShownDie[],
  face: (die: ShownDie) => string,
  escape: (text: string) => string,
): string {
  const shared = commonSource(dice)
  const groups = new Map<string, string[]>()
  for (const die of dice) {
    const group = die.pressure ? 'Pressure' : `d${die.sides}`
    const remarks = escape(remarksOn(die, shared).join(', '))
    groups.set(group, [...(groups.get(group) ?? []), face(die) + (remarks && ` (${remarks})`)])
  }
  const listed = [...groups].map(([group, faces]) => `${group}: ${faces.join(', ')}`)
  return [...listed, ...(shared ? [escape(shared)] : [])].join(' · ')
}

/** Every kind of line break as \n, and no control character that a viewer might act on. */
export function printable(text: string): string {
  return text.replace(/\r\n|[\r\v\f\u0085\u2028\u2029]/g, '\n').replace(/[^\P{Cc}\n\t]/gu, '\uFFFD')
}
