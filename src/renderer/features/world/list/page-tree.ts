/** The list of pages as a tree: by the folders of the notes that they came from, or else by kind. */
import { PAGE_KINDS, type PageKind } from '../../../../shared/game'
import { byAlphabet } from '../../../../shared/world/links'
import type { Listed } from '../../../../shared/world'

export interface Branch {
  /** Its path, joined with slashes. */
  key: string
  name: string
  branches: Branch[]
  pages: Listed[]
  /** The number of pages, including those in its branches. */
  count: number
}

const KIND_PLURALS: Record<PageKind, string> = {
  location: 'Locations',
  relationship: 'Relationships',
  character: 'Characters',
  position: 'Positions',
  other: 'Other',
}
const KINDS = PAGE_KINDS.map((kind) => KIND_PLURALS[kind])

function pathOf({ folders, kind, character }: Listed): string[] {
  return folders?.length ? folders : [KIND_PLURALS[kind && !character ? kind : 'character']]
}

/** The keys of the branches that a page is in. */
export function keysAbove(page: Listed): string[] {
  return pathOf(page).map((_, at, path) => path.slice(0, at + 1).join('/'))
}

export function treeOf(pages: Listed[], depth = 0): Branch[] {
  const groups = new Map<string, Listed[]>()
  for (const page of pages) {
    const name = pathOf(page)[depth]
    if (name === undefined) continue
    if (!groups.has(name)) groups.set(name, [])
    groups.get(name)?.push(page)
  }
  return [...groups]
    .sort(([a], [b]) => KINDS.indexOf(a) - KINDS.indexOf(b) || byAlphabet(a, b))
    .map(([name, inside]) => ({
      key: keysAbove(inside[0] as Listed)[depth] ?? name,
      name,
      branches: treeOf(inside, depth + 1),
      pages: inside.filter((page) => pathOf(page).length === depth + 1),
      count: inside.length,
    }))
}

/** All the tree's pages, in the order in which they are listed. */
export function pagesOf(tree: Branch[]): Listed[] {
  return tree.flatMap(({ branches, pages }) => [...pagesOf(branches), ...pages])
}
