/** The words that go with a throw's dice. */
import { enteredHow, type ShownDie } from '../../../shared/dice'
import { groupBy } from '../../../shared/lists'

/** How the faces were entered, such as "typed". Null unless it is the same for all of them. */
export function commonSource([first, ...rest]: ShownDie[]): string | null {
  const source = first ? enteredHow(first) : null
  return rest.every((die) => enteredHow(die) === source) ? source : null
}

/** Whose die it is, if it is an assister's, and its source, if the throw has no common one. */
export function captionsOf(die: ShownDie, common: string | null): string[] {
  return [
    ...(die.assister ? [`${die.assister}’s`] : []),
    ...(!common && die.source ? [enteredHow(die) ?? ''] : []),
  ]
}

/** "d8: 8, 2, 7 (Pike’s) · Pressure: 5 · typed" */
export function describeDice(
  dice: ShownDie[],
  formatFace: (die: ShownDie) => string,
  escape: (text: string) => string,
): string {
  const common = commonSource(dice)
  const describe = (die: ShownDie): string => {
    const caption = escape(captionsOf(die, common).join(', '))
    return formatFace(die) + (caption && ` (${caption})`)
  }
  const groups = groupBy(dice, ({ pressure, sides }) => (pressure ? 'Pressure' : `d${sides}`))
  const listed = [...groups].map(([name, group]) => `${name}: ${group.map(describe).join(', ')}`)
  return [...listed, ...(common ? [escape(common)] : [])].join(' · ')
}
