// Moves for when somebody has slipped or spoken late.
import { describe, expect, it } from 'vitest'
import { game } from '../log/game'
import { accept, ACCEPT, adjust, answer, assist, CALL, CANCEL, CHALLENGE, deus } from './moves'
import { editCharacter, editPlayer, END, faces, invite, propose, roll, setUp } from './moves'
import { stock, suggest } from './moves'

const press = (fields = {}) => ({ type: 'press', ...fields })
const withdraw = (target, late) => ({ type: 'withdrawAssist', target, late })
const remove = (player) => ({ type: 'removePlayer', player })
const TOKEN = { type: 'tension', delta: 1 }
const WIDEN = { type: 'makeChallenge', members: ['odo', 'pike'] }
const row = (character) => [roll(character, 1), faces([3]), ACCEPT]
const sheet = (played, id) => played.state.characters.find((each) => each.id === id)

describe('late Assistance', () => {
  it('keeps the faces, and the log says that it came late', () => {
    const played = game().play(
      roll('wren', 2),
      faces([5, 3]),
      assist('odo', 'wren', { late: true }),
    )
    expect(played.summary.waiting).toEqual({ d8: 1, d6: 0 })
    played.play(faces([8]), ACCEPT)
    expect(played.last.dice.map(({ face }) => face)).toEqual([5, 3, 8])
    expect(played.last.details.join(' ')).toContain('came late')
  })

  it('is not called late when it was not', () => {
    const played = game().play(roll('wren', 1), assist('odo', 'wren', { late: true }))
    expect(played.play(faces([5, 3]), ACCEPT).last.details.join(' ')).not.toContain('late')
  })
})

describe('the wrong assister in a challenge', () => {
  const THROWN = [CHALLENGE, assist('pike', 'odo'), roll('odo', 1), faces([3, 8])]

  it('is withdrawn with their die, and other faces stay', () => {
    const played = game().play(...THROWN, roll('pike', 2), faces([4], [], { character: 'pike' }))
    played.play(withdraw('odo', true), accept({ character: 'odo' }))
    expect(played.summary).toMatchObject({ last: 'grim', marks: {}, waiting: { d8: 1 } })
  })

  it('is withdrawn from an accepted row too, mark and all', () => {
    const played = game().play(...THROWN, ACCEPT, withdraw('odo', true))
    expect([played.summary.marks, played.summary.tension]).toEqual([{}, 1])
    expect(played.play(...row('pike'), roll('wren', 1)).summary.waiting.d8).toBe(1)
  })
})

describe('Pressure with a reason', () => {
  it('is logged, costs its token on accept, and leaves room for a helper', () => {
    const played = game().play(TOKEN, roll('wren', 1), press({ text: 'Rain', tension: true }))
    expect(played.play(assist('odo', 'wren')).summary).toMatchObject({ tension: 1 })
    played.play(faces([8, 2], [1]), ACCEPT)
    expect(played.summary.tension).toBe(0)
    expect(played.last.texts).toContainEqual(
      expect.objectContaining({ field: 'pressure1', text: 'Rain' }),
    )
    expect(played.last.details).toContain('The GM adds 1 Pressure die, for 1 Tension Token.')
  })

  it('costs nothing if it is taken back or the roll is cancelled', () => {
    const played = game().play(TOKEN, roll('wren', 1), press({ tension: true }))
    expect(played.play({ type: 'withdrawPress' }).summary.waiting).toEqual({ d8: 1, d6: 0 })
    expect(played.play(press({ tension: true }), CANCEL).summary.tension).toBe(1)
  })
})

it('keeps a roll’s Pressure for its leader when it becomes a challenge', () => {
  const played = game().play(TOKEN, roll('wren', 3, { pressure: 2, text: 'Climb' }))
  played.play(press({ tension: true }), assist('odo', 'wren'), WIDEN, ...row('odo'), ...row('pike'))
  expect(played.play({ type: 'roll', character: 'wren' }).summary.waiting).toEqual({ d8: 3, d6: 3 })
  expect(played.undo().play(roll('wren', 1)).summary.waiting).toEqual({ d8: 1, d6: 3 })
  played.play(faces([8], [1, 1, 1]), ACCEPT)
  expect([played.last.texts[0].text, played.summary.tension]).toEqual(['Climb', 2])
})

it('gives an Invite’s answer to someone else, with its words and its change', () => {
  const played = game().play(invite('ana'), answer('ben', { text: 'The nun' }), suggest(true))
  played.play(answer('cy', { keep: true }), ACCEPT)
  expect(played.summary.personal).toMatchObject({ ana: 2, ben: 4, cy: 6 })
  expect(played.last.texts[1]).toMatchObject({ label: 'Cy’s answer', text: 'The nun' })
})

