/**
 * A leftover is the text of something that the GM cancelled. It is offered when the same thing is
 * started again, until the log has a new entry.
 */
import { useDrafts } from '../../client/stores/drafts'
import { useTable } from '../../client/stores/table'

interface Leftover {
  text: string
  /** The id of the log's latest entry when the text was saved. */
  after: string
}

function latestEntryId(): string {
  return useTable().game.latest?.id ?? ''
}

/** `key` is the kind of text, such as `proposal` or `answer`. */
export function saveLeftover(key: string, text: string): void {
  const left: Leftover = { text, after: latestEntryId() }
  if (text.trim()) useDrafts().set(`left:${key}`, JSON.stringify(left))
}

export function leftover(key: string): string {
  const left = JSON.parse(useDrafts().get(`left:${key}`) ?? 'null') as Leftover | null
  return left?.after === latestEntryId() ? left.text : ''
}

export function dropLeftover(key: string): void {
  useDrafts().set(`left:${key}`, null)
}
