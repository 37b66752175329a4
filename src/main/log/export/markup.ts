/** HTML in which every string is text, unless it came from `markup` itself. */
import { printable } from './book'

export interface Markup {
  readonly html: string
}

export type Content = Markup | string | number | false | null | readonly Content[]

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' }

function rendered(content: Content): string {
  if (content === null || content === false) return ''
  if (typeof content === 'object') {
    return 'html' in content ? content.html : content.map(rendered).join('')
  }
  return printable(String(content)).replace(/[&<>"]/g, (mark) => ENTITIES[mark] ?? mark)
}

export function markup(parts: TemplateStringsArray, ...contents: Content[]): Markup {
  return { html: parts.reduce((html, part, n) => html + rendered(contents[n - 1] ?? null) + part) }
}
