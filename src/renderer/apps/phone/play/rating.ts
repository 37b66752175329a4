import { computed, type ComputedRef, type WritableComputedRef } from 'vue'
import type { CharacterView } from '../../../../shared/view'
import { useTable } from '../../../client/stores/table'
import { usableSetUps } from '../../../features/procedures/roll/usable-set-ups'
import { useDraft } from '../common/drafts'

interface Rating {
  /** An attribute from the character's sheet. If it is empty, `named` and `dice` apply. */
  attribute: WritableComputedRef<string>
  named: WritableComputedRef<string>
  dice: WritableComputedRef<number>
  /** The matching fields of a `roll` or `setUp` command. */
  terms: ComputedRef<{ attribute?: string; dice?: number; setUps?: string[] }>
}

export function useRating(draft: string, sheet: () => CharacterView | undefined): Rating {
  const field = useDraft(draft)
  const chosen = field('attribute', () => sheet()?.attributes[0]?.name ?? '')
  const attribute = computed({
    get: () => (sheet()?.attributes.some(({ name }) => name === chosen.value) ? chosen.value : ''),
    set: (name) => (chosen.value = name),
  })
  const named = field('named', () => (attribute.value ? '' : chosen.value))
  const dice = field('dice', () => 2)
  const terms = computed(() => {
    const held = usableSetUps(useTable().game.setUps, sheet()?.id ?? '')
    // Whether a set-up from an earlier scene bears on this roll is for the GM to say.
    const fresh = held.filter(({ since }) => since === null).map(({ id }) => id)
    const setUps = fresh.length < held.length ? fresh : undefined
    if (attribute.value) return { attribute: attribute.value, setUps }
    return { attribute: named.value.trim() || undefined, dice: dice.value, setUps }
  })
  return { attribute, named, dice, terms }
}
