/** The list of characters that the GM picks from, with the number key of each. */
import type { Named } from '../../../../shared/world/links'
import type { CharacterView } from '../../../../shared/view'
import { useTable } from '../../../client/stores/table'
import { digitAt, type Choice } from '../../../ui/fields/choice'
import { useScenePages } from '../../tonight/scene/scene-pages'
import { realNameOf, sheetlessPages } from './cast'

/** A character's id, or the details of a character to create when the choice is picked. */
export type Someone = string | { name: string; player?: string; element?: string }

const STAYS_SECRET = 'secret: the roll is hidden'

function pageChoice(page: Named, keepsSecrets: boolean): Choice<Someone> {
  const { id, name, shownAs, aliases, secret } = page
  const plainly = secret ? 'this shows the name to the table' : 'from the World'
  const warning = shownAs ? `the table sees “${shownAs}”` : plainly
  return {
    value: { name, element: id },
    label: name,
    detail: secret && keepsSecrets ? STAYS_SECRET : warning,
    alias: [shownAs ?? [], aliases].flat().join(' '),
    unlisted: true,
    key: '',
  }
}

/**
 * A player's first character has that player's number. The players' others come after the last
 * seat, and then the scene's cast. Anyone else who has only a page is found by typing.
 */
export function characterChoices(
  allowed: (id: string) => boolean,
  newcomers: boolean,
  keepsSecrets = false,
): Choice<Someone>[] {
  const table = useTable()
  const castOf = (player: string | null, owner: string): Choice<Someone>[] => {
    const choice = (sheet: CharacterView): Choice<Someone> => {
      const { id, label } = sheet
      const real = realNameOf(sheet)
      const detail = real ? `really ${real}` : player === null ? 'the GM' : owner
      return { value: id, label, detail, alias: `${real ?? ''} ${owner}`, disabled: !allowed(id) }
    }
    return table
      .charactersOf(player)
      .filter(({ secret }) => !secret)
      .map(choice)
  }
  const casts = table.seats.map(({ id: player, name, label, gm }): Choice<Someone>[] => {
    const own = castOf(player, label)
    if (gm) return [...own, ...castOf(null, label)]
    if (own.length > 0) return own
    return [{ value: { name, player }, label, detail: 'no character yet', disabled: !newcomers }]
  })
  const prepared = table.game.characters
    .filter(({ secret, retired }) => secret && !retired)
    .map(({ id, label }) => ({
      value: id,
      label,
      detail: keepsSecrets ? STAYS_SECRET : 'secret: this shows them to the table',
      disabled: !allowed(id),
    }))
  const others: Choice<Someone>[] = [
    ...casts.flatMap((cast) => cast.slice(1)),
    ...(table.seats.some(({ gm }) => gm) ? [] : castOf(null, 'the GM')),
    ...prepared,
    ...(newcomers ? sheetlessPages().map((page) => pageChoice(page, keepsSecrets)) : []),
  ]
  const cast = sceneCast(others)
  const rest = others.filter((choice) => !cast.includes(choice))
  const places = [
    ...casts.map(([first]) => first),
    ...rest.filter(belongsToPlayer),
    ...cast.map((choice) => ({ ...choice, unlisted: false })),
    ...rest.filter((choice) => !belongsToPlayer(choice)),
  ]
  return places.flatMap((choice, at) =>
    choice ? [{ ...choice, key: choice.unlisted ? '' : digitAt(at) }] : [],
  )
}

function belongsToPlayer({ value }: Choice<Someone>): boolean {
  const { character, seats } = useTable()
  const sheet = typeof value === 'string' ? character(value) : undefined
  return !sheet?.secret && seats.some(({ id, gm }) => id === sheet?.player && !gm)
}

/** The choices for the scene's cast whom the GM runs, in the order of the scene's page. */
export function sceneCast(choices: Choice<Someone>[]): Choice<Someone>[] {
  return useScenePages()
    .cast.flatMap(
      ({ is, id, character = is === 'character' ? id : undefined }) =>
        choices.find(({ value }) =>
          typeof value === 'string' ? value === character : value.element === id,
        ) ?? [],
    )
    .filter((choice) => !belongsToPlayer(choice))
}
