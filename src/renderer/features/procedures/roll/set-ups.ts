/**
 * Asks whether a set-up from an earlier scene applies to a roll, as it may be about something else.
 */
import { useTable } from '../../../client/stores/table'
import { yesOrNo } from '../../../ui/fields/choice'
import { choose } from '../../questions/questions'
import { usableSetUps } from './usable-set-ups'
import { setUpLine } from './wording'

/** Returns the `setUps` field for a roll that is about to open. */
export async function askSetUps(
  over: string,
  character: string,
  hidden?: boolean,
): Promise<{ setUps?: string[] }> {
  const held = usableSetUps(useTable().game.setUps, character, hidden)
  if (held.every(({ since }) => since === null)) return {}
  const choices = yesOrNo('it joins the roll', 'it stays held')
  const setUps: string[] = []
  for (const setUp of held) {
    const heading = {
      over,
      hidden,
      title: `Does the set-up from ${setUp.since} bear on this roll?`,
      quote: setUp.text,
      hint: `${useTable().characterName(character)} holds ${setUpLine({ ...setUp, text: '', since: null })}.`,
    }
    if (setUp.since === null || (await choose(heading, choices))) setUps.push(setUp.id)
  }
  return { setUps }
}
