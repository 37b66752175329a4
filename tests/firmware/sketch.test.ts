// The compiled library and sketch, on the board's own clock.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, describe, expect, it } from 'vitest'
import { BAUD, decode, diceText, frame } from '../../firmware-protocol/codec'
import vectors from '../../firmware-protocol/vectors.json'
import { scratch } from '../support/scratch'
import { canCompile, compile, KEYPAD } from './compile'
import { uno } from './uno'

function boot(flash) {
  let output = ''
  const board = uno(flash, (byte) => (output += String.fromCharCode(byte)))
  function wait(ms) {
    board.run(ms)
    const lines = output.split('\n')
    output = lines.pop()
    return lines.filter((line) => decode(line).type !== 'MOVING')
  }
  function hear(raw) {
    board.hear(raw)
    return wait(30)
  }
  const say = (body) => hear(frame(body))
  const key = (keys) => wait(board.press(keys))
  return { board, wait, hear, say, key, greeting: wait(20) }
}

function compileText(source) {
  const sketch = join(scratch(), 'Sketch.ino')
  writeFileSync(sketch, source)
  return compile(sketch)
}

const rolls = (lines) => lines.map(decode).map(({ seq, dice }) => `${seq} ${diceText(dice)}`)

describe.skipIf(!canCompile)('the keypad sketch', () => {
  let keypad
  beforeAll(() => void (keypad = compile(KEYPAD)))

  function linked(want = '0 0') {
    const tray = boot(keypad.flash)
    tray.say('LINK 4F2A')
    tray.say(`WANT ${want}`)
    return tray
  }

  it('uses no heap, and runs within 3% of the baud rate', () => {
    expect(keypad.symbols).toMatch(/\bmain\b/)
    expect(keypad.symbols).not.toMatch(/malloc/)
    expect(Math.abs(boot(keypad.flash).board.baud() / BAUD - 1)).toBeLessThan(0.03)
  })

  it('gives the example exchange, byte for byte', () => {
    const tray = boot(keypad.flash)
    const keysFor = (dice) => dice.replace(/d8:/g, 'A').replace(/d6:/g, 'B').replace('?', '0')
    for (const step of vectors.exchange) {
      let lines
      if (step.boot) lines = tray.greeting
      else if (step.host) lines = tray.hear(`${step.host}\n`)
      else if (step.throw) lines = tray.key(`${keysFor(step.throw).replaceAll(' ', '')}#`)
      else lines = tray.wait(250)
      expect(lines, JSON.stringify(step)).toEqual(step.tray)
    }
  })

  it.each(vectors.readings)('answers $why as the codec reads it', ({ line, reads }) => {
    const answers = boot(keypad.flash).hear(`${line}\n`).map(decode)
    const asked = reads.type === 'PING' || reads.type === 'LINK'
    expect(answers).toMatchObject(asked ? [{ type: 'HELLO', link: reads.link ?? '0000' }] : [])
  })

  it.each([
    ['0 0', '83#', 'd8:8 d8:3'],
    ['2 1', '834#', 'd8:8 d8:3 d6:4'],
    ['0 2', '61#', 'd6:6 d6:1'],
    ['2 0', 'B5A7#', 'd6:5 d8:7'],
    ['0 1', '79D4#', 'd6:4'],
    ['0 0', '12C0#', 'd8:1 d8:?'],
    ['0 0', 'B12*C#55#', 'd8:5 d8:5'],
    ['0 0', `${'1'.repeat(20)}2#`, Array(20).fill('d8:1').join(' ')],
  ])('with WANT %s, reads the keys %s as %s', (want, keys, dice) => {
    expect(rolls(linked(want).key(keys))).toEqual([`1 ${dice}`])
  })

  it('keeps the faces that it could not send for want of a link', () => {
    const tray = boot(keypad.flash)
    expect(tray.key('4#')).toEqual([])
    tray.say('LINK 4F2A')
    expect(rolls(tray.key('#'))).toEqual(['1 d8:4'])
  })

  it('queues eight throws in order, and refuses a ninth until there is room', () => {
    const tray = linked()
    expect(new Set(rolls(tray.key('1#2#3#4#5#6#7#8#B6#')))).toEqual(new Set(['1 d8:1']))
    for (let seq = 2; seq <= 8; seq++) {
      expect(rolls(tray.say(`ACK 4F2A ${seq - 1}`)).at(-1)).toBe(`${seq} d8:${seq}`)
    }
    expect(tray.say('ACK 4F2A 8')).toEqual([])
    expect(rolls(tray.key('#'))).toEqual(['9 d6:6'])
  })

  it('lights the LED while the table waits, until the host falls silent', () => {
    const tray = linked('1 0')
    expect(tray.board.led()).toBe(true)
    tray.wait(3000)
    expect(tray.board.led()).toBe(false)
  })
})

describe.skipIf(!canCompile)('the library', () => {
  const example = /```cpp\n(.*?)```/s.exec(readFileSync('firmware-protocol/README.md', 'utf8'))[1]

  it('runs the README’s example', () => {
    const tray = boot(compileText(example.replace('return 0;', 'return !tray.waiting();')).flash)
    expect(decode(tray.greeting[0])).toEqual({ type: 'HELLO', link: '0000', name: 'My tray' })
    expect(rolls(tray.say('LINK 0001').slice(1))).toEqual(['1 d8:7'])
  })

  it('keeps any name within a frame', () => {
    const { flash } = compileText(example.replace('My tray', `$*é${'x'.repeat(200)}`))
    expect(decode(boot(flash).greeting[0]).name).toBe(`????${'x'.repeat(96)}`)
  })
})
