import { readdirSync } from 'node:fs'
import { dirname, join, sep } from 'node:path'
import { expect, it } from 'vitest'
import { page, PAGES, ROOT } from './pages'

/** Each heading's anchor, as GitHub makes it. */
function anchorsOf({ tokens }) {
  return tokens
    .filter((_, at) => tokens[at - 1]?.type === 'heading_open')
    .map(({ content }) =>
      content
        .toLowerCase()
        .replace(/[^\p{L}\d _-]/gu, '')
        .replaceAll(' ', '-'),
    )
}

/** Letter for letter, since GitHub tells cases apart even where the disk does not. */
function exists(path) {
  const parts = path.split(sep).filter((part) => part && part !== '.')
  return parts.every((part, at) => readdirSync(join(ROOT, ...parts.slice(0, at))).includes(part))
}

it.each(PAGES)('$name links only to what is there', ({ name, inline }) => {
  const broken = inline
    .map((token) => token.attrGet('href') ?? token.attrGet('src'))
    .filter((link) => link && !/^[a-z]+:/.test(link))
    .filter((link) => {
      const [file, anchor] = decodeURI(link).split('#')
      const path = file ? join(dirname(name), file) : name
      return !exists(path) || (anchor && !anchorsOf(page(path)).includes(anchor))
    })
  expect(broken).toEqual([])
})
