import { describe, expect, it } from 'vitest'
import { PARTY, table } from '../support/table'
import { accept, ACCEPT, adjust, answer, assist, CALL, CANCEL, CHALLENGE } from './moves'
import { changeChallenge, changeRoll, clearFace, correct, deus, editCharacter } from './moves'
import { editPlayer, END, faces, invite, moveThrow, presence, propose, roll } from './moves'
import { rules, setUp, START, stock, suggest, withhold } from './moves'

const ROLL = roll('wren', 2)
const THROWN = [ROLL, faces([3, 4])]
const SHIFTED = [stock(2), ...THROWN, deus('ana', 1), faces([], [2]), ACCEPT]
const CALLED = [propose('ana'), withhold('ben'), CALL]
const HELD = [setUp('odo', 'wren', 1), faces([8]), accept({ id: 'oil' })]
const ROWS = [CHALLENGE, roll('odo', 2), roll('pike', 1)]
const ODO_DONE = [CHALLENGE, roll('odo', 1), faces([6]), ACCEPT]
const LEADING = [...ODO_DONE, roll('pike', 1), faces([6]), ACCEPT, ROLL]
const OUTSIDE = [stock(1), deus('ana', 1, { outside: { value: 3 } }), faces([], [4])]
const player = (more) => ({ type: 'addPlayer', name: 'Eve', ...more })
const character = (more) => ({ type: 'addCharacter', name: 'Tam', player: 'ana', ...more })
const many = (length, make) => Array.from({ length }, (_, at) => make(at))

/** Each row: the code, words of the message, and commands of which the last is refused. */
function refuses(rows) {
  it.each(rows)('%s: %s', (code, words, ...commands) => {
    const game = table().play(...commands.slice(0, -1))
    expect(game.send(commands.at(-1))).toEqual({
      ok: false,
      code,
      message: expect.stringContaining(words),
    })
  })
}

describe('a malformed command', () => {
  refuses([
    ['not-a-command', 'JSON object', null],
    ['not-a-command', 'must be text', { type: 7 }],
    ['unknown-command', '“toString”', { type: 'toString' }],
    ['unknown-field', '“charcter”', { type: 'roll', charcter: 'wren' }],
    ['unknown-field', '“outside.dc”', deus('ana', 1, { outside: { value: 1, dc: 5 } })],
    ['bad-field', '“player” is missing', { type: 'propose' }],
    ['bad-field', '“dice” must be a whole number', roll('wren', '2')],
    ['bad-field', '“dice” must be a whole number', roll('wren', 1.5)],
    ['bad-field', '“name” cannot be empty', player({ name: ' ' })],
    ['bad-field', 'one of cut, match, step, manual', rules({ pressure: 'Cut' })],
    ['bad-field', 'has a name that cannot be empty', character({ attributes: { '': 1 } })],
    ['bad-field', '“__proto__”', character({ attributes: { ['__proto__']: 1 } })],
    ['bad-field', '“attributes” must be an object', character({ attributes: [2] })],
  ])
})

describe('the limits', () => {
  const longNames = (letter) => many(100, (at) => `${at}`.padEnd(100, letter))
  const full = Object.fromEntries(longNames('a').map((name) => [name, 1]))
  const huge = { type: 'faces', d8: Array(20_000).fill(null) }
  refuses([
    ['too-many', '20 players', ...many(17, player)],
    ['too-many', '200 characters', ...many(197, character)],
    [
      'too-many',
      '100 attributes',
      character({ attributes: full }),
      roll('tam', 1, { attribute: 'X' }),
    ],
    ['too-many', 'skills', character({ skills: longNames('b') }), ROLL, assist('tam', 'wren')],
    ['bad-field', '20 at most', roll('wren', 20), CANCEL, roll('wren', 21)],
    ['bad-field', '1 at least', roll('wren', 0)],
    ['bad-field', '20 at most', roll('wren', 1, { pressure: 20 }), changeRoll({ pressure: 21 })],
    ['bad-field', '20 at most', character({ attributes: { Grit: 21 } })],
    ['bad-field', '100 characters', ...[100, 101].map((n) => player({ name: 'x'.repeat(n) }))],
    ['bad-field', '10000', ...[10_000, 10_001].map((n) => ({ type: 'note', text: 'é'.repeat(n) }))],
    ['too-large', '64 KiB', huge],
    ['too-large', '64 KiB', { type: 'startSession', absent: Array(230).fill('上'.repeat(100)) }],
  ])
})

