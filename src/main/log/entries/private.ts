/** Log entries for notes, and for anything shown privately to some players. */
import { counted, listOf } from '../../../shared/text/words'
import { holdersOf } from '../../engine/private/notes'
import { playerName } from '../../engine/lookup'
import type { EventOf, PastEntry } from '../../engine/types'
import { parseFact, type Fact } from '../../world/fact'
import { mainText, type EntryContent, type EntryContext, type Describers } from './context'

/** The players who were sent this entry privately, if any. */
export function recipientsOf(past: PastEntry): string[] | undefined {
  const to = past.event.type === 'confided' ? past.event.to : holdersOf(past)
  return to.length > 0 ? to : undefined
}

function namesOf({ at }: EntryContext, players: string[]): string {
  return listOf(players.map((id) => playerName(at, id)))
}

function noteHeadline(context: EntryContext, { by, to, answers }: EventOf<'noteWritten'>): string {
  const name = by && playerName(context.at, by)
  if (name) return to ? `${name} whispers to the GM` : `${name} shares a note`
  // The table's copy of a note never has `to`, so only the GM is told who had it first.
  if (!to) return 'A note'
  const names = namesOf(context, to)
  if (holdersOf(context.record).length > 0) return `A note only for ${names}`
  return answers ? `The answer to ${names}’s whisper` : `A note, at first only for ${names}`
}

/** The GM's entry uses the page's real name, so this adds the name that the players were given. */
function nameTheyGot({ page }: EntryContext, { name, to }: EventOf<'confided'>): string {
  const stored = page?.stored
  if (!stored) return ''
  const had = (player: string): string | undefined =>
    stored.privateCopies.ever.findLast((each) => each.player === player && each.name)?.name
  const known = (stored.isKnown && stored.names.shown) || (to.every(had) && had(to[0] ?? ''))
  const got = name ?? known
  if (got === page.name) return ''
  return got ? `, as “${got}”` : ', without its name'
}

function plainText({ text, pictures }: Pick<Fact, 'text' | 'pictures'>): string {
  return text || (pictures.length > 0 ? `${counted(pictures.length, 'picture')}.` : '')
}

/**
 * The GM's entry quotes what was sent, even if it has changed since. A player's event has no
 * `copies`.
 */
function whatWasSent({ page }: EntryContext, event: EventOf<'confided'>, held: Fact[]): string[] {
  if (event.copies.length === 0) return held.map(plainText)
  const sent = event.copies.map(({ fact, content: { text, markdown, pictures = [] } }) =>
    plainText({ text: markdown ? parseFact(event, fact, text).words : text, pictures }),
  )
  const stored = page?.stored
  if (!stored || event.copies.some(({ fact }) => stored.privateCopies.of(fact).length > 0))
    return sent
  const isPublic = event.copies.every(({ fact }) => stored.copy(fact))
  return [...sent, isPublic ? 'The table has it now.' : 'It has been taken back.']
}

function describePrivateShow(context: EntryContext, event: EventOf<'confided'>): EntryContent {
  const { page, record } = context
  const facts = page?.shownBy(record.id) ?? []
  const names = namesOf(context, event.to)
  return {
    headline: page?.name
      ? `Shown only to ${names}: “${page.name}”${nameTheyGot(context, event)}`
      : `Shown only to ${names}`,
    texts: [],
    details: whatWasSent(context, event, facts).filter(Boolean),
    facts: facts.map(({ id }) => id),
  }
}

export const privateDescribers: Describers<'noteWritten' | 'confided'> = {
  noteWritten: (context, event) => ({
    headline: noteHeadline(context, event),
    texts: [mainText(context, 'Note', event.text)],
    credit: event.by && `${playerName(context.at, event.by)} notes`,
  }),
  confided: describePrivateShow,
}
