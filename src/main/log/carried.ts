/** Entries that came from another file. They are in words already, and can still be edited. */
import type { Passage } from '../../shared/log'
import { written } from '../engine/context'
import type { EventOf, PastEntry } from '../engine/types'
import { mainText, type EntryContent, type EntryContext, type Tellers } from './context'

function asWritten<T extends Passage>(record: PastEntry, passage: T): T {
  const texts = passage.texts.map((each) => ({
    ...each,
    text: written(record, each.field, each.text),
  }))
  return { ...passage, texts }
}

function tellCarried(context: EntryContext, { told, fact }: EventOf<'entryCarried'>): EntryContent {
  const { record } = context
  if (!told)
    return { headline: 'From the World so far', texts: [mainText(context, 'Fact', fact?.text)] }
  return { ...asWritten(record, told), parts: told.parts.map((part) => asWritten(record, part)) }
}

export const carriedTellers: Tellers<'pageCarried' | 'entryCarried'> = {
  pageCarried: () => ({ headline: 'From the World so far', texts: [] }),
  entryCarried: tellCarried,
}
