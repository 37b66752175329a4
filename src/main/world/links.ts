/** Tying the links of a text to ids as it is written, so that they outlast renames and merges. */
import { nameKey } from '../../shared/links'
import { PICTURE_ID } from '../../shared/pictures'
import type { Link, State } from '../engine/types'
import { nameIn, referencesIn, treeOf } from './markdown/tree'
import type { World } from './world'

/** A link that names nothing yet is left untied, and is looked up by name when it is read. */
export function linksIn(
  markdown: string,
  world: World,
  state: State,
  known: readonly Link[],
  hasPicture: (id: string) => boolean = () => false,
): Link[] {
  if (!/[[<]/.test(markdown)) return []
  const tied = new Map(known.toReversed().map((link) => [link[0], link]))
  const targets = new Set(referencesIn(treeOf(markdown)).map(({ target }) => target))
  return [...targets].flatMap((target): Link[] => {
    const link = tied.get(target)
    if (link) return [link]
    if (PICTURE_ID.test(target) && hasPicture(target)) return [[target, 'picture', target]]
    const element = world.called(target) ?? world.called(nameIn(target))
    if (element) return [[target, 'element', element.id]]
    const sheet = state.characters.find(({ name }) => nameKey(name) === nameKey(target))
    return sheet ? [[target, 'character', sheet.id]] : []
  })
}
