// An emulated Uno, with a keypad wired as firmware-protocol/README.md says.
import * as avr from 'avr8js'
import { cable } from '../support/pty'

const HZ = 16_000_000
const KEYS = ['123A', '456B', '789C', '*0#D']
const ROW_PINS = [9, 8, 7, 6]
const COLUMN_PINS = [5, 4, 3, 2]
const LED_PIN = 13
/** Ms for which a key is down, and then up. */
const KEY_MS = 40

export function uno(flash, onByte) {
  const program = new Uint16Array(0x4000)
  new Uint8Array(program.buffer).set(flash)
  const cpu = new avr.CPU(program, 2048)
  new avr.AVRTimer(cpu, avr.timer0Config)
  const usart = new avr.AVRUSART(cpu, avr.usart0Config, HZ)
  const ports = [avr.portDConfig, avr.portBConfig].map((config) => new avr.AVRIOPort(cpu, config))
  const stateOf = (pin) => ports[pin >> 3].pinState(pin & 7)
  const incoming = []
  /** What the finger does in each coming ms: a key, or null. */
  const finger = []
  let down = null

  // avr8js has no pull-ups, so the columns are driven from here.
  function driveColumns() {
    COLUMN_PINS.forEach((pin, column) => {
      const grounded = ROW_PINS.some(
        (rowPin, row) => KEYS[row][column] === down && stateOf(rowPin) === avr.PinState.Low,
      )
      ports[0].setPin(pin, !grounded && stateOf(pin) === avr.PinState.InputPullUp)
    })
  }
  for (const port of ports) port.addListener(driveColumns)

  function feed() {
    if (incoming.length > 0 && !usart.rxBusy && usart.writeByte(incoming[0]) !== false) {
      incoming.shift()
    }
  }
  usart.onRxComplete = feed
  usart.onByteTransmit = onByte

  return {
    ms: 0,
    baud: () => usart.baudRate,
    led: () => stateOf(LED_PIN) === avr.PinState.High,
    hear: (bytes) => void incoming.push(...Buffer.from(bytes, 'latin1')),
    /** Each key bounces as it closes. Gives the ms until the last is up again. */
    press(keys) {
      for (const key of keys) {
        finger.push(key, null, key, null, ...Array(KEY_MS).fill(key), ...Array(KEY_MS).fill(null))
      }
      return finger.length
    },
    /** `drag` adds cycles to each instruction: a slower processor, under the same clock. */
    run(ms, drag = 0) {
      const step = avr.avrInstruction
      for (let count = 0; count < ms; count++) {
        down = finger.shift() ?? null
        driveColumns()
        feed()
        const end = (++this.ms * HZ) / 1000
        while (cpu.cycles < end) {
          step(cpu)
          cpu.cycles += drag
          cpu.tick()
        }
      }
    },
  }
}

/** Runs in real time, on the far end of a pseudo-terminal. */
export async function pluggedUno(flash, dir) {
  const sent = []
  const board = uno(flash, (byte) => sent.push(byte))
  const wire = await cable(dir, board.hear)
  const start = performance.now()
  const timer = setInterval(() => {
    const behind = performance.now() - start - board.ms
    // On a busy machine the board's clock must still keep time.
    board.run(Math.min(Math.floor(behind), 50), behind > 50 ? 5 : 0)
    if (sent.length > 0) wire.write(Buffer.from(sent.splice(0)))
  }, 1)
  return {
    ...wire,
    press: board.press,
    led: board.led,
    close() {
      clearInterval(timer)
      return wire.close()
    },
  }
}
