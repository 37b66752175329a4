/** What the GM is doing on an open picture: placing something, framing a part, or just looking. */
import { computed, shallowRef, watch, type ComputedRef, type ShallowRef } from 'vue'
import type { Command } from '../../../../shared/commands'
import type { Frame, GmPicture, GmPin, Point } from '../../../../shared/world/maps'
import { useHost } from '../../../client/stores/host'
import { newPageId } from '../../../client/stores/world'
import type { Stroke } from '../../../ui/keys/stroke'
import { isOnAPart } from '../actions'
import { grownBy, movedBy, shrunk } from './frames'
import { clamped } from '../geometry'
import type { Zoom } from '../zoom/use-zoom'

/** Stands for the party's marker in place of a pin's id. No real id is empty. */
export const PARTY = ''

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
}
/** In pixels. */
const NUDGE = 16
const PAN = 120

/** An existing page, or the name of a new one, which may be for a character who has none. */
export type PinPage = { id: string } | { name: string; character?: string }

type Tool =
  | { is: 'looking' }
  /** With no `mark`, it is for a new pin. */
  | { is: 'aiming'; at: Point; mark?: string }
  | { is: 'naming'; at: Point }
  | { is: 'picked'; mark: string }
  | { is: 'framing'; frame: Frame }
  /** The GM is being asked to confirm showing the whole picture. */
  | { is: 'asking' }
  /** The GM is being asked to confirm showing a pin. */
  | { is: 'askingPin'; mark: string }

export interface Tools {
  tool: ShallowRef<Tool>
  /** The pins and the marker, with one that is being moved at its new place. */
  marks: ComputedRef<Pick<GmPicture, 'pins' | 'party'>>
  /** The selected pin's id, or `PARTY`. */
  picked: ComputedRef<string | null>
  reset: () => void
  /** Selects a pin or the marker. */
  pick: (mark: string) => void
  aim: (mark?: string) => void
  /** Puts the pin or the marker at the place that is being aimed at. */
  place: () => Promise<void>
  /** Adds the new pin, for an existing page or for a new page with this name. */
  addPin: (page: PinPage) => Promise<void>
  /** Shows a pin or hides it. One off the table's maps would give away its name, so it asks first. */
  togglePin: (pin: GmPin) => Promise<void>
  frame: () => void
  /** Returns whether the key was an arrow. */
  handleArrow: (stroke: Stroke) => boolean
}

function newPageCommands(id: string, name: string, character?: string): Command[] {
  if (!character) return [{ type: 'writePage', id, name, kind: 'location', text: '' }]
  return [
    { type: 'writePage', id, name, text: '' },
    { type: 'editCharacter', character, element: id },
  ]
}

export function useTools(whole: () => GmPicture, zoom: () => Zoom | undefined): Tools {
  const host = useHost()
  const tool = shallowRef<Tool>({ is: 'looking' })

  /** Keeps a moved mark at its new place until the picture has been fetched again. */
  const pendingMove = shallowRef<Tool | null>(null)
  watch(whole, () => (pendingMove.value = null))

  const marks = computed(() => {
    const { pins, party } = whole()
    const now = pendingMove.value ?? tool.value
    if (now.is !== 'aiming') return { pins, party }
    return {
      pins: pins.map((pin) => (pin.id === now.mark ? { ...pin, ...now.at } : pin)),
      party: now.mark === PARTY ? now.at : party,
    }
  })

  const picked = computed(() => {
    const now = tool.value
    return now.is === 'picked' || now.is === 'askingPin' ? now.mark : null
  })

  function reset(): void {
    tool.value = { is: 'looking' }
  }

  function pick(mark: string): void {
    tool.value = { is: 'picked', mark }
  }

  /** The nearest point that is in view. */
  function inView({ x, y }: Point): Point {
    const view = zoom()?.inView.value
    if (!view) return { x, y }
    return {
      x: clamped(x, view.x, view.x + view.width),
      y: clamped(y, view.y, view.y + view.height),
    }
  }

  function aim(mark?: string): void {
    const view = zoom()?.inView.value
    if (!view) return
    const old = mark === PARTY ? whole().party : whole().pins.find(({ id }) => id === mark)
    const middle = { x: view.x + view.width / 2, y: view.y + view.height / 2 }
    tool.value = { is: 'aiming', at: inView(old ?? middle), mark }
  }

  async function place(): Promise<void> {
    if (tool.value.is !== 'aiming') return
    const { mark, at } = tool.value
    if (mark === undefined) {
      tool.value = { is: 'naming', at }
      return
    }
    pendingMove.value = tool.value
    reset()
    const isMoved = await host.play(
      mark === PARTY
        ? { type: 'placeParty', picture: whole().picture, ...at }
        : { type: 'movePin', pin: mark, ...at },
    )
    if (!isMoved) pendingMove.value = null
  }

  async function addPin(page: PinPage): Promise<void> {
    if (tool.value.is !== 'naming') return
    const id = newPageId()
    const pageId = 'id' in page ? page.id : newPageId()
    const made = 'name' in page ? newPageCommands(pageId, page.name, page.character) : []
    const where = { picture: whole().picture, ...tool.value.at }
    const pin: Command = { type: 'addPin', id, element: pageId, ...where }
    if (await host.play(...made, pin)) pick(id)
  }

  async function togglePin(pin: GmPin): Promise<void> {
    if (!pin.shown && !isOnAPart(whole(), pin)) tool.value = { is: 'askingPin', mark: pin.id }
    else await host.play({ type: pin.shown ? 'hidePin' : 'showPin', pin: pin.id })
  }

  /** Zoomed in, the GM has most likely found the part already. */
  function frame(): void {
    const now = zoom()
    if (!now) return
    tool.value = {
      is: 'framing',
      frame: shrunk(now.inView.value, now.scale.value > 1 ? 0.94 : 0.5),
    }
  }

  function handleArrow({ key, shift }: Stroke): boolean {
    const way = ARROWS[key]
    const picture = zoom()?.picture.value
    const now = tool.value
    if (!way || !picture) return false
    const by = { x: (way.x * NUDGE) / picture.width, y: (way.y * NUDGE) / picture.height }
    if (now.is === 'aiming') {
      tool.value = { ...now, at: inView({ x: now.at.x + by.x, y: now.at.y + by.y }) }
    } else if (now.is === 'framing') {
      tool.value = { ...now, frame: (shift ? grownBy : movedBy)(now.frame, by) }
    } else zoom()?.panBy({ x: -way.x * PAN, y: -way.y * PAN })
    return true
  }

  return { tool, marks, picked, reset, pick, aim, place, addPin, togglePin, frame, handleArrow }
}
