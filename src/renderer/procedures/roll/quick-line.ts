/** Reads a whole roll from one line: `mike 83 p4`, `mike grace 8 3 past the guard`. */
import type { CommandOf } from '../../../shared/commands'
import type { FaceLists } from '../../../shared/dice'
import type { Size } from '../../../shared/game'
import { ok, refuse, type Result } from '../../../shared/result'
import type { ThrownDie } from '../../../shared/tray'
import { readTypedFaces } from '../../../shared/typed-faces'
import type { CharacterView, GameView, PlayerView } from '../../../shared/view'
import { folded, listOf } from '../../../shared/words'

type Table = Pick<GameView, 'players' | 'characters' | 'setUps'>

export interface QuickRoll {
  /** For a player who has no character yet: names are enough to start. */
  added: CommandOf<'addCharacter'> | null
  roll: CommandOf<'roll'>
  faces: CommandOf<'faces'> | null
  /** What the GM might not expect of this reading. */
  remarks: string[]
}

const FACES_WORD = /^(?:[\d⚀-⚅,;+/[\]()、:=-]|p|d(?=\d))+$/u

function isFaces(word: string): boolean {
  return FACES_WORD.test(word.normalize('NFKC').toLowerCase())
}

interface Named<T> {
  found: T[]
  rest: string[]
}

/** The longest whole name that the words begin with, or else all with a word that the first begins. */
function byName<T extends { name: string }>(items: T[], words: string[]): Named<T> {
  for (let length = words.length; length > 0; length--) {
    const name = folded(words.slice(0, length).join(' '))
    const found = items.filter((item) => folded(item.name).replace(/\s+/g, ' ') === name)
    if (found.length > 0) return { found, rest: words.slice(length) }
  }
  const start = folded(words[0] ?? '')
  const begins = (part: string): boolean => start !== '' && folded(part).startsWith(start)
  const first = items.filter(({ name }) => begins(name))
  const found =
    first.length > 0 ? first : items.filter(({ name }) => name.split(/\s+/).some(begins))
  return { found, rest: words.slice(1) }
}

function namesake({ id: player, name }: PlayerView, taken: CharacterView[]): CharacterView {
  let id = player
  for (let n = 2; taken.some((each) => each.id === id); n++) id = `${player.slice(0, 40)}-${n}`
  return { id, name, player, retired: false, attributes: [], skills: [] }
}

/** A player's name stands for their character. */
function whoRolls(
  { players, characters }: Table,
  words: string[],
): Result<{ character: CharacterView; rest: string[] }> {
  const cast = characters.filter(({ retired }) => !retired)
  let { found, rest } = byName(cast, words)
  if (found.length === 0) {
    const owners = byName(
      players.filter(({ retired }) => !retired),
      words,
    )
    found = owners.found.flatMap((owner) => {
      const own = cast.filter(({ player }) => player === owner.id)
      return own.length > 0 ? own : [namesake(owner, characters)]
    })
    rest = owners.rest
  }
  const [character] = found
  if (!character)
    return refuse('unknown-character', `No character is called “${words[0]}”. R adds one.`)
  if (found.length === 1) return ok({ character, rest })
  return refuse('ambiguous', `That fits ${listOf(found.map(({ name }) => name))}. Type more.`)
}

function attributeOf(
  { attributes }: CharacterView,
  words: string[],
): Result<{ name?: string; rating?: number; untried?: true; rest: string[] }> {
  const facesAt = words.findIndex(isFaces)
  const before = facesAt < 0 ? words : words.slice(0, facesAt)
  if (before.length === 0) return ok({ rest: words })
  const { found, rest } = byName(attributes, words)
  if (found.length > 1) {
    return refuse('ambiguous', `That fits ${listOf(found.map(({ name }) => name))}. Type more.`)
  }
  if (found[0]) return ok({ ...found[0], rest })
  // Only one word can be a new attribute. More are what the roll is for.
  return ok(before.length === 1 ? { name: before[0], rest } : { rest: words })
}

function thrownFaces(dice: ThrownDie[]): FaceLists {
  const of = (pressure: boolean): (number | null)[] =>
    dice.filter(({ sides }) => (sides === 6) === pressure).map(({ face }) => face)
  return { d8: of(false), d6: of(true) }
}

/** The first run of words that look like faces, and the words around it. */
function splitFaces(words: string[]): Result<{ faces: FaceLists; text: string }> {
  const start = words.findIndex(isFaces)
  if (start < 0) return ok({ faces: { d8: [], d6: [] }, text: words.join(' ') })
  const after = words.findIndex((word, at) => at > start && !isFaces(word))
  const end = after < 0 ? words.length : after
  const faces = readTypedFaces(words.slice(start, end).join(' '))
  return faces.ok
    ? ok({ faces: faces.value, text: words.toSpliced(start, end - start).join(' ') })
    : faces
}

/** With `thrown`, the faces are a loose throw's, and the line only says whose. */
export function readQuickLine(line: string, table: Table, thrown?: ThrownDie[]): Result<QuickRoll> {
  const who = whoRolls(table, line.trim().split(/\s+/))
  if (!who.ok) return who
  const { character } = who.value
  const attribute = attributeOf(character, who.value.rest)
  if (!attribute.ok) return attribute
  const { name, rating, untried, rest } = attribute.value
  const split = thrown ? ok({ faces: thrownFaces(thrown), text: rest.join(' ') }) : splitFaces(rest)
  if (!split.ok) return split
  const { faces, text } = split.value
  const [d8, d6] = [faces.d8.length, faces.d6.length]
  if (d8 === 0 && rating === undefined) {
    return refuse('no-faces', `Now the faces of ${character.name}’s d8s, as in “83 p4”.`)
  }

  const held = table.setUps.filter((each) => each.beneficiary === character.id && !each.reserved)
  const total = (size: Size): number => held.reduce((sum, setUp) => sum + setUp[size], 0)
  // Held dice were thrown too, unless the count shows that they cannot have been.
  const hold = d8 > 0 && total('d8') > 0 && (d8 <= total('d8') || d8 === rating)
  const dice = d8 === 0 ? undefined : d8 - (hold ? 0 : total('d8'))
  const pressure = Math.max(0, d6 - (hold ? 0 : total('d6')))
  const remarks = [
    name && rating === undefined && `${name} is new, and will be remembered as ${dice}.`,
    rating &&
      dice &&
      dice !== rating &&
      `${name} is ${rating}, and ${untried ? 'will be remembered as' : 'this rolls'} ${dice}.`,
    held.length > 0 && (hold ? 'The set-up dice stay held.' : 'The set-up dice are counted in.'),
  ].filter((remark) => typeof remark === 'string')
  const anyFace = [...faces.d8, ...faces.d6].some((face) => face !== null)
  const { id, player } = character
  const isNew = !table.characters.includes(character)
  return ok({
    added: isNew ? { type: 'addCharacter', id, name: character.name, player } : null,
    roll: { type: 'roll', character: id, attribute: name, dice, pressure, hold, text },
    faces: anyFace ? { type: 'faces', character: id, ...faces } : null,
    remarks,
  })
}
