/** The properties at the top of a note. */
import { isAlias, isMap, isNode, isScalar, isSeq, visit, type Document } from 'yaml'
import { entriesOf, parseYaml, wordsOf, type Entry } from '../records'

/** Some people put the title first. */
export const FENCED = /^\s*(# .*\n\s*)?---[ \t]*\n(?:([^]*?)\n)??(?:---|\.\.\.)[ \t]*(?:\n|$)/
const UNCLOSED = /^\s*(?:---[ \t]*\n\s*[\w-]+:|\+\+\+[ \t]*\n)/

export interface Property {
  /** As it was written. A nested one is `outer › inner`. */
  name: string
  /** A single value is a list of one. */
  values: string[]
  isList?: boolean
  records?: Records
}

/**
 * A property that is a list of records: each record in words, and all their fields at any depth.
 */
export interface Records {
  entries: Entry[]
  fields: Property[]
}

/** Equal for `gm_notes`, `GM notes` and `gmNotes`. */
export function lettersOf(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '')
}

/** The letters of a property's own name, without those of any that it is nested in. */
export function keyOf(name: string): string {
  return lettersOf(name.replace(/^.* › /, ''))
}

/** YAML forbids indenting with tabs, but people do it. */
export function untabbed(yaml: string): string {
  return yaml.replace(/^\t+/gm, '  ')
}

export function valuesOf(properties: Property[], keys: RegExp): string[] {
  return properties.flatMap(({ name, values }) =>
    !name.includes('›') && keys.test(keyOf(name)) ? values : [],
  )
}

export interface FrontMatter {
  body: string
  properties: Property[]
  /** The note seems to have front matter that cannot be parsed, so it is left in `body`. */
  broken: boolean
  /** A property uses a YAML alias of a list or a map. It could be circular, so it is left out. */
  hasCircularValue: boolean
}

function recordsIn(node: unknown): Records | undefined {
  const entries = entriesOf(node)
  const fields: Property[] = []
  if (!entries || !isSeq(node)) return undefined
  visit(node, {
    Pair: (_, { key, value }) =>
      void fields.push({ name: wordsOf(key), values: isScalar(value) ? [wordsOf(value)] : [] }),
  })
  return { entries, fields }
}

class PropertyParser {
  hasCircularValue = false

  constructor(
    private readonly yaml: string,
    private readonly document: Document,
  ) {}

  properties(map: unknown, lead = ''): Property[] {
    return (isMap(map) ? map.items : []).flatMap(({ key, value }): Property[] => {
      const name = `${lead}${this.values(key).join(' ')}`
      const isNested = isMap(value) && !this.typed(value).startsWith('{{')
      return isNested
        ? this.properties(value, `${name} › `)
        : [{ name, values: this.values(value), isList: isSeq(value), records: recordsIn(value) }]
    })
  }

  private typed(node: unknown): string {
    return isNode(node) && node.range ? this.yaml.slice(node.range[0], node.range[1]).trim() : ''
  }

  private values(node: unknown): string[] {
    const value = isAlias(node) ? node.resolve(this.document) : node
    if (isScalar(value))
      return typeof value.value === 'string' ? [value.value.trim()].filter(Boolean) : []
    this.hasCircularValue ||= isAlias(node)
    // To YAML, a [[link]] without quotes is a list in a list.
    const isList = isSeq(node) && !/^\[\[[^[\]]*\]\]$/.test(this.typed(node))
    if (isList) return node.items.flatMap((each) => this.values(each))
    return isAlias(node) ? [] : [this.typed(node)].filter(Boolean)
  }
}

export function parseFrontMatter(text: string): FrontMatter {
  const [fenced, title = '', written = ''] = FENCED.exec(text) ?? []
  const none = { body: text, properties: [], hasCircularValue: false }
  if (fenced === undefined) return { ...none, broken: UNCLOSED.test(text) }
  const yaml = untabbed(written)
  const document = parseYaml(yaml)
  const body = title + text.slice(fenced.length)
  if (document.errors.length > 0 || (yaml.trim() !== '' && !isMap(document.contents))) {
    if (title || !/^[\w-]+:/m.test(yaml)) return { ...none, broken: false }
    return { ...none, body: `~~~yaml\n${written}\n~~~\n\n${body}`, broken: true }
  }
  const parser = new PropertyParser(yaml, document)
  const properties = parser.properties(document.contents)
  return { body, properties, broken: false, hasCircularValue: parser.hasCircularValue }
}
