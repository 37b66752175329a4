/** A plugin's stat block or encounter, laid out to be read. */
import { isMap, isSeq } from 'yaml'
import { capitalized } from '../../../shared/text/prose'
import { isGameData } from './plugins'
import { entriesOf, parseYaml, wordsOf } from './records'
import { treeOf, type Draft } from './tree'
import { text } from './tree/leaves'

/** In characters. A longer stat block is shown as code. */
const LONGEST = 20_000
const ABILITIES = ['STR', 'DEX', 'CON', 'INT', 'WIS', 'CHA']
/** Keys that only tell the plugin how to draw the block. */
const SETTINGS = /^(layout|columns?|column(Width|Height)|forceColumns|dice|image|render|bestiary)$/i

function heading(depth: number, words: string): Draft {
  return { type: 'heading', depth, children: [text(words)] }
}

function line(label: string, words: string): Draft[] {
  const [first, more] = treeOf(words)
  const content = first?.type === 'paragraph' && !more ? (first.children ?? []) : [text(words)]
  return label ? [{ type: 'strong', children: [text(label)] }, text(' '), ...content] : content
}

function scores(values: string[]): Draft {
  const row = (cells: string[]): Draft => ({
    type: 'tableRow',
    children: cells.map((each) => ({ type: 'tableCell', children: [text(each)] })),
  })
  return {
    type: 'table',
    align: values.map(() => 'center'),
    children: [ABILITIES, values].map(row),
  }
}

function labelOf(key: string): string {
  return /^(ac|hp|cr|xp)$/.test(key) ? key.toUpperCase() : capitalized(key.replaceAll('_', ' '))
}

function layOut(yaml: string): Draft[] | undefined {
  const { contents, errors } = parseYaml(yaml)
  if (errors.length > 0 || !isMap(contents)) return undefined
  const title = ['name', 'monster', 'creature'].find((key) => wordsOf(contents.get(key, true)))
  const blocks = title ? [heading(2, wordsOf(contents.get(title, true)))] : []
  let lines: Draft[] | undefined
  for (const { key, value } of contents.items) {
    const name = wordsOf(key)
    const words = wordsOf(value)
    const entries = entriesOf(value)
    if (name === title || !words || SETTINGS.test(name)) continue
    if (name === 'stats' && isSeq(value) && !entries && value.items.length === ABILITIES.length) {
      blocks.push(scores(value.items.map(wordsOf)))
      lines = undefined
    } else if (entries && !entries.every(([, content]) => /^[+-]?\d+$/.test(content))) {
      blocks.push(heading(3, labelOf(name)))
      for (const [called, content] of entries) {
        const label = /^\d+$/.test(called) ? `${called} ×` : called.replace(/(?<=[^.:!?])$/, '.')
        blocks.push({ type: 'paragraph', children: line(label, content) })
      }
      lines = undefined
    } else {
      if (lines) lines.push({ type: 'break' })
      else blocks.push({ type: 'paragraph', children: (lines = []) })
      lines.push(...line(labelOf(name), entries?.map((each) => each.join(' ')).join(', ') ?? words))
    }
  }
  return blocks.length > 0 ? blocks : undefined
}

const cache = new WeakMap<Draft, Draft[] | undefined>()

/** Undefined for other code, and for a stat block that cannot be parsed. */
export function statBlockOf(code: Draft): Draft[] | undefined {
  if (code.type !== 'code' || !isGameData(code.lang ?? '')) return undefined
  const { value = '' } = code
  if (!cache.has(code)) cache.set(code, value.length > LONGEST ? undefined : layOut(value))
  return cache.get(code)
}
