/** Another game's roll, in the log's words. */
import type { ToldOutsideRoll } from '../../shared/log'
import { outsideHeadline, succeeds } from '../../shared/outside-roll'
import type { OutsideRoll } from '../../shared/procedures/deus'
import { listOf } from '../../shared/words'
import { characterName } from '../engine/lookup'
import { withRoller } from '../engine/outside'
import { closing, mainText, sideText, type EntryContext, type Tellers } from './context'

export function tellOutsideRoll({ at, record }: EntryContext, roll: OutsideRoll): ToldOutsideRoll {
  const { character, who = '', value, target = null, under = false } = withRoller(roll, record)
  const by = character === undefined ? who : characterName(at, character)
  return { by, value, target, under, dice: [], modifier: 0 }
}

export const outsideTellers: Tellers<'outsideRolled'> = {
  outsideRolled(context, { roll, dice, modifier, from }) {
    const { value, target, under, text } = roll
    const source = from ? 'tray' : 'typed'
    const outsideRoll: ToldOutsideRoll = {
      ...tellOutsideRoll(context, roll),
      dice: dice.map((die) => ({ ...die, source })),
      modifier,
    }
    const faces = listOf(dice.map(({ sides, face }) => `d${sides} shows ${face}`))
    const added = modifier === 0 ? '' : `, ${modifier > 0 ? 'plus' : 'minus'} ${Math.abs(modifier)}`
    const verdict = `It ${succeeds(outsideRoll, value) ? 'succeeds' : 'fails'}, as it needed ${target} or ${under ? 'less' : 'more'}.`
    return {
      headline: outsideHeadline(outsideRoll),
      outsideRoll,
      texts: [
        mainText(context, 'What for', text),
        closing(sideText(context, 'narration', 'What happens')),
      ],
      details: [
        ...(faces ? [`The ${faces}${added}.`] : []),
        ...(target === undefined ? [] : [verdict]),
      ],
    }
  },
}
