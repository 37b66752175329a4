import { describe, expect, it } from 'vitest'
import { game } from '../log/game'
import { ACCEPT, answer, assist, CALL, deus, faces, invite, propose } from './moves'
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