describe('a rating that came with a cancelled roll', () => {
  const wits = (dice) => roll('wren', dice, { attribute: 'Wits' })
  const rating = (...commands) => sheet(game().play(...commands), 'wren').attributes.at(-1).rating

  it('gives way to the next, until a roll with it is accepted', () => {
    expect(rating(wits(3), CANCEL, wits(2))).toBe(2)
    expect(rating(wits(3), CANCEL, wits(1), faces([4]), ACCEPT, wits(2))).toBe(1)
  })

  it('serves a roll that gives no dice', () => {
    expect(game().play(wits(3), CANCEL, wits()).summary.waiting.d8).toBe(3)
  })

  it('stays if the GM has edited the sheet since', () => {
    expect(
      rating(wits(3), CANCEL, editCharacter('wren', { attributes: { Wits: 4 } }), wits(2)),
    ).toBe(4)
  })
})

it('cancels a challenge with its open rolls', () => {
  const played = game().play(CHALLENGE, roll('odo', 1), roll('pike', 1), { ...CANCEL, all: true })
  expect(played.state).toMatchObject({ challenge: null, rolls: [] })
})

describe('a player seated by mistake', () => {
  const agreed = [propose('ana'), CALL]
  const spent = [
    deus('ana', 4, { outside: { value: 1, target: 2 } }),
    faces([], [1, 1, 1, 1]),
    ACCEPT,
  ]
  const paidToCy = [invite('ana'), answer('cy'), suggest(true), ACCEPT]

  it.each([
    ['before any play', [], [{ ana: 3, ben: 3, gm: 3 }, 0, 0]],
    ['after they have paid', agreed, [{ ana: 2, ben: 2, gm: 2 }, 3, 0]],
    ['after their die is spent', [...agreed, ...spent], [{ ana: 2, ben: 2, gm: 2 }, 0, 3]],
    ['after they were paid', paidToCy, [{ ana: 1, ben: 3, gm: 3 }, 2, 0]],
    [
      'when the pools are short',
      [adjust('cy', -4), adjust('ben', -4)],
      [{ ana: 1, ben: 0, gm: 0 }, 0, 0],
    ],
  ])('is removed %s', (_, commands, counts) => {
    const played = game().play(...commands, remove('cy'))
    const { personal, collective, removed } = played.summary
    expect([personal, collective, removed]).toEqual(counts)
    expect(played.last.headline).toBe('Cy was seated by mistake, and is removed')
    expect(played.state.players[2].retired).toBe(true)
  })

  it('leaves the table as it was before they were added', () => {
    const played = game().play(...agreed)
    const before = played.summary
    expect(played.play({ type: 'addPlayer', name: 'Eve' }, remove('eve')).summary).toEqual(before)
  })
})

const RETIRED = [
  propose('ana', { id: 'bell' }),
  CALL,
  { type: 'editElement', element: 'bell', retired: true },
]

it.each([
  ['retired', [...RETIRED, propose('ana', { element: 'bell' })]],
  ['retired', [...RETIRED, invite('ana', { element: 'bell' })]],
  ['retired', [END, editPlayer('cy', { retired: true }), editCharacter('wren', { player: 'cy' })]],
  ['tension-short', [roll('wren', 1), press({ tension: true })]],
  [
    'tension-short',
    [TOKEN, roll('wren', 1), press({ tension: true }), { type: 'tension', delta: -1 }],
  ],
  ['too-many', [roll('wren', 1), ...Array(21).fill(press())]],
  [
    'too-many',
    Array(101)
      .fill([setUp('odo', 'wren', 1), faces([8]), ACCEPT])
      .flat()
      .slice(0, -2),
  ],
  ['faces-in', [roll('wren', 1), press(), faces([], [3]), { type: 'withdrawPress' }]],
  [
    'shifted',
    [stock(1), roll('wren', 1), faces([3]), deus('ana', 1), faces([], [1]), ACCEPT, press()],
  ],
  [
    'already-assisted',
    [roll('wren', 1), assist('odo', 'wren'), faces([3]), assist('pike', 'wren', { late: true })],
  ],
  ['roll-begun', [CHALLENGE, ...row('odo'), assist('pike', 'odo', { late: true })]],
  ['roll-begun', [roll('wren', 2), faces([3]), WIDEN]],
  ['not-applicable', [setUp('wren', 'guard', 1), WIDEN]],
  ['action-open', [roll('pike', 1), remove('cy')]],
  ['tool-open', [propose('ana'), remove('cy')]],
  ['no-players', ['ana', 'ben', 'cy', 'gm'].map(remove)],
])('refuses with %s (%#)', (code, commands) => {
  expect(
    game()
      .play(...commands.slice(0, -1))
      .send(commands.at(-1)).code,
  ).toBe(code)
})
