/** A pin ties a place on a picture to a page. The table has none until it is shown. */
import type { CommandOf } from '../../../shared/commands'
import { MAP_LIMITS } from '../../../shared/world/maps'
import { refuse } from '../../../shared/result'
import { replaceById } from '../immutable'
import { hidePageRefusal } from '../pages/edit'
import { findPage } from '../pages/find'
import { headingOf, revealEvent } from '../pages/show'
import { emit, impossible, type Commands, type Decision, type Effects, type Rule } from '../rule'
import type { Context, PageInfo, GameEvent, LogIndex, Pin, State } from '../types'
import { pictureRefusal, withMaps } from './maps'

function addPin({ maps }: State, command: CommandOf<'addPin'>, context: Context): Decision {
  const { id = context.newId(), picture, x, y } = command
  const page = findPage(context.log, command.element)
  if (!page.ok) return page
  if (maps.pins.some((each) => each.id === id))
    return refuse('id-taken', `A pin has the id “${id}” already.`)
  if (maps.pins.filter((each) => each.picture === picture).length >= MAP_LIMITS.pinsOnOne)
    return refuse('too-many', `That picture has ${MAP_LIMITS.pinsOnOne} pins, which is the most.`)
  if (maps.pins.length >= MAP_LIMITS.pins)
    return refuse('too-many', `The campaign has ${MAP_LIMITS.pins} pins, which is the most.`)
  return (
    pictureRefusal(context, picture) ??
    emit({ type: 'pinAdded', pin: id, picture, x, y, element: page.value.id })
  )
}

/** The other shown pins that lead to the same page. */
function otherShownPins({ maps }: State, pin: Pin, log: LogIndex): Pin[] {
  const page = log.page(pin.element)
  return maps.pins.filter((each) => each.shown && each !== pin && log.page(each.element) === page)
}

/** Showing a pin shows its page's name, if the table has none, but none of its facts. */
function showPin(state: State, pin: Pin, context: Context): Decision {
  const found = findPage(context.log, pin.element)
  if (!found.ok) return found
  const page = found.value
  if (pin.shown && page.isKnown) return refuse('no-change', 'The table has that pin already.')
  const isNews = !page.isKnown || (page.names.shown === '' && page.names.name !== '')
  const named = isNews
    ? [revealEvent(context, { element: page.id, copies: [], ...headingOf(page, true) })]
    : []
  const introduces =
    !page.isKnown || otherShownPins(state, pin, context.log).some(({ introduced }) => introduced)
  return emit(...named, { type: 'pinShown', pin: pin.id, ...(introduces && { introduced: true }) })
}

/** Whether the table has had nothing of a page but its name on pins. */
function isOnlyPinned({ maps }: State, page: PageInfo, log: LogIndex): boolean {
  const { copies, privateCopies, names, tags, id } = page
  const ownMaps = maps.parts.filter(({ element: pageId = '' }) => log.page(pageId) === page)
  const shown = [copies.standing, privateCopies.all, names.known, tags.known, ownMaps]
  return [...shown, log.headingsOf(id)].every(({ length }) => length === 0)
}

/** Hides a page again if the table knew it only from this pin. */
function hideIntroducedPage(state: State, pin: Pin, context: Context): GameEvent[] {
  const { log } = context
  const page = log.page(pin.element)
  if (!pin.introduced || !page?.isKnown || otherShownPins(state, pin, log).length > 0) return []
  if (!isOnlyPinned(state, page, log) || hidePageRefusal(state, log, page)) return []
  return [{ type: 'elementEdited', entry: context.newId(), element: page.id, secret: true }]
}

function hidePin(state: State, pin: Pin, context: Context): Decision {
  if (!pin.shown) return refuse('no-change', 'The table has not been shown that pin.')
  return emit(...hideIntroducedPage(state, pin, context), { type: 'pinHidden', pin: pin.id })
}

function removePin(state: State, pin: Pin, context: Context): Decision {
  return emit(...hideIntroducedPage(state, pin, context), { type: 'pinRemoved', pin: pin.id })
}

function onPin<C extends { pin: string }>(
  decide: (state: State, pin: Pin, context: Context, command: C) => Decision,
): Rule<C> {
  return {
    relies: 'nothing',
    decide(state, command, context) {
      const pin = state.maps.pins.find(({ id }) => id === command.pin)
      if (pin) return decide(state, pin, context, command)
      return refuse('unknown-pin', `There is no pin with the id “${command.pin}”.`)
    },
  }
}

export const pinCommands = {
  addPin: { decide: addPin, relies: 'nothing' },
  movePin: onPin((_state, { id }, _context, { x, y }) => emit({ type: 'pinMoved', pin: id, x, y })),
  showPin: onPin(showPin),
  hidePin: onPin(hidePin),
  removePin: onPin(removePin),
} satisfies Commands

function updatePin(state: State, id: string, change: (pin: Pin) => Pin): State {
  const { pins } = state.maps
  const pin = pins.find((each) => each.id === id) ?? impossible('no such pin')
  return withMaps(state, { pins: replaceById(pins, change(pin)) })
}

function toHiddenPin({ id, picture, x, y, element: pageId }: Omit<Pin, 'shown'>): Pin {
  return { id, picture, x, y, element: pageId, shown: false }
}

export const pinEffects = {
  pinAdded: (state, event) =>
    withMaps(state, { pins: [...state.maps.pins, toHiddenPin({ ...event, id: event.pin })] }),
  pinMoved: (state, { pin, x, y }) => updatePin(state, pin, (old) => ({ ...old, x, y })),
  pinShown: (state, { pin, introduced }) =>
    updatePin(state, pin, (old) => ({ ...old, shown: true, ...(introduced && { introduced }) })),
  pinHidden: (state, { pin }) => updatePin(state, pin, toHiddenPin),
  pinRemoved: (state, { pin }) =>
    withMaps(state, { pins: state.maps.pins.filter(({ id }) => id !== pin) }),
} satisfies Effects
