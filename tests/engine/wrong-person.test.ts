import { describe, expect, it } from 'vitest'
import { game } from '../log/game'
import { ACCEPT, answer, assist, CALL, CHALLENGE, deus, faces, invite, propose } from './moves'
import { roll, setUp, stock, withhold } from './moves'

const reassign = (from, to, more = {}) => ({ type: 'reassign', from, to, ...more })
const wordsOf = ({ texts }) => texts.map(({ text }) => text).filter(Boolean)

describe('another person takes over', () => {
  it('a Proposal or an objection, with the words and faces', () => {
    const played = game().play(
      propose('ana', { text: 'A bell' }),
      withhold('cy', { counter: 'Cracked' }),
      CALL,
      faces([], [1, 6]),
      reassign('ana', 'ben'),
      reassign('cy', 'gm'),
      faces([], [2]),
      ACCEPT,
    )
    expect(played.last.headline).toMatch(/^Ben/)
    expect(wordsOf(played.last)).toEqual(['A bell', 'Cracked'])
    expect(played.summary.personal).toEqual({ ana: 3, ben: 3, cy: 3, gm: 4 })
  })

  it('an Invite, and swaps with its answerer', () => {
    const played = game().play(invite('ana'), answer('ben'), reassign('ana', 'ben'), ACCEPT)
    expect(played.summary.personal).toMatchObject({ ana: 5, ben: 3 })
  })

  it('a roll: with their own dice, or with those that are down', () => {
    const grace = [{ type: 'roll', character: 'wren', attribute: 'Grace', text: 'Climb' }]
    expect(game().play(...grace, reassign('wren', 'odo')).summary.waiting).toEqual({ d8: 1, d6: 0 })
    const { last } = game().play(...grace, faces([7, 2]), reassign('wren', 'odo'), ACCEPT)
    expect([last.headline, wordsOf(last), last.dice.map(({ face }) => face)]).toEqual([
      expect.stringMatching(/^Odo/),
      ['Climb'],
      [7, 2],
    ])
  })

  it('the help, and takes the mark', () => {
    const played = game().play(roll('wren', 1), assist('odo', 'wren'), faces([3, 8]))
    expect(played.send(reassign('odo', 'wren')).code).toBe('own-roll')
    played.play(reassign('odo', 'pike', { skill: 'Rope' }), ACCEPT)
    expect(played.summary.marks).toEqual({ pike: { Rope: 1 } })
  })

  it('what a set-up leaves', () => {
    const played = game().play(setUp('wren', 'odo', 1), faces([8]), reassign('odo', 'pike'), ACCEPT)
    expect(played.summary.held).toEqual({ pike: { d8: 1, d6: 0 } })
  })

  it('a Deus Ex Machina', () => {
    const played = game().play(stock(2), roll('wren', 1), faces([4]), deus('ana', 1))
    expect(played.play(faces([], [3]), reassign('ana', 'cy'), ACCEPT).last.headline).toMatch(/^Cy/)
  })
})

const sheetOf = ({ state }, id) => state.characters.find((each) => each.id === id)
const attributesOf = (played, id) => sheetOf(played, id).attributes.map(({ name }) => name)

it.each([reassign('wren', 'odo'), reassign('odo', 'wren')])(
  'swaps the two people of a set-up, from $from',
  (command) => {
    const played = game().play(
      setUp('wren', 'odo', 1, { text: 'Oil' }),
      faces([8]),
      command,
      ACCEPT,
    )
    expect(played.last.headline).toBe('Odo rolls to set up Wren')
    expect(played.summary.held).toEqual({ wren: { d8: 1, d6: 0 } })
  },
)

it('tells the one who is set up from the assister, when they are one character', () => {
  const played = game().play(setUp('wren', 'odo', 1), assist('odo', 'wren'))
  played.play(reassign('odo', 'pike', { part: 'roll' }), faces([8, 2]), ACCEPT)
  expect(played.summary).toMatchObject({ held: { pike: { d8: 1 } }, marks: { odo: { Lore: 1 } } })
})

describe('the wrong person’s sheet', () => {
  it('loses an attribute that was typed for the roll', () => {
    const played = game().play(roll('wren', 3, { attribute: 'Guile' }), reassign('wren', 'odo'))
    expect(attributesOf(played, 'wren')).toEqual(['Grace', 'Harmony'])
    expect(sheetOf(played, 'odo').attributes.at(-1)).toMatchObject({ name: 'Guile', rating: 3 })
  })

  it.each([
    ['an accepted roll', [faces([2]), ACCEPT]],
    ['a roll that is set aside', [{ type: 'setAside' }]],
  ])('keeps the attribute of %s', (_, ending) => {
    const guile = roll('wren', 1, { attribute: 'Guile' })
    const played = game().play(guile, ...ending, guile, reassign('wren', 'odo'))
    expect(attributesOf(played, 'wren')).toContain('Guile')
  })

  it('loses a skill that was typed for the help, and keeps one that it had', () => {
    const helped = [roll('wren', 1), assist('odo', 'wren'), reassign('odo', 'pike')]
    const played = game().play(...helped, faces([3, 3]), ACCEPT)
    expect(sheetOf(played, 'odo').skills).toEqual([])
    played.play(roll('wren', 1), assist('pike', 'wren'), reassign('pike', 'odo'))
    expect(sheetOf(played, 'pike').skills).toEqual(['Lore'])
  })
})

