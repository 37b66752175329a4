/** A roll from another game, kept in the log so that a Deus Ex Machina can reach it. */
import type { CommandOf } from '../../../shared/commands'
import type { OutsideRoll } from '../../../shared/procedures/deus'
import { ok, refuse, type Result } from '../../../shared/result'
import { omitUndefined } from '../immutable'
import { findCharacter, isSecret } from '../lookup'
import { findEntry, isStruck, newEntryId, currentText } from '../past-entries'
import {
  emit,
  impossible,
  inSession,
  unchanged,
  type Commands,
  type Decision,
  type Effects,
} from '../rule'
import type { Context, EventOf, LogIndex, PastEntry, State } from '../types'
import { withTool } from './tool'

/** A Deus Ex Machina reaches no further back than this. */
const RECENT_ENTRIES = 200

function outsideRoll(state: State, command: CommandOf<'outsideRoll'>, context: Context): Decision {
  const { who, character, text, target, under, dice = [], modifier = 0, from } = command
  const id = newEntryId(context, command.id)
  if (!id.ok) return id
  const roller = character === undefined ? null : findCharacter(state, character)
  if (roller && !roller.ok) return roller
  // The tens of a d100 begin at 00.
  const wrong = dice.find(({ sides, face }) => face > sides || face < (sides === 100 ? 0 : 1))
  if (wrong) return refuse('bad-face', `A d${wrong.sides} has no ${wrong.face}.`)
  if (command.value === undefined && dice.length === 0) {
    return refuse('bad-field', 'Give the roll’s “value”, or its “dice”.')
  }
  const value = command.value ?? dice.reduce((sum, { face }) => sum + face, modifier)
  const roll = omitUndefined({ value, target, under, who, character, text })
  const hidden = (command.hidden ?? isSecret(state, character)) || undefined
  const rest = omitUndefined({ from, hidden })
  return emit({ type: 'outsideRolled', entry: id.value, roll, dice, modifier, ...rest })
}

type Roller = Pick<OutsideRoll, 'character' | 'who'>

function rolledBy(roll: OutsideRoll, { character, who }: Roller): OutsideRoll {
  return omitUndefined({ ...roll, character, who })
}

/** Applies the entry's latest reassignment, if any, to its roll. */
export function withRoller(roll: OutsideRoll, { overlays }: PastEntry): OutsideRoll {
  const change = overlays?.findLast((each) => each.type === 'outsideReassigned')
  return change ? rolledBy(roll, change) : roll
}

function openDeusTarget({ tool }: State): OutsideRoll | null {
  return tool?.kind === 'deus' && 'outside' in tool.target ? tool.target.outside : null
}

/** The other game's roll that an entry logs or shifts. `entry` is the roll's own entry, if any. */
export function outsideRollIn(past: PastEntry): OutsideRoll | null {
  const { id, event, before } = past
  if (event.type === 'outsideRolled') return withRoller({ ...event.roll, entry: id }, past)
  const shifted = event.type === 'deusSettled' && openDeusTarget(before)
  return shifted ? withRoller(shifted, past) : null
}

/** Changes the roller in the roll's entry and in its Deus Ex Machina's, so that they agree. */
function reassignOutside(
  state: State,
  { entry, character, who }: CommandOf<'reassignOutside'>,
  { log }: Context,
): Decision {
  if ((character === undefined) === (who === undefined)) {
    return refuse('bad-field', 'Give either a “character”, or any name in “who”.')
  }
  const roller = character === undefined ? null : findCharacter(state, character)
  if (roller && !roller.ok) return roller
  const past = entry === undefined ? null : findEntry(log, entry)
  if (past && !past.ok) return past
  const open = openDeusTarget(state)
  const roll = past ? outsideRollIn(past.value) : open
  if (!roll) return refuse('not-applicable', 'That is not about another game’s roll.')
  if (roll.character === character && roll.who === who) {
    return refuse('no-change', 'Choose somebody else.')
  }
  const logged = log.entry(roll.entry ?? '')
  const since = logged ? log.lastPlayed(Infinity).filter(({ index }) => index >= logged.index) : []
  const places = new Set([
    entry ?? null,
    ...since.flatMap((each) => (outsideRollIn(each)?.entry === roll.entry ? each.id : [])),
    ...(logged && open?.entry === logged.id ? [null] : []),
  ])
  const change = { type: 'outsideReassigned', ...omitUndefined({ character, who }) } as const
  return emit(...[...places].map((of) => ({ ...change, of })))
}

/** A logged roll as the target of a Deus Ex Machina, or why it cannot be one. */
export function toDeusTarget(
  state: State,
  past: PastEntry,
  event: EventOf<'outsideRolled'>,
  log: LogIndex,
): Result<OutsideRoll> {
  if (isStruck(past)) return refuse('struck', 'That roll has been struck.')
  const recent = log.lastPlayed(RECENT_ENTRIES)
  if (past.session !== state.session?.number || !recent.includes(past)) {
    return refuse('too-late', 'A Deus Ex Machina reaches only a recent roll of this session.')
  }
  const isShifted = recent.some(
    (each) => each !== past && outsideRollIn(each)?.entry === past.id && !isStruck(each),
  )
  if (isShifted) return refuse('once-per-roll', 'That roll has had its one Deus Ex Machina.')
  const text = currentText(past, 'text', event.roll.text)
  return ok({ ...withRoller(event.roll, past), text, entry: past.id })
}

export const outsideCommands = {
  outsideRoll: { decide: inSession(outsideRoll), relies: 'nothing' },
  reassignOutside: {
    decide: reassignOutside,
    relies: ({ entry }) => (entry === undefined ? 'stage' : 'history'),
  },
} satisfies Commands

export const outsideEffects = {
  outsideRolled: unchanged,
  outsideReassigned(state, event) {
    if (event.of !== null) return state
    const roll = openDeusTarget(state) ?? impossible('no roll of another game is being shifted')
    return withTool(state, 'deus', () => ({ target: { outside: rolledBy(roll, event) } }))
  },
} satisfies Effects
