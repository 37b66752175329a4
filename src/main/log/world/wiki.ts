/** What the GM's World screen asks for: the list, a page, and the map. */
import { ELEMENT_KINDS } from '../../../shared/game'
import { filingKey, mayName, namedKey, type Named } from '../../../shared/links'
import type { ListQuery, PageRef } from '../../../shared/queries'
import { folded } from '../../../shared/words'
import type { Listed, Listing, TieMap, WikiPage } from '../../../shared/world'
import { playerName } from '../../engine/lookup'
import type { State } from '../../engine/types'
import { oneLine } from '../prose'
import { searchFor } from '../search'
import type { Story } from '../story'
import type { Element } from './element'
import { wordingOf } from './facts'
import { inFull, isWanted, toldElement, wordingFrom, wordsIn } from './told'
import { namedCharacter, namedElement } from './world'

const EXCERPT_LENGTH = 240
/** More than this and the labels cannot be read. */
const MOST_ON_A_MAP = 40
const MOST_TIES = 100

const filed = new WeakMap<Element, { key: string; names: string }>()

/** Its place in the alphabet, and all its names folded, each on a line of its own. */
function filingOf(element: Element): { key: string; names: string } {
  const known = filed.get(element)
  if (known) return known
  const { name, aliases } = namedElement(element, true)
  const key = filingKey(name)
  const filing = { key, names: `\n${folded([name, key, ...aliases].join('\n'))}\n` }
  filed.set(element, filing)
  return filing
}

function hasSecrets({ secret, secrets, secretNames, facts }: Element): boolean {
  return secret || secretNames.length > 0 || facts.some((fact) => secrets.has(fact))
}

function listedElement(element: Element, forGm: boolean): Listed {
  const wording = wordingFrom(element.factsFor(forGm).slice(0, 5)).slice(0, EXCERPT_LENGTH)
  return { ...namedElement(element, forGm), kind: element.kind, excerpt: oneLine(wording) }
}

/** All of it is the GM's view. The table gets nothing from here but `tableMap`. */
export class Wiki {
  protected forGm = true

  constructor(
    private readonly story: Story,
    private readonly state: State,
  ) {}

  find({ is, id }: PageRef): Listed | null {
    if (is === 'element') {
      const element = this.story.elements.get(id)
      return element?.present ? listedElement(element, this.forGm) : null
    }
    const sheet = this.state.characters.find((each) => each.id === id)
    if (!sheet) return null
    const excerpt = `Played by ${playerName(this.state, sheet.player)}`
    return { ...namedCharacter(sheet), kind: null, excerpt }
  }

  list(query: ListQuery): Listing {
    const { only, kind, retired, limit } = query
    const matches = searchFor(query.search)
    const all = this.story.elements.all(true).toReversed()
    const found = all.filter(
      (element) =>
        isWanted(element, { retired }) &&
        (only !== 'secret' || hasSecrets(element)) &&
        (only !== 'nameless' || !element.name) &&
        (!matches || matches(wordsIn(element, this.forGm))),
    )
    const typed = folded(query.search ?? '').trim()
    const place = (element: Element): number => {
      if (!element.name) return 4
      if (!matches) return 3
      const { names } = filingOf(element)
      if (!matches(names)) return 3
      if (names.includes(`\n${typed}\n`)) return 0
      return names.includes(`\n${typed}`) || names.includes(` ${typed}`) ? 1 : 2
    }
    const shown = found
      .filter((element) => !kind || element.kind === kind)
      .map((element) => ({
        element,
        place: place(element),
        key: element.name && filingOf(element).key,
      }))
      .sort((a, b) => a.place - b.place || Number(a.key > b.key) - Number(a.key < b.key))
    const cast = this.state.characters
      .filter((each) => matches?.(folded(each.name)) && !kind && !only)
      .flatMap(({ id }) => this.find({ is: 'character', id }) ?? [])
    const listed = shown.slice(0, limit).map(({ element }) => listedElement(element, this.forGm))
    listed.splice(shown.filter((each) => each.place < 2).length, 0, ...cast)
    const count = (each: string): number => found.filter((element) => element.kind === each).length
    return {
      listed,
      more: shown.length > limit,
      counts: Object.fromEntries(
        ELEMENT_KINDS.map((each) => [each, count(each)]),
      ) as Listing['counts'],
      nameless: all.filter((element) => !element.name && !element.retired).length,
    }
  }

