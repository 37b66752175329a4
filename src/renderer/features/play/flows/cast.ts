/** Looks up the pages of the characters who can roll. */
import type { Named } from '../../../../shared/world/links'
import type { CharacterView } from '../../../../shared/view'
import { useTable } from '../../../client/stores/table'
import { useWorld } from '../../../client/stores/world'
import type { Cast } from '../../procedures/quick-line/typed-names'

export function castAndPages(): Required<Cast> {
  const { players, characters, setUps } = useTable().game
  return { players, characters, setUps, pages: useWorld().names }
}

/** The pages of characters who have no sheet yet. */
export function sheetlessPages(): Named[] {
  return useWorld().names.filter(({ sheetless, name, retired }) => sheetless && name && !retired)
}

export function pageOf(character: string): Named | undefined {
  return useWorld().names.find((each) => each.character === character)
}

/** The name on the character's page, if their sheet shows the table a different one. */
export function realNameOf({ id, name }: CharacterView): string | undefined {
  const page = pageOf(id)
  return page?.shownAs === name ? page.name : undefined
}
