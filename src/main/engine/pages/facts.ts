/** Facts that the GM says aloud, which are written and shown in one step, and edits to them. */
import type { CommandOf } from '../../../shared/commands'
import { TOO_DEEP } from '../../../shared/world/import'
import { ok, refuse, type Refusal, type Result } from '../../../shared/result'
import { conflictsWithFact } from '../conflicts'
import { omitUndefined } from '../immutable'
import { findPlayer } from '../lookup'
import { newPageRefusal } from '../narrative/subject'
import { findEntry } from '../past-entries'
import { isSameContent } from '../private/notes'
import { emit, type Commands, type Decision } from '../rule'
import type {
  Content,
  Context,
  FactInfo,
  GameEvent,
  Link,
  LogIndex,
  PageInfo,
  State,
} from '../types'
import { pageFor } from './character-pages'
import { PLAYED_FACT, revealEvent } from './show'

type ContentFields = Pick<CommandOf<'editFact'>, 'text' | 'markdown' | 'links' | 'pictures'>

interface SplitContent {
  content: Content
  /** The GM-only parts of the text. Each becomes a secret fact of its own. */
  secrets: Content[]
}

const NO_WORDS = refuse('bad-field', 'A fact needs some words in “text”, or a picture.')

export function nestingRefusal({ documents }: LogIndex, text?: string): Refusal | null {
  if (!text || !documents.isTooDeep(text)) return null
  return refuse('too-large', `The text cannot be saved, as ${TOO_DEEP}.`)
}

function picturesIn(links: Link[]): string[] {
  return links.flatMap(([, is, id]) => (is === 'picture' ? id : []))
}

function isEmpty({ text, pictures }: Content): boolean {
  return text.trim() === '' && !pictures
}

/** Builds a fact's content. Fields that the command leaves out are taken from `old`. */
function buildContent(
  state: State,
  request: ContentFields,
  context: Context,
  old?: Content,
): Result<SplitContent> {
  const { documents } = context.log
  const text = request.text ?? old?.text ?? ''
  const markdown = request.markdown ?? old?.markdown
  const pictures = request.pictures ?? old?.pictures ?? []
  const existing = [...(request.links ?? []), ...(old?.links ?? [])]
  const lost = [...pictures, ...picturesIn(request.links ?? [])].find(
    (id) => !old?.pictures?.includes(id) && !context.hasPicture(id),
  )
  if (lost) return refuse('unknown-picture', `This campaign has no picture with the id “${lost}”.`)
  const tooDeep = nestingRefusal(context.log, request.text)
  if (tooDeep) return tooDeep
  const { open, secrets } = documents.splitSecrets(text)
  if (!markdown) {
    const content = { text: open, ...(pictures.length > 0 && { pictures }) }
    return ok({ content, secrets: secrets.map((part) => ({ text: part })) })
  }

  // A picture that is embedded in the text belongs to the part that embeds it.
  const embedded = picturesIn(existing)
  const loose = pictures.filter((id) => !embedded.includes(id))
  const contentOf = (part: string, others: string[] = []): Content => {
    const links = documents.linksIn(part, state, existing)
    const all = [...new Set([...picturesIn(links), ...others])]
    return {
      text: part,
      markdown: true,
      ...(links.length > 0 && { links }),
      ...(all.length > 0 && { pictures: all }),
    }
  }
  return ok({ content: contentOf(open, loose), secrets: secrets.map((part) => contentOf(part)) })
}

/** The events that add these secret facts, in order, after the fact `after`. */
export function secretFacts(
  secrets: Content[],
  { element, after, imported }: { element: string; after?: string | null; imported?: string },
  context: Context,
): GameEvent[] {
  const ids = secrets.map(() => context.newId())
  return secrets.map((content, at) => ({
    type: 'factEstablished',
    entry: ids[at] as string,
    element,
    isNew: false,
    secret: true,
    ...content,
    ...omitUndefined({ after: ids[at - 1] ?? after, imported }),
  }))
}

