/** Facts with Markdown or pictures, drawn into a single file of HTML or of Markdown. */
import {
  isOnTheWeb,
  painted,
  picturesIn,
  type MarkdownNode,
  type Painter,
} from '../../shared/markdown'
import type { PageRef } from '../../shared/queries'
import { lazily } from '../../shared/work'
import { markdownFrom } from '../world/markdown/write'
import { printable, type Book } from './book'
import { escaped } from './markdown-text'
import { markup, type Content, type Markup } from './markup'
import { dataUrl } from './pictures'

/** Gives the anchor of a page's section, if the file has one. */
export type Anchors = (page: PageRef) => string | null | undefined

export function drawnHtml(
  { scaled }: Book,
  body: readonly MarkdownNode[],
  anchors?: Anchors,
): Markup {
  const painter: Painter<Content> = {
    text: (words) => words,
    tag(name, attributes, children) {
      const rest = Object.entries(attributes).map(([key, value]) => markup` ${key}="${value}"`)
      return /^(br|hr)$/.test(name)
        ? markup`<${name}>`
        : markup`<${name}${rest}>${children}</${name}>`
    },
    page(page, children) {
      const anchor = anchors?.(page)
      return anchor ? markup`<a href="#${anchor}">${children}</a>` : children
    },
    picture(id) {
      const picture = scaled?.get(id)
      return picture
        ? markup`<img alt="A picture" src="${dataUrl(picture)}">`
        : markup`<i>(A picture)</i>`
    },
    link: (url, children) =>
      isOnTheWeb(url) ? markup`<a href="${url}" rel="noreferrer">${children}</a>` : children,
  }
  return markup`<div class="markdown">${painted(body, painter)}</div>\n`
}

/** Its headings stand below those of the file. `pictureNotes` must end that file. */
export function drawnMarkdown(
  { scaled }: Book,
  body: readonly MarkdownNode[],
  anchors?: Anchors,
): string {
  return printable(
    markdownFrom(body, {
      depth: 5,
      page(page, words) {
        const anchor = anchors?.(page)
        return anchor ? `[${escaped(words)}](#${anchor})` : null
      },
      embed: () => null,
      picture: (id) => (scaled?.has(id) ? `![A picture][${id}]` : '*(A picture)*'),
    }),
  )
}

/** The pictures themselves, out of the way of the text. */
export function pictureNotes({ scaled, world }: Book): Iterable<string> {
  const bodies = world.flatMap(({ facts }) => facts.flatMap(({ body }) => body ?? []))
  const shown = new Set(picturesIn(bodies))
  const all = [...(scaled ?? [])].filter(([id]) => shown.has(id))
  return lazily(all, ([id, picture]) => `[${id}]: ${dataUrl(picture)}`)
}
