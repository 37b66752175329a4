/** Keeps a character's page in step with their sheet. */
import { ok, refuse, type Result } from '../../../shared/result'
import { findCharacter, sheetOf } from '../lookup'
import { emit, type Decision } from '../rule'
import type { Character, Context, PageInfo, EventOf, GameEvent, State } from '../types'
import { findPage, pageRefusal } from './find'
import { mergePages } from './merge'
import { disguiseOf } from './table-names'

/** Links a page to a character and gives it their name. With no page, it makes one. */
export function pageEvent(
  { id, name, secret }: Character,
  page: PageInfo | undefined,
  context: Pick<Context, 'newId'>,
): EventOf<'elementEdited'> {
  const edit = { type: 'elementEdited', entry: context.newId(), character: id } as const
  if (!page) {
    return {
      ...edit,
      element: context.newId(),
      name,
      elementKind: 'character',
      ...(secret && { secret }),
    }
  }
  // The sheet has the name that the table knows, so the page keeps its real name.
  if (!secret && disguiseOf(page) !== null)
    return { ...edit, element: page.id, ...(name !== page.names.shown && { shownAs: name }) }
  // A secret character may stand behind a page that the table knows by another name.
  const isRenamed = (page.secret || !secret) && page.names.name !== name
  return { ...edit, element: page.id, ...(isRenamed && { name }) }
}

/** For `element` in `addCharacter` and `editCharacter`. A known character's page is shown too. */
export function linkPage(
  sheet: Character,
  pageId: string,
  context: Context,
  isNew = false,
): Decision {
  const found = findPage(context.log, pageId)
  if (!found.ok) return found
  const page = found.value
  const own = context.log.pageOf(sheet.id)
  if (page.character === sheet.id) return emit()
  if (page.character) return refuse('not-applicable', 'That is another character’s page.')
  if (own) return mergePages(page, own, context)
  const { name, own: aliases } = page.names
  const edit = pageEvent(sheet, page, context)
  const alsoCalled = edit.name && name ? { aliases: [...aliases, name] } : {}
  // Filing "A chest" under characters would reveal that it is a mimic.
  const keepsKind = sheet.secret && !page.secret && disguiseOf(page) !== null
  const linked = {
    ...edit,
    ...(!keepsKind && { elementKind: 'character' as const }),
    ...alsoCalled,
  }
  if (sheet.secret || !page.secret) return emit(linked)
  const shown = { element: page.id, copies: [], ...(isNew && { character: sheet.id }) }
  return emit(linked, { type: 'revealed', entry: context.newId(), ...shown })
}

/** Adds the events that rename or hide a character's page when their sheet is renamed or hidden. */
export function withCharacterPages(
  state: State,
  events: GameEvent[],
  context: Context,
): GameEvent[] {
  if (events.some(({ type }) => type === 'elementEdited' || type === 'elementsMerged'))
    return events
  return events.flatMap((event): GameEvent[] => {
    if (event.type !== 'characterEdited') return [event]
    const sheet = event.character
    const old = sheetOf(state, sheet.id)
    const hides = sheet.secret && !old?.secret
    const page = (hides || old?.name !== sheet.name) && context.log.pageOf(sheet.id)
    if (!page) return [event]
    const edit = pageEvent(sheet, page, context)
    return [event, hides && !page.played ? { ...edit, secret: true } : edit]
  })
}

/** The page to write on. `made` creates it for a character who has none yet. */
export interface TargetPage {
  id: string
  made: GameEvent[]
}

export function pageFor(
  state: State,
  { element: pageId, character }: { element?: string; character?: string },
  context: Context,
): Result<TargetPage> {
  if (character === undefined) {
    const id = pageId ?? ''
    return pageRefusal(context.log, id) ?? ok({ id: context.log.page(id)?.id ?? id, made: [] })
  }
  if (pageId !== undefined) return refuse('bad-field', 'Give “element” or “character”, not both.')
  const sheet = findCharacter(state, character)
  if (!sheet.ok) return sheet
  const page = context.log.pageOf(character)
  const retired = page?.retired && pageRefusal(context.log, page.id)
  if (retired) return retired
  if (page) return ok({ id: page.id, made: [] })
  const made = pageEvent(sheet.value, undefined, context)
  return ok({ id: made.element, made: [made] })
}
