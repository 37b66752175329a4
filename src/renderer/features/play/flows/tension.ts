import type { Command } from '../../../../shared/commands'
import { counted } from '../../../../shared/text/words'
import { useDialogs } from '../../../client/stores/dialogs'
import { useHost } from '../../../client/stores/host'
import { useTable } from '../../../client/stores/table'
import type { Choice } from '../../../ui/fields/choice'
import { choose, write } from '../../questions/questions'

/** G, P and L are taken, and digits are amounts. */
export const TENSION_KEYS = [...'abcdefhij']

const over = 'Tension'

export async function tension(): Promise<void> {
  const { game, options, roll, characterName } = useTable()
  const { play } = useHost()
  const byHand = (delta: number) => () =>
    write(
      { over, title: delta > 0 ? 'What brings it?' : 'What is it spent on?' },
      (text) => play({ type: 'tension', delta, text }),
      { draft: 'tension' },
    )
  const buy = (character: string) => () =>
    write(
      { over, title: 'What is it spent on?' },
      (text) => play({ type: 'press', character, text, tension: true }),
      { draft: 'tension' },
    )
  /** A full or retired clock is skipped, so that the Tension can still be spent. */
  const ticks = (clock?: string): Command[] =>
    game.clocks
      .filter(({ id, value, size }) => id === clock && value !== size)
      .map(({ id }) => ({ type: 'tick', clock: id, delta: 1 }))
  const pressed = !game.tool && options.freeTension > 0 && roll ? [roll.character] : []
  const choices: Choice<() => unknown>[] = [
    ...Array.from({ length: Math.min(options.freeTension, 9) }, (_, at) => ({
      value: byHand(-at - 1),
      label: `Spend ${at + 1}`,
    })),
    ...game.tensionUses.map(({ text, cost, clock }, at) => ({
      value: () => play({ type: 'tension', delta: -cost, text }, ...ticks(clock)),
      label: text,
      detail: `spends ${cost}`,
      key: TENSION_KEYS[at],
      disabled: cost > options.freeTension,
    })),
    ...pressed.map((character) => ({
      value: buy(character),
      label: 'A Pressure die',
      detail: `for ${characterName(character)}`,
      key: 'p',
    })),
    { value: byHand(1), label: 'Gain 1', key: 'g' },
    { value: () => useDialogs().show({ name: 'tensionUses' }), label: 'Your own list…', key: 'l' },
  ]
  const title = `The GM has ${counted(game.tension, 'Tension Token')}`
  const hint = 'Spend them on a Pressure die, or on a turn for the worse.'
  const run = await choose({ over, title, hint }, choices)
  await run()
}
