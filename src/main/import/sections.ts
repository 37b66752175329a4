/** Cutting a note's text into parts: one for each heading's section, and one for each secret. */
import type { Heading, RootContent } from 'mdast'
import type { Work } from '../../shared/work'
import { descendants, parse, spanOf } from '../world/markdown/parse'
import { isForTheGm, secretsIn, splitSecrets, without } from '../world/markdown/secrets'
import { plainWords, referencesIn, treeOf, type Draft } from '../world/markdown/tree'
import { hasStrayFlag, labelledSecrets } from './marks'
import { partsOf, type Part } from './parts'
import type { Property } from './properties'

/** Dataview's `home:: [[Weirside]]`, on a line of its own. */
const FIELD = /^[*_]*([\p{L}\p{N}][\p{L}\p{N} _-]{0,40}?)[*_]*::(?: +(.*))?(?:\n|$)/gmu
const BRACKETED = /\[([^[\]\n]+)\]/g

interface Section {
  heading: string
  secret: boolean
  nodes: RootContent[]
}

export class Outline {
  /** The text has a line such as `secret: true`. */
  readonly isFlagged: boolean
  /** The `key:: value` lines above the first heading. `parts` finds them. */
  readonly fields: Property[] = []
  /** The text without its secrets. */
  private readonly open: string
  private readonly nodes: RootContent[]
  /** Each with its place in `open`. */
  private readonly secrets: { at: number; text: string }[]

  constructor(source: string) {
    const root = parse(source)
    const all = descendants(root)
    const secrets = secretsIn(source, all, labelledSecrets(source, all))
    this.isFlagged = hasStrayFlag(source, all)
    this.open = without(source, secrets)
    this.nodes = (secrets.length > 0 ? parse(this.open) : root).children
    let gone = 0
    this.secrets = secrets.flatMap(({ span: [start, end], text }) => {
      const [at, { open, secrets: inner }] = [start - gone, splitSecrets(text.trim())]
      gone += end - start
      return [open, ...inner].map((each) => ({ at, text: each }))
    })
  }

  /** The heading that the text begins with, in plain words. It is `lone` if no other is as high. */
  get title(): { words: string; lone: boolean } | null {
    const [first, ...rest] = this.nodes
    if (first?.type !== 'heading') return null
    const lone = !rest.some((node) => node.type === 'heading' && node.depth <= first.depth)
    return { words: this.words(first), lone }
  }

  dropTitle(): void {
    this.nodes.shift()
  }

  *parts(): Work<Part[]> {
    const sections = this.sections()
    const notes = this.definitions(sections)
    const withNotes = (text: string): string => {
      const labels = notes.size > 0 ? new Set(text.toLowerCase().match(BRACKETED)) : []
      return [text, ...[...labels].flatMap((label) => notes.get(label) ?? [])].join('\n\n')
    }
    const parts: Part[] = []
    let next = 0
    for (const [at, { heading, secret, nodes }] of sections.entries()) {
      const typed = this.typed(nodes)
      const text = withNotes(nodes[0]?.type === 'heading' ? typed : this.withoutFields(nodes))
      parts.push(...partsOf(text, secret, heading, text === typed ? this.tree(nodes) : undefined))
      const following = sections[at + 1]?.nodes[0]
      const end = following ? spanOf(following)[0] : Infinity
      for (let each; (each = this.secrets[next]) && each.at <= end; next++) {
        parts.push(...partsOf(withNotes(each.text), true, heading))
      }
      yield
    }
    return parts
  }

  private tree(children: RootContent[]): Draft[] {
    return treeOf(this.open, 0, { type: 'root', children })
  }

  private words(heading: Heading): string {
    return plainWords(this.tree([heading]))
  }

  /** With the gaps between them as they were, where they still stand side by side. */
  private typed(
    nodes: RootContent[],
    text = (_: RootContent, typed: string): string => typed,
  ): string {
    const blocks = nodes.map((node, at) => {
      const [start, end] = spanOf(node)
      const gap = at > 0 ? this.open.slice(spanOf(nodes[at - 1] ?? node)[1], start) : ''
      return (gap.trim() ? '\n\n' : gap) + text(node, this.open.slice(start, end))
    })
    return blocks.join('').replace(/^\n+/, '').trimEnd()
  }

  private withoutFields(nodes: RootContent[]): string {
    return this.typed(nodes, ({ type }, typed) =>
      type === 'paragraph'
        ? typed.replace(FIELD, (_, name: string, value?: string) => {
            this.fields.push([name, value?.trim() ? [value.trim()] : []])
            return ''
          })
        : typed,
    )
  }

  private sections(): Section[] {
    const sections: Section[] = [{ heading: '', secret: false, nodes: [] }]
    /** That of the heading for the GM that we are under. */
    let depth = Infinity
    for (const [at, node] of this.nodes.entries()) {
      if (node.type === 'heading') {
        const heading = this.words(node)
        if (node.depth <= depth) depth = isForTheGm(heading) ? node.depth : Infinity
        sections.push({ heading, secret: depth < Infinity, nodes: [] })
      }
      // A portrait is a fact of its own, so that it can be revealed without the words.
      const drawn = at === 0 && node.type === 'paragraph' ? this.tree([node]) : []
      if (referencesIn(drawn).length > 0 && plainWords(drawn) === '') {
        sections.unshift({ heading: '![[]]', secret: false, nodes: [node] })
      } else sections.at(-1)?.nodes.push(node)
    }
    return sections
  }

  /** Takes out the footnotes and addresses that are used, by label. Each goes with what uses it. */
  private definitions(sections: Section[]): Map<string, string> {
    const notes = new Map<string, string>()
    const labelOf = (node: RootContent): string | undefined =>
      node.type === 'definition' || node.type === 'footnoteDefinition'
        ? `[${node.type === 'definition' ? '' : '^'}${node.identifier}]`
        : undefined
    if (!this.nodes.some(labelOf)) return notes
    const prose = this.typed(this.nodes.filter((node) => !labelOf(node)))
    const all = [prose, ...this.secrets.map(({ text }) => text)].join('\n')
    const used = new Set(all.toLowerCase().match(BRACKETED))
    for (const section of sections) {
      section.nodes = section.nodes.filter((node) => {
        const label = labelOf(node)
        // A footnote under a heading for the GM may be meant for the GM.
        const stays = section.secret && node.type === 'footnoteDefinition'
        if (!label || !used.has(label) || notes.has(label) || stays) return true
        notes.set(label, this.typed([node]))
        return false
      })
    }
    return notes
  }
}
