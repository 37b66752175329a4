/**
 * Each entry's words, so that a search need not tell the whole log. People stand in them as marks,
 * so a new name changes none. It only rules entries out: a search tells those that are left.
 */
import { folded } from '../../shared/words'
import type { Work } from '../../shared/work'
import { characterName, playerName } from '../engine/lookup'
import type { LogIndex, State } from '../engine/types'
import { outsideRollOf } from './procedures/deus'
import type { LogRecord } from './record'
import { wordsOf } from './search'
import type { Story } from './story'
import { tell } from './tell'

/** Unicode's private use area. If two people came to share a mark, it would only rule out less. */
const [FIRST_MARK, MARKS] = [0xe000, 6400]

export class SearchIndex {
  /** By place in the log. */
  private readonly words: (string | undefined)[] = []
  /** By entry id: the other entries whose words draw on it. */
  private readonly readers = new Map<string, Set<LogRecord>>()
  private readonly marks = new Map<string, string>()
  private marked: { of: State; state: State } | null = null
  /** The log, noting what is asked of it in `sources`. */
  private readonly log: LogIndex
  private readonly sources: string[] = []

  constructor(
    private readonly story: Story,
    private readonly records: readonly LogRecord[],
  ) {
    const entry = (id: string): LogRecord | undefined => (this.sources.push(id), story.entry(id))
    this.log = Object.assign(Object.create(story) as Story, { entry })
  }

  /** Something has changed this record, or what its element is called, or has taken it away. */
  forget(record: LogRecord): void {
    if (this.words.length === 0) return
    const clear = ({ index }: LogRecord): void => {
      if (index < this.words.length) this.words[index] = undefined
    }
    clear(record)
    this.story.elements.relativesOf(record).forEach(clear)
    this.readers.get(record.id)?.forEach(clear)
    this.readers.delete(record.id)
  }

  /** Newest first, as a search goes. `game` may play on meanwhile. */
  *fill(game: { readonly state: State }): Work {
    for (let at = this.records.length - 1; at >= 0; at--) {
      const record = this.words[at] === undefined && this.records[at]
      if (!record) continue
      this.wordsOf(record, game.state)
      yield
    }
  }

  wordsOf(record: LogRecord, state: State): string {
    const { words, story, sources } = this
    const known = words[record.index]
    if (known !== undefined) return known
    sources.length = 0
    const told = wordsOf(tell(record, this.withMarks(state), this.log, story.elements.of(record)))
    if (record.event.type === 'deusSettled' && !outsideRollOf(record)) {
      // It says what has become of its roll, and until that is in the log, any step may change it.
      const roll = story.shiftedBy(record.id)
      if (!roll) return told
      sources.push(roll.id)
    }
    for (const id of sources) this.readers.set(id, (this.readers.get(id) ?? new Set()).add(record))
    // With no gaps, so that the array stays a fast one.
    while (words.length < record.index) words.push(undefined)
    return (words[record.index] = told)
  }

  /** A test for an entry's words here: one that fails it cannot match this search. */
  mayMatch(state: State, search: string): (words: string) => boolean {
    const people = [
      ...state.players.map(({ id }) => [this.markOf('player', id), playerName(state, id)]),
      ...state.characters.map(({ id }) => [this.markOf('character', id), characterName(state, id)]),
    ].map(([mark = '', name = '']) => ({ mark, name: folded(name) }))
    const marksFor = (part: string): string =>
      people.map(({ mark, name }) => (name.includes(part) ? mark : '')).join('')
    const tests = folded(search)
      .split(/\s+/)
      .flatMap((word) => {
        // A word may run on past the end of a name, as in “Ana’s”.
        const parts: string[] = word.match(/[\p{L}\p{N}]+|\S/gu) ?? []
        return parts.some(marksFor) ? parts : [word]
      })
      .map((part) => ({ part, marks: marksFor(part) && new RegExp(`[${marksFor(part)}]`) }))
    return (words) =>
      tests.every(({ part, marks }) => words.includes(part) || (marks && marks.test(words)))
  }

  private markOf(kind: 'player' | 'character', id: string): string {
    const { marks } = this
    const key = `${kind} ${id}`
    const mark = marks.get(key) ?? String.fromCharCode(FIRST_MARK + (marks.size % MARKS))
    marks.set(key, mark)
    return mark
  }

  private withMarks(of: State): State {
    if (this.marked?.of === of) return this.marked.state
    const players = of.players.map((each) => ({ ...each, name: this.markOf('player', each.id) }))
    const characters = of.characters.map((each) => ({
      ...each,
      name: this.markOf('character', each.id),
    }))
    this.marked = { of, state: { ...of, players, characters } }
    return this.marked.state
  }
}
