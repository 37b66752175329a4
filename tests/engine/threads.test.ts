import { describe, expect, it } from 'vitest'
import { game } from '../log/game'
import {
  ACCEPT,
  adjust,
  answer,
  assist,
  CALL,
  CANCEL,
  CHALLENGE,
  deus,
  editCharacter,
} from './moves'
import { editPlayer, END, faces, invite, presence, propose, roll, rules, setUp } from './moves'
import { START, stock, suggest, withhold } from './moves'

const aside = (id = 't') => ({ type: 'setAside', id })
const RESUME = { type: 'resume', thread: 't' }
const DROP = { type: 'dropThread', thread: 't' }
const HELD = [setUp('odo', 'wren', 1), faces([8]), { type: 'accept', id: 'oil' }]
const ODO_DONE = [CHALLENGE, roll('odo', 1), faces([3]), ACCEPT]
const many = (length, make) => Array.from({ length }, (_, at) => make(at)).flat()

it.each([
  ['proposal', [propose('ana', { text: 'A bell' }), withhold('ben', { counter: 'A gong' })]],
  ['invite', [invite('ana'), answer('ben', { text: 'Me' }), suggest(true, { text: 'You' })]],
  ['roll', [roll('wren', 2), assist('odo', 'wren'), faces([4])]],
  ['setUp', [setUp('odo', 'wren', 2), faces([8, 8])]],
  ['challenge', [...ODO_DONE, roll('pike', 2), assist('wren', 'pike'), faces([7])]],
])('a %s waits for the next session, and is as it was', (kind, commands) => {
  const played = game().play(...commands)
  const { waiting, outcome, odds, tension } = played.summary
  played.play(aside())
  expect(played.summary).toMatchObject({ threads: [{ id: 't', kind }], waiting: null, tension })
  played.play(END)
  expect(played.last.details.at(-1)).toMatch(/is set aside\.$/)
  played.play(START, RESUME)
  expect(played.summary).toMatchObject({ threads: [], waiting, outcome, odds })
})

it('sets the tool aside first, and resumes it on top of an action', () => {
  const played = game().play(roll('wren', 2), invite('ana'), aside(), aside('r'))
  expect(played.summary.threads.map(({ kind }) => kind)).toEqual(['invite', 'roll'])
  expect(played.play(roll('odo', 1), RESUME).state).toMatchObject({
    tool: { kind: 'invite' },
    rolls: [{ character: 'odo' }],
  })
})

it('keeps a set-up with the roll that it joined', () => {
  const played = game().play(...HELD, roll('wren', 1), aside(), roll('wren', 1))
  expect(played.summary).toMatchObject({ waiting: { d8: 1 }, held: { wren: { d8: 1 } } })
  expect(played.play(CANCEL, DROP, roll('wren', 1)).summary.waiting.d8).toBe(2)
})

describe('resuming drops', () => {
  it('the vote of someone who has gone', () => {
    const played = game().play(propose('ana'), withhold('ben'), aside(), presence('ben', false))
    expect(played.play(RESUME, CALL).summary.last).toBe('passed')
  })

  it('the answer of someone who has gone', () => {
    const played = game().play(invite('ana'), answer('ben'), suggest(true), aside(), END)
    played.play({ ...START, absent: ['ben'] }, RESUME)
    expect(played.state.tool).toMatchObject({ answer: null, suggestion: null })
  })

  it('a change that can no longer be paid for', () => {
    const played = game().play(invite('ana'), answer('ben'), suggest(true), aside())
    played.play(adjust('ana', -3), RESUME, ACCEPT)
    expect(played.summary).toMatchObject({ last: 'answered', personal: { ana: 0, ben: 5 } })
  })
})

it('logs a dropped challenge whose contributions were paid, between sessions too', () => {
  const played = game().play(...ODO_DONE, aside(), END, DROP)
  expect(played.last).toMatchObject({
    headline: 'Wren’s Group Challenge is called off',
    parts: [{ outcome: 'grim' }],
  })
  expect(played.summary).toMatchObject({ tension: 1, threads: [] })
})

it('blocks nothing: not the house rules, nor spending the Tension that it was promised', () => {
  const played = game().play({ type: 'tension', delta: 1 }, roll('wren', 1))
  played.play({ type: 'press', tension: true }, aside(), rules({ pressure: 'match' }))
  played.play({ type: 'tension', delta: -1 }, RESUME, faces([8], [6]), ACCEPT)
  expect(played.summary).toMatchObject({ tension: 0, last: 'clean' })
})

it.each([
  ['nothing-open', [aside()]],
  ['vote-closed', [propose('ana'), withhold('ben'), CALL, aside()]],
  ['not-applicable', [stock(1), deus('ana', 1, { outside: { value: 1 } }), aside()]],
  ['id-taken', [invite('ana'), aside(), invite('ben'), aside()]],
  ['id-taken', [propose('ana', { id: 'bell' }), aside(), propose('ben', { id: 'bell' })]],
  ['too-many', many(51, (at) => [invite('ana'), aside(`t${at}`)])],
  ['unknown-thread', [RESUME]],
  ['unknown-thread', [DROP]],
  ['no-session', [invite('ana'), aside(), END, RESUME]],
  ['tool-open', [invite('ana'), aside(), propose('ben'), RESUME]],
  ['tool-open', [roll('wren', 1), aside(), propose('ben'), RESUME]],
  ['action-open', [roll('wren', 1), aside(), CHALLENGE, RESUME]],
  ['away', [invite('ana'), aside(), presence('ana', false), RESUME]],
  ['empty-pool', [propose('ana'), aside(), adjust('ana', -4), RESUME]],
  ['in-thread', [invite('ana'), answer('ben'), aside(), END, editPlayer('ben', { retired: true })]],
  ['in-thread', [CHALLENGE, aside(), END, editPlayer('cy', { retired: true })]],
  ['in-thread', [setUp('odo', 'wren', 1), aside(), editCharacter('wren', { retired: true })]],
  ['in-thread', [roll('wren', 1), aside(), { type: 'removePlayer', player: 'ana' }]],
  [
    'skill-marked',
    [roll('wren', 1), assist('odo', 'wren'), aside(), editCharacter('odo', { skills: [] })],
  ],
  ['set-up-pledged', [...HELD, roll('wren', 1), aside(), roll('wren', 1, { setUps: ['oil'] })]],
  ['set-up-pledged', [...HELD, roll('wren', 1), aside(), { type: 'discardSetUp', setUp: 'oil' }]],
])('refuses with %s (%#)', (code, commands) => {
  expect(
    game()
      .play(...commands.slice(0, -1))
      .send(commands.at(-1)).code,
  ).toBe(code)
})

it('is offered by a refusal only where it would help', () => {
  const played = game().play(propose('ana'), withhold('ben'))
  expect(played.send(END).message).toContain('set aside')
  expect(played.play(CALL).send(END).message).not.toContain('set aside')
})
