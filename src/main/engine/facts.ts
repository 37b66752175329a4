/** The GM's own hand on a page: writing facts, and rewording, moving, hiding and removing them. */
import type { CommandOf } from '../../shared/commands'
import { ok, refuse, type Refusal, type Result } from '../../shared/result'
import { findEntry } from './context'
import { findCharacter } from './lookup'
import { elementRefusal, given, pageEvent } from './pages'
import { newElementRefusal } from './procedures/subject'
import { emit, type CommandTable, type Decision } from './rule'
import { revelation } from './secrets'
import type { Content, Context, ElementIndex, FactIndex, GameEvent, LogIndex, State } from './types'

type Writing = Pick<CommandOf<'editFact'>, 'text' | 'markdown' | 'links' | 'pictures'>

interface Written {
  content: Content
  /** What its Markdown marked as being for the GM. Each becomes a secret fact of its own. */
  secrets: Content[]
}

const NO_WORDS = refuse('bad-field', 'A fact needs some words in “text”, or a picture.')

function isEmpty({ text, pictures }: Content): boolean {
  return text.trim() === '' && !pictures
}

/** What the command leaves out stays as it was in the `old` one. */
function write(state: State, asked: Writing, context: Context, old?: Content): Result<Written> {
  const { log } = context
  const { text = old?.text ?? '', markdown = old?.markdown, pictures = old?.pictures ?? [] } = asked
  const known = [...(asked.links ?? []), ...(old?.links ?? [])]
  const named = (asked.links ?? []).flatMap(([, is, id]) => (is === 'picture' ? id : []))
  const lost = [...pictures, ...named].find(
    (id) => !old?.pictures?.includes(id) && !context.hasPicture(id),
  )
  if (lost) return refuse('unknown-picture', `This campaign has no picture with the id “${lost}”.`)
  if (!markdown)
    return ok({ content: { text, ...(pictures.length > 0 && { pictures }) }, secrets: [] })

  // A picture that the text places belongs to the part that places it, and goes when that does.
  const placed = known.flatMap(([, is, id]) => (is === 'picture' ? id : []))
  const contentOf = (part: string, loose: string[] = []): Content => {
    const links = log.linksIn(part, state, known)
    const own = links.flatMap(([, is, id]) => (is === 'picture' ? id : []))
    const all = [...new Set([...own, ...loose])]
    return {
      text: part,
      markdown: true,
      ...(links.length > 0 && { links }),
      ...(all.length > 0 && { pictures: all }),
    }
  }
  const { open, secrets } = log.splitSecrets(text)
  const content = contentOf(
    open,
    pictures.filter((id) => !placed.includes(id)),
  )
  return ok({ content, secrets: secrets.map((part) => contentOf(part)) })
}

/** They follow the fact `after`, in order. */
function secretFacts(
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
    ...given({ after: ids[at - 1] ?? after, imported }),
  }))
}

function placeRefusal(page: ElementIndex | undefined, after?: string | null): Refusal | null {
  if (!after || page?.fact(after)) return null
  return refuse('unknown-fact', `“after” must be a fact on that page, and “${after}” is not.`)
}

/** The element that a fact goes on, with the event that makes it if it is a character's first. */
function pageFor(
  state: State,
  { element, character }: { element?: string; character?: string },
  context: Context,
): Result<{ id: string; made: GameEvent[] }> {
  if (character === undefined) {
    const id = element ?? ''
    return (
      elementRefusal(context.log, id) ?? ok({ id: context.log.element(id)?.id ?? id, made: [] })
    )
  }
  if (element !== undefined) return refuse('bad-field', 'Give “element” or “character”, not both.')
  const sheet = findCharacter(state, character)
  if (!sheet.ok) return sheet
  const page = context.log.pageOf(character)
  if (page)
    return (page.retired && elementRefusal(context.log, page.id)) || ok({ id: page.id, made: [] })
  const made = pageEvent(sheet.value, undefined, context)
  return ok({ id: made.element, made: [made] })
}

