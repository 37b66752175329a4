/** Hiding a roll from the table, and showing it. Only showing asks first: it cannot be taken back. */
import type { Command } from '../../../../shared/commands'
import type { Entry } from '../../../../shared/log'
import type { RollView, SetUpView } from '../../../../shared/procedures/roll'
import { listOf } from '../../../../shared/text/words'
import { useHost } from '../../../client/stores/host'
import { useMessages } from '../../../client/stores/messages'
import { useTable } from '../../../client/stores/table'
import { pageOf } from '../../play/flows/cast'
import { agree } from '../../questions/questions'

export function isRoll({ kind }: Entry): boolean {
  return kind === 'roll' || kind === 'setUp' || kind === 'outside'
}

export function mayBeShown(entry: Entry): boolean {
  return isRoll(entry) && entry.gmOnly && !entry.struck
}

/**
 * A set-up's `players` include its beneficiary, who took no part, so the host decides for those.
 */
export function mayBeHidden(entry: Entry): boolean {
  const { kind, players, gmOnly, correctable } = entry
  const isPlayers = useTable().seats.some(({ id, gm }) => !gm && players.includes(id))
  return isRoll(entry) && !gmOnly && correctable && (kind === 'setUp' || !isPlayers)
}

/**
 * The key for a cancelled roll's words. Hidden rolls have their own, so no secret reaches an open
 * roll.
 */
export function rollLeftoverKey(roll?: { hidden?: boolean }): string {
  return roll?.hidden ? 'hiddenRoll' : 'roll'
}

async function show(title: string, hint: string, ...commands: Command[]): Promise<void> {
  await agree({ over: 'Showing', title, hint, hidden: true }, 'Show')
  await useHost().play(...commands)
}

function describeWhatIsShown(characters: (string | null | undefined)[]): string {
  const { character } = useTable()
  const secret = characters
    .flatMap((id) => character(id ?? null) ?? [])
    .filter((each) => each.secret)
  return secret.length > 0
    ? `They see its dice and its words, and they meet ${listOf(secret.map(({ id, label }) => pageOf(id)?.shownAs ?? label))}.`
    : 'They see its dice and its words.'
}

export function hideRoll({ character }: RollView): Promise<boolean> {
  return useHost().play({ type: 'changeRoll', character, hidden: true })
}

export function showRoll({ character, beneficiary, assist }: RollView): Promise<void> {
  return show(
    `Show ${useTable().characterName(character)}’s roll to the table?`,
    describeWhatIsShown([character, beneficiary, assist?.character]),
    { type: 'changeRoll', character, hidden: false },
  )
}

/** Shows a hidden set-up, and adds its dice to this open roll. */
export function showSetUp({ id, character }: SetUpView, roll: RollView): Promise<void> {
  return show(
    `Show ${useTable().characterName(character)}’s set-up to the table, and use it?`,
    describeWhatIsShown([character]),
    { type: 'reveal', entry: id },
    { type: 'changeRoll', character: roll.character, setUps: [...roll.setUps, id] },
  )
}

export function showEntry({ id, headline }: Entry): Promise<void> {
  return show(
    `Show “${headline}” to the table?`,
    'They see its dice and its words, and they meet anybody in it who is secret.',
    { type: 'reveal', entry: id },
  )
}

export async function hideEntry({ id }: Entry): Promise<void> {
  if (await useHost().play({ type: 'flagEntry', entry: id, gmOnly: true })) {
    useMessages().notify('That roll is gone from the display, the phones and the table’s story.')
  }
}
