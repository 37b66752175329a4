import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { readQuickLine } from '../../src/renderer/procedures/roll/quick-line'
import { diceOf } from '../support/pty'

const character = (name, player, attributes = {}, retired = false) => ({
  id: name,
  name,
  player,
  retired,
  skills: [],
  attributes: Object.entries(attributes).map(([name, rating]) => ({ name, rating })),
})
const TABLE = {
  players: [
    { id: 'ben', name: 'Ben' },
    { id: 'Mira', name: 'Fay' },
  ],
  characters: [
    character('Mike', 'ben', { Grace: 2, Grit: 3, 'Quick Wits': 1 }),
    character('Mira', 'ana'),
    character('Old Zoë Quill', 'cy'),
    character('Unit 7', 'dov'),
    character('Michael', 'ben', {}, true),
  ],
  setUps: [],
}

/** Who, with what, how many d8s and Pressure dice, the faces, and the text. */
function reading(line, table = TABLE, thrown = undefined) {
  const read = readQuickLine(line, table, thrown)
  if (!read.ok) return read.message
  const { roll, faces } = read.value
  const shown = faces ? `${faces.d8.join('')}/${faces.d6.join('')}` : ''
  return [roll.character, roll.attribute, roll.dice, roll.pressure, shown, roll.text].join('|')
}

describe('the quick line', () => {
  it.each([
    ['mike 83 p4', 'Mike||2|1|83/4|'],
    ['mike grace 8 3', 'Mike|Grace|2|0|83/|'],
    ['  MIKE   gra  8,3 / 4 6 ', 'Mike|Grace|2|2|83/46|'],
    ['mike grace', 'Mike|Grace||0||'],
    ['mike quick wits 5 over the wall', 'Mike|Quick Wits|1|0|5/|over the wall'],
    ['mike over the wall 72', 'Mike||2|0|72/|over the wall'],
    ['mike 72 past 3 guards', 'Mike||2|0|72/|past 3 guards'],
    ['mike Charm 661', 'Mike|Charm|3|0|661/|'],
    ['ben 4', 'Mike||1|0|4/|'],
    ['zoe ８３', 'Old Zoë Quill||2|0|83/|'],
    ['unit 7 52', 'Unit 7||2|0|52/|'],
  ])('reads “%s”', (line, expected) => {
    expect(reading(line)).toBe(expected)
  })

  it.each([
    ['mi 83', 'That fits Mike and Mira. Type more.'],
    ['mike gr 83', 'That fits Grace and Grit. Type more.'],
    ['michael 83', 'No character is called “michael”. R adds one.'],
    ['mike 93', 'A d8 has no 9.'],
    ['mike 83 p7', 'A d6 has no 7.'],
    ['mike 2d8', '“2d8” names dice, not faces. Type what each die shows.'],
    ['mira p4', 'Now the faces of Mira’s d8s, as in “83 p4”.'],
  ])('refuses “%s”', (line, message) => {
    expect(reading(line)).toBe(message)
  })

  it('gives a player with no character one of their own name, under a free id', () => {
    expect(readQuickLine('fay 53', TABLE).value).toMatchObject({
      added: { id: 'Mira-2', name: 'Fay', player: 'Mira' },
      roll: { character: 'Mira-2', dice: 2 },
    })
  })

  it('remarks on a count that is not the rating', () => {
    const { remarks } = readQuickLine('mike grace 831', TABLE).value
    expect(remarks).toEqual(['Grace is 2, and this rolls 3.'])
  })

  it.each([
    ['mike grace 831', { dice: 2, hold: false }],
    ['mike grace 83', { dice: 2, hold: true }],
    ['mike 8', { dice: 1, hold: true }],
  ])('tells from the count of “%s” whether a held die was thrown', (line, terms) => {
    const table = { ...TABLE, setUps: [{ beneficiary: 'Mike', d8: 1, d6: 0 }] }
    expect(readQuickLine(line, table).value.roll).toMatchObject(terms)
  })

  it('takes the counts from a loose throw', () => {
    expect(reading('mira 2 floors down', TABLE, diceOf('d6:4 d8:7 d8:3'))).toBe(
      'Mira||2|1|73/4|2 floors down',
    )
  })

  it('gives a roll or a sentence for any line', () => {
    const word = fc.oneof(fc.constantFrom('mike', 'grace', '83', 'p', '/'), fc.string())
    const property = fc.property(fc.array(word), (words) => {
      expect(reading(words.join(' '))).toMatch(/\||\.$/)
    })
    fc.assert(property, { seed: 1, numRuns: 1000 })
  })
})