function establish(state: State, command: CommandOf<'establish'>, context: Context): Decision {
  const { log } = context
  const { id, name, aliases, tags, kind, secret = false, from, imported, after } = command
  const source = from === undefined ? null : findEntry(log, from)
  if (source && !source.ok) return source
  const written = write(state, command, context)
  if (!written.ok) return written
  const { content, secrets } = written.value
  const isNew = (command.element ?? command.character) === undefined
  const isBare = isEmpty(content)
  if (isBare && secrets.length === 0 && !(isNew && name)) return NO_WORDS
  const refusal = newElementRefusal(state, log, command)
  if (refusal) return refusal
  const page = isNew
    ? ok({ id: id ?? context.newId(), made: [] })
    : pageFor(state, command, context)
  if (!page.ok) return page
  const { id: element, made } = page.value
  const misplaced = placeRefusal(log.element(element), after)
  if (misplaced) return misplaced

  const filing = given({ name, aliases, tags, elementKind: kind })
  const refiles = !isNew && Object.keys(filing).length > 0
  if (refiles && secret) {
    return refuse('not-applicable', 'A secret fact cannot rename or refile its page.')
  }
  const edit: GameEvent[] = refiles
    ? [{ type: 'elementEdited', entry: context.newId(), element, ...filing }]
    : []
  if (isBare && !isNew)
    return emit(...made, ...edit, ...secretFacts(secrets, { element, after, imported }, context))
  const entry = context.newId()
  const fact = { entry, element, isNew, secret, ...content, ...given({ from, imported, after }) }
  return emit(
    ...made,
    ...edit,
    { type: 'factEstablished', ...fact, ...(isNew && filing) },
    ...secretFacts(secrets, { element, after: entry, imported }, context),
  )
}

function findFact(log: LogIndex, id: string): Result<{ page: ElementIndex; fact: FactIndex }> {
  const page = log.homeOf(id)
  const fact = page?.fact(id)
  if (page && fact) return ok({ page, fact })
  return refuse('unknown-fact', `No fact with the id “${id}” stands in the World.`)
}

export function editFact(state: State, command: CommandOf<'editFact'>, context: Context): Decision {
  const { fact: of, after } = command
  const found = findFact(context.log, of)
  if (!found.ok) return found
  const { page: old, fact } = found.value
  const stays = (command.element ?? command.character) === undefined
  const to = stays ? ok({ id: old.id, made: [] }) : pageFor(state, command, context)
  if (!to.ok) return to
  const { id: element, made } = to.value
  const page = context.log.element(element)
  const isOnASecret = page?.secret ?? made.some((event) => 'secret' in event)
  const written = write(state, command, context, fact.content)
  if (!written.ok) return written
  // If all of it is now marked as being for the GM, the fact itself becomes that secret.
  const parts = [written.value.content, ...written.value.secrets]
  const isAllSecret = isEmpty(written.value.content) && parts.length > 1
  const [content = written.value.content, ...secrets] = parts.slice(isAllSecret ? 1 : 0)
  const secret = isAllSecret || (command.secret ?? fact.secret)
  const isReworded = JSON.stringify(content) !== JSON.stringify(fact.content)
  if (isReworded && isEmpty(content)) return NO_WORDS
  if (fact.played && (secret || (isOnASecret && page !== old))) {
    return refuse('seen', 'A player had a hand in that fact, so it cannot be hidden.')
  }
  const refusal =
    after === of ? refuse('bad-field', 'A fact cannot follow itself.') : placeRefusal(page, after)
  if (refusal) return refusal

  const wasHidden = fact.secret || old.secret
  const isRevealed = command.secret === false && !secret && wasHidden && !isOnASecret
  const changes = given({
    content: isReworded ? content : undefined,
    was: isReworded ? fact.text : undefined,
    secret: secret !== fact.secret && !isRevealed ? secret : undefined,
    after,
    from: page === old ? undefined : old.id,
  })
  const events = [...made]
  if (Object.keys(changes).length > 0) {
    events.push({ type: 'factEdited', entry: context.newId(), of, element, ...changes })
  }
  if (isRevealed) events.push(revelation(context, { element, target: of }))
  events.push(...secretFacts(secrets, { element, after: of }, context))
  return events.length > 0 ? ok(events) : refuse('no-change', 'That fact is so already.')
}

function removeFact(_: State, { fact: of }: CommandOf<'removeFact'>, context: Context): Decision {
  const found = findFact(context.log, of)
  if (!found.ok) return found
  const [element, was] = [found.value.page.id, found.value.fact.text]
  return emit({ type: 'factEdited', entry: context.newId(), of, element, was, removed: true })
}

export const factCommands: CommandTable<'establish' | 'editFact' | 'removeFact'> = {
  establish: { decide: establish, relies: 'nothing' },
  editFact: { decide: editFact, relies: 'nothing' },
  removeFact: { decide: removeFact, relies: 'nothing' },
}
