import { expect, it } from 'vitest'
import {
  hasTarget,
  readOutsideLine,
} from '../../src/renderer/features/procedures/deus/outside-line'
import lines from '../fixtures/outside-lines.json'

const person = (id, label, more = {}) => ({ id, name: label, label, retired: false, ...more })
const table = {
  players: [person('ana', 'Ana'), person('ben', 'Ben')],
  characters: [
    person('wren', 'Wren', { player: 'ana' }),
    person('wrath', 'Wrath', { player: 'eli' }),
  ],
}
const WREN = { character: 'wren', value: 12, target: 15, under: false }

it.each([
  ['wren 12 vs 15', WREN],
  ['Wren: 12v15', WREN],
  ['ana 12 vs. DC 15', WREN],
  ['wren １２ dc 15', WREN],
  ['wren 12 vs 15 to pick the lock', { ...WREN, text: 'to pick the lock' }],
  ['wren jumps 10 feet 12 against 15', { ...WREN, text: 'jumps 10 feet' }],
  ['wren 12 under 15', { ...WREN, under: true }],
  ['wren 17', { character: 'wren', value: 17 }],
  ['ben −2', { who: 'Ben', value: -2 }],
  ['Goblin 14 vs 13 stabs', { who: 'Goblin', value: 14, target: 13, under: false, text: 'stabs' }],
  ['9', { value: 9 }],
])('reads “%s”', (line, roll) => expect(readOutsideLine(line, table).value).toEqual(roll))

it.each([
  ['wren', /what it showed/],
  ['wren 12 15', /several numbers/],
  ['wren 8+4=13 vs 14', /8\+4 is 12, not 13/],
  ['wren 8 4 vs 14', /no clear place/],
  ['8 4 vs 14', /no clear place/],
  ['wren d20+4 vs 14', /several numbers/],
  ['wren 2*6 vs 14', /several numbers/],
  ['wren 8 x 2 vs 14', /no clear place/],
  ['wren 12 vs 14 15', /no clear place/],
  ['wren 12 vs 14.5', /no clear place/],
  ['wren 8 vs 14 with +4', /no clear place/],
  ['wren 12.5', /no clear place/],
  ['wr 12', /Wren and Wrath/],
])('says what is wrong with “%s”', (line, why) =>
  expect(readOutsideLine(line, table).message).toMatch(why),
)

it.each(lines.cases)('adds up “$line”', ({ line, value, target }) => {
  expect(hasTarget(line)).toBe(true)
  expect(readOutsideLine(line, table).value).toEqual({ ...WREN, value, target })
})

it('takes no roll of d8s for another game’s', () => {
  expect(['wren 83 p4', 'wren 8 3 vs the guard', 'wren 12 vs 15'].map(hasTarget)).toEqual([
    false,
    false,
    true,
  ])
})