  page(ref: PageRef): WikiPage | null {
    const { story, state } = this
    const about = this.find(ref)
    if (!about) return null
    const reader = { story, state, forGm: true }
    const element = about.is === 'element' ? story.elements.get(about.id) : undefined
    const told = element && inFull(reader, toldElement(reader, element))
    const sources = new Set(told?.facts.flatMap(({ from }) => from ?? []))
    return {
      about,
      element: element && told ? { ...told, aliases: element.ownAliases } : null,
      secretNames: element?.secretNames ?? [],
      rewordable: wordingFrom(element?.plainFacts ?? []),
      concealable: element ? !element.played : !story.hasAppeared(about.id),
      sources: [...sources].flatMap((id) => story.told(state, id) ?? []),
      ties: this.tiesOf(about, MOST_TIES),
    }
  }

  /** What lies nearest to `around`, and then whatever was last written about. */
  map(around?: PageRef): TieMap {
    const nodes = new Map<string, Listed>()
    const add = (node: Listed | null): void => {
      if (node && nodes.size < MOST_ON_A_MAP) nodes.set(namedKey(node), node)
    }
    if (around) add(this.find(around))
    for (const node of nodes.values()) {
      if (nodes.size < MOST_ON_A_MAP) this.tiesOf(node, MOST_ON_A_MAP).forEach(add)
    }
    const named = this.story.elements
      .all(this.forGm)
      .filter(({ name, retired }) => name && !retired)
    const cut = named.length > MOST_ON_A_MAP
    if (!around || !cut) {
      const latest = ({ records }: Element): number => records.at(-1)?.index ?? 0
      named.sort((a, b) => latest(b) - latest(a))
      for (const element of named.slice(0, MOST_ON_A_MAP)) add(listedElement(element, this.forGm))
    }
    for (const node of [...nodes.values()]) {
      for (const each of this.mentionedBy(node)) if (each.is === 'character') add(this.find(each))
    }
    // In an order of their own, so that picking another node does not lay the map out afresh.
    const keys = [...nodes.keys()].sort()
    const ties = new Map<string, [number, number]>()
    for (const [from, key] of keys.entries()) {
      for (const each of this.mentionedBy(nodes.get(key) as Listed)) {
        const to = keys.indexOf(namedKey(each))
        const tie: [number, number] = [Math.min(from, to), Math.max(from, to)]
        if (to >= 0) ties.set(tie.join(), tie)
      }
    }
    return { nodes: keys.flatMap((key) => nodes.get(key) ?? []), ties: [...ties.values()], cut }
  }

  private mentionedBy({ is, id }: Named): Named[] {
    const finder = this.story.elements.finder(this.state, this.forGm)
    const facts = is === 'element' ? (this.story.elements.get(id)?.factsFor(this.forGm) ?? []) : []
    return [...new Set(facts.flatMap((fact) => finder.mentioned(wordingOf(fact), id)))]
  }

  private tiesOf(about: Named, most: number): Listed[] {
    const finder = this.story.elements.finder(this.state, true)
    const ties = this.mentionedBy(about).flatMap((each) => this.find(each) ?? [])
    const known = new Set([about, ...ties].flatMap(({ is, id }) => (is === 'element' ? id : [])))
    const may = mayName(about)
    for (const element of this.story.elements.all(true).toReversed()) {
      if (ties.length >= most) break
      if (element.retired || known.has(element.id) || !may(wordsIn(element, this.forGm))) continue
      if (element.facts.some((fact) => finder.mentions(wordingOf(fact), about))) {
        ties.push(listedElement(element, this.forGm))
      }
    }
    return ties
  }
}

class TableWiki extends Wiki {
  protected override forGm = false
}

/** A map with no centre reads only what its reader may see. */
export function tableMap(story: Story, state: State): TieMap {
  return new TableWiki(story, state).map()
}
