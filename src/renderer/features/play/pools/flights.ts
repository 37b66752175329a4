/** Dice fly from the pools that lost them to those that gained, so that a payment can be seen. */
import { watch } from 'vue'

const MAX_IN_FLIGHT = 16
/** The animation starts late, so that it never delays painting the result and its log entry. */
const TAKE_OFF_MS = 60

/** Each pool's count, by the name in its element's `data-pool`. */
export type Counts = Map<string, number>

function excess(from: Counts, to: Counts): string[] {
  return [...from].flatMap(([pool, count]) =>
    Array<string>(Math.min(MAX_IN_FLIGHT, Math.max(0, count - (to.get(pool) ?? 0)))).fill(pool),
  )
}

interface Route {
  landed: Element
  fontSize: string
  from: DOMRect
  to: DOMRect
}

function route(root: HTMLElement, from?: string, to?: string): Route[] {
  const [start, end] = [from, to].map((pool = '') =>
    root.querySelector(`[data-pool="${CSS.escape(pool)}"]`),
  )
  const landed = end?.querySelector('.piece:last-of-type')
  if (!start || !landed) return []
  return [
    {
      landed,
      fontSize: getComputedStyle(landed).fontSize,
      from: (start.querySelector('.piece:last-of-type') ?? start).getBoundingClientRect(),
      to: landed.getBoundingClientRect(),
    },
  ]
}

function fly(root: HTMLElement, { landed, fontSize, from, to }: Route, turn: number): void {
  const piece = root.appendChild(landed.cloneNode() as HTMLElement)
  Object.assign(piece.style, {
    position: 'fixed',
    left: `${to.left}px`,
    top: `${to.top}px`,
    fontSize,
  })
  const x = from.left - to.left
  const y = from.top - to.top
  const path = [`${x}px ${y}px`, `${x / 2 + 36}px ${y / 2}px`, '0 0']
  const flight = piece.animate(
    { translate: path, rotate: ['0deg', '360deg'], scale: [1, 1.6, 1] },
    { duration: 650, delay: turn * 50, easing: 'ease-in-out', fill: 'backwards' },
  )
  flight.onfinish = flight.oncancel = () => piece.remove()
}

export function useFlyingDice(root: () => HTMLElement | null, counts: () => Counts): void {
  watch(
    counts,
    (now, before) => {
      const lost = excess(before, now)
      const gained = excess(now, before)
      if (lost.length === 0 || matchMedia('(prefers-reduced-motion: reduce)').matches) return
      setTimeout(() => {
        const panel = root()
        if (!panel) return
        // All are measured before any is added, so that the page is laid out once.
        const routes = gained
          .slice(0, MAX_IN_FLIGHT)
          .flatMap((to, at) => route(panel, lost[at], to))
        for (const [turn, each] of routes.entries()) fly(panel, each, turn)
      }, TAKE_OFF_MS)
    },
    { flush: 'post' },
  )
}
