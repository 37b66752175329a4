/** Ids that are made from names. */
import { ok, refuse, type Result } from '../../../shared/result'

function idFrom(name: string): string {
  // Scripts rely on these ids, so this does not use `folded`, whose rules may change.
  const plain = name.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase()
  return (plain.match(/[a-z0-9]+/g) ?? ['id']).join('-').slice(0, 40)
}

/** The caller's id, or one made from the name, so that a script can guess it. */
export function freeId(
  taken: { id: string }[],
  wanted: { id?: string; name: string },
): Result<string> {
  const isTaken = (id: string): boolean => taken.some((each) => each.id === id)
  if (wanted.id !== undefined) {
    return isTaken(wanted.id)
      ? refuse('id-taken', `The id “${wanted.id}” is taken.`)
      : ok(wanted.id)
  }
  const stem = idFrom(wanted.name)
  let id = stem
  for (let n = 2; isTaken(id); n++) id = `${stem}-${n}`
  return ok(id)
}

/** Whether an id reveals part of a name to somebody who knows only the name that is `shown`. */
export function givesAway(id: string, name: string, shown = ''): boolean {
  if (name === shown) return false
  const wordsOf = (text: string): string[] => idFrom(text).split('-')
  const untold = wordsOf(name).filter((word) => !wordsOf(shown).includes(word))
  return id.startsWith(idFrom(name)) || wordsOf(id).some((word) => untold.includes(word))
}
