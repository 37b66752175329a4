import { execFileSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import { missing, needs } from '../support/programs'
import { scratch } from '../support/scratch'

const LIBRARIES = resolve('firmware-protocol/arduino')
const CORE = '/usr/share/arduino/hardware'
export const KEYPAD = join(LIBRARIES, 'CommonpoolTray/examples/KeypadTray/KeypadTray.ino')

export const canCompile =
  needs('avr-gcc') && needs('arduino-builder') && (existsSync(CORE) || missing('arduino-core-avr'))

/** Builds a sketch for an Uno with Debian's packages. */
export function compile(sketch) {
  const build = scratch()
  execFileSync('arduino-builder', [
    '-compile',
    ...['-hardware', CORE, '-hardware', '/usr/share/arduino-builder', '-tools', '/usr/bin'],
    ...['-libraries', LIBRARIES, '-fqbn', 'arduino:avr:uno', '-build-path', build],
    // Debian's Arduino core does not compile without it.
    ...['-prefs', 'compiler.cpp.extra_flags=-DDECIMAL_DIG=__DECIMAL_DIG__'],
    sketch,
  ])
  const elf = join(build, `${basename(sketch)}.elf`)
  const image = join(build, 'flash.bin')
  execFileSync('avr-objcopy', ['-O', 'binary', '-R', '.eeprom', elf, image])
  return { flash: readFileSync(image), symbols: execFileSync('avr-nm', [elf]).toString() }
}
