// The manual's pages, parsed.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import MarkdownIt from 'markdown-it'

export const ROOT = fileURLToPath(new URL('../..', import.meta.url))

export function page(name) {
  const text = readFileSync(join(ROOT, name), 'utf8')
  const tokens = new MarkdownIt({ html: true }).parse(text, {})
  const inline = tokens.flatMap(({ children }) => children ?? [])
  const blocks = tokens.filter(({ type }) => type === 'fence')
  const spans = inline.filter(({ type }) => type === 'code_inline').map(({ content }) => content)
  return { name, text, tokens, inline, blocks, spans }
}

export const PAGES = ['.', 'docs', 'firmware-protocol'].flatMap((folder) =>
  readdirSync(join(ROOT, folder), { recursive: folder !== '.' })
    .filter((file) => file.endsWith('.md'))
    .map((file) => page(join(folder, file))),
)

/** The rows of every table whose first column has this heading, as each cell's code spans. */
export function rowsUnder({ tokens }, heading) {
  const rows = []
  let wanted = false
  for (const [at, { type }] of tokens.entries()) {
    if (type === 'thead_open') wanted = tokens[at + 3].content === heading
    if (!wanted || type !== 'td_open') continue
    if (tokens[at - 1].type === 'tr_open') rows.push([])
    const code = tokens[at + 1].children.filter((child) => child.type === 'code_inline')
    rows.at(-1).push(code.map(({ content }) => content))
  }
  return rows
}
