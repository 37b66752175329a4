/** Hiding a roll and showing it, while it is open and afterwards. */
import { ok, refuse, type Refusal } from '../../../shared/result'
import { rollsIn } from '../corrections/accepted'
import { replaceById } from '../immutable'
import { allOpen, allRolls, characterName, isSecret, playersOf, sheetOf } from '../lookup'
import { outsideRollIn } from '../narrative/outside-roll'
import { findEntry, isStruck, STRUCK } from '../past-entries'
import { emit, type Decision, type Effects } from '../rule'
import { updateState } from '../state'
import { changesIn } from '../table/ledger'
import { withRollHidden } from '../teamwork/open-rolls'
import type { Assist, Context, GameEvent, LogIndex, PastEntry, Roll, SetUp, State } from '../types'
import { hasHiddenRoll, isHiddenRoll, isPartOfHiddenRoll, isRollEntry } from './visibility'

export const IN_A_CHALLENGE = refuse(
  'seen',
  'A Group Challenge is played before the table, so none of its rolls can be hidden.',
)
const SHIFTED = refuse(
  'seen',
  'A player aimed a Deus Ex Machina at that roll, so it cannot be hidden.',
)

/** The refusal for using a hidden set-up in a roll that the table sees. */
export function hiddenSetUpRefusal(state: State, { character }: SetUp): Refusal {
  const name = characterName(state, character)
  return refuse('secret', `${name}’s set-up is hidden, and this would give it away. Show it first.`)
}

/** Why an open roll cannot be hidden. */
export function hideOpenRollRefusal({ challenge }: State, { deus }: Roll): Refusal | null {
  return challenge ? IN_A_CHALLENGE : deus && SHIFTED
}

export function charactersIn({ character, beneficiary }: Roll, assist: Assist | null): string[] {
  return [character, beneficiary ?? [], assist?.character ?? []].flat()
}

/** All the characters that a roll's entry names. */
export function charactersNamedBy(past: PastEntry): string[] {
  const rolls = rollsIn(past).flatMap(({ roll, assist }) => charactersIn(roll, assist))
  const helpers = setUpsUsedBy(past).map(({ character }) => character)
  return [rolls, helpers, outsideRollIn(past)?.character ?? []].flat()
}

function setUpsUsedBy({ event }: PastEntry): SetUp[] {
  return changesIn([event]).flatMap((change) => (change.kind === 'setUpGone' ? change.setUp : []))
}

function playerTookPartRefusal(state: State, past: PastEntry): Refusal | null {
  // If the roll was hidden from the start, only the GM took part in it.
  if ('hidden' in past.event) return null
  const { before } = past
  const parts =
    past.event.type === 'rollSettled'
      ? [past.event, ...before.assists, ...setUpsUsedBy(past)]
      : [outsideRollIn(past)]
  const characters = parts.map((part) => part?.character ?? null)
  const players = playersOf(before, characters)
  const player = state.players.find(({ id, gm }) => !gm && players.includes(id))
  if (!player) return null
  return refuse('seen', `${player.name} had a hand in that roll, so it cannot be hidden.`)
}

function isShifted({ tool }: State, past: PastEntry, log: LogIndex): boolean {
  const target = tool?.kind === 'deus' && tool.target
  if (target && 'accepted' in target && target.accepted.of === past.id) return true
  if (target && 'outside' in target && target.outside.entry === past.id) return true
  // A struck Deus Ex Machina counts too, because its entry still mentions the roll.
  const amended = past.overlays?.some((each) => each.type === 'rollAmended' && each.deus)
  const shifted = past.event.type === 'rollSettled' && past.before.rolls[0]?.deus
  return Boolean(amended || shifted || log.shiftOf(past.id))
}

/** A set-up cannot be hidden once the table has seen its dice used or discarded. */
function setUpRefusal(state: State, past: PastEntry, log: LogIndex): Refusal | null {
  if (!rollsIn(past)[0]?.roll.beneficiary) return null
  if (past.session !== state.session?.number) {
    return refuse('seen', 'A set-up can be hidden only in the session that it was rolled in.')
  }
  const played = log.lastPlayed(Infinity)
  const rolls = [...allOpen(state), ...played.map(({ before }) => before)].flatMap(allRolls)
  const isUsed =
    rolls.some(({ setUps, hidden }) => !hidden && setUps.includes(past.id)) ||
    played.some((each) => setUpsUsedBy(each).some(({ id }) => id === past.id))
  if (!isUsed) return null
  return refuse('seen', 'The table has seen what became of that set-up, so it cannot be hidden.')
}

