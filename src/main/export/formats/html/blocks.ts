/** Prints the blocks of a document as HTML. A node's styles become its classes. */
import { OUTCOME_NAMES } from '../../../../shared/game'
import type { Person } from '../../../../shared/log'
import {
  isOnTheWeb,
  renderMarkdown,
  type MarkdownNode,
  type MarkdownRenderer,
} from '../../../../shared/markdown'
import { initialOf } from '../../../../shared/text/words'
import type { Block, Inline, Link } from '../../documents/tree'
import { commonSource } from '../dice-text'
import type { EmbeddedPictures } from '../embedded-pictures'
import { printDice } from './dice'
import { attribute, markup, type Content, type Markup } from './markup'

export interface HtmlContext {
  pictures: EmbeddedPictures
  pageTargets?: Map<string, string>
}

export function printLink({ text, target }: Link): Markup {
  return markup`<a href="#${target}">${text}</a>`
}

/** An `img` would need the bytes at every use. A class holds them once, and prints just as well. */
function printPicture(id: string | null, label: string, { pictures }: HtmlContext): Markup | null {
  const name = pictures.use(id)
  if (!name) return null
  return markup`<span class="picture ${name}" role="img" aria-label="${label}"></span>`
}

/** The portrait, or else the initial. Screen readers skip it, as the name stands beside it. */
export function printPortrait({ name, portrait }: Person, context: HtmlContext): Markup {
  const initial = markup`<span data-initial="${initialOf(name)}"></span>`
  const content = printPicture(portrait, name, context) ?? initial
  return markup`<span class="medallion" aria-hidden="true">${content}</span>`
}

function printThrow({ dice, outcome, isBrief }: Inline & { type: 'throw' }): Markup {
  const source = !isBrief && commonSource(dice)
  const content = [
    printDice(dice, !isBrief),
    outcome && markup` <b class="outcome ${outcome}">${OUTCOME_NAMES[outcome]}</b>`,
    source && markup` <span class="source">${source}</span>`,
  ]
  return markup`<span class="${isBrief || dice.length === 0 ? 'brief' : 'dice'}">${content}</span>`
}

function printInline(inline: Inline): Content {
  switch (inline.type) {
    case 'text': {
      const { parts, styles } = inline
      const content = parts.map((part) => (typeof part === 'string' ? part : printLink(part)))
      if (styles.length === 0) return content
      const direction = attribute('dir', styles.includes('written') && 'auto')
      return markup`<span class="${styles.join(' ')}"${direction}>${content}</span>`
    }
    case 'star':
      return markup`<span class="star" role="img" aria-label="Starred">★</span>`
    case 'changes': {
      const items = inline.items.map((item) => markup`<span>${item}</span> `)
      return markup`<span class="changes">${items}</span>`
    }
    case 'throw':
      return printThrow(inline)
  }
}

function printInlines(inlines: Inline[]): Content {
  return inlines.map((inline, at) => [at > 0 && ' ', printInline(inline)])
}

/** The GM's Markdown. Only a document with `pageTargets` has links within itself. */
function printBody(body: readonly MarkdownNode[], context: HtmlContext): Markup {
  const { pageTargets } = context
  const renderer: MarkdownRenderer<Content> = {
    text: (words) => words,
    tag(name, attributes, children) {
      const { 'data-anchor': anchor, ...others } = attributes
      const all = anchor && pageTargets ? { ...others, id: `part-${anchor}` } : others
      const rest = Object.entries(all).map(([key, value]) => markup` ${key}="${value}"`)
      return /^(br|hr)$/.test(name)
        ? markup`<${name}>`
        : markup`<${name}${rest}>${children}</${name}>`
    },
    page({ is, id }, children, anchor) {
      const target =
        anchor && pageTargets ? `part-${anchor}` : is === 'element' && pageTargets?.get(id)
      return target ? markup`<a href="#${target}">${children}</a>` : children
    },
    picture: (id) => printPicture(id, 'A picture', context) ?? markup`<i>(A picture)</i>`,
    link: (url, children) =>
      isOnTheWeb(url) ? markup`<a href="${url}" rel="noreferrer">${children}</a>` : children,
  }
  return markup`<div class="markdown">${renderMarkdown(body, renderer)}</div>\n`
}

export function printBlock(block: Block, context: HtmlContext): Markup | null {
  switch (block.type) {
    case 'paragraph':
      return markup`<p${attribute('class', block.style)}>${printInlines(block.children)}</p>\n`
    case 'heading': {
      const { depth, id, style, children } = block
      const attributes = [attribute('id', id), attribute('class', style)]
      return markup`<h${depth}${attributes} dir="auto">${printInlines(children)}</h${depth}>\n`
    }
    case 'list': {
      const items = block.children.map((item) => markup`<li>${printBlock(item, context)}</li>`)
      return markup`<ul class="${block.style}">${items}</ul>\n`
    }
    case 'group': {
      const content = block.children.map((child) => printBlock(child, context))
      return markup`<div class="${block.styles.join(' ')}">${content}</div>\n`
    }
    case 'markdown':
      return printBody(block.body, context)
    case 'picture':
      return printPicture(block.id, block.label, context)
    case 'portrait':
      return printPortrait(block.person, context)
  }
}
