/** Showing a note or facts to some players only. */
import type { CommandOf } from '../../../shared/commands'
import { refuse } from '../../../shared/result'
import { pageRefusal, unknownFactRefusal } from '../pages/find'
import { currentText, findEntry, isNote, isStruck, STRUCK, unpackEntry } from '../past-entries'
import { emit, unchanged, type Decision, type Effects } from '../rule'
import type { Content, Context, PageInfo, EventOf, LogIndex, PastEntry, State } from '../types'
import { copiesOfNote, holdersOf, isSameContent, playersRefusal } from './notes'

const ALREADY_SHOWN = refuse('no-change', 'They have that already.')

function textOfNote(past: PastEntry): string {
  const note = unpackEntry(past)
  return currentText(note, 'text', 'text' in note.event ? note.event.text : '')
}

/** The players get a copy, so that the note keeps its place on the pad. */
function showNotePrivately(id: string, to: string[], context: Context): Decision {
  const { log } = context
  const found = findEntry(log, id)
  if (!found.ok) return found
  const note = found.value
  if (!isNote(note)) {
    return refuse('not-applicable', 'Only a note, or a fact that stands, is shown to some players.')
  }
  if (isStruck(note)) return STRUCK
  const text = textOfNote(note)
  const same = [note, ...copiesOfNote(log, id)].filter((each) => textOfNote(each) === text)
  const lacking = to.filter((player) => !same.some((each) => holdersOf(each).includes(player)))
  if (!log.hides(note) || lacking.length === 0) return ALREADY_SHOWN
  const entry = context.newId()
  return emit({ type: 'noteWritten', entry, text, gmOnly: true, to: lacking, from: id })
}

type ShowRequest = Pick<CommandOf<'reveal'>, 'facts' | 'named'> & { to: string[] }

/** The players are given a name for the page only if the table has none. */
function headingFor(
  page: PageInfo,
  named: boolean,
  log: LogIndex,
): Pick<EventOf<'confided'>, 'name' | 'elementKind'> {
  const { isKnown, names, kind } = page
  if (isKnown && names.shown) return {}
  const name = named ? (names.shownAs ?? names.name) : log.sceneTitleOf(page.id)
  if (!name) return {}
  // Filing "A chest" under characters would reveal that it is a mimic.
  return named && name === names.name ? { name, elementKind: kind } : { name }
}

function showFactsPrivately(
  state: State,
  page: PageInfo,
  request: ShowRequest,
  context: Context,
): Decision {
  const { to, facts, named = true } = request
  const { log } = context
  const unknown = unknownFactRefusal(page, facts)
  if (unknown) return unknown
  const copies = log.documents.copiesFor(page.id, facts, state)
  if (copies.length === 0) {
    return facts?.some((each) => page.copy(each))
      ? ALREADY_SHOWN
      : refuse('not-applicable', 'That has nothing that they could be shown and the table lacks.')
  }
  const heading = headingFor(page, named, log)
  const has = (player: string, id: string, content: Content): boolean =>
    page.privateCopies.all.some(
      ({ copy, name, ...each }) =>
        each.player === player &&
        copy.id === id &&
        isSameContent(copy.fact.content, content) &&
        (heading.name ?? name) === name,
    )
  const news = copies.filter(({ fact, content }) => to.some((each) => !has(each, fact, content)))
  if (news.length === 0) return ALREADY_SHOWN
  const entry = context.newId()
  return emit({ type: 'confided', entry, element: page.id, to, copies: news, ...heading })
}

/** Handles a `reveal` with `to`. The caller has checked that it names just one thing to show. */
export function showPrivately(
  state: State,
  command: CommandOf<'reveal'>,
  to: string[],
  context: Context,
): Decision {
  const { element: pageId, entry = '', character, aliases, tags, facts, named } = command
  const { log } = context
  if (character !== undefined || aliases?.length || tags?.length) {
    return refuse('not-applicable', 'A character, an alias or a tag is shown to all, or to nobody.')
  }
  const refusal = playersRefusal(state, to) ?? (pageId && pageRefusal(log, pageId))
  if (refusal) return refusal
  const page = pageId === undefined ? log.homeOf(entry) : log.page(pageId)
  if (page && pageId !== undefined)
    return showFactsPrivately(state, page, { to, facts, named }, context)
  return page?.fact(entry)
    ? showFactsPrivately(state, page, { to, facts: [entry], named: false }, context)
    : showNotePrivately(entry, to, context)
}

export const privateEffects = { confided: unchanged } satisfies Effects
