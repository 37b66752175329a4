/** The properties at the top of a note. */
import { parseDocument } from 'yaml'
import { ELEMENT_KIND_NAMES, ELEMENT_KINDS, type ElementKind } from '../../shared/game'
import { folded } from '../../shared/words'
import { oneLine } from '../../shared/prose'
import { linkWords } from './plain-text'

const FENCED = /^\s*---[ \t]*\n(?:([^]*?)\n)??(?:---|\.\.\.)[ \t]*(?:\n|$)/

const KIND_WORDS: Record<ElementKind, string> = {
  location: 'place|city|town|village|region|building|landmark|settlement|site',
  relationship: 'relation|bond|tie',
  character: 'npc|person|people|creature',
  position: 'situation',
  other: 'item|faction|lore',
}

export interface FrontMatter {
  body: string
  /** By name, in lower case. Each is a list, whether or not it was written as one. */
  properties: Map<string, string[]>
  /** It looks like front matter and is not YAML, so it is still in `body`. */
  broken: boolean
}

function listed(value: unknown, split: boolean): string[] {
  if (Array.isArray(value)) return value.flatMap((each) => listed(each, false))
  if (value instanceof Map) return listed([...value.values()], false)
  if (typeof value !== 'string') return []
  const words = value.replace(/^\[\[([^[\]]+)\]\]$/, (_, inside: string) => linkWords(inside))
  return (split ? words.split(',') : [words]).map(oneLine).filter(Boolean)
}

function parsed(yaml: string): unknown {
  // Every value stays as it was typed: "007" and "No" are names here.
  const document = parseDocument(yaml.replace(/^\t+/gm, '  '), {
    schema: 'failsafe',
    uniqueKeys: false,
  })
  try {
    return document.errors.length > 0 ? undefined : (document.toJS({ mapAsMap: true }) ?? new Map())
  } catch {
    // An alias such as *name that leads nowhere, or too many of them.
    return undefined
  }
}

export function frontMatter(text: string): FrontMatter {
  const [fenced, yaml = ''] = FENCED.exec(text) ?? []
  const found = fenced === undefined ? null : parsed(yaml)
  if (fenced === undefined || !(found instanceof Map)) {
    return { body: text, properties: new Map(), broken: /^[\w-]+:/m.test(yaml) }
  }
  const properties = [...(found as Map<unknown, unknown>)].map(([key, value]) => {
    const name = String(key).trim().toLowerCase()
    return [name, listed(value, name.startsWith('alias'))] as const
  })
  return { body: text.slice(fenced.length), properties: new Map(properties), broken: false }
}

export function kindCalled(word: string): ElementKind | undefined {
  return ELEMENT_KINDS.find((kind) => {
    const words = `${kind}|${folded(ELEMENT_KIND_NAMES[kind])}|${KIND_WORDS[kind]}`
    return new RegExp(`^(?:${words})s?$`).test(folded(word))
  })
}
