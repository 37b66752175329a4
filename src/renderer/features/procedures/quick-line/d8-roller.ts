/** Finds the character and the attribute that a line for a d8 roll begins with. */
import { throwsFor } from '../../../../shared/game'
import type { Named as Page } from '../../../../shared/world/links'
import { ok, refuse, type Result } from '../../../../shared/result'
import type { CharacterView } from '../../../../shared/view'
import { folded, listOf } from '../../../../shared/text/words'
import { opensWithFaces, type Ambiguity } from './faces'
import { matchName, matchPerson, stripPunctuation, type Cast } from './typed-names'

type Attribute = CharacterView['attributes'][number]

function ambiguousName(names: string[], rest: string[]): Ambiguity {
  const readings = names.map((label) => ({ label, line: [label, ...rest].join(' ') }))
  return { ...refuse('ambiguous', `That fits ${listOf(names)}. Pick one, or type more.`), readings }
}

interface Roller {
  /** The name to match against what is typed. */
  label: string
  character: CharacterView
  /** Set if they have a page but no sheet yet. */
  page?: Page
}

function blankSheet(
  stem: string,
  name: string,
  player: string | null,
  taken: CharacterView[],
): CharacterView {
  let id = stem
  for (let n = 2; taken.some((each) => each.id === id); n++) id = `${stem.slice(0, 40)}-${n}`
  return {
    id,
    name,
    label: name,
    player,
    retired: false,
    portrait: null,
    attributes: [],
    skills: [],
    conditions: [],
  }
}

/** A page stands for its character under its real name, or for one who is yet to get a sheet. */
function rollersIn(pages: Page[], characters: CharacterView[]): Roller[] {
  return pages.flatMap((page): Roller[] => {
    if (page.retired || !page.name) return []
    const label = page.name
    // The table sees the id, so it must not be made from the name.
    if (page.sheetless)
      return [{ label, page, character: blankSheet('npc', label, null, characters) }]
    const character = page.shownAs && characters.find(({ id }) => id === page.character)
    return character && !character.retired ? [{ label, character }] : []
  })
}

/** A player's name stands for their character. A page wins only if it matches more of the line. */
export function whoRolls(
  { players, characters, pages = [] }: Cast,
  words: string[],
): Result<Roller & { rest: string[]; isWhole: boolean }> | Ambiguity {
  const labelOf = ({ label }: { label: string }): string => label
  const cast = characters
    .filter(({ retired }) => !retired)
    .map((character): Roller => ({ label: character.label, character }))
  let { found, rest, isWhole } = matchPerson(cast, labelOf, words)
  if (found.length === 0) {
    const owners = matchPerson(
      players.filter(({ retired }) => !retired),
      labelOf,
      words,
    )
    found = owners.found.flatMap((owner) => {
      const { id, name, label } = owner
      const own = cast.filter(({ character }) => throwsFor(owner, character.player))
      return own.length > 0 ? own : [{ label, character: blankSheet(id, name, id, characters) }]
    })
    rest = owners.rest
    isWhole = owners.isWhole
  }
  const paged = matchPerson(rollersIn(pages, characters), labelOf, words)
  if (found.length === 0 || (paged.found.length > 0 && paged.rest.length < rest.length))
    ({ found, rest, isWhole } = paged)
  const [roller] = found
  if (!roller) {
    const name = stripPunctuation(words.slice(0, words.length - rest.length).join(' '))
    return refuse('unknown-character', `No character is called “${name}”. R adds one.`)
  }
  return found.length === 1
    ? ok({ ...roller, rest, isWhole })
    : ambiguousName(found.map(labelOf), rest)
}

export function attributeOf(
  { attributes }: CharacterView,
  words: string[],
): Result<Partial<Attribute> & { rest: string[] }> | Ambiguity {
  const word = stripPunctuation(words[0])
  if (!/^\p{L}/u.test(word) || opensWithFaces(words)) return ok({ rest: words })
  const { found, rest } = matchName(attributes, ({ name }) => name, words)
  const alone = rest.length === 0 || opensWithFaces(rest)
  // Among other words, "a" is not short for Agility.
  const meant = found.filter(
    ({ name }) => alone || word.length > 2 || folded(name) === folded(word),
  )
  if (meant.length > 1)
    return ambiguousName(
      meant.map(({ name }) => name),
      rest,
    )
  if (meant[0]) return ok({ ...meant[0], rest })
  // Only one word can be a new attribute. More are what the roll is for.
  return ok(alone ? { name: word, rest } : { rest: words })
}
