/** The grammar of hobby readers. Logs are full of digits, so only a whole line can match. */
import { MAX_DICE } from '../../../firmware-protocol/codec'
import type { ThrownDie } from '../../shared/tray'
import { MAX_LINE } from './lines'

export type PlainLine =
  | { kind: 'throw'; dice: ThrownDie[] }
  /** In the form of a throw, but with a die that cannot be. */
  | { kind: 'void'; fault: string }
  | { kind: 'moving' }
  | { kind: 'other' }

/** Emoji and prompts before the words. Not `-`, `.` or `#`, which change what a number means. */
const DECORATION = /^(?:[\s>]|\p{Extended_Pictographic}|\uFE0F)+/u
const TALLY = / ?\(total(?: rolls)? ?[:=]? ?\d+\)$/
const LABEL = /^(?:you )?(?:(?:dice|die) )?(?:result|face|dice|die|rolled|roll)s? ?[:=] ?/
const PHRASE = /^(?:you )?(?:rolled(?: an?)?|result|face) /
const STATE = /^roll [^:=]+[:=] ?([a-z_]+),? (?:value|face) ?[:=] ?(\d+)$/
const MOVING = /^(?:rolling|handling|moving)[.…]*$/
/** `4`, `d8 7`, `d6=4` or `d6:?`, and what parts it from the next. */
const DIE = /(?:d(\d+)(?: ?[:=] ?| )(\d+|\?)|(\d+))(?: ?[,;] ?| |$)/gy

/** Takes a line as `lineSplitter` gives it. Never throws. */
export function readPlain(line: string): PlainLine {
  if (line.length > MAX_LINE) return { kind: 'other' }
  const text = Buffer.from(line, 'latin1')
    .toString('utf8')
    .toLowerCase()
    .replace(DECORATION, '')
    .replace(/\s+/g, ' ')
    .trim()
  if (MOVING.test(text)) return { kind: 'moving' }

  const [, state, value = ''] = STATE.exec(text) ?? []
  if (state === 'on_face') return readDice(value)
  if (state === 'crooked') return { kind: 'throw', dice: [{ sides: null, face: null }] }
  if (state) return { kind: MOVING.test(state) ? 'moving' : 'other' }

  const label = LABEL.exec(text) ?? PHRASE.exec(text)
  if (!label) return readDice(text)
  const rest = text.slice(label[0].length)
  return readDice(rest.replace(TALLY, '').replace(/ ?(?:!+|\.)$/, ''))
}

function readDice(text: string): PlainLine {
  const matches = [...text.matchAll(DIE)]
  const read = matches.map(([whole]) => whole).join('')
  if (text === '' || read !== text) return { kind: 'other' }
  if (matches.length > MAX_DICE) return { kind: 'void', fault: `it has over ${MAX_DICE} dice` }

  const dice: ThrownDie[] = []
  for (const [, size, sizedFace, bareFace] of matches) {
    const sides = size === undefined ? null : Number(size)
    if (sides !== null && sides !== 6 && sides !== 8) {
      return { kind: 'void', fault: `the game has no d${size}` }
    }
    const shown = sizedFace ?? bareFace
    const face = shown === '?' ? null : Number(shown)
    if (face !== null && (face < 1 || face > (sides ?? 8))) {
      return { kind: 'void', fault: `a ${sides ? `d${sides}` : 'd6 or d8'} has no ${shown}` }
    }
    dice.push({ sides, face })
  }
  return { kind: 'throw', dice }
}
