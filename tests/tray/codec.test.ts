import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { checksum, decode, encode, nextSeq } from '../../firmware-protocol/codec'
import { Device } from '../../firmware-protocol/device'
import vectors from '../../firmware-protocol/vectors.json'
import { CLAUSES } from '../../src/main/readers/check/clauses'
import { diceOf } from '../support/pty'

const readme = readFileSync('firmware-protocol/README.md', 'utf8')

it.each(vectors.checksums)('the CRC of "$body" is $crc', ({ body, crc }) => {
  expect(checksum(body)).toBe(crc)
})

it.each(vectors.frames)('writes and reads $line', ({ line, message }) => {
  expect(encode(message)).toBe(`${line}\n`)
  expect(decode(line)).toEqual(message)
})

it.each(vectors.readings)('reads a line with $why', ({ line, reads }) => {
  expect(decode(line)).toMatchObject(reads)
})

it('never reads a frame with one changed, lost or doubled byte as another message', () => {
  const misread = []
  for (const { line, message } of vectors.frames) {
    for (let at = 0; at < line.length; at++) {
      const others = Array.from({ length: 256 }, (_, byte) => String.fromCharCode(byte))
      for (const other of ['', line[at].repeat(2), ...others]) {
        const damaged = line.slice(0, at) + other + line.slice(at + 1)
        const read = decode(damaged)
        if (read.type === 'broken' || read.type === 'noise') continue
        if (JSON.stringify(read) !== JSON.stringify(message)) misread.push(damaged)
      }
    }
  }
  expect(misread).toEqual([])
})

it('counts from 65535 on to 1', () => {
  expect([1, 65_534, 65_535].map(nextSeq)).toEqual([2, 65_535, 1])
})

it('the TypeScript device gives the example exchange', () => {
  const sent = []
  let device
  for (const step of vectors.exchange) {
    if (step.boot) device = new Device('Keypad tray', (line) => sent.push(line.trimEnd()))
    if (step.host) device.receive(step.host, step.at)
    if (step.throw) device.roll(diceOf(step.throw), step.at)
    device.tick(step.at)
    expect(sent.splice(0), JSON.stringify(step)).toEqual(step.tray)
  }
})

it('the specification shows that exchange, and every clause of the check', () => {
  const shown = [...readme.matchAll(/^(?:host|tray) {2}(\$.*?\*\w{4})/gm)].map(([, line]) => line)
  expect(shown).toEqual(vectors.exchange.flatMap(({ host = [], tray }) => [host, tray].flat()))
  for (const [name, text] of Object.entries(CLAUSES)) {
    expect(readme.replace(/ +/g, ' ')).toContain(`| \`${name}\` | ${text} |`)
  }
})
