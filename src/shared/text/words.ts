import type { DiceCount, Rules } from '../game'

const LIST = new Intl.ListFormat('en-GB')

/** "Ana, Ben and Cy" */
export function listOf(items: readonly string[]): string {
  return LIST.format(items)
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`
}

/** What the pools hold: "1 die", "3 dice" or "3 tokens". */
export function poolUnits(count: number, currency: Rules['currency']): string {
  return currency === 'tokens' ? counted(count, 'token') : counted(count, 'die', 'dice')
}

/** What a pool holds: "a die" or "a token". */
export function onePoolUnit(currency: Rules['currency']): string {
  return currency === 'tokens' ? 'a token' : 'a die'
}

/** The dice of a d8 roll: "2 d8 and 1 Pressure die". */
export function rollDice({ d8, d6 }: DiceCount): string {
  const pressure = counted(d6, 'Pressure die', 'Pressure dice')
  if (d6 === 0) return `${d8} d8`
  return d8 === 0 ? pressure : `${d8} d8 and ${pressure}`
}

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`
}

/** Letters that Unicode does not decompose, and marks that keyboards type in several ways. */
const PLAINER: Record<string, string> = {
  ...Object.fromEntries([...'łøıđðħς'].map((letter, at) => [letter, 'loiddhσ'.charAt(at)])),
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  þ: 'th',
  '−': '-',
  ...Object.fromEntries([...'‘’ʼ`´'].map((mark) => [mark, "'"])),
  ...Object.fromEntries([...'“”'].map((mark) => [mark, '"'])),
}
const NOT_PLAIN = new RegExp(`[${Object.keys(PLAINER).join('')}]`, 'g')

/** In kana, a voicing mark makes another word. */
const ACCENT = /(?![\u3099\u309a])\p{M}/gu

/** Normalizes text for names and searches: case, accents and the kind of apostrophe are ignored. */
export function folded(text: string): string {
  const plainer = (each: string): string => each.replace(NOT_PLAIN, (mark) => PLAINER[mark] ?? mark)
  // Replace before decomposing, which would split ´, and again after, which turns ǿ into ø.
  const once = plainer(text)
  if (!/[^\n -~]/.test(once)) return once.toLowerCase()
  return plainer(once.normalize('NFKD').replace(ACCENT, '').toLowerCase())
}

/** A null player means a character whom the GM runs. */
export function playedBy(player: string | null): string {
  return player === null ? 'Run by the GM' : `Played by ${player}`
}

/** The letter shown for somebody who has no portrait: "H" for The Heron. */
export function initialOf(name: string): string {
  return /[\p{L}\p{N}]\p{M}*/u.exec(name.replace(/^the /i, ''))?.[0] ?? '·'
}
