/** Asking who. Everyone keeps their number from one question to the next. */
import { h, reactive, shallowReactive, type Component } from 'vue'
import type { RefusalCode } from '../../../../shared/codes'
import type { PlayerOptions } from '../../../../shared/options'
import { poolUnits } from '../../../../shared/words'
import { useAsking } from '../../../client/stores/asking'
import { useHost } from '../../../client/stores/host'
import { useTable } from '../../../client/stores/table'
import { digitAt, type Choice, type Heading } from '../../../ui/fields/choice'
import ChoiceQuestion from '../../asking/ChoiceQuestion.vue'
import { agree, choose } from '../../asking/questions'
import { withPage } from '../../world/namesakes'

const FIND_PLAYER = 'Press a number, or type a name'

/** A character, or one who is made when picked: names are enough to start. */
type Someone = string | { name: string; player?: string }

export type PlayerPart = Exclude<keyof PlayerOptions, 'id'>

const BARS: Partial<Record<RefusalCode, string>> = {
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
    const detail = barred ? BARS[barred] : poolUnits(dice ?? 0, game.rules.currency)
    return { value: id, label, detail, disabled: Boolean(barred) }
  })
}

export function askPlayer(heading: Heading, part: PlayerPart): Promise<string> {
  return choose(heading, playerChoices(part), { typing: FIND_PLAYER })
}

/** A player's first character has that player's number. Any others come after the last seat. */
function characterChoices(allowed: (id: string) => boolean, newcomers: boolean): Choice<Someone>[] {
  const table = useTable()
  const casts = table.seats.map(({ id: player, name, label, gm }): Choice<Someone>[] => {
    const own = table.charactersOf(player).filter(({ secret }) => !secret)
    if (own.length === 0 && !gm) {
      return [{ value: { name, player }, label, detail: 'no character yet', disabled: !newcomers }]
    }
    return own.map((each) => ({
      value: each.id,
      label: each.label,
      detail: label,
      alias: label,
      disabled: !allowed(each.id),
    }))
  })
  const prepared = table.game.characters
    .filter(({ secret, retired }) => secret && !retired)
    .map(({ id, label }) => ({
      value: id,
      label,
      detail: 'secret: this shows them to the table',
      disabled: !allowed(id),
    }))
  const places = [
    ...casts.map(([first]) => first),
    ...casts.flatMap((cast) => cast.slice(1)),
    ...prepared,
  ]
  return places.flatMap((choice, at) => (choice ? [{ ...choice, key: digitAt(at) }] : []))
}

function invent(name: string): Choice<Someone> {
  return { value: { name }, label: name, detail: 'a new character' }
}

/** Taking part reveals a secret character, and no cancel makes the table forget. */
export async function mayReveal(id: string, over: string): Promise<string> {
  const { secret, label } = useTable().character(id) ?? {}
  const hint = 'They are secret. If they take part, the table sees their name at once.'
  if (secret) await agree({ over, title: `Show ${label} to the table?`, hint }, 'Show')
  return id
}

async function idOf(someone: Someone, over: string): Promise<string> {
  if (typeof someone === 'string') return mayReveal(someone, over)
  const { name } = someone
  const seats = useTable().seats.map((each) => ({ value: each.id, label: each.label }))
  const player =
    someone.player ??
    (await choose({ over, title: `Who plays ${name}?` }, seats, { typing: FIND_PLAYER }))
  const added = await useHost().play(withPage({ type: 'addCharacter', name, player }))
  // A refusal has been shown, and the GM is asked again.
  return added ? (useTable().game.characters.at(-1)?.id ?? '') : idOf({ name }, over)
}

/** Given `among`, only those can be picked. Otherwise anyone can, a new name too, but for `except`. */
export async function askCharacter(
  heading: Heading,
  { among, except }: { among?: string[]; except?: string[] } = {},
): Promise<string> {
  const choices = characterChoices(
    (id) => !except?.includes(id) && (among?.includes(id) ?? true),
    !among,
  )
  const typing = among
    ? { typing: FIND_PLAYER }
    : { typing: `${FIND_PLAYER} (a new one too)`, invent }
  return idOf(await choose(heading, choices, typing), heading.over)
}

/** Whose another game's roll is. It need not be a character's, so no name makes one. */
export async function askRoller(
  heading: Heading,
): Promise<{ character: string } | { who: string }> {
  const someone = await choose(
    heading,
    characterChoices(() => true, true),
    {
      typing: 'Press a number, or type any name',
      invent: (name) => ({ value: { name }, label: name, detail: 'just a name' }),
    },
  )
  if (typeof someone !== 'string') return { who: someone.name }
  return { character: await mayReveal(someone, heading.over) }
}

/** With nobody picked, Enter takes the characters of all the players who are there. */
export async function askMembers(
  heading: Heading,
  leader: string,
  already: string[],
): Promise<string[]> {
  const choices = shallowReactive(characterChoices((id) => id !== leader, true))
  const toggle = (at: number | string): unknown => {
    if (typeof at === 'string') return picked.add(choices.push({ ...invent(at), key: '' }) - 1)
    return picked.delete(at) || picked.add(at)
  }
  const picked = reactive(
    new Set(choices.flatMap(({ value }, at) => (already.some((id) => id === value) ? [at] : []))),
  )
  await useAsking().ask<void>((onDone) =>
    h(ChoiceQuestion as Component, {
      heading,
      choices: choices.map((choice, at) => ({ ...choice, value: at, on: picked.has(at) })),
      typing: `${FIND_PLAYER} (a new one too)`,
      invent: (name: string) => ({ ...invent(name), value: name }),
      done: picked.size > 0 ? 'Begin' : 'Everyone',
      onPick: toggle,
      onDone,
    }),
  )
  const table = useTable()
  const isThere = ({ value }: Choice<Someone>): boolean => {
    const sheet = typeof value === 'string' ? table.character(value) : { ...value, secret: false }
    const owner = sheet?.secret ? undefined : sheet?.player
    return (
      value !== leader && table.seats.some(({ id, gm, present }) => id === owner && present && !gm)
    )
  }
  const members: string[] = []
  for (const { value } of choices.filter((each, at) =>
    picked.size > 0 ? picked.has(at) : isThere(each),
  )) {
    members.push(await idOf(value, heading.over))
  }
  return members
}
