/** What a Proposal and an Invite have in common: a player who pays, and a page of the World. */
import type { CommandOf } from '../../../shared/commands'
import { ok, refuse, type Refusal, type Result } from '../../../shared/result'
import { omitUndefined } from '../immutable'
import { allOpen, findCharacter, toolInTheWay } from '../lookup'
import { pageRefusal } from '../pages/find'
import type { Context, PageInfo, LogIndex, Playing, State, Subject, Tool } from '../types'
import { findPayer } from './pools'

export function hasSubject(tool: Tool | null): tool is Extract<Tool, Subject> {
  return tool !== null && 'element' in tool
}

/** Everything that a vote or an answer responds to, as one string for comparing. */
export function wordingKey(tool: Pick<Subject, 'text' | 'name'> & { replace?: boolean }): string {
  return JSON.stringify([tool.text.trim(), tool.name ?? '', tool.replace ?? false])
}

/** Whether a tool that is open or set aside is about a page whose id `fits`. */
export function hasToolAbout(state: State, fits: (pageId: string) => boolean): boolean {
  return allOpen(state).some(({ tool }) => hasSubject(tool) && fits(tool.element))
}

/** Why `id` cannot be used for a new page. */
export function newPageRefusal(
  state: State,
  log: LogIndex,
  { id, element: pageId, character }: { id?: string; element?: string; character?: string },
): Refusal | null {
  if (id === undefined) return null
  if ((pageId ?? character) !== undefined) {
    return refuse(
      'not-applicable',
      '“id” names a new page, so it cannot go with “element” or “character”.',
    )
  }
  if (log.pageStatus(id)) {
    return refuse('id-taken', `The World already has “${id}”. Give it as “element” to add to it.`)
  }
  if (!hasToolAbout(state, (each) => each === id)) return null
  return refuse('id-taken', `A Proposal or an Invite is about to give the World “${id}”.`)
}

/** Only a new page takes a `name`, and only an existing one can have its wording replaced. */
export function newPageFieldsRefusal(
  isNew: boolean,
  { name, replace }: { name?: string; replace?: boolean },
): Refusal | null {
  if (isNew && replace) {
    return refuse('not-applicable', '“replace” needs the “element” whose wording it replaces.')
  }
  if (isNew || name === undefined) return null
  return refuse('not-applicable', '“name” is for a new page. Rename one with “editElement”.')
}

/** The subject for an existing page or a character. The table must know them already. */
export function existingSubject(
  state: State,
  { element: pageId = '', character }: { element?: string; character?: string },
  context: Context,
): Result<Pick<Subject, 'element' | 'character' | 'name'>> {
  const { log } = context
  let id = pageId
  if (character !== undefined) {
    if (pageId) return refuse('bad-field', 'Give “element” or “character”, not both.')
    const sheet = findCharacter(state, character)
    if (!sheet.ok) return sheet
    if (sheet.value.secret) return refuse('secret', 'The table has not met that character yet.')
    const page = log.pageOf(character)
    id = page?.id ?? context.newId()
    const isBlank = !page?.isKnown && !page?.secret && !page?.retired
    if (isBlank) return ok({ element: id, character, name: sheet.value.name })
  }
  const refusal = pageRefusal(log, id)
  if (refusal) return refusal
  const found = log.page(id) as PageInfo
  if (found.isKnown) return ok({ element: found.shownId })
  return refuse('secret', 'The table does not know that page yet. Show it first.')
}

/** Why a tool with this subject cannot go on. `what` is "a Proposal" or "an Invite". */
export function subjectObstacle(
  state: Playing,
  { player, element: pageId, isNew }: Subject,
  log: LogIndex,
  what: string,
): Refusal | null {
  const payer = findPayer(state, player, what)
  if (!payer.ok) return payer
  // A page that was struck meanwhile is no obstacle: the resumed thread creates it again.
  return !isNew && log.pageStatus(pageId) === 'retired' ? pageRefusal(log, pageId) : null
}

export function checkSubject(
  state: Playing,
  command: Omit<CommandOf<'propose'>, 'type'>,
  context: Context,
  what: string,
): Result<Subject> {
  const { player, element: pageId, character, id, kind, name, text = '' } = command
  const isNew = (pageId ?? character) === undefined
  const badId = newPageRefusal(state, context.log, command)
  const payer = toolInTheWay(state) ?? (isNew ? null : badId) ?? findPayer(state, player, what)
  if (!payer.ok) return payer
  const about = isNew
    ? (badId ?? ok({ element: id ?? context.newId() }))
    : existingSubject(state, command, context)
  if (!about.ok) return about
  const elementKind = kind ?? (isNew ? 'other' : null)
  const subject = { player, ...about.value, isNew, elementKind, text, ...omitUndefined({ name }) }
  return newPageFieldsRefusal(isNew, command) ?? ok(subject)
}
