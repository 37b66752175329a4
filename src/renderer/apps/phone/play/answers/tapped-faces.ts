/** Faces that the player has tapped but the host does not have yet. */
import { watch } from 'vue'
import type { ShownDie } from '../../../../../shared/dice'
import type { SeatThrow } from '../../../../../shared/phones/seats'
import { draftOf } from '../../common/drafts'
import { describeLostFaces, isSending, showRollProblem } from '../../connection/outbox'
import { seat } from '../../common/seat'

/** Faces by `dieKey`. */
export type Taps = Record<string, number>

export function tapsDraftKey({ activity, assisting }: SeatThrow): string {
  return `${activity} ${assisting ? 'die' : 'faces'}`
}

/** An assister throws only their own die, and a roller all the others. */
export function ownDiceIn({ dice, assisting }: SeatThrow): ShownDie[] {
  return dice.filter(({ assister }) => assisting === Boolean(assister))
}

/** The assister's die is keyed by their name, as its index changes when dice are added. */
export function dieKey({ sides, index, assister }: ShownDie): string {
  return `${sides} ${assister ?? index}`
}

/** A roll can be accepted, cancelled or given away while its player is still tapping. */
export function warnOfLostTaps(): void {
  watch(
    () => seat.value?.options?.throws ?? [],
    (now, before) => {
      for (const thrown of before) {
        const draft = tapsDraftKey(thrown)
        if (isSending(draft) || now.some((each) => tapsDraftKey(each) === draft)) continue
        const taps = (draftOf(draft)?.faces ?? {}) as Taps
        const tapped = thrown.dice.filter((die) => taps[dieKey(die)])
        if (tapped.some((die) => taps[dieKey(die)] !== die.face))
          showRollProblem(describeLostFaces(tapped.map((die) => taps[dieKey(die)])))
      }
    },
  )
}
