import { computed, type ComputedRef } from 'vue'
import type { Payload, Reply } from '../../shared/requests'
import { useFetched } from '../stores/fetched'
import { link } from './link'

/** A page of the story or the World. The last one stays while the phone is out of touch. */
export function useReading<Name extends 'log' | 'world' | 'recap'>(
  name: Name,
  question: () => Payload<Name>,
): ComputedRef<Reply<Name> | undefined> {
  const fetched = useFetched(name, question, { again: () => link.touch })
  return computed<Reply<Name> | undefined>((last) =>
    fetched.value?.ok ? fetched.value.value : last,
  )
}
