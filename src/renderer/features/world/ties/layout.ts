import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from 'd3-force'
import type { SimulationNodeDatum } from 'd3-force'

/** In per cent of the chart's size. */
interface Point {
  x: number
  y: number
}

type Ties = readonly [number, number][]

/** A label's approximate size. */
const LABEL = { width: 19, height: 5 }
const TRIES = 6

/** Stretches the nodes along one axis, so that they run from `from` to `to`. */
function spread(nodes: SimulationNodeDatum[], axis: 'x' | 'y', from: number, to: number): number[] {
  const values = nodes.map((node) => node[axis] ?? 0)
  const least = Math.min(...values)
  const most = Math.max(...values)
  return values.map((value) =>
    most - least < 1 ? 50 : from + ((value - least) / (most - least)) * (to - from),
  )
}

/** The layout is made tall and then stretched, so that round nodes leave room for wide labels. */
function simulate(count: number, ties: Ties, attempt: number): Point[] {
  const nodes = Array.from({ length: count }, (_, at): SimulationNodeDatum => {
    const angle = at * (2.4 + attempt)
    return { x: 20 * Math.sqrt(at) * Math.cos(angle), y: 20 * Math.sqrt(at) * Math.sin(angle) }
  })
  forceSimulation(nodes)
    .alphaDecay(0.045)
    .force('ties', forceLink(ties.map(([source, target]) => ({ source, target }))).distance(40))
    .force('apart', forceManyBody().strength(-120))
    .force('room', forceCollide(26).iterations(2))
    .force('x', forceX().strength(0.36))
    .force('y', forceY().strength(0.1))
    .stop()
    .tick(130)
  const xs = spread(nodes, 'x', 13, 87)
  const ys = spread(nodes, 'y', 5, 90)
  return xs.map((x, at) => ({ x, y: ys[at] ?? 50 }))
}

function overlapsLabel(a: Point, b: Point, share: number): boolean {
  return Math.abs(a.x - b.x) < LABEL.width * share && Math.abs(a.y - b.y) < LABEL.height * share
}

/** A penalty: high for overlapping labels, and low for a line that passes under a third label. */
function clutter(points: Point[], ties: Ties): number {
  const overlaps = points.flatMap((a, at) =>
    points.slice(0, at).filter((b) => overlapsLabel(a, b, 1)),
  )
  const crossed = ties.flatMap((tie) => {
    const [a, b] = tie.map((at) => points[at]) as [Point, Point]
    const along = [0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8].map((share) => ({
      x: a.x + (b.x - a.x) * share,
      y: a.y + (b.y - a.y) * share,
    }))
    return points.filter(
      (point, at) => !tie.includes(at) && along.some((each) => overlapsLabel(each, point, 0.5)),
    )
  })
  return 10 * overlaps.length + crossed.length
}

/** The layout is deterministic: the same ties always give the same points. */
export function layOut(count: number, ties: Ties): Point[] {
  let best = { points: [] as Point[], score: Infinity }
  for (let attempt = 0; attempt < TRIES && best.score > 0; attempt++) {
    const points = simulate(count, ties, attempt)
    const score = clutter(points, ties)
    if (score < best.score) best = { points, score }
  }
  return best.points
}
