/** Tying the links of a text to ids as it is written, so that they outlast renames and merges. */
import { nameKey } from '../../shared/links'
import { PICTURE_ID } from '../../shared/pictures'
import type { Link, State } from '../engine/types'
import { nameIn, referencesIn, treeOf } from './markdown/tree'
import type { World } from './world'

interface Linking {
  hasPicture?: (id: string) => boolean
  isAloud?: boolean
}

/** A link that names nothing yet is left untied, and is looked up by name when it is read. */
export function linksIn(
  markdown: string,
  world: World,
  state: State,
  known: readonly Link[],
  { hasPicture, isAloud = false }: Linking = {},
): Link[] {
  if (!/[[<]/.test(markdown)) return []
  const tied = new Map(known.toReversed().map((link) => [link[0], link]))
  const targets = new Set(referencesIn(treeOf(markdown)).map(({ target }) => target))
  return [...targets].flatMap((target): Link[] => {
    const link = tied.get(target)
    if (link) return [link]
    if (PICTURE_ID.test(target) && hasPicture?.(target)) return [[target, 'picture', target]]
    // What is said to the table means what the table has heard of, before any secret of that name.
    const element =
      (isAloud ? world.shownAs(target) : undefined) ??
      world.called(target) ??
      world.called(nameIn(target))
    if (element) return [[target, 'element', element.id]]
    const sheet = state.characters.find(({ name }) => nameKey(name) === nameKey(target))
    return sheet ? [[target, 'character', sheet.id]] : []
  })
}
