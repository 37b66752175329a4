/** Showing a picture, or a part of one, as a map, and saying where the party is. */
import type { CommandOf } from '../../../shared/commands'
import { isInside, isSameFrame, MAP_LIMITS, WHOLE } from '../../../shared/world/maps'
import { refuse, type Refusal } from '../../../shared/result'
import { replaceOrAdd } from '../immutable'
import { findPage } from '../pages/find'
import { emit, type Commands, type Decision, type Effects } from '../rule'
import { updateState } from '../state'
import type { Context, GameEvent, LogIndex, MapPart, Maps, Place, State } from '../types'

/** Allows for rounding: two fractions that should add up to 1 may come to a little more. */
const EDGE = 1 + 1e-9

export function pictureRefusal(context: Context, picture: string): Refusal | null {
  if (context.hasPicture(picture)) return null
  return refuse('unknown-picture', `The campaign has no picture with the id “${picture}”.`)
}

export function withMaps(state: State, changes: Partial<Maps>): State {
  return updateState(state, { maps: { ...state.maps, ...changes } })
}

/** The id is random, so that it reveals nothing about the whole picture or the frame. */
function newPartId(context: Context): string {
  const digits = (): string => parseInt(context.newId(), 36).toString(16).padStart(8, '0').slice(-8)
  return `${digits()}${digits()}${digits()}${digits()}.jpg`
}

function showMap({ maps }: State, command: CommandOf<'showMap'>, context: Context): Decision {
  const { picture, frame = WHOLE, element: pageId } = command
  if (frame.x + frame.width > EDGE || frame.y + frame.height > EDGE) {
    return refuse('bad-field', 'That frame reaches beyond the edge of the picture.')
  }
  const page = pageId === undefined ? null : findPage(context.log, pageId)
  if (page && !page.ok) return page
  const refusal = pictureRefusal(context, picture)
  if (refusal) return refusal
  const existing = maps.parts.find(
    (each) => each.picture === picture && isSameFrame(each.frame, frame),
  )
  if (existing?.id === maps.up) return refuse('no-change', 'That map is up already.')
  if (!existing && maps.parts.length >= MAP_LIMITS.maps) {
    return refuse('too-many', `The table has ${MAP_LIMITS.maps} maps already. Hide one first.`)
  }
  const part: MapPart = existing ?? { id: newPartId(context), picture, frame }
  return emit({ type: 'mapShown', part: page ? { ...part, element: page.value.id } : part })
}

function takeDownMap({ maps: { up } }: State): Decision {
  return up ? emit({ type: 'mapTakenDown', part: up }) : refuse('no-change', 'No map is up.')
}

function hideMap({ maps }: State, { picture, frame }: CommandOf<'hideMap'>): Decision {
  const parts = maps.parts
    .filter((each) => each.picture === picture && (!frame || isSameFrame(each.frame, frame)))
    .map(({ id }) => id)
  if (parts.length === 0) return refuse('no-change', 'The table has no such map.')
  return emit({ type: 'mapHidden', parts })
}

function placeParty(_: State, command: CommandOf<'placeParty'>, context: Context): Decision {
  const { picture, x, y } = command
  return pictureRefusal(context, picture) ?? emit({ type: 'partyPlaced', place: { picture, x, y } })
}

function removeParty({ maps }: State): Decision {
  if (!maps.party) return refuse('no-change', 'The party’s marker is on no map.')
  return emit({ type: 'partyPlaced', place: null })
}

/** The pictures that an event takes back from the table. */
function picturesHiddenBy(event: GameEvent, log: LogIndex): string[] {
  const inCopy = (fact: string): string[] =>
    log.homeOf(fact)?.copy(fact)?.fact.content.pictures ?? []
  if (event.type === 'hidden') return event.facts.flatMap(inCopy)
  return event.type === 'factEdited' && (event.secret ?? event.removed) ? inCopy(event.of) : []
}

/** Hiding a picture or a page takes back its maps and pins too, and no map outlasts a session. */
export function withMapsTakenBack(
  { maps }: State,
  events: GameEvent[],
  { log }: Context,
): GameEvent[] {
  if (maps.parts.length === 0 && maps.pins.length === 0) return events
  const pictures = events.flatMap((event) => picturesHiddenBy(event, log))
  const pages = events.flatMap((event) =>
    event.type === 'elementEdited' && event.secret ? (log.page(event.element) ?? []) : [],
  )
  const isHidden = (id = ''): boolean => pages.some((page) => page === log.page(id))
  const isDealtWith = (pin: string): boolean =>
    events.some((event) => 'pin' in event && event.pin === pin)
  const parts = maps.parts
    .filter(({ picture, element: pageId }) => pictures.includes(picture) || isHidden(pageId))
    .map(({ id }) => id)
  const first = maps.pins
    .filter(({ id, shown, element: pageId }) => shown && isHidden(pageId) && !isDealtWith(id))
    .map(({ id }): GameEvent => ({ type: 'pinHidden', pin: id }))
  if (parts.length > 0) first.push({ type: 'mapHidden', parts })
  if (maps.up && events.some(({ type }) => type === 'sessionEnded')) {
    first.push({ type: 'mapTakenDown', part: maps.up })
  }
  return [...first, ...events]
}

/** Whether an event concerns a pin or the party's marker that the table cannot see. */
export function isOffShownMaps({ maps }: State, event: GameEvent): boolean {
  const isOnAPart = (place: Place | null): boolean =>
    maps.parts.some(({ picture, frame }) => place?.picture === picture && isInside(place, frame))
  if (event.type === 'partyPlaced') return !isOnAPart(maps.party) && !isOnAPart(event.place)
  if (!('pin' in event)) return false
  const pin = maps.pins.find(({ id }) => id === event.pin)
  if (!pin || !(pin.shown || event.type === 'pinShown')) return true
  return !isOnAPart(pin) && !isOnAPart({ ...pin, ...event })
}

export const mapCommands = {
  showMap: { decide: showMap, relies: 'nothing' },
  takeDownMap: { decide: takeDownMap, relies: 'nothing' },
  hideMap: { decide: hideMap, relies: 'nothing' },
  placeParty: { decide: placeParty, relies: 'nothing' },
  removeParty: { decide: removeParty, relies: 'nothing' },
} satisfies Commands

export const mapEffects = {
  mapShown: (state, { part }) =>
    withMaps(state, { parts: replaceOrAdd(state.maps.parts, part), up: part.id }),
  mapTakenDown: (state) => withMaps(state, { up: null }),
  mapHidden(state, { parts: ids }) {
    const { parts, up } = state.maps
    return withMaps(state, {
      parts: parts.filter(({ id }) => !ids.includes(id)),
      up: up && ids.includes(up) ? null : up,
    })
  },
  partyPlaced: (state, { place }) => withMaps(state, { party: place }),
} satisfies Effects
