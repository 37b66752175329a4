/** Caches each entry's text, so that a search need not describe the whole log again. */
import { folded } from '../../shared/text/words'
import { characterName, playerName } from '../engine/lookup'
import { EMPTY_STATE } from '../engine/state'
import type { PastEntry, State } from '../engine/types'
import { kindOf, type LogRecord } from './record'
import { searchText } from './search'
import { describeEntry, type LogLookup } from './entries'

interface CachedText {
  words: string
  /**
   * The text is valid while its page's kind and name, and the content that it quotes, are
   * unchanged.
   */
  name: string | undefined
  content: object | undefined
}

function labelsIn(state: State): Map<string, string> {
  return new Map([
    ...state.players.map(({ id }) => [`player ${id}`, playerName(state, id)] as const),
    ...state.characters.map(({ id }) => [`character ${id}`, characterName(state, id)] as const),
  ])
}

export class SearchIndex {
  /** By record index. */
  private readonly cache: (CachedText | undefined)[] = []
  /** By entry id: the other entries whose text quotes it. */
  private readonly quoting = new Map<string, PastEntry[]>()
  /** The state whose people's names the cached texts use. */
  private people = EMPTY_STATE

  /** Call this when a record has changed or has been removed. */
  forget(record: PastEntry): void {
    for (const { index } of [record, ...(this.quoting.get(record.id) ?? [])]) {
      if (this.cache[index]) this.cache[index] = undefined
    }
    this.quoting.delete(record.id)
  }

  /** The entry's text, folded for searching. An index must always be used for the same audience. */
  wordsOf(record: LogRecord, state: State, lookup: LogLookup): string {
    this.forgetRenamed(state)
    const hit = this.cache[record.index]
    const page = hit && hit.name === undefined ? undefined : lookup.pageAbout(record)
    const name = page && `${page.kind} ${page.name}`
    // A reveal quotes the facts that it showed, and a page with no name is called by its text.
    const content = kindOf(record) === 'reveal' || !page?.name ? page : page.fact(record.id)
    if (hit && hit.content === content && hit.name === name) return hit.words

    const quoted: (PastEntry | undefined)[] = []
    const track = (found?: PastEntry): PastEntry | undefined => {
      quoted.push(found)
      return found
    }
    const words = searchText(
      describeEntry(record, state, lookup, {
        entry: (id) => lookup.entry(id) && track(lookup.entry(id)),
        hides: (entry) => lookup.hides(entry),
        shiftOf: (id) => lookup.shiftOf(id) && track(lookup.shiftOf(id)),
        shiftedBy: (id) => track(lookup.shiftedBy(id)),
      }),
    )
    // Not cached: the entry quotes a roll that is still open, which any step may change.
    if (!quoted.every((each) => each !== undefined)) return words
    for (const { id } of quoted) this.quoting.set(id, [...(this.quoting.get(id) ?? []), record])
    // Fill any gap, because V8 makes a sparse array slow.
    while (this.cache.length < record.index) this.cache.push(undefined)
    this.cache[record.index] = { words, name, content }
    return words
  }

  private forgetRenamed(state: State): void {
    const { people } = this
    if (people.players === state.players && people.characters === state.characters) return
    this.people = state
    const now = labelsIn(state)
    for (const [who, label] of labelsIn(people)) {
      if (now.get(who) === label) continue
      const old = folded(label)
      for (const [at, cached] of this.cache.entries()) {
        if (cached?.words.includes(old)) this.cache[at] = undefined
      }
    }
  }
}
