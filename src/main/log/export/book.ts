/** What an export holds, whatever its format, and the wording that the formats share. */
import { enteredHow, type ShownDie } from '../../../shared/dice'
import { ELEMENT_KINDS, type ElementKind, type Outcome } from '../../../shared/game'
import type { Entry, EntryText, ExportOptions, Passage } from '../../../shared/log'
import type { NameFinder } from '../../../shared/links'
import type { Fact, WorldElement } from '../../../shared/world'
import { listOf } from '../../../shared/words'
import { characterName, playerName } from '../../engine/lookup'
import type { Character, Player, State } from '../../engine/state'
import { excerpt } from '../prose'
import type { Story } from '../story'
import { elementsOf } from '../world/told'
import { clockTime, longDate, sortableTime } from './time'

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
  /** The entry that began it, whose text is the title. */
  opening: Entry | null
  entries: Entry[]
}

export interface Book {
  title: string
  /** Null for the whole campaign. */
  session: number | null
  gmNotes: boolean
  story: Story
  state: State
  /** The session's, or else today's. */
  cast: string[]
  players: Player[]
  characters: Character[]
  chapters: Chapter[]
  world: WorldElement[]
  /** Knows only the names that the book's readers may. */
  finder: NameFinder
}

export const NOTHING_YET = 'Nothing has been played yet.'
export const UNWORDED = 'Not written down yet.'

export function bookOf(story: Story, state: State, title: string, options: ExportOptions): Book {
  const { session, gmNotes = false } = options
  // What is for people to read leaves the filing out.
  const whole = options.format === 'json' || options.format === 'csv'
  const { entries } =
    options.style === 'world'
      ? { entries: [] }
      : story.page(state, { session, limit: Infinity, whole }, gmNotes)
  const chapters: Chapter[] = []
  for (const entry of entries) {
    const { session: number, time } = entry
    let chapter = chapters.at(-1)
    if (chapter?.number !== number) {
      chapter = {
        number,
        name: `Session ${number}`,
        title: '',
        summary: '',
        cast: [],
        time,
        opening: null,
        entries: [],
      }
      chapters.push(chapter)
    }
    chapter.entries.push(entry)
    const record = story.entry(entry.id)
    if (record?.event.type === 'sessionEnded') {
      Object.assign(chapter, { summary: mainOf(entry), cast: castOf(record.before, state) })
    } else if (!chapter.opening && entry.kind === 'table' && record === story.openingOf(number)) {
      Object.assign(chapter, { opening: entry, time, title: mainOf(entry) })
    }
  }
  for (const chapter of chapters) if (chapter.cast.length === 0) chapter.cast = castOf(state, state)
  const cast =
    (session !== undefined && chapters[0]?.cast) || castOf({ ...state, session: null }, state)
  const told = new Map(entries.map((entry) => [entry.id, entry]))
  const world = elementsOf({ story, state, forGm: gmNotes }, session).map((element) => ({
    ...element,
    history: element.history.flatMap(({ id }) => told.get(id) ?? []),
  }))
  const { players } = state
  const characters = state.characters.filter(({ secret }) => gmNotes || !secret)
  const finder = story.elements.finder(state, gmNotes)
  return {
    title,
    session: session ?? null,
    gmNotes,
    story,
    state,
    cast,
    players,
    characters,
    chapters,
    world,
    finder,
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
export function whenIn({ time: began }: Chapter, { time }: Entry): string {
  const isSameDay = sortableTime(began).slice(0, 10) === sortableTime(time).slice(0, 10)
  return isSameDay ? clockTime(time) : `${longDate(time)}, ${clockTime(time)}`
}

const SHELF_NAMES: Record<ElementKind, string> = {
  location: 'Locations',
  relationship: 'Relationships',
  character: 'Supporting characters',
  position: 'Fictional positions',
  other: 'Everything else',
}

export function shelvesOf({ world }: Book): { name: string; elements: WorldElement[] }[] {
  return ELEMENT_KINDS.map((kind) => ({
    name: SHELF_NAMES[kind],
    elements: world.filter((element) => element.kind === kind),
  })).filter(({ elements }) => elements.length > 0)
}

export function worldHeading({ session }: Book): string {
  return session === null ? 'The World' : 'New in the World'
}

/** Those that have been written down. */
export function factsOf({ facts }: WorldElement): Fact[] {
  return facts.filter(({ text }) => text)
}

export function titleOf({ name, wording }: WorldElement): string {
  return name || excerpt(wording).replace(/…$/, '')
}

/** As the ledger has it: "Retired", "Secret", or nothing. */
export function standingOf({ retired, secret, facts }: WorldElement): string {
  const secrecy = secret ? 'Secret' : facts.some((fact) => fact.secret) && 'Partly secret'
  return [retired && 'Retired', secrecy].filter(Boolean).join(', ')
}

/** One line of an element's history. */
export function stepOf({ session, headline, details, outcome }: Entry): string {
  const [how = ''] = details
  return `Session ${session}: ${headline}. ${how}${outcome === 'amended' ? ' It is amended.' : ''}`.trim()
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
