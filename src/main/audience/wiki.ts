/** What a World screen asks for: the list, a page, and the map of ties. */
import { ELEMENT_KINDS } from '../../shared/game'
import { byAlphabet, filingKey, mayName, namedKey, nameKey, type Named } from '../../shared/links'
import type { LogPage } from '../../shared/log'
import { pagesIn } from '../../shared/markdown'
import { oneLine } from '../../shared/prose'
import type { ListQuery, PageRef } from '../../shared/queries'
import { folded } from '../../shared/words'
import type { Listed, Listing, TieMap, WikiPage } from '../../shared/world'
import { playerName } from '../engine/lookup'
import type { Character } from '../engine/types'
import { isListed } from '../log/record'
import { searchFor } from '../log/search'
import type { Element } from '../world/element'
import type { Fact } from '../world/facts'
import { Drawing, namedCharacter } from './drawing'
import type { Gate } from './gate'
import { toldElement, wordingFrom } from './told-element'
import type { WorldReader } from './world-reader'

const EXCERPT_LENGTH = 240
/** More than this and the labels cannot be read. */
const MOST_ON_A_MAP = 40
const MOST_TIES = 100
const MOST_TAGS = 200

function hasSecrets({ secret, names, facts }: Element): boolean {
  return secret || names.hasSecrets || facts.some((fact) => fact.secret)
}

function commonest(tags: string[]): string[] {
  const counts = new Map<string, number>()
  for (const tag of tags) counts.set(tag, (counts.get(tag) ?? 0) + 1)
  return [...counts]
    .sort((a, b) => b[1] - a[1])
    .slice(0, MOST_TAGS)
    .map(([tag]) => tag)
}

/** Each once, and without the element `self`. */
function othersIn(pages: PageRef[], self: string): PageRef[] {
  const others = pages.filter(({ is, id }) => is !== 'element' || id !== self)
  return [...new Map(others.map((each) => [namedKey(each), each])).values()]
}

export class Wiki {
  /** Its place in the alphabet, and all its names folded, each on a line of its own. */
  private readonly filed = new WeakMap<Element, { version: number; key: string; names: string }>()

  constructor(
    private readonly gate: Gate,
    private readonly world: WorldReader,
  ) {}

  find({ is, id }: PageRef): Listed | null {
    const { gate } = this
    const element = is === 'element' ? gate.element(id) : gate.pageOf(id)
    if (element) return this.listed(element)
    const sheet = is === 'character' && gate.pageless().find((each) => each.id === id)
    if (!sheet) return null
    const excerpt = `Played by ${playerName(gate.state, sheet.player)}`
    return { ...namedCharacter(sheet), kind: null, excerpt }
  }

