/** The one place that decides what an audience may see. All else in this folder asks it. */
import { nameKey, type Named } from '../../shared/links'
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
    if (this.isGm) return state
    const characters = met(state.characters)
    return replacing(state, {
      characters,
      tensionUses: [],
      plan: [],
      clocks: state.clocks.filter(({ secret }) => !secret),
      conditions: state.conditions.filter((each) =>
        characters.some(({ id }) => id === each.character),
      ),
    })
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

  /** The page that a written link leads to. To the table, no secret name leads to whoever bears it. */
  linked(id: string, target: string, words: string): Element | undefined {
    const element = this.story.world.get(id)
    if (!element || !this.knows(element)) return undefined
    if (this.isGm) return element
    const { names } = element
    const isIn = (list: string[], name: string): boolean =>
      list.some((each) => nameKey(each) === nameKey(name))
    const known = [names.name, ...names.known]
    const isSecret = (name: string, list: string[]): boolean =>
      isIn(list, name) && !isIn(known, name)
    if (isSecret(target, names.secret) || isSecret(words, [...names.secret, ...names.former]))
      return undefined
    return isIn(known, target) ? element : this.element(id)
  }

  /** The id of a secret that was merged into a public element is still a secret. */
  ids(element: Element): Set<string> {
    if (this.isGm || element.ids.length === 1) return new Set(element.ids)
    const seen = element.entries.filter(
      (entry) => !element.hides(entry) && !element.reveals.has(entry),
    )
    const named = new Set(seen.map(elementOf))
    return new Set([element.id, ...element.ids.filter((id) => named.has(id))])
  }

  facts(element: Element): Fact[] {
    return element.facts.filter(({ entry }) => this.isGm || !element.hides(entry))
  }

  /** Oldest first. */
  history(element: Element): PastEntry[] {
    return element.history.filter((entry) => this.isGm || !element.hides(entry))
  }

  /** Whose page it is, if this audience has met them. */
  characterOf({ character }: Element): string | null {
    const sheet = character && this.state.characters.find(({ id }) => id === character)
    return sheet ? this.disguised(sheet).id : null
  }

  pageOf(character: string): Element | undefined {
    const page = this.story.world.pageOf(this.undisguised({ character }).character)
    return page && this.knows(page) && this.characterOf(page) === character ? page : undefined
  }

  /** Those whom this audience has met, and of whom it knows no page. */
  pageless(): Character[] {
    return this.disguised(this.state.characters).filter(({ id }) => !this.pageOf(id))
  }

  tags({ tags }: Element): string[] {
    return this.isGm ? tags.own : tags.known
  }

  named(element: Element): Named {
    const { id, names, secret, retired, autoLink } = element
    const named: Omit<Named, 'aliases'> = { is: 'element', id, name: names.name, secret, retired }
    const character = this.characterOf(element)
    if (character) named.character = character
    if (!autoLink) named.unlinked = true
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
