/** `editElement`: changes a page's names, kind or wording, or hides, shows or retires it. */
import type { CommandOf } from '../../../shared/commands'
import { ok, refuse, type Refusal } from '../../../shared/result'
import { conflictsWithPageEdit } from '../conflicts'
import { omitUndefined } from '../immutable'
import { sheetOf } from '../lookup'
import { hasToolAbout } from '../narrative/subject'
import { unchanged, type Commands, type Decision, type Effects } from '../rule'
import { eventsAfterTitleEdit, withSceneTitle } from '../tonight/scene-titles'
import type { Character, Context, PageInfo, GameEvent, LogIndex, State } from '../types'
import { nestingRefusal, secretFacts } from './facts'
import { findPage } from './find'
import { revealEvent } from './show'
import { disguiseOf } from './table-names'

export function hidePageRefusal(state: State, log: LogIndex, page: PageInfo): Refusal | null {
  const { id, played, character } = page
  if (state.characters.some((each) => each.id === character && !each.secret)) {
    return refuse('seen', 'The table knows that character. Add a secret fact instead.')
  }
  if (!played && !hasToolAbout(state, (each) => log.page(each)?.id === id)) return null
  return refuse(
    'seen',
    'A Proposal or an Invite is about that page, so the table knows it. Add a secret fact instead.',
  )
}

/** A secret character's sheet has their real name. A known one's has the table's name for them. */
function sheetName(
  sheet: Character,
  page: PageInfo,
  { name, shownAs }: CommandOf<'editElement'>,
): string | undefined {
  if (sheet.secret) return name
  if (shownAs !== undefined) return shownAs ?? name ?? page.names.name
  return disguiseOf(page) === null ? name : undefined
}

/** The events for a new name, aliases or tags. They change only the GM's side of the page. */
function renameEvents(
  state: State,
  page: PageInfo,
  command: CommandOf<'editElement'>,
  context: Context,
): GameEvent[] {
  const { name, shownAs, aliases, tags } = command
  const pageId = page.id
  const sheet = sheetOf(state, page.character)
  const events: GameEvent[] = []
  const called = sheet && sheetName(sheet, page, command)
  if (sheet && called && called !== sheet.name)
    events.push({ type: 'characterEdited', character: { ...sheet, name: called } })
  // If the GM and the table use one name, the page follows the sheet, which the table sees.
  const isOneName = sheet?.secret ? page.secret : sheet && !shownAs && disguiseOf(page) === null
  if (isOneName && name)
    events.push({ type: 'elementEdited', entry: context.newId(), element: pageId, name })
  const written = omitUndefined({ name: isOneName ? undefined : name, aliases, tags })
  if (Object.keys(written).length === 0) return events
  return [...events, { type: 'pageWritten', entry: context.newId(), element: pageId, ...written }]
}

function editElement(state: State, sent: CommandOf<'editElement'>, context: Context): Decision {
  const { log } = context
  const found = findPage(log, sent.element)
  if (!found.ok) return found
  const page = found.value
  const titled = withSceneTitle(state, page, sent, log)
  if (!titled.ok) return titled
  const command = titled.value
  const { kind, retired, name, secret, autoLink, shownAs } = command
  if (Object.keys(omitUndefined(command)).length === 2) {
    return refuse(
      'no-change',
      'Give “text”, “kind”, “retired”, “name”, “shownAs”, “aliases”, “tags”, “autoLink” or “secret”.',
    )
  }
  const refusal =
    (secret ? hidePageRefusal(state, log, page) : null) ?? nestingRefusal(log, command.text)
  if (refusal) return refusal
  if (page.character && (name === '' || shownAs === ''))
    return refuse('bad-field', 'A character’s page needs a name.')
  const split = command.text === undefined ? undefined : log.documents.splitSecrets(command.text)
  const text = split?.open || !split?.secrets.length ? split?.open : undefined
  const changes = omitUndefined({
    text,
    elementKind: kind,
    retired,
    autoLink,
    shownAs,
    secret: secret || undefined,
  })
  const pageId = page.id
  const events = renameEvents(state, page, command, context)
  if (secret === false && page.secret) {
    // With a new text, the old facts are not shown: the table never had them.
    const copies = log.documents.copiesFor(pageId, split && [], state)
    const chosen = shownAs === undefined ? page.names.shownAs : shownAs
    const called = chosen ?? name ?? page.names.name
    const elementKind = chosen === null ? page.kind : 'other'
    events.push(revealEvent(context, { element: pageId, copies, name: called, elementKind }))
  }
  const secrets = split?.secrets.map((part) => ({ text: part })) ?? []
  events.push(...secretFacts(secrets, { element: pageId }, context))
  if (Object.keys(changes).length > 0) {
    events.push({ type: 'elementEdited', entry: context.newId(), element: pageId, ...changes })
  }
  events.push(...eventsAfterTitleEdit(page, command, log))
  return events.length > 0 ? ok(events) : refuse('no-change', 'That page is so already.')
}

export const editCommands = {
  editElement: { decide: editElement, relies: 'nothing', conflictsWith: conflictsWithPageEdit },
} satisfies Commands

/** Pages are no part of the state: the World follows these events in the log. */
export const pageEffects = {
  pageWritten: unchanged,
  hidden: unchanged,
  factEstablished: unchanged,
  factEdited: unchanged,
  elementEdited: unchanged,
  elementsMerged: unchanged,
} satisfies Effects
