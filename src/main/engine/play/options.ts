/** Lists what can be done now, by running the same checks that would refuse each command. */
import type { RefusalCode } from '../../../shared/commands/codes'
import type { Obstacle, Options, PlayerOptions } from '../../../shared/view/options'
import type { DeusTargetView } from '../../../shared/procedures/deus'
import type { Refusal, Result } from '../../../shared/result'
import { listOf } from '../../../shared/text/words'
import { acceptedAt } from '../corrections/accepted'
import { missingDice } from '../dice/slots'
import { anythingInTheWay, playerName, rollOf, toolInTheWay } from '../lookup'
import { collectiveShortRefusal } from '../narrative/deus'
import { findTarget } from '../narrative/deus-target'
import { answererRefusal } from '../narrative/invite'
import { findHolder, findPayer } from '../narrative/pools'
import { voterRefusal } from '../narrative/proposal'
import { NO_SESSION } from '../rule'
import { isPlaying } from '../state'
import { targetRefusal } from '../teamwork/assistance'
import { boundMembers, makeChallengeRefusal } from '../teamwork/challenge'
import { readRoll } from '../teamwork/outcome'
import { freeTension } from '../teamwork/pressure'
import { currentRuling } from '../teamwork/verdict'
import type { DeusTarget, LogIndex, Playing, State, Thread } from '../types'
import { resumeEvents, resumeRefusal, setAsideRefusal } from './threads'

function obstacle(refusal: Refusal | null, setAside = 0): Obstacle | null {
  return refusal && { code: refusal.code, message: refusal.message, setAside }
}

/** `refusal` is about the topmost open thing. With `whole`, the action under a tool blocks too. */
function blockingObstacle(state: State, refusal: Refusal | null, whole: boolean): Obstacle | null {
  if (!refusal) return null
  const action = whole && (state.challenge !== null || state.rolls.length > 0)
  const count = Number(state.tool !== null) + Number(action)
  return obstacle(refusal, setAsideRefusal(state, count) ? 0 : count)
}

function codeOf(result: Result<unknown> | null): RefusalCode | null {
  return result && !result.ok ? result.code : null
}

function playerOptions(state: Playing, id: string): PlayerOptions {
  return {
    id,
    pay: codeOf(findPayer(state, id, 'that')),
    deus: codeOf(findHolder(state, id)),
    vote: codeOf(voterRefusal(state, id)),
    answer: codeOf(answererRefusal(state, id)),
  }
}

function threadOptions(state: State, thread: Thread, log: LogIndex): Options['threads'][number] {
  const { id, open } = thread
  const resumed = isPlaying(state) ? resumeEvents(state, thread, log) : NO_SESSION
  if (!resumed.ok) return { id, obstacle: obstacle(resumed), caveat: '' }
  const [first, ...unpaid] = resumed.value
  const absent = first?.type === 'threadResumed' ? first.absent : []
  const names = listOf(absent.map((player) => playerName(state, player)))
  const caveats = [
    absent.length > 0 && `It goes on without what ${names} said.`,
    unpaid.length > 0 && 'The suggested change can no longer be paid for, and is dropped.',
  ]
  const blocked = blockingObstacle(state, resumeRefusal(state, thread), !open.tool)
  return { id, obstacle: blocked, caveat: caveats.filter(Boolean).join(' ') }
}

function targetView(
  state: State,
  log: LogIndex,
  aim: DeusTargetView['aim'],
  target: DeusTarget,
): DeusTargetView[] {
  const accepted = 'accepted' in target ? acceptedAt(state, log, target.accepted) : null
  const past = accepted?.ok ? accepted.value : null
  const roll = past?.roll ?? rollOf(state, aim.character ?? '')
  if (!roll) return []
  const { value, outcome } = past?.reading ?? readRoll(roll, state.rules.pressure)
  const overruled = (past ?? currentRuling(state, roll)).outcome !== outcome
  const read = { value, outcome }
  const seen = `${roll.id} ${value}`
  return [{ character: roll.character, aim, seen, accepted: past !== null, read, overruled }]
}

/** The latest logged roll is offered as a target only if no open roll has all its faces. */
export function deusOptions(
  state: State,
  log: LogIndex,
): Pick<Options, 'deusTargets' | 'deusMissed'> {
  const contributions = state.challenge?.contributions ?? []
  const latest = log.latestRoll()
  const nothingThrown =
    contributions.length === 0 &&
    state.rolls.every(({ slots, hidden }) => hidden ?? missingDice(slots))
  const aims: DeusTargetView['aim'][] = [
    ...state.rolls.map(({ character }) => ({ character })),
    ...contributions.map(({ roll }) => ({ character: roll.character, late: true })),
    ...(nothingThrown && latest && latest.session === state.session?.number
      ? [{ entry: latest.id }]
      : []),
  ]
  const found = state.tool ? [] : aims.map((aim) => ({ aim, target: findTarget(state, aim, log) }))
  const deusTargets = found.flatMap(({ aim, target }) =>
    target.ok ? targetView(state, log, aim, target.value) : [],
  )
  const missed = found[0]?.target
  return {
    deusTargets,
    deusMissed: deusTargets.length === 0 && missed && !missed.ok ? missed.message : null,
  }
}

export function optionsIn(state: State, log: LogIndex): Options {
  const playing = isPlaying(state) ? state : null
  const closed = playing ? null : obstacle(NO_SESSION)
  const action = closed ?? blockingObstacle(state, anythingInTheWay(state), true)
  const tool = closed ?? blockingObstacle(state, toolInTheWay(state), false)
  const { challenge, rolls } = state
  const rollers = challenge
    ? [...challenge.members, challenge.leader]
    : rolls.map(({ character }) => character)
  return {
    start: {
      roll: action,
      setUp: action,
      challenge: action,
      propose: tool,
      invite: tool,
      deus: obstacle(playing && collectiveShortRefusal(playing, 1)) ?? tool,
      endSession: action,
    },
    setAside: obstacle(setAsideRefusal(state)),
    makeChallenge: obstacle(makeChallengeRefusal(state)),
    players: playing?.players.map(({ id }) => playerOptions(playing, id)) ?? [],
    threads: state.threads.map((thread) => threadOptions(state, thread, log)),
    ...deusOptions(state, log),
    assistable: rollers.filter((id) => !targetRefusal(state, id, true)),
    cannotLead: challenge ? boundMembers(state) : [],
    freeTension: freeTension(state),
  }
}