/** True for a logged roll, and for a hidden set-up that is still held from an earlier volume. */
export function isHideable({ setUps }: State, entry: string, log: LogIndex): boolean {
  const past = log.entry(entry)
  return past ? isRollEntry(past) : setUps.some(({ id, hidden }) => id === entry && hidden)
}

/** Why an accepted roll cannot be hidden, or cannot be shown. */
export function flagRollRefusal(
  state: State,
  entry: string,
  hidden: boolean,
  log: LogIndex,
): Refusal | null {
  const found = findEntry(log, entry)
  if (!found.ok) return hidden ? found : null
  const past = found.value
  if (hidden === isHiddenRoll(past)) {
    return refuse(
      'no-change',
      hidden ? 'That roll is hidden already.' : 'The table has that already.',
    )
  }
  if (hidden) {
    if (past.event.type === 'rollSettled' && past.before.challenge) return IN_A_CHALLENGE
    if (isShifted(state, past, log)) return SHIFTED
    return playerTookPartRefusal(state, past) ?? setUpRefusal(state, past, log)
  }
  if (isStruck(past)) return STRUCK
  // A set-up from an earlier volume has no entry, so it is shown with the roll that used it.
  const unshown = setUpsUsedBy(past).find(({ id }) => isHiddenRoll(log.entry(id)))
  return unshown ? hiddenSetUpRefusal(state, unshown) : null
}

/** For `apply`. A set-up's held dice are hidden for as long as its roll is. */
export function withSetUpHidden(state: State, id: string, isHidden: boolean): State {
  const found = state.setUps.find((each) => each.id === id)
  if (!found) return state
  const { character, beneficiary, text, d8, d6 } = found
  const setUp = { id, character, beneficiary, text, d8, d6, ...(isHidden && { hidden: isHidden }) }
  return updateState(state, { setUps: replaceById(state.setUps, setUp) })
}

function skillRefusal(state: State, event: GameEvent): Refusal | null {
  if (event.type !== 'assistPromised' && event.type !== 'assisterChanged') return null
  const { character, skill } = event.type === 'assistPromised' ? event.assist : event
  const sheet = sheetOf(state, character)
  if (!sheet || sheet.secret || sheet.skills.includes(skill)) return null
  return refuse(
    'secret',
    `The table would see “${skill}” appear on ${sheet.name}’s sheet. Choose a skill that is there, or show the roll.`,
  )
}

/** A roll that is handed to a secret character becomes hidden, as a new roll of theirs would be. */
function hideIfReassignedToSecret(state: State, events: GameEvent[]): Decision {
  const [roll] = state.rolls
  const namesASecret = (event: GameEvent): boolean =>
    (event.type === 'rollReassigned' || event.type === 'rollChanged') &&
    [event.terms.character, event.terms.beneficiary].some((id) => isSecret(state, id))
  if (!roll || roll.hidden || state.challenge || !events.some(namesASecret)) return ok(events)
  const hidden = { type: 'rollHidden', character: roll.character, hidden: true } as const
  return hideOpenRollRefusal(state, roll) ?? emit(hidden, ...events)
}

/** Drops the events with which a hidden roll would change a sheet that the table can read. */
export function protectHiddenRolls(state: State, events: GameEvent[], context: Context): Decision {
  const isHidden = (event: GameEvent): boolean =>
    event.type === 'rollHidden'
      ? event.hidden
      : event.type !== 'characterEdited' && isPartOfHiddenRoll(state, event, context.log)
  const writes = events.some(({ type }) => type === 'characterEdited')
  if (!writes || !events.some(isHidden)) return hideIfReassignedToSecret(state, events)
  const refusals = hasHiddenRoll(state) ? events.map((event) => skillRefusal(state, event)) : []
  return (
    refusals.find(Boolean) ??
    ok(events.filter((event) => event.type !== 'characterEdited' || event.character.secret))
  )
}

export const hidingEffects = {
  rollHidden: (state, { character, hidden }) => withRollHidden(state, character, hidden),
} satisfies Effects
