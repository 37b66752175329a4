<!-- Animates dice from the pool that gives them to the one that gets them. -->
<script setup lang="ts">
import { shallowRef, useTemplateRef, watch } from 'vue'
import { useHost } from '../../../client/stores/host'
import { useTable } from '../../../client/stores/table'
import { colourOf } from '../../../features/common/player-colours'
import PoolDice from '../../../features/play/pools/PoolDice.vue'
import { flightsBetween, type Flight } from './flights'

const FLIGHT_MS = 700
/** Several dice set off one after another, within this time. */
const SPREAD_MS = 200

interface ActiveFlight extends Flight {
  key: number
  delay: number
}

const host = useHost()
const { game } = useTable()
const sky = useTemplateRef<HTMLElement>('sky')
const flying = shallowRef<ActiveFlight[]>([])
let nextKey = 0

watch(
  () => host.view?.game,
  (now, before) => {
    const isStill = matchMedia('(prefers-reduced-motion: reduce)').matches
    if (!now || now.id !== before?.id || isStill || window.frameElement) return
    const flights = flightsBetween(before, now).map((flight, at, all) => ({
      ...flight,
      key: nextKey++,
      delay: (flight.isLate ? FLIGHT_MS : 0) + (at * SPREAD_MS) / all.length,
    }))
    if (flights.length > 0) flying.value = [...flying.value, ...flights]
  },
)

/** Uses layout offsets, because `getBoundingClientRect` is wrong on a rotated display. */
function centreOf(place: string, sky: HTMLElement): { x: number; y: number } {
  if (place === 'out') return { x: sky.offsetWidth / 2, y: 0 }
  const found = sky.parentElement?.querySelector(`[data-place="${CSS.escape(place)}"]`)
  const target = (found?.querySelector('.badge') ?? found) as HTMLElement | null
  if (!target) return { x: sky.offsetWidth / 2, y: sky.offsetHeight / 2 }
  let x = target.offsetWidth / 2
  let y = target.offsetHeight / 2
  for (let at: Element | null = target; at instanceof HTMLElement; at = at.offsetParent) {
    if (at === sky.offsetParent) break
    x += at.offsetLeft
    y += at.offsetTop
  }
  return { x, y }
}

function fly(piece: Element, { key, stops, delay }: ActiveFlight): void {
  const within = sky.value
  if (!within) return
  const points = stops.map((place) => centreOf(place, within))
  // A direct flight gets a raised midpoint, which makes an arc.
  const [from, to] = points
  if (from && to && points.length === 2) {
    const lift = within.offsetHeight / 7
    points.splice(1, 0, { x: (from.x + to.x) / 2, y: Math.min(from.y, to.y) - lift })
  }
  const vanishes = stops.at(-1) === 'out'
  const flight = piece.animate(
    {
      translate: points.map(({ x, y }) => `${x}px ${y}px`),
      rotate: ['0deg', '360deg'],
      scale: [0.7, 1.7, vanishes ? 2.6 : 0.8],
      opacity: [1, 1, vanishes ? 0 : 1],
    },
    { duration: FLIGHT_MS, delay, easing: 'ease-in-out' },
  )
  flight.onfinish = flight.oncancel = () =>
    (flying.value = flying.value.filter((each) => each.key !== key))
}
</script>

<template>
  <div ref="sky" class="sky" aria-hidden="true">
    <span
      v-for="each in flying"
      :key="each.key"
      class="flying"
      :class="each.look"
      :data-stops="each.stops.join(' > ')"
      :style="colourOf(each.player)"
      @vue:mounted="fly($event.el, each)"
    >
      <PoolDice v-if="each.look === 'pool'" :count="1" :look="game.rules.currency" />
      <PoolDice v-else-if="each.look === 'tension'" :count="1" look="tension" />
    </span>
  </div>
</template>

<style scoped>
.sky {
  position: absolute;
  z-index: 2;
  inset: 0;
  pointer-events: none;
}

.flying {
  position: absolute;
  width: 1em;
  height: 1em;
  margin: -0.5em;
  font-size: 1.4em;
  opacity: 0;
}

.d8 {
  background: var(--gold);
  clip-path: polygon(50% 0, 100% 50%, 50% 100%, 0 50%);
}

.pressure {
  border-radius: 50%;
  background: var(--pressure);
}
</style>