  list(query: ListQuery): Listing {
    const { gate } = this
    const { search, only, kind, tag, retired, limit, skip = 0 } = query
    const matches = searchFor(search)
    let found = this.world
      .matching({ search, retired })
      .filter((element) => only !== 'secret' || (gate.isGm && hasSecrets(element)))
      .filter((element) => only !== 'nameless' || !element.names.name)
      .reverse()
    const tags = commonest(found.flatMap((element) => gate.tags(element)))
    if (tag)
      found = found.filter((element) =>
        gate.tags(element).some((each) => nameKey(each) === nameKey(tag)),
      )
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
      .sort((a, b) => a.place - b.place || byAlphabet(a.key, b.key))
    const cast = gate
      .pageless()
      .filter((each) => (retired || !each.retired) && (matches?.(folded(each.name)) ?? true))
      .filter(() => (kind ?? 'character') === 'character' && !only && !tag)
    // Someone who is looked for comes after the pages of that name. Otherwise they come last.
    const all: (Element | Character)[] = shown.map(({ element }) => element)
    all.splice(matches ? shown.filter((each) => each.place < 2).length : all.length, 0, ...cast)
    const listed = all
      .slice(skip, skip + limit)
      .flatMap((each) =>
        'player' in each ? (this.find({ is: 'character', id: each.id }) ?? []) : this.listed(each),
      )
    const count = (each: string): number => found.filter((element) => element.kind === each).length
    return {
      listed,
      more: all.length > skip + limit,
      tags,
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
    const told = element && toldElement(gate, this.world.finder(), element, true)
    const sources = new Set(told?.facts.flatMap(({ from }) => gate.record(from ?? '') ?? []))
    const named = othersIn(told?.facts.flatMap(({ body = [] }) => pagesIn(body)) ?? [], about.id)
    return {
      about,
      element: told ? { ...told, aliases: gate.isGm ? element.names.own : told.aliases } : null,
      secretNames: about.secretAliases ?? [],
      secretTags: gate.isGm ? (element?.tags.heldBack ?? []) : [],
      concealable: element !== undefined && !element.played && !about.character,
      sources: [...sources].map((record) => gate.tell(record)),
      ties: this.tiesOf(about, named, MOST_TIES),
    }
  }

  /** The latest of the entries that made and changed an element, oldest first. */
  history(id: string, limit: number): LogPage {
    const { gate } = this
    const element = gate.element(id)
    const all = (element ? gate.history(element) : []).filter(isListed)
    const records = all.slice(-limit).flatMap((entry) => gate.record(entry.id) ?? [])
    return { entries: records.map((record) => gate.tell(record)), more: all.length > limit }
  }

  /** What lies nearest to `around`, and then whatever was last written about. */
  map(around?: PageRef): TieMap {
    const nodes = new Map<string, Listed>()
    const add = (node: Listed | null): void => {
      if (node && nodes.size < MOST_ON_A_MAP) nodes.set(namedKey(node), node)
    }
    if (around) add(this.find(around))
    for (const node of nodes.values()) {
      if (nodes.size >= MOST_ON_A_MAP) break
      this.tiesOf(node, this.mentionedBy(node), MOST_ON_A_MAP).forEach(add)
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
      for (const each of this.mentionedBy(node)) {
        const found = this.find(each)
        if (found?.is === 'character' || found?.character) add(found)
      }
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
    const { version } = element
    const known = this.filed.get(element)
    if (known?.version === version) return known
    const { name, aliases } = this.gate.named(element)
    const key = filingKey(name)
    const filing = { version, key, names: `\n${folded([name, key, ...aliases].join('\n'))}\n` }
    this.filed.set(element, filing)
    return filing
  }

  private mentionedIn(element: Element): PageRef[] {
    const finder = this.world.finder()
    const all = this.gate
      .facts(element)
      .flatMap((fact): PageRef[] =>
        fact.content.markdown
          ? pagesIn(new Drawing(this.gate, finder).body(fact, [element]))
          : finder.mentioned(fact.text, element.id),
      )
    return othersIn(all, element.id)
  }

  private mentionedBy({ is, id }: PageRef): PageRef[] {
    const element = is === 'element' ? this.gate.element(id) : undefined
    return element ? this.mentionedIn(element) : []
  }

  /** Those that it names, and then those that name it. */
  private tiesOf(about: Named, named: PageRef[], most: number): Listed[] {
    const { gate } = this
    const ties = named.slice(0, most).flatMap((each) => this.find(each) ?? [])
    const known = new Set([about, ...ties].flatMap(({ is, id }) => (is === 'element' ? id : [])))
    const [may, key] = [mayName(about), namedKey(about)]
    const ids = new Set([about.id, about.character, ...(gate.element(about.id)?.ids ?? [])])
    const mayLink = ({ content }: Fact): boolean =>
      content.links?.some(([, , id]) => ids.has(id)) ?? false
    for (const element of this.world.matching({}).reverse()) {
      if (ties.length >= most) break
      if (known.has(element.id)) continue
      if (!may(this.world.wordsIn(element)) && !element.facts.some(mayLink)) continue
      if (this.mentionedIn(element).some((each) => namedKey(each) === key))
        ties.push(this.listed(element))
    }
    return ties
  }
}
