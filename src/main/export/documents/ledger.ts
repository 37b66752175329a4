/** The ledger: every entry with its dice and costs, and then the World with its history. */
import { mainOf, type Entry, type EntryText, type Passage } from '../../../shared/log'
import { clockTime, longDate, sortableDate } from '../../../shared/text/time'
import { lazily } from '../../../shared/work'
import type { PageView } from '../../../shared/world'
import { entriesOf, type ExportContext, type Session } from '../context'
import { describeHistory, groupByKind, worldTitle, writtenFacts } from '../pages'
import { emptyChapter, NOTHING_PLAYED, sessionHeader, subtitleOf } from './common'
import { withLinks, type Linker } from './links'
import {
  chapterTitle,
  group,
  heading,
  kindHeading,
  labelled,
  list,
  paragraph,
  STAR,
  text,
  written,
  type Block,
  type Chapter,
  type Document,
  type Inline,
  type Optional,
  type TextStyle,
} from './tree'

function leadOf({ texts }: Passage): string {
  return texts.find(({ main, closing, text }) => main && !closing && text)?.text ?? ''
}

function throwOf({ dice, outcome }: Passage): Inline | null {
  // An Invite's headline and details already say how it went.
  const shown = outcome === 'answered' || outcome === 'changed' ? null : outcome
  return dice.length > 0 || shown ? { type: 'throw', dice, outcome: shown, isBrief: false } : null
}

/** What was said, the dice, what came of them, and the cost. */
function passageLines(passage: Passage): Optional<Block>[] {
  const { texts, dice, details, changes } = passage
  const line = ({ label, text: words }: EntryText): Block | null => labelled(label, words)
  return [
    ...texts.filter(({ main, closing }) => !main && !closing).map(line),
    dice.length > 0 && paragraph([throwOf(passage)]),
    paragraph([text(details.join(' '), 'details')]),
    ...texts.filter(({ closing }) => closing).map(line),
    changes.length > 0 && paragraph([{ type: 'changes', items: changes }]),
  ]
}

/** One contribution to a Group Challenge. */
function partBlock(part: Passage): Block {
  const lead = written(leadOf(part))
  const headline = text(part.headline, lead ? 'term' : 'title')
  const outcome = part.dice.length === 0 && throwOf(part)
  return group(['part'], [paragraph([headline, lead, outcome]), list('lines', passageLines(part))])
}

/** `HAS_SECRETS` in vault/folder.ts looks for these words. */
function headlineOf({ headline, gmOnly, to, dice, outsideRoll }: Entry): string {
  if (!gmOnly) return headline
  if (to) return `${headline} (private)`
  return dice.length > 0 || outsideRoll ? `${headline} (hidden)` : `${headline} for the GM only`
}

function timeOf(entry: Entry, session: Session): Inline | null {
  const isSameDay = sortableDate(session) === sortableDate(entry)
  return isSameDay
    ? text(clockTime(entry), 'when')
    : text(`${longDate(entry)}, ${clockTime(entry)}`, 'when', 'dated')
}

function entryBlock(entry: Entry, session: Session): Block {
  const star = entry.starred && STAR
  if (entry.kind === 'scene' && !entry.struck)
    return heading(3, [star, text(mainOf(entry) || entry.headline)])
  const struck: TextStyle[] = entry.struck ? ['struck'] : []
  // The opening entry's text is the session's title, which is already in the chapter's header.
  const lead = entry.id === session.openingId ? '' : leadOf(entry)
  return group(
    ['entry', entry.kind, entry.gmOnly && 'secret', entry.struck && 'void'],
    [
      paragraph([
        star,
        text(headlineOf(entry), 'headline', ...struck),
        entry.dice.length === 0 && throwOf(entry),
        timeOf(entry, session),
      ]),
      paragraph([written(lead, ...struck)], 'lead'),
      list('lines', [...entry.parts.map(partBlock), ...passageLines(entry)]),
    ],
  )
}

/** A vault's session notes are these chapters too, with links. */
export function sessionChapter(context: ExportContext, session: Session, link?: Linker): Chapter {
  return {
    header: sessionHeader(session),
    blocks: lazily(entriesOf(context, session), (entry) => {
      // Players read a note where it was shown to them, and not also where it was written.
      if (!context.gmNotes && entry.kind === 'note' && entry.within) return null
      const block = entryBlock(entry, session)
      return link ? withLinks(block, link) : block
    }),
  }
}

function statusOf({ retired, secret, facts }: PageView): string {
  const secrecy = secret ? 'Secret' : facts.some((fact) => fact.secret) && 'Partly secret'
  return [retired && 'Retired', secrecy].filter(Boolean).join(', ')
}

function pageCard(context: ExportContext, page: PageView): Block {
  const hasMarkdown = page.facts.some(({ body }) => body)
  const wording = written(page.wording) ?? text('Not written down yet.', 'attempt')
  const facts = (hasMarkdown ? writtenFacts(page) : []).map(
    ({ text: words, body }): Block | null =>
      body ? { type: 'markdown', body } : paragraph([written(words)]),
  )
  const history = describeHistory(context, page).map((line) => paragraph([text(line)]))
  return group(
    ['item', 'card'],
    [
      paragraph([
        text(statusOf(page), 'label'),
        written(page.name, 'term'),
        !hasMarkdown && wording,
      ]),
      ...facts,
      list('history', history),
    ],
  )
}

function* worldBlocks(context: ExportContext): Generator<Block, void, void> {
  for (const { title, pages } of groupByKind(context.pages)) {
    yield kindHeading(3, title)
    for (const page of pages) yield pageCard(context, page)
  }
}

export function ledgerDocument(context: ExportContext): Document {
  const { title, cast, session, sessions, pages } = context
  const chapters = sessions.map((each) => sessionChapter(context, each))
  if (chapters.length === 0) chapters.push(emptyChapter(NOTHING_PLAYED))
  if (pages.length > 0)
    chapters.push({
      header: { id: 'world', name: worldTitle(context) },
      blocks: worldBlocks(context),
    })
  const links = chapters.flatMap(({ header }) =>
    header ? { text: chapterTitle(header), target: header.id } : [],
  )
  return {
    style: 'ledger',
    title,
    subtitle: subtitleOf(context, session === null ? 'Campaign log' : `Session ${session}`),
    cast: { names: cast },
    index: sessions.length > 1 ? [{ links }] : undefined,
    chapters,
  }
}
