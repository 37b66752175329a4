/** The GM's hand in the World, as entries of the log. They use today's names, never a secret one. */
import { excerpt } from '../../shared/prose'
import { counted, listOf } from '../../shared/words'
import { characterName } from '../engine/lookup'
import type { EventOf, PastEntry, SecretEvents, WorldEvents } from '../engine/types'
import { byIndex, type Element } from '../world/element'
import { contentOf, wordingOf, wordsIn } from '../world/facts'
import { mainText, type EntryContent, type EntryContext, type Tellers } from './context'
import { KIND_PHRASES, topic } from './procedures/tool'
import { textOf } from './record'

/** What an entry calls its element: today's name, or else how it began at the time. */
export function calledIn(record: PastEntry, element?: Element): string {
  const wordings = element && !element.names.name ? element.wordings.toSorted(byIndex) : []
  const earlier = wordings.findLast(
    (each) =>
      each.index < record.index &&
      (element?.hides(record) || !element?.hides(each)) &&
      wordingOf(each),
  )
  const name = element?.names.name || (earlier && excerpt(wordingOf(earlier)))
  return name ? `“${name}”` : 'an element of the World'
}

function tellFact(context: EntryContext, event: EventOf<'factEstablished'>): EntryContent {
  const does = event.imported === undefined ? 'establishes' : 'imports'
  const subject = { isNew: event.isNew, elementKind: event.elementKind ?? null }
  return {
    headline: `The GM ${does} ${event.isNew ? '' : 'a fact about '}${topic(context, subject)}`,
    ...factText(context, 'Fact'),
  }
}

/** The text of an entry that is nothing but its fact. */
export function factText(context: EntryContext, label: string): Omit<EntryContent, 'headline'> {
  const { markdown, pictures = [] } = contentOf(context.record)
  const texts = [{ ...mainText(context, label), text: wordsIn(context.record) }]
  const details = pictures.length > 0 ? [`With ${counted(pictures.length, 'picture')}.`] : []
  return { texts, details, markdown }
}

function tellFactEdit(context: EntryContext, event: EventOf<'factEdited'>): EntryContent {
  const { content, secret, after, from, removed, was } = event
  const verbs = [
    removed && 'removes',
    content && 'rewords',
    secret !== undefined && !removed && (secret ? 'hides' : 'unmarks'),
    (from ?? after) !== undefined && 'moves',
  ].flatMap((verb) => verb || [])
  return {
    headline: `The GM ${listOf(verbs)} a fact about ${context.elementName()}`,
    texts: [],
    details: was ? [`It read: ${was}`] : [],
  }
}

function tellEdit(context: EntryContext, event: EventOf<'elementEdited'>): EntryContent {
  const { text, elementKind, retired, name, aliases, secret } = event
  if (event.carried) {
    return { headline: 'From the World so far', ...factText(context, 'Wording') }
  }
  if (event.imported) {
    const details = [`From ${event.imported.path}.`]
    return { headline: `The GM imports ${context.elementName()}`, texts: [], details }
  }
  const verbs = [
    (name ?? aliases) === undefined ? '' : 'names',
    text === undefined ? '' : 'rewords',
    elementKind ? 'refiles' : '',
    retired === undefined ? '' : retired ? 'retires' : 'brings back',
    secret && context.element?.hides(context.record) ? 'hides' : '',
  ].filter(Boolean)
  const filed =
    elementKind === 'other' ? 'of no particular kind' : elementKind && KIND_PHRASES[elementKind]
  return {
    headline: `The GM ${listOf(verbs) || 'edits'} ${context.elementName()}`,
    ...(text === undefined
      ? { texts: [mainText(context, 'Note')] }
      : factText(context, 'New wording')),
    details: filed ? [`It is now ${filed}.`] : [],
  }
}

function tellReveal(context: EntryContext, event: EventOf<'revealed'>): EntryContent {
  const { element, record, log, at } = context
  const texts = [mainText(context, 'How it came out')]
  if (event.character !== undefined) {
    return { headline: `The table meets ${characterName(at, event.character)}`, texts }
  }
  if (!element) {
    const note = log.entry(event.target ?? '')
    const text = textOf(note)
    return { headline: 'A secret comes out', texts, details: text ? [text] : [] }
  }
  const told = [...element.reveals].filter(([fact, by]) => by === record && !log.hides(fact))
  const facts = told.map(([fact]) => fact)
  const called = element.names.name && `“${element.names.name}”`
  const isNaming =
    !element.introductions.has(record) && (event.target ?? event.facts?.[0]) === undefined
  const headline = element.introductions.has(record)
    ? `Revealed: ${called || KIND_PHRASES[element.kind]}`
    : !isNaming
      ? `A secret${called && ` about ${called}`} comes out`
      : event.tags?.length && !event.aliases?.length
        ? `More is known of ${called || 'something'}`
        : `${called || 'Something'} has another name`
  const names = event.aliases ?? (isNaming && !event.tags ? element.names.known : [])
  const also = names.length > 0 ? `Also known as ${listOf(names)}.` : ''
  const details = [...facts.map(wordingOf), also].filter(Boolean)
  return { headline, texts, details, facts: facts.map(({ id }) => id) }
}

export const worldTellers: Tellers<keyof WorldEvents | keyof SecretEvents> = {
  factEstablished: tellFact,
  factEdited: tellFactEdit,
  elementEdited: tellEdit,
  elementsMerged: (context) => ({
    headline: `The GM merges another element into ${context.elementName()}`,
    texts: [mainText(context, 'Note')],
  }),
  revealed: tellReveal,
}
