/** Finds the title, fields, tags and links in a note's text. */
import type { Span } from '../../../../shared/world'
import { isGmOnlyLabel } from '../gm-only/marks'
import { outlineOf, spansOf, type Outline } from '../gm-only/outline'
import { spanOf } from '../parse'
import { clipSpans, removeSpans } from '../spans'
import { plainWords, referencesOf, treeOf, type Reference } from '../tree'
import { hasStrayFlag } from './flags'
import type { Property } from './properties'

/** Dataview's `home:: [[Weirside]]`, on a line of its own. */
const FIELD = /^[*_]{0,3}([\p{L}\p{N}][\p{L}\p{N} _-]{0,40}?)[*_]{0,3}::(?: (.*))?$/gmu
const TAG = /(?<=^|[\s*_])#(?=[\d/_-]{0,40}\p{L})([\p{L}\p{M}\p{N}_/-]+)/gu

export class NoteBody {
  /** The note's opening heading. It is `lone` if no other heading has its level or a higher one. */
  readonly title: { words: string; lone: boolean; span: Span } | null = null
  /** The `key:: value` lines above the first heading. */
  readonly fields: { property: Property; span: Span }[] = []
  private readonly outline: Outline
  /** The spans that are marked GM only, not counting those that merely mention the GM. */
  private readonly marked: Span[]

  constructor(readonly text: string) {
    this.outline = outlineOf(text)
    const { blocks, marks } = this.outline
    this.marked = spansOf(marks.filter(({ by }) => by !== 'mention'))
    const open = blocks.filter((block) => !this.isAllMarked(spanOf(block)))
    const [first, ...rest] = open
    if (first?.type === 'heading' && !this.isMarked(spanOf(first))) {
      const words = plainWords(treeOf(text, { type: 'root', children: [first] }))
      const lone = !rest.some((node) => node.type === 'heading' && node.depth <= first.depth)
      this.title = { words, lone, span: spanOf(first) }
    }
    for (const block of this.title ? rest : open) {
      if (block.type === 'heading') break
      if (block.type === 'paragraph') this.findFields(spanOf(block))
    }
  }

  /** The number of GM-only parts. */
  get secrets(): number {
    return spansOf(this.outline.marks).length
  }

  /** Whether the text has a line such as `secret: true`. */
  get isFlagged(): boolean {
    return this.outline.nodes.some(
      (node) => node.type === 'paragraph' && hasStrayFlag(this.text.slice(...spanOf(node))),
    )
  }

  /** The `#tags` outside GM-only parts, and any tag that marks the whole note as secret. */
  get tags(): string[] {
    if (!this.text.includes('#')) return []
    const { nodes, marks } = this.outline
    const gmOnlySpans = spansOf(marks)
    const wrapped = spansOf(marks.filter(({ by }) => by === 'wrapped'))
    return nodes.flatMap((node) => {
      const [start, end] = spanOf(node)
      const found = node.type === 'text' ? [...this.text.slice(start, end).matchAll(TAG)] : []
      return found.flatMap(({ 1: tag = '', index }) => {
        const place: Span = [start + index, start + index + 1]
        return clipSpans(isGmOnlyLabel(tag) ? wrapped : gmOnlySpans, place).length > 0 ? [] : tag
      })
    })
  }

  get references(): Reference[] {
    const { text, outline } = this
    // The outline misses links inside comments, and links whose definitions are in another block.
    const isPartial = text.includes('%%') || outline.nodes.some(({ type }) => type === 'definition')
    return referencesOf(text, isPartial ? undefined : { type: 'root', children: outline.blocks })
  }

  /** The text without these spans. */
  without(spans: Span[]): string {
    const rest = removeSpans(this.text, [0, this.text.length], spans)
    return rest.replace(/^\s*\n/, '').trimEnd()
  }

  private isMarked(span: Span): boolean {
    return clipSpans(this.marked, span).length > 0
  }

  private isAllMarked(span: Span): boolean {
    return this.isMarked(span) && removeSpans(this.text, span, clipSpans(this.marked, span)) === ''
  }

  private findFields([start, end]: Span): void {
    const lines = this.text.slice(start, end).matchAll(FIELD)
    for (const { 0: line, 1: name = '', 2: value = '', index } of lines) {
      const span: Span = [start + index, start + index + line.length]
      const property = { name, values: value.trim() ? [value.trim()] : [] }
      const [mark] = clipSpans(this.marked, span)
      // A GM-only field stays in the text. One that only contains a plugin's code can move to the
      // table.
      const staysInText = mark && (mark[0] === span[0] || /%%|</.test(line))
      if (!staysInText) this.fields.push({ property, span })
    }
  }
}