describe('a row of a Group Challenge', () => {
  const ODO = [roll('odo', 2, { attribute: 'Guile', text: 'Lies' }), faces([7, 2])]
  const PIKE = [
    roll('pike', 1, { attribute: 'Might', text: 'Lifts' }),
    faces([3], [], { character: 'pike' }),
  ]
  const rowsOf = ({ state }) =>
    state.rolls.map(({ character, attribute, text, slots }) =>
      [character, attribute, text, ...slots.d8.map(({ now }) => now?.face)].join(' '),
    )

  it('goes whole to another member', () => {
    const played = game().play(CHALLENGE, ...ODO, reassign('odo', 'pike'))
    expect(rowsOf(played)).toEqual(['pike Guile Lies 7 2'])
    expect(played.state.challenge.members).toEqual(['odo', 'pike'])
  })

  it('is swapped with theirs, new attributes and rulings included', () => {
    const ruling = { type: 'overrule', character: 'pike', outcome: 'clean' }
    const played = game().play(CHALLENGE, ...ODO, ...PIKE, ruling, reassign('odo', 'pike'))
    expect(rowsOf(played)).toEqual(['pike Guile Lies 7 2', 'odo Might Lifts 3'])
    expect(attributesOf(played, 'odo')).toEqual(['Grace', 'Harmony', 'Might'])
    expect(attributesOf(played, 'pike')).toEqual(['Grace', 'Harmony', 'Guile'])
    expect(played.play({ ...ACCEPT, character: 'odo' }).state.last).toBe('clean')
  })

  it('takes its Assistance along, but never to the assister', () => {
    const played = game().play(CHALLENGE, roll('odo', 1), assist('wren', 'odo'), faces([2, 8]))
    expect(played.send(reassign('odo', 'wren')).code).toBe('member-bound')
    played.play(reassign('odo', 'pike'))
    expect(played.state.assists).toMatchObject([{ character: 'wren', target: 'pike' }])
  })

  it.each([
    ['guard', { leader: 'wren', members: ['guard', 'pike'] }],
    ['wren', { leader: 'odo', members: ['wren', 'pike'] }],
  ])('keeps its place when it goes to %s', (to, party) => {
    const played = game().play(CHALLENGE, ...ODO, reassign('odo', to))
    expect(played.state.challenge).toMatchObject(party)
    expect(rowsOf(played)).toEqual([`${to} Guile Lies 7 2`])
  })

  it('cannot go to somebody who has contributed', () => {
    const played = game().play(CHALLENGE, ...PIKE, ACCEPT, ...ODO)
    expect(played.send(reassign('odo', 'pike')).code).toBe('contributed')
  })
})

describe('another game’s roll', () => {
  const LOCK = { character: 'wren', value: 12, target: 15 }
  const SHIFTED = [
    stock(1),
    { type: 'outsideRoll', id: 'lock', ...LOCK },
    deus('cy', 1, { entry: 'lock' }),
    faces([], [4]),
  ]
  const giveTo = (fields) => ({ type: 'reassignOutside', ...fields })
  const told = (played) =>
    played.log({ limit: 2 }).map(({ headline, players }) => [headline, players])

  it.each([
    ['under its Deus Ex Machina', [giveTo({ character: 'odo' }), ACCEPT]],
    ['by its entry meanwhile', [giveTo({ character: 'odo', entry: 'lock' }), ACCEPT]],
    ['by its entry afterwards', [ACCEPT, giveTo({ character: 'odo', entry: 'lock' })]],
    ['by the other entry', [{ ...ACCEPT, id: 'x' }, giveTo({ character: 'odo', entry: 'x' })]],
  ])('goes to another in both of its entries, %s', (_, commands) => {
    expect(told(game().play(...SHIFTED, ...commands))).toEqual([
      ['Odo rolls 12 against 15', ['ben']],
      ['Cy calls a Deus Ex Machina on Odo’s roll', ['cy', 'ben']],
    ])
  })

  it('goes to any name, and comes back with an undo', () => {
    const played = game().play(...SHIFTED.slice(0, 2), giveTo({ entry: 'lock', who: 'A rat' }))
    expect(told(played).at(-1)).toEqual(['A rat rolls 12 against 15', []])
    expect(told(played.undo()).at(-1)).toEqual(['Wren rolls 12 against 15', ['ana']])
  })
})
