/**
 * Questions that ask for a player or a character. Everyone keeps their number in every question.
 */
import { h, shallowReactive, type Component } from 'vue'
import type { RefusalCode } from '../../../../shared/commands/codes'
import type { PlayerOptions } from '../../../../shared/view/options'
import { poolUnits } from '../../../../shared/text/words'
import { useQuestions } from '../../../client/stores/questions'
import { useHost } from '../../../client/stores/host'
import { useTable } from '../../../client/stores/table'
import type { Choice, Heading } from '../../../ui/fields/choice'
import ChoiceQuestion from '../../questions/ChoiceQuestion.vue'
import { agree, choose } from '../../questions/questions'
import { addCharacter } from '../../world/filing/namesakes'
import { pageOf } from './cast'
import { characterChoices, sceneCast, type Someone } from './character-choices'

const FIND_PLAYER = 'Press a number, or type a name'

export type PlayerPart = Exclude<keyof PlayerOptions, 'id'>

const REFUSAL_LABELS: Partial<Record<RefusalCode, string>> = {
  away: 'away',
  'no-pool': 'holds no pool',
  'empty-pool': 'has nothing to pay with',
  'own-proposal': 'proposes',
  'own-invite': 'asks',
}

export function playerChoices(part: PlayerPart): Choice<string>[] {
  const { seats, game, options } = useTable()
  return seats.map(({ id, label, dice }) => {
    const barred = options.players.find((each) => each.id === id)?.[part]
    const detail = barred ? REFUSAL_LABELS[barred] : poolUnits(dice ?? 0, game.rules.currency)
    return { value: id, label, detail, disabled: Boolean(barred) }
  })
}

export function askPlayer(heading: Heading, part: PlayerPart): Promise<string> {
  return choose(heading, playerChoices(part), { typing: FIND_PLAYER })
}

function newCharacterChoice(name: string): Choice<Someone> {
  return { value: { name }, label: name, detail: 'a new character' }
}

const FIND_OR_ADD = { typing: `${FIND_PLAYER} (a new one too)`, invent: newCharacterChoice }

/** Taking part shows a secret character to the table, and a cancel cannot take that back. */
export async function confirmReveal(id: string, over: string): Promise<string> {
  const { secret, label } = useTable().character(id) ?? {}
  const shownAs = pageOf(id)?.shownAs
  const hint = shownAs
    ? `They are secret. If they take part, the table sees them as “${shownAs}” at once.`
    : 'They are secret. If they take part, the table sees their name at once.'
  if (secret) await agree({ over, title: `Show ${label} to the table?`, hint }, 'Show')
  return id
}

function askOwner(name: string, over: string): Promise<string | null> {
  const { seats } = useTable()
  const choices = seats.map(({ id, label, gm }) => ({ value: gm ? null : id, label }))
  if (!seats.some(({ gm }) => gm)) choices.push({ value: null, label: 'The GM' })
  return choose({ over, title: `Who plays ${name}?` }, choices, { typing: FIND_PLAYER })
}

async function addSheet(
  { name, player, element }: Exclude<Someone, string>,
  { over, hidden }: Heading,
): Promise<boolean> {
  // Their sheet is secret until they take part, as the GM may yet back out.
  if (element) return useHost().play({ type: 'addCharacter', name, element, secret: true })
  if (hidden && !player) return addCharacter(name, null, true)
  return addCharacter(name, player ?? (await askOwner(name, over)))
}

/** Returns the character's id, and creates the character if necessary. Null if that was refused. */
async function resolveCharacter(
  someone: Someone,
  heading: Heading,
  keepsSecrets = heading.hidden,
): Promise<string | null> {
  if (typeof someone === 'string')
    return keepsSecrets ? someone : confirmReveal(someone, heading.over)
  if (!(await addSheet(someone, heading))) return null
  return useTable().game.characters.at(-1)?.id ?? null
}

interface Candidates {
  /** Only these can be picked. Without it, anyone can be, and a new name can be typed. */
  among?: string[]
  except?: string[]
  /** The scene's cast leads the list. Nobody's number changes. */
  castFirst?: boolean
  /** The roll will be hidden, so a secret character stays secret. */
  keepsSecrets?: boolean
}

export async function askCharacter(heading: Heading, candidates: Candidates = {}): Promise<string> {
  const { among, except, castFirst, keepsSecrets } = candidates
  const all = characterChoices(
    (id) => !except?.includes(id) && (among?.includes(id) ?? true),
    !among,
    keepsSecrets,
  )
  const choices = [...new Set([...(castFirst ? sceneCast(all) : []), ...all])]
  const typing = among ? { typing: FIND_PLAYER } : FIND_OR_ADD
  const id = await resolveCharacter(await choose(heading, choices, typing), heading, keepsSecrets)
  return id ?? askCharacter(heading, candidates)
}

/**
 * Asks who made a roll of another game. A typed name stays a plain name, and creates no character.
 */
export async function askRoller(
  heading: Heading,
): Promise<{ character: string } | { who: string }> {
  const choices = characterChoices(() => true, true, heading.hidden)
  const someone = await choose(heading, choices, {
    typing: 'Press a number, or type any name',
    invent: (name) => ({ value: { name }, label: name, detail: 'just a name' }),
  })
  if (typeof someone !== 'string' && !someone.element) return { who: someone.name }
  const character = await resolveCharacter(someone, heading)
  return character === null ? askRoller(heading) : { character }
}

function belongsToPresentPlayer(someone: Someone): boolean {
  const { character, seats } = useTable()
  if (typeof someone === 'string' && character(someone)?.secret) return false
  const owner = typeof someone === 'string' ? character(someone)?.player : someone.player
  return seats.some(({ id, gm, present }) => id === owner && present && !gm)
}

/** With nobody picked, Enter takes the characters of all the players who are present. */
async function pickMembers(
  heading: Heading,
  leader: string,
  already: string[],
): Promise<Someone[]> {
  const choices = shallowReactive(characterChoices((id) => id !== leader, true))
  const picked = shallowReactive(new Set<Someone>(already))
  const toggle = (someone: Someone): void => {
    const isNew = typeof someone !== 'string' && !choices.some(({ value }) => value === someone)
    if (isNew) choices.push({ ...newCharacterChoice(someone.name), value: someone, key: '' })
    if (!picked.delete(someone)) picked.add(someone)
  }
  const everyone = (): Someone[] => choices.map(({ value }) => value)
  const members = (): Someone[] => everyone().filter((someone) => picked.has(someone))
  await useQuestions().ask<void>((onDone) =>
    h(ChoiceQuestion as Component, {
      heading,
      choices: choices.map((choice) => ({ ...choice, on: picked.has(choice.value) })),
      ...FIND_OR_ADD,
      done: members().length > 0 ? 'Begin' : 'All the players',
      onPick: toggle,
      onDone,
    }),
  )
  if (members().length > 0) return members()
  return everyone().filter((someone) => someone !== leader && belongsToPresentPlayer(someone))
}

export async function askMembers(
  heading: Heading,
  leader: string,
  already: string[],
): Promise<string[]> {
  const members: string[] = []
  for (const someone of await pickMembers(heading, leader, already)) {
    const id = await resolveCharacter(someone, heading)
    if (id === null) return askMembers(heading, leader, members)
    members.push(id)
  }
  return members
}