describe('the table', () => {
  refuses([
    ['no-session', 'Start a session', END, propose('ana')],
    ['session-open', 'Session 1', START],
    ['no-players', 'nobody', END, { ...START, absent: PARTY.slice(0, 4).map(({ id }) => id) }],
    ['id-taken', '“ana”', player({ id: 'ana' })],
    ['second-gm', 'Dee is the GM', editPlayer('ana', { gm: true })],
    ['session-open', 'between sessions', editPlayer('ana', { retired: true })],
    ['unknown-player', '“Ana”', propose('Ana')],
    ['unknown-character', '“ana”', roll('ana', 1)],
    ['retired', 'Wren', editCharacter('wren', { retired: true }), ROLL],
    ['action-open', 'Wren’s roll', ROLL, editCharacter('odo', { retired: true })],
    ['listed-twice', '“lore”', character({ skills: ['Lore', 'lore'] })],
    ['listed-twice', '“Grit”', character({ attributes: { Grit: 1, ' Grit': 2 } })],
    ['skill-marked', 'Lore', ROLL, assist('odo', 'wren'), editCharacter('odo', { skills: [] })],
    ['bad-seats', 'exactly once', { type: 'orderSeats', players: ['ben', 'ana'] }],
    ['no-change', 'already present', presence('ana', true)],
    ['action-open', 'Group Challenge', CHALLENGE, END],
    ['tool-open', 'Invite', invite('ana'), rules({ refill: 'one' })],
    ['pool-short', 'Ana has 4 dice', adjust('ana', -5)],
    ['pool-short', '0 tokens', rules({ currency: 'tokens' }), stock(-1)],
    ['tension-short', 'cannot spend 1', { type: 'tension', delta: -1 }],
    ['no-change', '“delta”', { type: 'tension', delta: 0 }],
    ['no-marks', 'no such marks', { type: 'clearMarks' }],
    ['nothing-open', 'nothing to cancel', CANCEL],
    ['unknown-entry', '“x”', { type: 'editEntry', entry: 'x' }],
  ])
})

describe('the narrative tools', () => {
  refuses([
    ['empty-pool', 'Ana has no dice', adjust('ana', -4), propose('ana')],
    ['empty-pool', 'an Invite', adjust('ana', -4), invite('ana')],
    ['away', 'Ben is away', presence('ben', false), propose('ana'), withhold('ben')],
    ['unknown-element', '“bell”', propose('ana', { element: 'bell' })],
    ['not-applicable', '“replace”', propose('ana', { replace: true })],
    ['own-proposal', 'Ana’s own', propose('ana'), withhold('ana')],
    ['no-proposal', 'No Proposal', CALL],
    ['vote-open', 'Call the vote', propose('ana'), ACCEPT],
    ['vote-closed', 'has been called', ...CALLED, withhold('cy')],
    ['tool-open', 'Proposal', propose('ana'), presence('ana', false)],
    ['tool-open', 'Proposal', ...CALLED, player()],
    ['tool-open', 'Proposal', ROLL, propose('ana'), faces([1], [], { character: 'wren' })],
    ['not-applicable', 'overruled', ...CALLED, accept({ outcome: 'clean' })],
    ['no-invite', 'No Invite', answer('ben')],
    ['own-invite', 'Ana asked', invite('ana'), answer('ana')],
    ['no-answer', 'Nobody has answered', invite('ana'), suggest(true)],
    ['no-dice', 'Invite', invite('ana'), faces([], [1])],
    ['cannot-pay', 'only 1 die', adjust('ana', -3), invite('ana'), answer('ben'), suggest(true)],
    ['collective-short', 'is empty', ...THROWN, deus('ana', 1)],
    ['collective-short', 'only 2 dice', stock(2), ...THROWN, deus('ana', 3)],
    ['faces-missing', 'Wren’s faces', stock(1), ROLL, deus('ana', 1)],
    ['once-per-roll', 'Wren’s roll', ...SHIFTED, deus('ben', 1)],
    ['outcome-needed', 'intervention or fire', ...OUTSIDE, ACCEPT],
    ['not-applicable', '“fire”', ...OUTSIDE, accept({ outcome: 'clean' })],
  ])
})

