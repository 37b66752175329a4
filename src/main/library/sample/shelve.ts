/** Puts the sample campaign on the shelf, by playing it. */
import { ok, type Result } from '../../../shared/result'
import { Campaign } from '../../campaign/campaign'
import { SCRIPT } from '../../engine/actors'
import type { Library } from '../library'
import { playSample, SAMPLE_NAME } from './script'
import { Story } from '../../log/story'

const MINUTE = 60_000
const WEEK = 7 * 24 * 60 * MINUTE

/** Gives its id. One that is already there is left as the GM has played it. */
export function shelveSample(library: Library): Result<string> {
  const shelved = library.shelf().campaigns.find(({ name }) => name === SAMPLE_NAME)
  if (shelved) return ok(shelved.id)

  // The first session was a week ago, and the second began within the hour.
  let clock = Date.now() - WEEK
  const campaign = Campaign.inMemory(new Story(), { now: () => Math.min(clock, Date.now()) })
  campaign.name = SAMPLE_NAME
  playSample((command) => {
    clock += MINUTE
    const played = campaign.dispatch([command], { actor: SCRIPT })
    if (!played.ok) throw new Error(`The sample’s “${command.type}” was refused: ${played.message}`)
    if (command.type === 'endSession') clock = Date.now() - 45 * MINUTE
    return played.value
  })
  return library.upload(SAMPLE_NAME, campaign.toBytes())
}
