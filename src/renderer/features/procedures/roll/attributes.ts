/** Asking what a character rolls with. */
import { LIMITS } from '../../../../shared/game'
import { folded } from '../../../../shared/text/words'
import { useTable } from '../../../client/stores/table'
import type { Choice } from '../../../ui/fields/choice'
import { choose } from '../../questions/questions'

/** With no `dice`, a known attribute rolls its rating, and anything else needs another question. */
export interface Rating {
  attribute?: string
  dice?: number
}

export const BAD_RATING = `A rating is a number of d8s, from 1 to ${LIMITS.dice}.`

const NO_SHEET =
  'A character throws a d8 for each point of an attribute. Type one, as in “Grace 2”, or just pick how many.'

function diceChoices(length: number): Choice<Rating>[] {
  return Array.from({ length }, (_, at) => ({ value: { dice: at + 1 }, label: `${at + 1} d8` }))
}

/** On a blank sheet, a digit is simply the number of dice. */
export function ratingChoices(character: string): Choice<Rating>[] {
  const attributes = useTable().character(character)?.attributes ?? []
  const known = attributes.map(({ name, rating }, at) => ({
    value: { attribute: name },
    label: name,
    detail: `${rating} d8`,
    ...(at === 9 && { key: '' }),
  }))
  return [
    ...(known.length > 0 ? known : diceChoices(5)),
    { value: {}, label: 'Something else', key: '0' },
  ]
}

/** "Grace" or "Grace 3". */
export function readRating(typed: string): { attribute: string; dice?: number } {
  const [, attribute = typed, digits] =
    /^(.+?)[\s:=]+(\d+)(?: ?d8?)?$/i.exec(typed.normalize('NFKC')) ?? []
  return { attribute, dice: digits ? Number(digits) : undefined }
}

/** The choice for what is typed. An attribute that is on the sheet is found however it is spelt. */
export function inventFor(character: string): (typed: string) => Choice<Rating> {
  return (typed) => {
    const { attribute: name, dice } = readRating(typed)
    const { attributes = [] } = useTable().character(character) ?? {}
    const attribute = attributes.find((each) => folded(each.name) === folded(name))?.name ?? name
    const disabled = dice !== undefined && (dice < 1 || dice > LIMITS.dice)
    const detail = disabled ? BAD_RATING : dice ? `${dice} d8` : 'a new attribute'
    return { value: { attribute, dice }, label: attribute, detail, disabled }
  }
}

/** Asks for the number of dice, if a pick from `ratingChoices` has not settled it. */
export async function completeRating(
  over: string,
  character: string,
  rating: Rating,
  hidden?: boolean,
): Promise<Rating> {
  const { label: name, attributes = [], secret } = useTable().character(character) ?? {}
  const { attribute, dice } = rating
  if (dice !== undefined || attributes.some((each) => each.name === attribute)) return rating
  if (attribute) {
    const title = `What is ${name}’s ${attribute}?`
    const hint =
      hidden && !secret
        ? 'Each point is a d8 to throw. It stays off the sheet, which the table can read.'
        : 'Each point is a d8 to throw. It is remembered.'
    return { attribute, ...(await choose({ over, title, hint, hidden }, diceChoices(LIMITS.dice))) }
  }
  const title = `How many d8 does ${name} roll?`
  const typing = 'Press a number, or type a new attribute'
  const options = { typing, invent: inventFor(character) }
  const picked = await choose({ over, title, hidden }, diceChoices(LIMITS.dice), options)
  return completeRating(over, character, picked, hidden)
}

export async function askRating(
  over: string,
  character: string,
  hidden?: boolean,
): Promise<Rating> {
  const title = `What does ${useTable().characterName(character)} roll?`
  const hint = useTable().character(character)?.attributes.length ? undefined : NO_SHEET
  const typing = 'Press a number, or type an attribute (a new one too)'
  const options = { typing, invent: inventFor(character) }
  const picked = await choose({ over, title, hint, hidden }, ratingChoices(character), options)
  return completeRating(over, character, picked, hidden)
}
