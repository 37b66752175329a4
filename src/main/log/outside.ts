/** Another game's roll, in the log's words. */
import { listOf } from '../../shared/words'
import { characterName } from '../engine/lookup'
import { closing, mainText, sideText, type Tellers } from './context'

export const outsideTellers: Tellers<'outsideRolled'> = {
  outsideRolled(context, { roll, dice, modifier }) {
    const { value, target, under, character, text } = roll
    const who =
      character === undefined ? (roll.who ?? 'Somebody') : characterName(context.at, character)
    const faces = listOf(dice.map(({ sides, face }) => `d${sides} shows ${face}`))
    const added = modifier === 0 ? '' : `, ${modifier > 0 ? 'plus' : 'minus'} ${Math.abs(modifier)}`
    const succeeds = target !== undefined && (under ? value <= target : value >= target)
    const verdict = `It ${succeeds ? 'succeeds' : 'fails'}, as it needed ${target} or ${under ? 'less' : 'more'}.`
    return {
      headline: `${who} rolls ${value}${target === undefined ? '' : ` against ${target}`}`,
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
