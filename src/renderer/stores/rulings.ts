/** What the GM has chosen for a roll on review. It goes to the app with the accept. */
import { defineStore } from 'pinia'
import { reactive, watch } from 'vue'
import type { CommandOf } from '../../shared/commands'
import { LADDER, type Consequence, type Rung } from '../../shared/game'
import type { RollView } from '../../shared/view'
import { useHost } from './host'

interface Ruling {
  /** The dice's outcome when it was made. If that changes, the ruling lapses. */
  read: RollView['outcome']
  outcome?: Rung
  consequence?: Consequence
  cost: string[]
}

export const useRulings = defineStore('rulings', () => {
  const host = useHost()
  const rulings = reactive(new Map<string, Ruling>())

  watch(
    () => host.view?.game?.rolls ?? [],
    (rolls) => {
      for (const [id, { read }] of rulings) {
        if (!rolls.some((roll) => roll.character === id && roll.outcome === read))
          rulings.delete(id)
      }
    },
    { flush: 'sync' },
  )

  function outcomeOf(roll: RollView): Rung | null {
    return (
      rulings.get(roll.character)?.outcome ?? LADDER.find((rung) => rung === roll.outcome) ?? null
    )
  }

  function consequenceOf(roll: RollView): Consequence | undefined {
    const outcome = outcomeOf(roll)
    return (
      rulings.get(roll.character)?.consequence ??
      (outcome ? roll.consequences?.[outcome] : undefined)
    )
  }

  function costOf(roll: RollView): string[] {
    return rulings.get(roll.character)?.cost ?? roll.cost
  }

  async function rule(roll: RollView, outcome: Rung, consequence?: Consequence): Promise<void> {
    const { character } = roll
    const overruled = outcome === roll.outcome ? undefined : outcome
    rulings.set(character, {
      read: roll.outcome,
      outcome: overruled,
      consequence,
      cost: costOf(roll),
    })
    const ruling = rulings.get(character)
    const cost = await host.fetch('costIf', { character, outcome, consequence })
    if (ruling && cost.ok) ruling.cost = cost.value
  }

  function accepting({ character }: RollView): CommandOf<'accept'> {
    const { outcome, consequence } = rulings.get(character) ?? {}
    return { type: 'accept', character, outcome, consequence }
  }

  return { outcomeOf, consequenceOf, costOf, rule, accepting }
})
