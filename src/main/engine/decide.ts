import type { Command, CommandOf } from '../../shared/commands'
import { refuse } from '../../shared/result'
import { assist, withdrawAssist } from './assistance'
import { adjustPool, clearMarks, tension } from './by-hand'
import { challenge, changeChallenge } from './challenge'
import type { Context } from './context'
import { accept, cancel, describe, overrule } from './current'
import { deus } from './deus'
import { assisterDie, clearFace, correct, faces, moveThrow, rollForMe } from './faces'
import { answer, invite, suggest } from './invite'
import { isPlaying, type Decision, type Playing } from './lookup'
import { call, propose, vote } from './proposal'
import { changeRoll, openRoll } from './roll'
import { addCharacter, addPlayer, editCharacter, editPlayer, orderSeats } from './roster'
import { endSession, setPresence, setRules, startSession } from './session'
import { discardSetUp } from './set-up'
import type { State } from './state'
import { editElement, editEntry, flagEntry, write } from './writing'

/** Undo and redo move through the campaign's history, which the rules know nothing of. */
export type RuleCommand = Exclude<Command, { type: 'undo' | 'redo' }>

type Rule<S, C> = (state: S, command: C, context: Context) => Decision

export const NO_SESSION = refuse('no-session', 'Start a session first.')

function inSession<C>(rule: Rule<Playing, C>): Rule<State, C> {
  return (state, command, context) =>
    isPlaying(state) ? rule(state, command, context) : NO_SESSION
}

const RULES: { [Type in RuleCommand['type']]: Rule<State, CommandOf<Type>> } = {
  addPlayer,
  editPlayer,
  orderSeats,
  addCharacter,
  editCharacter,
  setRules,
  startSession,
  endSession: inSession(endSession),
  setPresence: inSession(setPresence),
  adjustPool: inSession(adjustPool),
  propose: inSession(propose),
  withhold: inSession(vote),
  agree: inSession(vote),
  call: inSession(call),
  invite: inSession(invite),
  answer: inSession(answer),
  suggest: inSession(suggest),
  deus: inSession(deus),
  roll: inSession(openRoll),
  setUp: inSession(openRoll),
  changeRoll: inSession(changeRoll),
  challenge: inSession(challenge),
  changeChallenge: inSession(changeChallenge),
  assist: inSession(assist),
  withdrawAssist: inSession(withdrawAssist),
  describe: inSession(describe),
  faces: inSession(faces),
  rollForMe: inSession(rollForMe),
  correct: inSession(correct),
  clearFace: inSession(clearFace),
  assisterDie: inSession(assisterDie),
  moveThrow: inSession(moveThrow),
  overrule: inSession(overrule),
  accept: inSession(accept),
  cancel: inSession(cancel),
  tension,
  clearMarks,
  discardSetUp,
  note: write,
  scene: write,
  editEntry,
  flagEntry,
  editElement,
}

/** The events that a checked command brings about, or why it is refused. It changes nothing. */
export function decide(state: State, command: RuleCommand, context: Context): Decision {
  return (RULES[command.type] as Rule<State, RuleCommand>)(state, command, context)
}
