/** Adding and editing characters. */
import type { CommandOf } from '../../../shared/commands'
import { nameKey } from '../../../shared/world/links'
import { refuse, type Refusal } from '../../../shared/result'
import { currentValues } from '../conflicts'
import { addUnique, replaceById } from '../immutable'
import {
  allOpen,
  anythingInTheWay,
  findCharacter,
  findPlayer,
  sameName,
  unlessRetired,
} from '../lookup'
import { linkPage } from '../pages/character-pages'
import { pageNamed } from '../pages/find'
import { alreadyMetRefusal } from '../pages/secret-characters'
import { revealEvent } from '../pages/show'
import { disguiseOf, NO_TABLE_NAME } from '../pages/table-names'
import { charactersInvolved, inThreadRefusal } from '../play/threads'
import { emit, type Commands, type Decision, type Effects } from '../rule'
import { updateState } from '../state'
import type { Character, Context, State } from '../types'
import { freeId, givesAway } from './ids'
import { limitRefusal } from './players'
import { sheetEdit, sheetRefusal } from './sheets'

function toAttributeList(attributes: Record<string, number>): Character['attributes'] {
  return Object.entries(attributes).map(([name, rating]) => ({ name, rating }))
}

function ownerRefusal(state: State, player: string | null): Refusal | null {
  const owner = player === null ? null : unlessRetired(findPlayer(state, player))
  return owner?.ok === false ? owner : null
}

function addCharacter(
  state: State,
  command: CommandOf<'addCharacter'>,
  context: Context,
): Decision {
  const { player = null, secret } = command
  const unowned = ownerRefusal(state, player)
  if (unowned) return unowned
  const { log } = context
  const page = command.element ? log.page(command.element) : pageNamed(log, command.name)
  const pageId = command.element ?? (page?.character ? undefined : page?.id)
  const real = page?.names.name ?? ''
  const disguise = secret ? null : disguiseOf(page)
  if (disguise === '' && nameKey(command.name) === nameKey(real)) return NO_TABLE_NAME
  const name = disguise || command.name
  // An id outlasts a rename, so one made from a secret name would give that name away.
  const wanted = command.id ?? (secret ? context.newId() : undefined)
  const id = freeId(state.characters, { id: wanted, name })
  if (!id.ok) return id
  // If a script chose an id that reveals the name, the character starts secret and is then shown,
  // so that the table gets a stand-in id.
  const idGivesAway = pageId && disguise && wanted && givesAway(wanted, real, disguise)
  const character: Character = {
    id: id.value,
    name: idGivesAway ? real : name,
    player,
    attributes: toAttributeList(command.attributes ?? {}),
    skills: command.skills ?? [],
    retired: false,
    ...((secret || idGivesAway) && { secret: true }),
  }
  const refusal = limitRefusal(state.characters, 'characters') ?? sheetRefusal(character)
  const linked = refusal ?? (pageId ? linkPage(character, pageId, context, true) : emit())
  if (!linked.ok) return linked
  const reveal = idGivesAway ? [revealEvent(context, { character: character.id })] : []
  return emit({ type: 'characterAdded', character }, ...linked.value, ...reveal)
}

function editCharacter(
  state: State,
  command: CommandOf<'editCharacter'>,
  context: Context,
): Decision {
  const found = findCharacter(state, command.character)
  if (!found.ok) return found
  const old = found.value
  const { player = old.player, skills = old.skills, retired = old.retired } = command
  const unowned = player === old.player ? null : ownerRefusal(state, player)
  if (unowned) return unowned

  // A mark is stored under its skill's name, so a marked skill cannot be removed.
  const promised = allOpen(state).flatMap((open) => open.assists)
  const marked = [...state.marks, ...promised].find(
    ({ character, skill }) => character === old.id && !skills.some((s) => sameName(s, skill)),
  )
  if (marked) {
    return refuse('skill-marked', `${old.name} has a mark on ${marked.skill}. Clear it first.`)
  }
  if (retired !== old.retired) {
    const refusal = retired
      ? (anythingInTheWay(state) ??
        inThreadRefusal(state, old.name, (open) => charactersInvolved(open).includes(old.id)))
      : limitRefusal(state.characters, 'characters')
    if (refusal) return refusal
  }
  const attributes = command.attributes ? toAttributeList(command.attributes) : old.attributes
  const secret = (command.secret || old.secret) && { secret: true as const }
  const seen = command.secret ? alreadyMetRefusal(context.log, old) : null
  const typed = command.name ?? old.name
  const taken = command.element && !secret ? context.log.page(command.element) : undefined
  const name = (nameKey(typed) === nameKey(taken?.names.name ?? '') && disguiseOf(taken)) || typed
  const sheet = { id: old.id, name, player, attributes, skills, retired, ...secret }
  const edit = seen ?? sheetEdit(sheet)
  if (!edit.ok) return edit
  const page = command.element ? linkPage(sheet, command.element, context) : emit()
  if (!page.ok) return page
  const isRevealed = old.secret && command.secret === false
  const reveal = isRevealed ? [revealEvent(context, { character: old.id })] : []
  return emit(...edit.value, ...page.value, ...reveal)
}

export const characterCommands = {
  addCharacter: { decide: addCharacter, relies: 'prompt' },
  editCharacter: {
    decide: editCharacter,
    relies: 'prompt',
    overwrites: ({ characters }, command) => currentValues(characters, command.character, command),
  },
} satisfies Commands

export const characterEffects = {
  characterAdded: (state, { character }) =>
    updateState(state, { characters: addUnique(state.characters, character) }),
  characterEdited: (state, { character }) =>
    updateState(state, { characters: replaceById(state.characters, character) }),
} satisfies Effects
