import { describe, expect, it } from 'vitest'
import { frame } from '../../firmware-protocol/codec'
import { PlainReader } from '../../src/main/tray/plain-reader'
import fixture from '../fixtures/plain-lines.json'
import { recorder, textOf } from './rig'

function opened({ resting = null, until = 100 } = {}) {
  const { seen, events } = recorder()
  const reader = new PlainReader(events, resting)
  for (let now = 0; now <= until; now += 50) reader.tick(now)
  return { seen, reader, hear: (text, now = 200) => reader.receive(Buffer.from(text), now) }
}

function throwsIn(text) {
  const { seen, hear } = opened()
  hear(text)
  return seen.throws
}

const RELATIVES = {
  'as it is': (line) => `${line}\n`,
  'with CRLF': (line) => `${line}\r\n`,
  'with CR': (line) => `${line}\r`,
  'in upper case': (line) => `${line.toUpperCase()}\n`,
  'in lower case': (line) => `${line.toLowerCase()}\n`,
  'with = for :': (line) => `${line.replaceAll(':', '=')}\n`,
  'with : for =': (line) => `${line.replaceAll('=', ':')}\n`,
  'spread out': (line) => ` ${line.replace(/[:=,]/g, ' $& ').replaceAll(' ', '  ')} \n`,
  'closed up': (line) => `${line.replace(/([:=,]) /g, '$1')}\n`,
  'with tabs': (line) => `${line.replaceAll(' ', '\t')}\n`,
  'with no-break spaces': (line) => `${line.replaceAll(' ', '\u00A0')}\n`,
  'after a byte-order mark': (line) => `\uFEFF${line}\n`,
}

describe.each(fixture.cases)('the line $line', ({ line, dice }) => {
  const expected = dice.length ? [textOf(dice.map(([sides, face]) => ({ sides, face })))] : []

  it('reads the same in every spelling', () => {
    for (const [how, spell] of Object.entries(RELATIVES)) {
      expect(throwsIn(spell(line)), how).toEqual(expected)
    }
  })

  it('reads the same a byte at a time', () => {
    const { seen, hear } = opened()
    for (const byte of Buffer.from(`${line}\r\n`)) hear([byte])
    expect(seen.throws).toEqual(expected)
  })
})

it.each([
  ['2; 6; 1', '2 6 1'],
  ['2,6,', '2 6'],
  ['d8 7, d6 2', 'd8:7 d6:2'],
  ['d8:7 d6:?', 'd8:7 d6:?'],
  ['Dice result: 4', '4'],
  ['Faces: 4 5', '4 5'],
  ['Result: d6 3', 'd6:3'],
  ['You rolled an 8.', '8'],
  ['> Rolled 3', '3'],
])('reads %s', (line, dice) => {
  expect(throwsIn(`${line}\n`)).toEqual([dice])
})

it.each([
  '-4',
  '4.5',
  '.4',
  '#4',
  '4%',
  '3 V',
  '1:2',
  '4-6',
  'Roll: -3',
  'Dice: 2 connected',
  'd8',
])('takes %s for a log line', (line) => {
  const { seen, hear } = opened()
  hear(`${line}\n`)
  expect(seen).toMatchObject({ throws: [], faults: [] })
})

it.each([
  ['3 9 2', 'a d6 or d8 has no 9'],
  ['d8:2 d6:7', 'a d6 has no 7'],
  ['d20 5', 'the game has no d20'],
  ['1 '.repeat(21).trim(), 'it has over 20 dice'],
])('voids all of %s, and says why', (line, why) => {
  const { seen, hear } = opened()
  hear(`${line}\n`)
  expect(seen.throws).toEqual([])
  expect(seen.faults).toEqual([`The tray's line "${line}" was not used: ${why}.`])
})

it('tells of an empty reader’s endless zeros once', () => {
  const { seen, hear } = opened()
  for (let now = 200; now < 9000; now += 500) hear('0\n', now)
  expect(seen.faults).toHaveLength(1)
})

it('drops an overlong line whole, and broken UTF-8 spoils only its own line', () => {
  expect(throwsIn(`4${' '.repeat(300)}volts\n${' '.repeat(300)}3\n5\n`)).toEqual(['5'])
  expect(throwsIn([0x34, 0xf0, 0x9f, 0x0a, 0x35, 0x0a])).toEqual(['5'])
})

describe('as the port opens', () => {
  it('drops a line that starts in the first 100 ms, however late it ends', () => {
    const { seen, reader, hear } = opened({ until: 50 })
    hear('4\n2', 60)
    reader.tick(100)
    hear(' 3', 500)
    hear(' 1\n5\n', 900)
    expect(seen.throws).toEqual(['5'])
  })

  it('drops it too if the app was busy, and reads it late', () => {
    const { seen, reader, hear } = opened({ until: 0 })
    reader.tick(250)
    hear('4\n', 251)
    reader.tick(300)
    hear('5\n', 310)
    expect(seen.throws).toEqual(['5'])
  })
})

describe('repeats', () => {
  it('counts equal lines separately without the option', () => {
    expect(throwsIn('4\n4\n')).toEqual(['4', '4'])
  })

  it('counts a resting face once, and again after a gap, another face or movement', () => {
    const { seen, hear } = opened({ resting: { line: null } })
    for (let now = 1000; now <= 9000; now += 1000) hear('4\nBattery: 3\n', now)
    expect(seen.throws).toEqual(['4'])
    hear('4\n', 10_600)
    hear('5\n4\nRolling...\n4\n4\n', 10_700)
    expect(seen).toMatchObject({ throws: ['4', '4', '5', '4', '4'], moves: 1 })
  })

  it('does not count the resting face again after a replug', () => {
    const resting = { line: null }
    opened({ resting }).hear('4\n')
    const { seen, hear } = opened({ resting })
    hear('4\n2\n', 3000)
    expect(seen.throws).toEqual(['2'])
  })
})

it('suggests another baud rate for garbage, until a line makes sense', () => {
  const { seen, reader, hear } = opened()
  hear([0xf8, 0x80, 0x00, 0xfe, 0x78, 0x80])
  reader.tick(1300)
  expect(seen.problem.message).toContain('Try another baud rate')
  hear('\n4\n', 1400)
  expect(seen).toMatchObject({ problem: null, throws: ['4'] })
})

it('suggests protocol mode for a tray that speaks it', () => {
  const { seen, hear } = opened()
  hear(frame('HELLO 1 0000 Keypad tray'))
  expect(seen.problem.message).toContain('Switch from plain mode to protocol mode')
})
