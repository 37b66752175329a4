/** What a World screen asks for: the list, a page, and the map of ties. */
import { ELEMENT_KINDS } from '../../shared/game'
import { filingKey, mayName, namedKey, type Named } from '../../shared/links'
import { oneLine } from '../../shared/prose'
import type { ListQuery, PageRef } from '../../shared/queries'
import { folded } from '../../shared/words'
import type { Listed, Listing, TieMap, WikiPage } from '../../shared/world'
import { playerName } from '../engine/lookup'
import { searchFor } from '../log/search'
import type { Element } from '../world/element'
import type { Gate } from './gate'
import { wordingFrom } from './told-element'
import { namedCharacter, type WorldReader } from './world-reader'

const EXCERPT_LENGTH = 240
/** More than this and the labels cannot be read. */
const MOST_ON_A_MAP = 40
const MOST_TIES = 100

function hasSecrets({ secret, names, facts }: Element): boolean {
  return secret || names.secret.length > 0 || facts.some((fact) => fact.secret)
}

export class Wiki {
  /** Its place in the alphabet, and all its names folded, each on a line of its own. */
  private readonly filed = new WeakMap<Element, { entries: number; key: string; names: string }>()

  constructor(
    private readonly gate: Gate,
    private readonly world: WorldReader,
  ) {}

  find({ is, id }: PageRef): Listed | null {
    const { gate } = this
    if (is === 'element') {
      const element = gate.element(id)
      return element ? this.listed(element) : null
    }
    const sheet = gate.disguised(gate.state.characters).find((each) => each.id === id)
    if (!sheet) return null
    const excerpt = `Played by ${playerName(gate.state, sheet.player)}`
    return { ...namedCharacter(sheet), kind: null, excerpt }
  }

  list(query: ListQuery): Listing {
    const { gate } = this
    const { search, only, kind, retired, limit } = query
    const matches = searchFor(search)
    const found = this.world
      .matching({ search, retired })
      .filter((element) => only !== 'secret' || (gate.isGm && hasSecrets(element)))
      .filter((element) => only !== 'nameless' || !element.names.name)
      .reverse()
    const typed = folded(search ?? '').trim()
    const place = (element: Element): number => {
      if (!element.names.name) return 4
      if (!matches) return 3
      const { names } = this.filingOf(element)
      if (!matches(names)) return 3
      if (names.includes(`\n${typed}\n`)) return 0
      return names.includes(`\n${typed}`) || names.includes(` ${typed}`) ? 1 : 2
    }
    const shown = found
      .filter((element) => !kind || element.kind === kind)
      .map((element) => ({
        element,
        place: place(element),
        key: element.names.name && this.filingOf(element).key,
      }))
      .sort((a, b) => a.place - b.place || Number(a.key > b.key) - Number(a.key < b.key))
    const cast = gate
      .disguised(gate.state.characters)
      .filter((each) => matches?.(folded(each.name)) && !kind && !only)
      .flatMap(({ id }) => this.find({ is: 'character', id }) ?? [])
    const listed = shown.slice(0, limit).map(({ element }) => this.listed(element))
    listed.splice(shown.filter((each) => each.place < 2).length, 0, ...cast)
    const count = (each: string): number => found.filter((element) => element.kind === each).length
    return {
      listed,
      more: shown.length > limit,
      counts: Object.fromEntries(
        ELEMENT_KINDS.map((each) => [each, count(each)]),
      ) as Listing['counts'],
      nameless: gate.elements().filter(({ names, retired }) => !names.name && !retired).length,
    }
  }

  page(ref: PageRef): WikiPage | null {
    const { gate } = this
    const about = this.find(ref)
    if (!about) return null
    const element = about.is === 'element' ? gate.element(about.id) : undefined
    const told = element && this.world.inFull(element)
    const sources = new Set(told?.facts.flatMap(({ from }) => gate.record(from ?? '') ?? []))
    return {
      about,
      element: told ? { ...told, aliases: gate.isGm ? element.names.own : told.aliases } : null,
      secretNames: about.secretAliases ?? [],
      rewordable: wordingFrom(told?.facts.filter(({ secret }) => !secret) ?? []),
      concealable: element ? !element.played : !gate.story.hasAppeared(about.id),
      sources: [...sources].map((record) => gate.tell(record)),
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
    const named = this.world.matching({}).filter(({ names }) => names.name)
    const cut = named.length > MOST_ON_A_MAP
    if (!around || !cut) {
      const latest = named
        .map((element) => ({ element, at: this.gate.history(element).at(-1)?.index ?? 0 }))
        .sort((a, b) => b.at - a.at)
      for (const { element } of latest.slice(0, MOST_ON_A_MAP)) add(this.listed(element))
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

  private listed(element: Element): Listed {
    const wording = wordingFrom(this.gate.facts(element).slice(0, 5)).slice(0, EXCERPT_LENGTH)
    return { ...this.gate.named(element), kind: element.kind, excerpt: oneLine(wording) }
  }

  private filingOf(element: Element): { key: string; names: string } {
    const entries = element.entries.length
    const known = this.filed.get(element)
    if (known?.entries === entries) return known
    const { name, aliases } = this.gate.named(element)
    const key = filingKey(name)
    const filing = { entries, key, names: `\n${folded([name, key, ...aliases].join('\n'))}\n` }
    this.filed.set(element, filing)
    return filing
  }

  private mentionedBy({ is, id }: Named): Named[] {
    const finder = this.world.finder()
    const element = is === 'element' ? this.gate.element(id) : undefined
    const facts = element ? this.gate.facts(element) : []
    return [...new Set(facts.flatMap(({ text }) => finder.mentioned(text, id)))]
  }

  private tiesOf(about: Named, most: number): Listed[] {
    const finder = this.world.finder()
    const ties = this.mentionedBy(about).flatMap((each) => this.find(each) ?? [])
    const known = new Set([about, ...ties].flatMap(({ is, id }) => (is === 'element' ? id : [])))
    const may = mayName(about)
    for (const element of this.world.matching({}).reverse()) {
      if (ties.length >= most) break
      if (known.has(element.id) || !may(this.world.wordsIn(element))) continue
      if (this.gate.facts(element).some(({ text }) => finder.mentions(text, about))) {
        ties.push(this.listed(element))
      }
    }
    return ties
  }
}
