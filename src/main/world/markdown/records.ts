/** Parses YAML, and formats its records, such as a creature's actions, as words. */
import { isMap, isScalar, isSeq, parseDocument, type Document, type YAMLMap } from 'yaml'
import { oneLine } from '../../../shared/text/prose'

/** A record's name, which may be empty, and its other fields in words. */
export type Entry = [name: string, words: string]

/** Every value stays as it was typed: "007" and "No" are names here. */
export function parseYaml(yaml: string): Document {
  return parseDocument(yaml, { schema: 'failsafe', uniqueKeys: false })
}

export function wordsOf(node: unknown): string {
  if (isScalar(node)) return typeof node.value === 'string' ? oneLine(node.value) : ''
  if (isSeq(node)) return node.items.map(wordsOf).filter(Boolean).join(', ')
  if (!isMap(node)) return ''
  return node.items.map(({ key, value }) => `${wordsOf(key)} ${wordsOf(value)}`.trim()).join(', ')
}

function entryOf(record: YAMLMap): Entry {
  const fields = record.items.map(({ key, value }): Entry => [wordsOf(key), wordsOf(value)])
  const named = fields.find(([key]) => /^(name|title)$/i.test(key))
  if (!named && fields[0] && fields.length === 1) return fields[0]
  const rest = fields
    .filter((field) => field !== named && field[1])
    .map(([key, words]) => (/^(desc|description|text)$/i.test(key) ? words : `${key}: ${words}`))
  return [named?.[1] ?? '', rest.join(' · ')]
}

/** Undefined for anything but a list with a record in it. */
export function entriesOf(node: unknown): Entry[] | undefined {
  if (!isSeq(node) || !node.items.some(isMap)) return undefined
  return node.items.map((each) => (isMap(each) ? entryOf(each) : ['', wordsOf(each)]))
}
