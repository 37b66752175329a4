/** The log as a story: what was tried and what came of it, and none of the bookkeeping. */
import type { ShownDie } from '../../shared/dice'
import { CHANCE_LOST, type Outcome } from '../../shared/game'
import { underName } from '../../shared/links'
import type { Entry, EntryKind, Passage } from '../../shared/log'
import type { MarkdownNode } from '../../shared/markdown'
import { outsideVerdict } from '../../shared/outside-roll'
import { sentence, sentences } from '../../shared/prose'
import { lazily } from '../../shared/work'
import { entriesOf, fieldOf, mainOf, type Book, type Chapter } from './book'

/** One paragraph, or a few that belong together. */
export type Line =
  | { is: 'said'; label: string; text: string }
  | { is: 'attempt' | 'prose'; text: string }
  | { is: 'throw'; who: string; dice: ShownDie[]; outcome: Outcome | null }
  | { is: 'drawn'; body: MarkdownNode[] }
  | { is: 'inside'; beat: Beat }

export interface Beat {
  is: 'scene' | 'action' | 'deus' | 'world' | 'reveal' | 'aside' | 'wordless'
  /** Who did it. For a scene, its heading. */
  head: string
  lines: Line[]
  starred: boolean
  secret: boolean
}

function beat(is: Beat['is'], head: string, lines: (Line | '' | null | undefined)[]): Beat {
  const said = lines.flatMap((line) => (line && !('text' in line && !line.text) ? line : []))
  return { is, head, lines: said, starred: false, secret: false }
}

/** Where a face came from, and what it was before a correction, are the ledger's business. */
function bare(dice: ShownDie[]): ShownDie[] {
  return dice.map((die) => ({ ...die, source: null, was: [], assister: null }))
}

function prose(text: string): Line {
  return { is: 'prose', text }
}

/** What was said before the dice, each under its label. */
function saidIn({ texts }: Passage): Line[] {
  const said = texts.filter(({ main, closing }) => !main && !closing)
  return said.map(({ label, text }) => ({ is: 'said', label, text }))
}

function aside(entry: Entry): Beat | null {
  return mainOf(entry) ? beat('aside', '', [prose(mainOf(entry))]) : null
}

function announced(entry: Entry): Beat {
  return beat('aside', '', [prose(sentences([mainOf(entry), sentence(entry.headline)]))])
}

/** Its facts as the page draws them, if any has Markdown or pictures. */
function drawn({ facts }: Entry, { reader, finder }: Book): Line[] | null {
  const bodies = [...reader.world.bodies(facts, finder)]
  return bodies.some(({ isRich }) => isRich)
    ? bodies.map(({ body }) => ({ is: 'drawn', body }))
    : null
}

function revealed(entry: Entry, book: Book): Beat {
  const also = entry.details.filter((line) => line.startsWith('Also known as '))
  const facts = drawn(entry, book)
  const lines = facts ? [...facts, ...also.map(prose)] : entry.details.map(prose)
  return beat('reveal', entry.headline, [...lines, prose(mainOf(entry))])
}

function established(entry: Entry, book: Book): Beat | null {
  const name = book.reader.world.heading(entry.element ?? '')?.name ?? ''
  const facts =
    entry.kind === 'fact' && (entry.markdown ?? entry.details.length > 0) && drawn(entry, book)
  if (facts) return beat('world', [entry.credit, name].filter(Boolean).join(': '), facts)
  if (!entry.fact) return null
  if (entry.outcome !== 'amended') {
    return beat('world', entry.credit, [prose(underName(name, entry.fact))])
  }
  const idea: Line = { is: 'attempt', text: mainOf(entry) && underName(name, mainOf(entry)) }
  return beat('world', entry.credit, [idea, ...saidIn(entry), prose(fieldOf(entry, 'wording'))])
}

function answered(entry: Entry): Beat | null {
  if (!entry.fact) return null
  const heard = saidIn(entry).slice(0, entry.outcome === 'changed' ? undefined : 1)
  const question: Line = { is: 'attempt', text: mainOf(entry) }
  return beat('world', entry.credit, [question, ...heard, prose(fieldOf(entry, 'wording'))])
}

