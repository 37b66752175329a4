/** Dice as people type or paste them: `831`, `5 2 / 6`, `p6 5 2`, `d8:5`, `⚁⚃⚅`. */
import { SIDES, type DiceCount, type Size } from './game'
import { ok, refuse, type Result } from './result'
import { counted } from './words'

export type Faces = Record<Size, number[]>

const SEPARATORS = /[\s,;+[\]()、]+/u
/** A slash, a die glyph, or a run of digits with or without a label. */
const PIECE = /^(?:\/|(?<glyph>[⚀-⚅])|(?:(?<label>p|d[68](?=[:=]))[:=]?)?(?<digits>\d+))/u
const UNFINISHED = /(?:p[:=]?\s*|d(?:[68][:=]?\s*)?|-)$/u

function normalised(text: string): string {
  return text.normalize('NFKC').toLowerCase()
}

export function isSeparator(key: string): boolean {
  return key.length === 1 && SEPARATORS.test(key)
}

/** The tail that cannot be read until more is typed, such as `p` or `d6:`. */
export function unfinishedPart(text: string): string {
  const typed = normalised(text)
  return /\dd\d$/.test(typed) ? '' : (UNFINISHED.exec(typed)?.[0] ?? '')
}

/** Each face in the order typed, with its size where the text states one. */
function listFaces(text: string): Result<{ size: Size | null; face: number }[]> {
  const faces: { size: Size | null; face: number }[] = []
  let afterSlash = false
  const joined = normalised(text).replace(
    /(?<![\p{L}\d])(p|d[68])(?:\s*[:=]\s*|\s+)(?=\d)/gu,
    '$1:',
  )
  for (const word of joined.split(SEPARATORS)) {
    if (/^\d*d\d+$/.test(word)) {
      return refuse('names-dice', `“${word}” names dice, not faces. Type what each die shows.`)
    }
    for (let rest = word; rest !== '';) {
      const piece = PIECE.exec(rest)
      if (!piece) return refuse('not-a-face', `“${word.slice(0, 40)}” is not a face.`)
      const { glyph, label, digits = '' } = piece.groups ?? {}
      if (glyph) faces.push({ size: 'd6', face: '⚀⚁⚂⚃⚄⚅'.indexOf(glyph) + 1 })
      afterSlash ||= piece[0] === '/'
      const size = label === 'd8' ? 'd8' : label || afterSlash ? 'd6' : null
      for (const digit of digits) faces.push({ size, face: Number(digit) })
      rest = rest.slice(piece[0].length)
    }
  }
  return ok(faces)
}

/** Unlabelled faces fill the d8s and then the d6s. With no `want`, they are all d8s. */
export function readTypedFaces(text: string, want?: DiceCount): Result<Faces> {
  const listed = listFaces(text)
  if (!listed.ok) return listed
  const { length } = listed.value
  if (length === 0) {
    return refuse('no-faces', 'No faces were typed, and the app rolls for nobody unless asked.')
  }
  const room = want ?? { d8: Infinity, d6: Infinity }
  if (length > room.d8 + room.d6) {
    const dice = counted(room.d8 + room.d6, 'die', 'dice')
    return refuse('too-many-faces', `That is ${counted(length, 'face')} for ${dice}.`)
  }
  const faces: Faces = { d8: [], d6: [] }
  for (const { size: stated, face } of listed.value) {
    const size = stated ?? (faces.d8.length < room.d8 ? 'd8' : 'd6')
    if (faces[size].length === room[size]) {
      return refuse('too-many-faces', `This roll has no empty ${size} for the ${face}.`)
    }
    if (face < 1 || face > SIDES[size]) return refuse('bad-face', `A ${size} has no ${face}.`)
    faces[size].push(face)
  }
  return ok(faces)
}