describe('a roll', () => {
  refuses([
    ['dice-unknown', 'no rating in Wits', roll('wren', undefined, { attribute: 'Wits' })],
    ['action-open', 'Wren’s roll', ROLL, roll('odo', 1)],
    ['no-roll', 'No roll', faces([1])],
    ['bad-face', 'A d8 has no 9', ROLL, faces([1, 9])],
    ['bad-face', 'A d8 has no 0', ...THROWN, correct(8, 0, 0)],
    ['too-many-faces', '3 d8 faces', ROLL, faces([1, 2, 3])],
    ['no-faces', 'at least one', ROLL, faces([null])],
    ['not-waiting', 'Every face is in', ...THROWN, { type: 'rollForMe' }],
    ['faces-missing', '1 face is', ROLL, faces([1]), ACCEPT],
    ['no-such-die', 'no d6', ...THROWN, correct(6, 0, 1)],
    ['no-face-yet', 'no face', ROLL, clearFace(8, 0)],
    ['faces-in', 'Clear it first', ...THROWN, changeRoll({ dice: 1 })],
    ['shifted', 'Undo', ...SHIFTED, changeRoll({ dice: 3 })],
    ['shifted', 'Undo', ...SHIFTED, clearFace(8, 0)],
    ['not-applicable', 'critical, clean', ...THROWN, accept({ outcome: 'fire' })],
    ['not-applicable', 'Only a set-up', ...THROWN, accept({ consequence: 'none' })],
    ['own-set-up', 'another character', setUp('odo', 'odo', 1)],
    ['unknown-set-up', 'Wren holds no', roll('wren', 1, { setUps: ['x'] })],
    ['not-applicable', 'not both', roll('wren', 1, { hold: true, setUps: [] })],
    ['set-up-pledged', 'Hold it back', ...HELD, ROLL, { type: 'discardSetUp', setUp: 'oil' }],
  ])
})

describe('teamwork', () => {
  const helped = [ROLL, assist('odo', 'wren')]
  refuses([
    ['no-roll', 'Wren has no open roll', assist('odo', 'wren')],
    ['own-roll', 'their own', ROLL, assist('wren', 'wren')],
    ['roll-begun', 'Wren has rolled', ROLL, faces([1]), assist('odo', 'wren')],
    ['roll-begun', 'Wren', ...helped, faces([1]), { type: 'withdrawAssist', target: 'wren' }],
    ['already-assisted', 'Odo is already helping. Make it a', ...helped, assist('pike', 'wren')],
    ['no-assist', 'Nobody', ROLL, { type: 'assisterDie', index: 0 }],
    ['too-few', 'three or more', { ...CHALLENGE, members: ['odo'] }],
    ['listed-twice', 'Wren', { ...CHALLENGE, members: ['odo', 'wren'] }],
    ['action-open', 'Group Challenge', CHALLENGE, setUp('odo', 'wren', 1)],
    ['leader-last', 'Odo and Pike', CHALLENGE, ROLL],
    ['roll-open', 'Odo’s roll', ...ROWS, roll('odo', 1)],
    ['contributed', 'Odo', ...ODO_DONE, roll('odo', 1)],
    ['outsider', 'The guard', CHALLENGE, roll('guard', 1)],
    ['outsider', 'The guard', CHALLENGE, assist('guard', 'odo')],
    ['assister-rolled', 'Odo', ...ODO_DONE, assist('odo', 'wren')],
    ['already-assisting', 'only one', CHALLENGE, assist('odo', 'wren'), assist('odo', 'pike')],
    ['no-challenge', 'No Group Challenge', changeChallenge()],
    ['member-bound', 'Odo', ...ODO_DONE, changeChallenge({ leader: 'odo' })],
    ['member-bound', 'Pike', ...ROWS, changeChallenge({ members: ['odo', 'guard'] })],
    [
      'roll-open',
      'leader’s roll',
      ...LEADING,
      changeChallenge({ members: ['odo', 'pike', 'guard'] }),
    ],
    ['no-faces', 'Odo has no throw', ...ROWS, moveThrow('odo', 'pike')],
    ['no-room', 'Pike’s roll', ...ROWS, faces([1, 2]), moveThrow('odo', 'pike')],
  ])
})
