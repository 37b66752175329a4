/** Resolves a text's links to ids when it is written, so that they survive renames and merges. */
import { nameKey } from '../../shared/world/links'
import { PICTURE_ID } from '../../shared/world/pictures'
import type { Link, State } from '../engine/types'
import { nameIn, referencesOf } from './markdown/tree'
import type { World } from './world'

interface LinkOptions {
  hasPicture?: (id: string) => boolean
  isAloud?: boolean
}

function targetsIn(markdown: string): Set<string> {
  return new Set(referencesOf(markdown).map(({ target }) => target))
}

/** Those of `links` that this Markdown uses. */
export function linksUsed(markdown: string, links: readonly Link[]): Link[] {
  if (links.length === 0) return []
  const targets = targetsIn(markdown)
  return links.filter(([target]) => targets.has(target))
}

/** A link to nothing is left unresolved, and is looked up by name when it is read. */
export function resolveLinks(
  markdown: string,
  world: World,
  state: State,
  known: readonly Link[],
  { hasPicture, isAloud = false }: LinkOptions = {},
): Link[] {
  const targets = targetsIn(markdown)
  if (targets.size === 0) return []
  const knownByTarget = new Map(known.toReversed().map((link) => [link[0], link]))
  return [...targets].flatMap((target): Link[] => {
    const link = knownByTarget.get(target)
    if (link) return [link]
    if (PICTURE_ID.test(target) && hasPicture?.(target)) return [[target, 'picture', target]]
    // In text that is said to the table, a name that the table knows wins over a secret page's
    // name.
    const page =
      (isAloud ? world.shownAs(target) : undefined) ??
      world.called(target) ??
      world.called(nameIn(target))
    if (page) return [[target, 'element', page.id]]
    const sheet = state.characters.find(({ name }) => nameKey(name) === nameKey(target))
    return sheet ? [[target, 'character', sheet.id]] : []
  })
}
