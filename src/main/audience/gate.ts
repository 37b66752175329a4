/** The one place that decides what an audience may see. All else in this folder asks it. */
import type { Named } from '../../shared/links'
import type { Entry } from '../../shared/log'
import { replacing } from '../engine/state'
import type { Character, PastEntry, State } from '../engine/types'
import type { LogRecord } from '../log/record'
import type { Story } from '../log/story'
import type { Element } from '../world/element'
import { elementOf, type Fact } from '../world/facts'
import { withCharacterId } from './character-ids'

export type Audience = 'gm' | 'table'

/** It may play on while it is read, so its state is asked for afresh each time. */
export interface Played {
  readonly story: Story
  readonly state: State
}

const withoutSecrets = new WeakMap<Character[], Character[]>()

function met(characters: Character[]): Character[] {
  const known = withoutSecrets.get(characters) ?? characters.filter(({ secret }) => !secret)
  withoutSecrets.set(characters, known)
  return known
}

export class Gate {
  readonly isGm: boolean

  constructor(
    private readonly game: Played,
    readonly audience: Audience,
  ) {
    this.isGm = audience === 'gm'
  }

  get story(): Story {
    return this.game.story
  }

  get state(): State {
    const { state } = this.game
    return this.isGm
      ? state
      : replacing(state, { characters: met(state.characters), tensionUses: [] })
  }

  passes(entry: PastEntry): boolean {
    return this.isGm || !this.story.hides(entry)
  }

  /** To the table, a secret's id is nobody's. */
  record(id: string): LogRecord | undefined {
    const record = this.story.entry(id)
    return record && this.passes(record) ? record : undefined
  }

  /** The record must be one that passes. */
  tell(record: LogRecord): Entry {
    return this.disguised(this.story.tell(record, this.game.state))
  }

  /** All the words of a record that passes, folded. */
  wordsOf(record: LogRecord): string {
    return this.story.index.wordsOf(record, this.game.state)
  }

  knows(element: Element): boolean {
    return this.isGm ? element.present : element.isKnown
  }

  /** Oldest first. */
  elements(): Element[] {
    return this.story.world.all().filter((element) => this.knows(element))
  }

  element(id: string): Element | undefined {
    const element = this.story.world.get(id)
    const isKnown =
      element && this.knows(element) && (id === element.id || this.ids(element).has(id))
    return isKnown ? element : undefined
  }

  /** The id of a secret that was merged into a public element is still a secret. */
  ids(element: Element): Set<string> {
    if (this.isGm || element.ids.length === 1) return new Set(element.ids)
    const seen = element.entries.filter(
      (entry) => !element.hides(entry) && !element.reveals.has(entry),
    )
    return new Set([element.id, ...seen.flatMap((entry) => elementOf(entry) ?? [])])
  }

  facts(element: Element): Fact[] {
    return element.facts.filter(({ entry }) => this.isGm || !element.hides(entry))
  }

  /** Oldest first. */
  history(element: Element): PastEntry[] {
    return element.history.filter((entry) => this.isGm || !element.hides(entry))
  }

  named({ id, names, secret, retired }: Element): Named {
    const named = { is: 'element', id, name: names.name, secret, retired } as const
    const secretAliases = this.isGm ? names.secret : []
    if (secretAliases.length === 0) return { ...named, aliases: names.known }
    return { ...named, aliases: [...names.own, ...names.merged], secretAliases }
  }

  /** The same JSON, with no id that gives a character's earlier name away. */
  disguised<T>(value: T): T {
    const telling = this.isGm ? [] : this.story.firstNames.telling
    return telling.reduce((each, { id, standIn }) => withCharacterId(each, id, standIn), value)
  }

  /** For what comes back from a phone. */
  undisguised<T>(value: T): T {
    const { telling } = this.story.firstNames
    return telling.reduce((each, { id, standIn }) => withCharacterId(each, standIn, id), value)
  }
}
