/**
 * Log entries for the GM's changes to the World. They use current names, and never a secret one.
 */
import { excerpt } from '../../../shared/text/prose'
import { counted, listOf } from '../../../shared/text/words'
import { characterName, playerName } from '../../engine/lookup'
import type { EventOf, PastEntry, SecretEvents, WorldEvents } from '../../engine/types'
import { describeCredit } from '../../world/credit'
import { byIndex, contentOf, wordingOf, wordsIn } from '../../world/entries'
import type { Page } from '../../world/page'
import { formatWording } from '../../world/procedures/tool'
import { mainText, type EntryContent, type EntryContext, type Describers } from './context'
import { KIND_PHRASES, topic } from '../procedures/tool'
import { textOf } from '../record'

/** What an entry calls its page: its current name, or else the start of its text at the time. */
export function pageNameIn(
  record: PastEntry,
  page: Page | undefined,
  log: EntryContext['log'],
): string {
  const wordings = page && !page.name ? page.wordings.flatMap((id) => log.entry(id) ?? []) : []
  const earlier = wordings
    .sort(byIndex)
    .findLast(
      (each) =>
        each.index < record.index && (log.hides(record) || !log.hides(each)) && wordingOf(each),
    )
  const name = page?.name || (earlier && excerpt(wordingOf(earlier)))
  return name ? `“${name}”` : 'a page of the World'
}

function describeFact(context: EntryContext, event: EventOf<'factEstablished'>): EntryContent {
  const does = event.imported === undefined ? 'establishes' : 'imports'
  const who = event.by ? `${playerName(context.at, event.by)} offers` : `The GM ${does}`
  const subject = { isNew: event.isNew, elementKind: event.elementKind ?? null }
  const giver = event.by && !wordsIn(context.record) && playerName(context.at, event.by)
  return {
    headline: giver
      ? `A portrait of ${topic(context, subject)}, from ${giver}`
      : `${who} ${event.isNew ? '' : 'a fact about '}${topic(context, subject)}`,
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

function describeFactEdit(context: EntryContext, event: EventOf<'factEdited'>): EntryContent {
  const { content, rewritten, secret, after, from, removed, was } = event
  const verbs = [
    removed && 'removes',
    (content ?? rewritten) && 'rewords',
    secret !== undefined && !removed && (secret ? 'hides' : 'unmarks'),
    (from ?? after) !== undefined && 'moves',
  ].flatMap((verb) => verb || [])
  return {
    headline: `The GM ${listOf(verbs)} a fact about ${context.pageName()}`,
    texts: [],
    details: was ? [`It read: ${typeof was === 'string' ? was : formatWording(was)}`] : [],
  }
}

function describeEdit(context: EntryContext, event: EventOf<'elementEdited'>): EntryContent {
  const { text, elementKind, retired, name, aliases, secret } = event
  if (event.carried) {
    return { headline: 'From the World so far', ...factText(context, 'Wording') }
  }
  if (event.imported) {
    const details = [`From ${event.imported.path}.`]
    return { headline: `The GM imports ${context.pageName()}`, texts: [], details }
  }
  const verbs = [
    (name ?? aliases ?? event.shownAs) === undefined ? '' : 'names',
    text === undefined ? '' : 'rewords',
    elementKind ? 'refiles' : '',
    retired === undefined ? '' : retired ? 'retires' : 'brings back',
    secret && context.log.hides(context.record) ? 'hides' : '',
  ].filter(Boolean)
  const filed =
    elementKind === 'other' ? 'of no particular kind' : elementKind && KIND_PHRASES[elementKind]
  return {
    headline: `The GM ${listOf(verbs) || 'edits'} ${context.pageName()}`,
    ...(text === undefined
      ? { texts: [mainText(context, 'Note')] }
      : factText(context, 'New wording')),
    details: filed ? [`It is now ${filed}.`] : [],
  }
}

/**
 * An event with no `copies` is from before format 4, and keeps the headline that its exports had.
 */
function revealHeadline(
  { copies, tags, aliases, name }: EventOf<'revealed'>,
  page: Page,
  introduces: boolean,
  isNaming: boolean,
): string {
  // This entry tells the GM what the table got, so it uses the table's name for the page.
  const shownName = copies && page.stored?.isKnown ? page.stored.names.shown : page.name
  const called = shownName && `“${shownName}”`
  if (copies && !called && !isNaming) return 'The GM shows something'
  if (introduces)
    return copies ? `Shown: ${called}` : `Revealed: ${called || KIND_PHRASES[page.kind]}`
  if (!isNaming)
    return copies ? `More about ${called}` : `A secret${called && ` about ${called}`} comes out`
  return (tags?.length ?? copies) && !aliases?.length && name === undefined
    ? `More is known of ${called || 'something'}`
    : `${called || 'Something'} has another name`
}

function describeReveal(context: EntryContext, event: EventOf<'revealed'>): EntryContent {
  const { page, record, log, at } = context
  const texts = [mainText(context, 'How it came out')]
  if (event.character !== undefined) {
    return { headline: `The table meets ${characterName(at, event.character)}`, texts }
  }
  const passing = event.by && `${playerName(at, event.by)} shows the table`
  const credit = event.by && describeCredit({ kind: 'passed', player: event.by }, at)
  if (!page) {
    const note = log.entry(event.target ?? '')
    const text = textOf(note)
    const shown = event.copies ? 'A note is shown' : 'A secret comes out'
    return {
      headline: passing ? `${passing} a note` : shown,
      credit,
      texts,
      details: text ? [text] : [],
    }
  }
  const facts = page.shownBy(record.id)
  const introduces = page.isIntroducedBy(record.id)
  const isNaming =
    !introduces && (event.target ?? event.facts?.[0] ?? event.copies?.[0]) === undefined
  const called = page.stored?.names.shown ?? page.name
  const headline = passing
    ? `${passing} ${called ? `“${called}”` : 'something'}`
    : revealHeadline(event, page, introduces, isNaming)
  const isBare = isNaming && (event.tags ?? event.copies) === undefined
  const names = event.aliases ?? (isBare ? (page.stored?.names.known ?? page.aliases) : [])
  const also = names.length > 0 ? `Also known as ${listOf(names)}.` : ''
  const details = [...facts.map(({ text }) => text), also].filter(Boolean)
  return { headline, texts, details, credit, facts: facts.map(({ id }) => id) }
}

function describeWriting(context: EntryContext, event: EventOf<'pageWritten'>): EntryContent {
  const { imported, facts, removed, name } = event
  const page = context.pageName()
  if (imported) {
    return { headline: `The GM imports ${page}`, texts: [], details: [`From ${imported.path}.`] }
  }
  const isNaming = (facts ?? removed) === undefined && name !== undefined
  return { headline: isNaming ? `The GM names ${page}` : `The GM writes on ${page}`, texts: [] }
}

export const worldDescribers: Describers<keyof WorldEvents | keyof SecretEvents> = {
  pageWritten: describeWriting,
  hidden: (context) => ({ headline: `The GM hides a part of ${context.pageName()}`, texts: [] }),
  factEstablished: describeFact,
  factEdited: describeFactEdit,
  elementEdited: describeEdit,
  elementsMerged: (context) => ({
    headline: `The GM merges another page into ${context.pageName()}`,
    texts: [mainText(context, 'Note')],
  }),
  revealed: describeReveal,
}
