/** Showing the table what the GM has prepared, and hiding it again. */
import type { CommandOf } from '../../../shared/commands'
import { nameKey } from '../../../shared/world/links'
import { ok, refuse, type Refusal, type Result } from '../../../shared/result'
import { conflictsWithReveal } from '../conflicts'
import { flagRollRefusal, isHideable } from '../hidden-rolls/hide'
import { omitUndefined } from '../immutable'
import { findCharacter } from '../lookup'
import { hasToolAbout } from '../narrative/subject'
import { findEntry, isNote, isStruck, STRUCK } from '../past-entries'
import { hideCopiesOfNote } from '../private/notes'
import { showPrivately } from '../private/show'
import { emit, type Commands, type Decision } from '../rule'
import type { Context, PageInfo, EventOf, FactCopy, Revealed, State } from '../types'
import { findPage, pageRefusal, unknownFactRefusal } from './find'

const ALREADY_SHOWN = refuse('no-change', 'The table has that already.')
const NOTHING_TO_SHOW = refuse('not-applicable', 'That has nothing that the table could be shown.')

export function revealEvent(context: Context, what: Revealed): EventOf<'revealed'> {
  return { type: 'revealed', entry: context.newId(), ...what }
}

type PageParts = Pick<CommandOf<'reveal'>, 'facts' | 'aliases' | 'tags' | 'named'>

function notListedRefusal(
  listed: string[] = [],
  among: readonly string[],
  what: string,
): Refusal | null {
  const unknown = listed.find((each) => !among.map(nameKey).includes(nameKey(each)))
  return unknown ? refuse('no-change', `“${unknown}” is no ${what} of that page.`) : null
}

/** The name and kind that the table gets for a page, where they differ from what it has. */
export function headingOf(page: PageInfo, named: boolean): Pick<Revealed, 'name' | 'elementKind'> {
  const { secret, names, kind, shownKind } = page
  if (!secret && !named) return {}
  const name = names.shownAs ?? (named ? names.name : '')
  // Filing "A chest" under characters would reveal that it is a mimic.
  const elementKind = name === names.name ? kind : secret ? 'other' : shownKind
  return omitUndefined({
    name: secret || name !== names.shown ? name : undefined,
    elementKind: elementKind === shownKind ? undefined : elementKind,
  })
}

function copiesOf(
  state: State,
  page: PageInfo,
  facts: string[] | undefined,
  { log }: Context,
): Result<FactCopy[]> {
  const unknown = unknownFactRefusal(page, facts)
  if (unknown) return unknown
  const copies = facts?.length === 0 ? [] : log.documents.copiesFor(page.id, facts, state)
  const copied = new Set(copies.map(({ fact }) => fact))
  const left = facts?.find((each) => !copied.has(each))
  if (left === undefined || page.secret) return ok(copies)
  return page.copy(left) ? ALREADY_SHOWN : NOTHING_TO_SHOW
}

/** Showing the whole of a known page also shows the names of pages that were merged into it. */
function revealPage(state: State, page: PageInfo, pieces: PageParts, context: Context): Decision {
  const { secret, names } = page
  const { facts, tags } = pieces
  const isLabelsOnly = !secret && !facts && (pieces.aliases ?? tags) !== undefined
  const isWhole = !secret && !facts && !isLabelsOnly
  const aliases = isWhole && names.merged.length > 0 ? [...names.merged] : pieces.aliases
  const unknown =
    notListedRefusal(aliases, secret ? names.own : names.secret, 'unshown alias') ??
    notListedRefusal(tags, secret ? page.tags.own : page.tags.heldBack, 'unshown tag')
  const copies = unknown ?? copiesOf(state, page, isLabelsOnly ? [] : facts, context)
  if (!copies.ok) return copies
  const heading = headingOf(page, pieces.named ?? !isLabelsOnly)
  const news = [copies.value, aliases ?? [], tags ?? [], Object.keys(heading)].flat()
  if (news.length === 0 && page.isKnown) return ALREADY_SHOWN
  const shown = { element: page.id, copies: copies.value, ...heading }
  return emit(revealEvent(context, { ...shown, ...omitUndefined({ aliases, tags }) }))
}

