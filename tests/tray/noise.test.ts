import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { frame } from '../../firmware-protocol/codec'
import { legible, lineSplitter, MAX_LINE } from '../../src/main/readers/lines'
import { Monitor } from '../../src/main/readers/monitor'
import { PlainDecoder } from '../../src/main/readers/plain/decoder'
import { ProtocolDecoder } from '../../src/main/readers/protocol/decoder'
import { seedCount } from '../support/seeds'
import { habits, recorder } from './rig'

const WORDS = ['$', '*', '\n', '\r', ' ', ':', '?', 'd8', 'd6', '7', '0', 'ROLL', 'HELLO', 'Result']
const words = fc.array(fc.constantFrom(...WORDS), { size: 'medium' }).map((all) => all.join(''))
const chunks = fc.array(fc.oneof(fc.uint8Array({ size: 'medium' }), words, words.map(frame)))
const SEEDED = { seed: 7, numRuns: seedCount(1000) }

describe('after random bytes', () => {
  it('the protocol reader has made up no throw, and reads the next', () => {
    const property = fc.property(chunks, (noise) => {
      const { seen, events } = recorder()
      const reader = new ProtocolDecoder(String, events, { d8: 0, d6: 0 }, () => 'AAAA')
      const good = ['HELLO 1 0000 T', 'HELLO 1 AAAA T', 'ROLL AAAA 1 0 d8:7'].map(frame)
      for (const chunk of [...noise, good[0], good[1], ...noise, good[2]]) {
        reader.receive(Buffer.from(chunk), 0)
      }
      expect(seen.throws).toEqual(['d8:7'])
    })
    fc.assert(property, SEEDED)
  })

  it('the plain reader has given only possible faces, and reads the next line', () => {
    const property = fc.property(chunks, (noise) => {
      const { seen, events } = recorder()
      const reader = new PlainDecoder(events, habits())
      for (const now of [0, 50, 100]) reader.tick(now)
      for (const chunk of [...noise, '\nd6 5\n']) reader.receive(Buffer.from(chunk), 200)
      expect(seen.throws.at(-1)).toBe('d6:5')
      for (const die of seen.throws.join(' ').split(' ')) {
        expect(die).toMatch(/^(d6:[1-6?]|(d8:)?[1-8?])$/)
      }
    })
    fc.assert(property, SEEDED)
  })
})

describe('of 50 MB with no line end', () => {
  const flood = [...Array(1000).fill(Buffer.alloc(50_000, '4')), Buffer.from('\n5\n')]
  const kept = ['4'.repeat(MAX_LINE + 1), '5']

  it('the protocol reader keeps one short line', () => {
    const lines = []
    const split = lineSplitter((line) => lines.push(line))
    for (const chunk of flood) split(chunk)
    expect(lines).toEqual(kept)
  })

  it('the plain reader keeps one short line', () => {
    const lines = []
    const events = { ...recorder().events, line: (_, text) => lines.push(text) }
    const reader = new PlainDecoder(events, habits())
    for (const now of [0, 50, 100]) reader.tick(now)
    for (const chunk of flood) reader.receive(chunk, 200)
    expect(lines).toEqual(kept)
  })
})

it('shows raw lines with nothing that could steer a terminal', () => {
  expect(legible(Buffer.from('\x1b[2JZoë\t\u202e').toString('latin1'))).toBe('�[2JZoë �')
})

it('keeps the monitor short, and heartbeats never push a throw out of it', () => {
  const monitor = new Monitor()
  for (let count = 1; count <= 300; count++) monitor.add('in', `throw ${count}`, 'used')
  for (let count = 0; count < 1000; count++) monitor.add('out', 'ping', 'routine')
  const texts = monitor.lines().map(({ text }) => text)
  expect(texts).toHaveLength(206)
  expect(texts.slice(199, 201)).toEqual(['throw 300', 'ping'])
})
