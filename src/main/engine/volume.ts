/** A campaign that has filled its file plays on in a new one, which starts where it stopped. */
import { impossible, type EffectTable } from './rule'
import { EMPTY_STATE } from './state'
import type { VolumeEvents } from './types'

export const volumeEffects: EffectTable<keyof VolumeEvents> = {
  volumeOpened: (before, { state }) =>
    before === EMPTY_STATE ? state : impossible('a volume opens in mid-campaign'),
}