/** Showing one fact of a secret page does not show the page's name, only its title as a scene. */
function revealFact(state: State, page: PageInfo, target: string, context: Context): Decision {
  const copies = copiesOf(state, page, [target], context)
  if (!copies.ok) return copies
  if (copies.value.length === 0) return NOTHING_TO_SHOW
  const heading = headingOf(page, false)
  if (page.secret) heading.name = context.log.sceneTitleOf(page.id) ?? ''
  const shown = { element: page.id, target, copies: copies.value, ...heading }
  return emit(revealEvent(context, shown))
}

function revealEntry(state: State, target: string, context: Context): Decision {
  const { log } = context
  const page = log.homeOf(target)
  if (page?.fact(target)) return revealFact(state, page, target, context)
  const shown = { type: 'entryFlagged', of: target, gmOnly: false } as const
  // A shown roll appears at its own place in the log, so showing it makes no entry.
  if (isHideable(state, target, log))
    return flagRollRefusal(state, target, false, log) ?? emit(shown)
  const past = findEntry(log, target)
  if (!past.ok) return past
  if (!log.hides(past.value)) return ALREADY_SHOWN
  if (isStruck(past.value)) return STRUCK
  if (!isNote(past.value)) {
    return refuse(
      'not-applicable',
      'Only a note, a roll, or a fact that still stands, can be shown.',
    )
  }
  // The empty `copies` distinguishes this event from those of older formats.
  return emit(...hideCopiesOfNote(log, target), shown, revealEvent(context, { target, copies: [] }))
}

export const PLAYED_FACT = refuse(
  'seen',
  'A player had a hand in that fact, so it cannot be hidden.',
)

function hide(state: State, command: CommandOf<'hide'>, context: Context): Decision {
  const { facts = [], aliases, tags } = command
  const found = findPage(context.log, command.element)
  if (!found.ok) return found
  const page = found.value
  if ([facts, aliases ?? [], tags ?? []].flat().length === 0) {
    return refuse('no-change', 'Give “facts”, “aliases” or “tags”.')
  }
  const lacking = facts.find((each) => !page.copy(each) && page.privateCopies.of(each).length === 0)
  if (lacking)
    return refuse('no-change', `The table has no fact with the id “${lacking}” on that page.`)
  if (facts.some((each) => page.copy(each)?.fact.played)) return PLAYED_FACT
  if (page.goesWith(facts) && hasToolAbout(state, (id) => context.log.page(id)?.id === page.id))
    return refuse('seen', 'A Proposal or an Invite is about that page. Settle it first.')
  const hidden = { element: page.id, facts, ...omitUndefined({ aliases, tags }) }
  return (
    notListedRefusal(aliases, page.secret ? [] : page.names.known, 'shown alias') ??
    notListedRefusal(tags, page.secret ? [] : page.tags.known, 'shown tag') ??
    emit({ type: 'hidden', entry: context.newId(), ...hidden })
  )
}

function reveal(state: State, command: CommandOf<'reveal'>, context: Context): Decision {
  const { element: pageId, entry, character } = command
  if ([pageId, entry, character].filter((each) => each !== undefined).length !== 1) {
    return refuse('bad-field', 'Give just one of “element”, “entry” and “character”.')
  }
  if (pageId === undefined && (command.facts ?? command.aliases ?? command.tags ?? command.named)) {
    return refuse(
      'not-applicable',
      '“facts”, “aliases”, “tags” and “named” go only with “element”.',
    )
  }
  if (command.to) return showPrivately(state, command, command.to, context)
  if (pageId !== undefined) {
    const page = context.log.page(pageId) as PageInfo
    return pageRefusal(context.log, pageId) ?? revealPage(state, page, command, context)
  }
  if (entry !== undefined) return revealEntry(state, entry, context)
  const found = findCharacter(state, character ?? '')
  if (!found.ok) return found
  return found.value.secret ? emit(revealEvent(context, { character })) : ALREADY_SHOWN
}

export const showCommands = {
  reveal: { decide: reveal, relies: 'nothing', conflictsWith: conflictsWithReveal },
  hide: { decide: hide, relies: 'nothing' },
} satisfies Commands