function deus(entry: Entry, head = entry.headline): Beat {
  const told = beat('deus', head, [
    { is: 'attempt', text: fieldOf(entry, 'purpose') },
    { is: 'throw', who: entry.outside ?? '', dice: bare(entry.dice), outcome: entry.outcome },
    prose(mainOf(entry)),
  ])
  return { ...told, starred: entry.starred }
}

/** From whoever stepped in to what came of it. */
function rollLines(passage: Passage, { reader }: Book, who = ''): (Line | null | undefined)[] {
  const { texts, dice, outcome, roll } = passage
  const shift = reader.log.entry(roll?.deus ?? '')
  const help = fieldOf(passage, 'assist')
  return [
    ...texts
      .filter((each) => each.field.startsWith('pressure'))
      .map(({ text }): Line => ({ is: 'said', label: 'Under Pressure', text })),
    roll?.help &&
      (help
        ? { is: 'said', label: roll.help.label, text: help }
        : prose(`${roll.help.label} with ${roll.help.skill}.`)),
    { is: 'throw', who, dice: bare(dice), outcome: shift ? null : outcome },
    shift && { is: 'inside', beat: deus(shift, shift.credit) },
    shift && { is: 'throw', who: 'In the end', dice: [], outcome },
    roll?.lost ? prose(CHANCE_LOST) : null,
    ...texts
      .filter(({ closing }) => closing)
      .map(({ field: name, label, text }): Line =>
        name.startsWith('bonus') ? { is: 'said', label, text } : prose(text),
      ),
  ]
}

function attempt(passage: Passage): Line {
  return { is: 'attempt', text: mainOf(passage) }
}

function action(entry: Entry, book: Book): Beat {
  const { untold, starred, roll } = entry
  const isWordless = untold && !starred && !roll?.deus && !roll?.help && !roll?.lost
  const lines = [attempt(entry), ...rollLines(entry, book)]
  return beat(isWordless ? 'wordless' : 'action', entry.headline, lines)
}

function challenge(entry: Entry, book: Book): Beat {
  const parts = entry.parts.map((part): Line => ({
    is: 'inside',
    beat: beat('action', part.headline, [attempt(part), ...rollLines(part, book)]),
  }))
  // One that was called off has no roll of its leader's.
  const leader = entry.roll?.by
  const text = entry.texts.find((each) => each.field.startsWith('text:'))?.text ?? ''
  const lead: ReturnType<typeof rollLines> = leader
    ? [{ is: 'said', label: leader, text }, ...rollLines(entry, book, `${leader}, for them all`)]
    : []
  return beat('action', entry.headline, [attempt(entry), ...parts, ...lead])
}

function outside(entry: Entry): Beat {
  const verdict = entry.outsideRoll?.isOvertaken ? '' : outsideVerdict(entry.outsideRoll, null)
  const lines = [attempt(entry), prose(verdict), prose(fieldOf(entry, 'narration'))]
  return beat('action', entry.headline, lines)
}

/** Each gives null for an entry that is no part of the story. */
const BEATS: Record<EntryKind, (entry: Entry, book: Book) => Beat | null> = {
  proposal: established,
  invite: answered,
  deus: (entry) => deus(entry),
  roll: action,
  setUp: action,
  challenge,
  outside,
  scene: (entry) => beat('scene', mainOf(entry), []),
  note: aside,
  fact: established,
  reveal: revealed,
  tension: aside,
  clock: announced,
  condition: announced,
  table: () => null,
}

function beatOf(entry: Entry, book: Book): Beat | null {
  const outer = book.reader.log.entry(entry.within ?? '')
  const isToldThere =
    outer && (outer.kind === 'reveal' || (book.session ?? outer.session) === outer.session)
  const told = entry.struck || isToldThere ? null : BEATS[entry.kind](entry, book)
  return told && { ...told, starred: told.starred || entry.starred, secret: entry.gmOnly }
}

export interface Tale extends Chapter {
  /** They can be read once. */
  beats: Iterable<Beat | null>
}

export function talesOf(book: Book): Tale[] {
  return book.chapters.map((chapter) => ({
    ...chapter,
    beats: lazily(entriesOf(book, chapter), (entry) => beatOf(entry, book)),
  }))
}

export function headingOf({ name, title }: Chapter): string {
  return title ? `${name}: ${title}` : name
}
