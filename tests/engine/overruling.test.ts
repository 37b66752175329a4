import { describe, expect, it } from 'vitest'
import { table } from '../support/table'
import { accept, ACCEPT, CALL, correct, deus, faces, overrule, propose } from './moves'
import { roll, setUp, stock, withhold } from './moves'

const GRIM = [roll('wren', 2), faces([5, 3])]
const GRIM_SET_UP = [setUp('wren', 'odo', 1), faces([3])]
const after = (...commands) => table().play(stock(5), ...commands).summary

describe('a ruling', () => {
  it('is the outcome on review, and the one that is accepted', () => {
    const ruled = [...GRIM, overrule({ outcome: 'clean' })]
    expect(after(...ruled).outcome).toBe('clean')
    expect(after(...ruled, ACCEPT).last).toBe('clean')
    expect(after(...ruled, accept({ outcome: 'mixed' })).last).toBe('mixed')
  })

  it.each([
    ['outlasts a change that leaves the dice Grim', [correct(8, 0, 4)], 'clean'],
    ['lapses when a corrected face changes their outcome', [correct(8, 0, 6)], 'mixed'],
    ['lapses when a Deus Ex Machina does', [deus('ana', 1), faces([], [1]), ACCEPT], 'mixed'],
  ])('%s', (_, changes, outcome) => {
    expect(after(...GRIM, overrule({ outcome: 'clean' }), ...changes).outcome).toBe(outcome)
  })

  it('keeps a set-up’s consequence until the outcome is ruled anew', () => {
    const spared = [...GRIM_SET_UP, overrule({ consequence: 'none' })]
    expect(after(...spared, ACCEPT)).toMatchObject({ held: {}, tension: 0 })
    expect(after(...spared, overrule({ outcome: 'mixed' }), ACCEPT).tension).toBe(1)
  })

  it('settles a Deus Ex Machina with no target, for as long as its total stands', () => {
    const thrown = [deus('ana', 1, { outside: { value: 9 } }), faces([], [2])]
    expect(after(...thrown, overrule({ outcome: 'fire' }), ACCEPT).last).toBe('fire')
    expect(after(...thrown, overrule({ outcome: 'fire' }), correct(6, 0, 5)).outcome).toBeNull()
  })

  it.each([
    [[roll('wren', 2)], { outcome: 'clean' }, 'faces-missing'],
    [GRIM, {}, 'no-change'],
    [GRIM, { outcome: 'fire' }, 'not-applicable'],
    [GRIM, { consequence: 'none' }, 'not-applicable'],
    [[propose('ana'), withhold('ben'), CALL], { outcome: 'clean' }, 'not-applicable'],
  ])('is refused where it has no place: %#', (before, fields, code) => {
    const game = table().play(...before)
    expect(game.send(overrule(fields))).toMatchObject({ code })
  })
})
