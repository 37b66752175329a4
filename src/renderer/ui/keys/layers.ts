/** Who gets a key: an open dialog alone, or else the prompt and then the rest of the screen. */
import { inject, onUnmounted, provide, type InjectionKey } from 'vue'
import type { Stroke } from './stroke'

/** Gives true if it took the key. */
export type KeyHandler = (stroke: Stroke) => boolean

interface Layer {
  modal: boolean
  handlers: KeyHandler[]
}

const LAYER: InjectionKey<Layer> = Symbol('key layer')
const screen: Layer = { modal: false, handlers: [] }
const layers = [screen]

function keepWhileMounted<T>(list: T[], item: T): void {
  list.unshift(item)
  onUnmounted(() => list.splice(list.indexOf(item), 1))
}

/** Puts the keys of this component's children before those of the rest of the screen. */
export function provideKeyLayer({ modal }: { modal: boolean }): void {
  const layer = { modal, handlers: [] }
  keepWhileMounted(layers, layer)
  provide(LAYER, layer)
}

export function useKeys(handler: KeyHandler): void {
  keepWhileMounted(inject(LAYER, screen).handlers, handler)
}

let nextHandler: KeyHandler | null = null

/** The next key goes here first, whatever is on the screen by then. */
export function catchNextKey(handler: KeyHandler): void {
  nextHandler = handler
}

export function offerKey(stroke: Stroke): boolean {
  const first = nextHandler
  nextHandler = null
  if (first?.(stroke)) return true
  const dialog = layers.find(({ modal }) => modal)
  return (dialog ? [dialog] : layers).some(({ handlers }) => handlers.some((each) => each(stroke)))
}
