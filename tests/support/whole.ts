/** Long work, run straight through. */
import { encodeJournal } from '../../src/main/campaign/format'
import { cleaned } from '../../src/main/log/clean-copy'
import { bookOf } from '../../src/main/log/export/book'
import { logPage } from '../../src/main/log/paging'
import { vaultOf } from '../../src/main/notes/vault'
import { collected, finish } from '../../src/shared/work'

export const pageOf = (story, state, query, forGm) =>
  finish(logPage({ story, state }, query, forGm))

export const cleanCopyOf = (steps) => encodeJournal(finish(cleaned(steps)))

export function bookFor({ story, state }, gmNotes = false) {
  return finish(bookOf({ story, state, title: 'T' }, { format: 'md', gmNotes }))
}

/** Each note's text, by path. */
export function notesOf(book) {
  return new Map(
    [...finish(vaultOf(book))].map(([path, text]) => [path, finish(collected(text()))]),
  )
}

/** The bytes of a file that the app makes. */
export async function produced(app, order): Promise<Buffer> {
  const parts = []
  const file = app.produce(order)
  const written = file.ok ? await file.value.write(async (bytes) => parts.push(bytes)) : file
  if (!written.ok) throw new Error(written.message)
  return Buffer.concat(parts)
}
