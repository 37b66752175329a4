/** Setting aside: a tool or an action becomes a thread, which can be resumed or dropped. */
import type { CommandOf } from '../../../shared/commands'
import { LIMITS } from '../../../shared/game'
import type { ProcedureKind } from '../../../shared/procedures'
import { ok, refuse, type Refusal, type Result } from '../../../shared/result'
import { anythingInTheWay, playersOf, toolInTheWay } from '../lookup'
import { holders } from '../narrative/pools'
import { rulesOf } from '../procedures'
import { emit, impossible, inSession, type Commands, type Decision, type Effects } from '../rule'
import { NO_ACTION, updateState } from '../state'
import { openedChallenge } from '../teamwork/challenge'
import { tooManySetUps } from '../teamwork/set-up'
import type { Context, GameEvent, LogIndex, Open, Playing, State, Thread, Tool } from '../types'

export function procedureOf({ tool, challenge, rolls }: Open): ProcedureKind {
  if (tool) return tool.kind
  return challenge ? 'challenge' : rolls[0]?.beneficiary ? 'setUp' : 'roll'
}

export function charactersInvolved({ challenge, rolls, assists }: Open): string[] {
  return [
    ...(challenge ? [challenge.leader, ...challenge.members] : []),
    ...rolls.flatMap(({ character, beneficiary }) => [character, beneficiary ?? character]),
    ...assists.map(({ character }) => character),
  ]
}

/** The players who take part, either directly or through a character. */
export function playersInvolved(state: State, open: Open): string[] {
  const owners = playersOf(state, charactersInvolved(open))
  return open.tool ? [...rulesOf(open.tool).players(open.tool), ...owners] : owners
}

export function inThreadRefusal(
  state: State,
  name: string,
  has: (open: Open) => boolean,
): Refusal | null {
  if (!state.threads.some(({ open }) => has(open))) return null
  return refuse('in-thread', `${name} is in a thread. Finish or drop that first.`)
}

/** Why this many open things, from the top, cannot be set aside. */
export function setAsideRefusal(state: State, count = 1): Refusal | null {
  if (!anythingInTheWay(state)) return refuse('nothing-open', 'There is nothing to set aside.')
  const pinned = state.tool && rulesOf(state.tool).mustFinishRefusal(state.tool)
  if (pinned || state.threads.length + count <= LIMITS.threads) return pinned
  return refuse('too-many', `There are ${LIMITS.threads} threads at most. Resume or drop one.`)
}

/** Adds a hint to a refusal, if setting aside what is open would clear the way. */
export function withSetAsideHint(state: State, refusal: Refusal): Refusal {
  const { code, message } = refusal
  if ((code !== 'tool-open' && code !== 'action-open') || setAsideRefusal(state)) return refusal
  return refuse(code, `${message} It can also be set aside.`)
}

function setAside(state: Playing, { id }: CommandOf<'setAside'>, context: Context): Decision {
  const refusal = setAsideRefusal(state)
  if (refusal) return refusal
  const thread = id ?? context.newId()
  if (state.threads.some((each) => each.id === thread)) {
    return refuse('id-taken', `There is already a thread with the id “${thread}”.`)
  }
  return emit({ type: 'threadSetAside', thread })
}

function findThread({ threads }: State, id: string): Result<Thread> {
  const thread = threads.find((each) => each.id === id)
  return thread ? ok(thread) : refuse('unknown-thread', `There is no thread with the id “${id}”.`)
}

export function withoutPlayers(tool: Tool, players: string[]): Tool {
  return players.reduce((left, player) => rulesOf(left).withoutPlayer?.(left, player) ?? left, tool)
}

/** The events that resume a thread, supposing that nothing else is open. */
export function resumeEvents(state: Playing, { id, open }: Thread, log: LogIndex): Decision {
  const { tool } = open
  if (!tool) {
    const full = procedureOf(open) === 'setUp' ? tooManySetUps(state) : null
    return full ?? emit({ type: 'threadResumed', thread: id, absent: [] })
  }
  const rules = rulesOf(tool)
  const obstacle = rules.obstacle?.(state, tool, log)
  if (obstacle) return obstacle
  const present = holders(state)
  const absent = rules.players(tool).filter((player) => !present.includes(player))
  const unpaid: GameEvent[] = rules.dropUnpaid?.(state, withoutPlayers(tool, absent)) ?? []
  return emit({ type: 'threadResumed', thread: id, absent }, ...unpaid)
}

/** A tool can go on top of an open action. */
export function resumeRefusal(state: State, { open }: Thread): Refusal | null {
  return open.tool ? toolInTheWay(state) : anythingInTheWay(state)
}

function resume(state: Playing, command: CommandOf<'resume'>, context: Context): Decision {
  const thread = findThread(state, command.thread)
  if (!thread.ok) return thread
  return resumeRefusal(state, thread.value) ?? resumeEvents(state, thread.value, context.log)
}

function dropThread(state: State, command: CommandOf<'dropThread'>, context: Context): Decision {
  const thread = findThread(state, command.thread)
  if (!thread.ok) return thread
  const entry = thread.value.open.challenge?.contributions.length ? context.newId() : null
  return emit({ type: 'threadDropped', thread: command.thread, entry })
}

/** Opens a thread in place of whatever is open. The log describes a dropped thread from this. */
export function withThreadOpen(state: State, id: string): State {
  const thread = findThread(state, id)
  return updateState(state, thread.ok ? thread.value.open : impossible('there is no such thread'))
}

function withoutThread({ threads }: State, id: string): Thread[] {
  const left = threads.filter((thread) => thread.id !== id)
  return left.length < threads.length ? left : impossible('there is no such thread')
}

export const threadCommands = {
  setAside: { decide: inSession(setAside), relies: 'prompt' },
  resume: { decide: inSession(resume), relies: 'prompt' },
  dropThread: { decide: dropThread, relies: 'prompt' },
} satisfies Commands

export const threadEffects = {
  threadSetAside(state, { thread: id }) {
    if (setAsideRefusal(state, 0)) impossible('nothing can be set aside')
    const { tool, challenge, rolls, assists } = state
    const open = tool ? { tool, ...NO_ACTION } : { tool, challenge, rolls, assists }
    const threads = [...state.threads, { id, session: state.sessions, open }]
    return updateState(state, { ...(tool ? { tool: null } : NO_ACTION), threads })
  },
  threadResumed(state, { thread: id, absent }) {
    const opened = withThreadOpen(state, id)
    const { tool } = opened
    const blocked = tool ? toolInTheWay(state) : anythingInTheWay(state)
    if (!state.session || blocked) impossible('that thread cannot be resumed now')
    const threads = withoutThread(state, id)
    return tool
      ? updateState(state, { tool: withoutPlayers(tool, absent), threads })
      : { ...opened, threads }
  },
  threadDropped(state, { thread, entry }) {
    if (entry !== null) openedChallenge(withThreadOpen(state, thread))
    return updateState(state, { threads: withoutThread(state, thread) })
  },
} satisfies Effects
