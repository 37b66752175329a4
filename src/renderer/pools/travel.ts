/** Dice fly from the pools that lost them to those that gained, so that a payment can be seen. */
import { watch } from 'vue'

const MOST_IN_FLIGHT = 16

/** Each pool's count, by the name in its element's `data-pool`. */
export type Counts = Map<string, number>

function excess(from: Counts, to: Counts): string[] {
  return [...from].flatMap(([pool, count]) =>
    Array<string>(Math.min(MOST_IN_FLIGHT, Math.max(0, count - (to.get(pool) ?? 0)))).fill(pool),
  )
}

function fly(root: HTMLElement, from: string, to: string, turn: number): void {
  const [start, end] = [from, to].map((pool) =>
    root.querySelector(`[data-pool="${CSS.escape(pool)}"]`),
  )
  const landed = end?.querySelector('.piece:last-of-type')
  if (!start || !landed) return
  const [a, b] = [
    (start.querySelector('.piece:last-of-type') ?? start).getBoundingClientRect(),
    landed.getBoundingClientRect(),
  ]
  const piece = root.appendChild(landed.cloneNode() as HTMLElement)
  Object.assign(piece.style, {
    position: 'fixed',
    left: `${b.left}px`,
    top: `${b.top}px`,
    fontSize: getComputedStyle(landed).fontSize,
  })
  const [x, y] = [a.left - b.left, a.top - b.top]
  const path = [`${x}px ${y}px`, `${x / 2 + 36}px ${y / 2}px`, '0 0']
  const flight = piece.animate(
    { translate: path, rotate: ['0deg', '360deg'], scale: [1, 1.6, 1] },
    { duration: 650, delay: turn * 50, easing: 'ease-in-out', fill: 'backwards' },
  )
  flight.onfinish = flight.oncancel = () => piece.remove()
}

export function useTravel(root: () => HTMLElement | null, counts: () => Counts): void {
  watch(
    counts,
    (now, before) => {
      const [lost, gained] = [excess(before, now), excess(now, before)]
      if (lost.length === 0 || matchMedia('(prefers-reduced-motion: reduce)').matches) return
      // After the paint that shows the result, which must not wait for an ornament.
      requestAnimationFrame(() =>
        setTimeout(() => {
          const panel = root()
          for (const [turn, to] of gained.slice(0, MOST_IN_FLIGHT).entries()) {
            const from = lost[turn]
            if (panel && from) fly(panel, from, to, turn)
          }
        }),
      )
    },
    { flush: 'post' },
  )
}