/** The table needs a separate copy only of Markdown that may have links or embeds. */
function copyFor(state: State, content: Content, { log }: Context): Content | undefined {
  return content.markdown && /[[<`]/.test(content.text)
    ? log.documents.copyOf(content, state)
    : undefined
}

function placeRefusal(page: PageInfo | undefined, after?: string | null): Refusal | null {
  if (!after || page?.fact(after)) return null
  return refuse('unknown-fact', `“after” must be a fact on that page, and “${after}” is not.`)
}

function establish(state: State, command: CommandOf<'establish'>, context: Context): Decision {
  const { log } = context
  const { id, name, aliases, tags, kind, from, by, imported, after } = command
  const source = from === undefined ? null : findEntry(log, from)
  if (source && !source.ok) return source
  const author = by === undefined ? null : findPlayer(state, by)
  if (author && !author.ok) return author
  const written = buildContent(state, command, context)
  if (!written.ok) return written
  const { content, secrets } = written.value
  const isNew = (command.element ?? command.character) === undefined
  const isBare = isEmpty(content)
  // A new page with no name and only GM-only text stays secret, as there is nothing to show.
  const secret = command.secret === true || (isBare && isNew && !name)
  if (isBare && secrets.length === 0 && !(isNew && name)) return NO_WORDS
  const refusal = newPageRefusal(state, log, command)
  if (refusal) return refusal
  const page = isNew
    ? ok({ id: id ?? context.newId(), made: [] })
    : pageFor(state, command, context)
  if (!page.ok) return page
  const { id: pageId, made } = page.value
  const misplaced = placeRefusal(log.page(pageId), after)
  if (misplaced) return misplaced

  const filing = omitUndefined({ name, aliases, tags, elementKind: kind })
  const refiles = !isNew && Object.keys(filing).length > 0
  if (refiles && secret) {
    return refuse('not-applicable', 'A secret fact cannot rename or refile its page.')
  }
  const edit: GameEvent[] = refiles
    ? [{ type: 'elementEdited', entry: context.newId(), element: pageId, ...filing }]
    : []
  const secretsAfter = (fact?: string | null): GameEvent[] =>
    secretFacts(secrets, { element: pageId, after: fact, imported }, context)
  if (isBare && !isNew) return emit(...made, ...edit, ...secretsAfter(after))
  const entry = context.newId()
  const copy = secret || log.page(pageId)?.secret ? undefined : copyFor(state, content, context)
  const fact: GameEvent = {
    type: 'factEstablished',
    entry,
    element: pageId,
    isNew,
    secret,
    ...content,
    ...omitUndefined({ copy, from, by, imported, after }),
    ...(isNew && filing),
  }
  return emit(...made, ...edit, fact, ...secretsAfter(entry))
}

function findFact(log: LogIndex, id: string): Result<{ page: PageInfo; fact: FactInfo }> {
  const page = log.homeOf(id)
  const fact = page?.fact(id)
  if (page && fact) return ok({ page, fact })
  return refuse('unknown-fact', `No fact with the id “${id}” stands in the World.`)
}

/** The fact's new content. If all of the new text is GM only, the fact itself becomes secret. */
function rewordContent(
  state: State,
  command: CommandOf<'editFact'>,
  old: Content,
  context: Context,
): Result<SplitContent & { isAllSecret: boolean }> {
  const { text, markdown, pictures, links } = command
  if ((text ?? markdown ?? pictures ?? links) === undefined) {
    return ok({ content: old, secrets: [], isAllSecret: false })
  }
  const written = buildContent(state, command, context, old)
  if (!written.ok) return written
  const [first, ...rest] = written.value.secrets
  if (first && isEmpty(written.value.content)) {
    return ok({ content: first, secrets: rest, isAllSecret: true })
  }
  return ok({ ...written.value, isAllSecret: false })
}

/** The table's copy is updated only if `isAloud`. */
export function editFact(
  state: State,
  command: CommandOf<'editFact'>,
  context: Context,
  isAloud = true,
): Decision {
  const { fact: of, after } = command
  const { log } = context
  const found = findFact(log, of)
  if (!found.ok) return found
  const { page: old, fact } = found.value
  const stays = (command.element ?? command.character) === undefined
  const to = stays ? ok({ id: old.id, made: [] }) : pageFor(state, command, context)
  if (!to.ok) return to
  const { id, made } = to.value
  const page = log.page(id)
  const isOnASecret = page?.secret ?? made.some((event) => 'secret' in event)
  const written = rewordContent(state, command, fact.content, context)
  if (!written.ok) return written
  const { content, secrets, isAllSecret } = written.value
  const wasMarked = old.isMarked(of)
  const wasShown = old.copy(of) !== undefined
  const secret = isAllSecret || (command.secret ?? wasMarked)
  const isReworded = !isSameContent(content, fact.content)
  if (isReworded && isEmpty(content)) return NO_WORDS
  if (fact.played && (secret || (isOnASecret && page !== old))) return PLAYED_FACT
  const refusal =
    after === of ? refuse('bad-field', 'A fact cannot follow itself.') : placeRefusal(page, after)
  if (refusal) return refusal

  const isRevealed = command.secret === false && !secret && !wasShown && !isOnASecret
  const copy = isReworded && !secret ? (copyFor(state, content, context) ?? content) : undefined
  const wording = fact.played
    ? { content }
    : { rewritten: content, copy: wasShown && isAloud ? copy : undefined }
  const changes = omitUndefined({
    ...(isReworded && { ...wording, was: fact.wording ?? fact.text }),
    secret: secret !== wasMarked && !isRevealed ? secret : undefined,
    after,
    from: page === old ? undefined : old.id,
  })
  const events = [...made]
  if (Object.keys(changes).length > 0) {
    events.push({ type: 'factEdited', entry: context.newId(), of, element: id, ...changes })
  }
  if (isRevealed) {
    const copies = copy
      ? [{ fact: of, content: copy }]
      : log.documents.copiesFor(old.id, [of], state)
    events.push(revealEvent(context, { element: id, target: of, copies }))
  }
  events.push(...secretFacts(secrets, { element: id, after: of }, context))
  return events.length > 0 ? ok(events) : refuse('no-change', 'That fact is so already.')
}

export function removeFact(of: string, context: Context): Decision {
  const found = findFact(context.log, of)
  if (!found.ok) return found
  const { page, fact } = found.value
  const removal = { of, element: page.id, was: fact.wording ?? fact.text, removed: true } as const
  return emit({ type: 'factEdited', entry: context.newId(), ...removal })
}

export const factCommands = {
  establish: { decide: establish, relies: 'nothing' },
  editFact: { decide: editFact, relies: 'nothing', conflictsWith: conflictsWithFact },
  removeFact: {
    decide: (_, { fact }, context) => removeFact(fact, context),
    relies: 'nothing',
    conflictsWith: conflictsWithFact,
  },
} satisfies Commands
