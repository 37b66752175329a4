/** Reading a line of any format: it is checked whole against that format, and then upgraded. */
import { z } from 'zod'
import { GM, SCRIPT, TRAY, type Actor } from '../../engine/actors'
import { NO_MAPS } from '../../engine/state'
import type { GameEvent } from '../../engine/types'
import * as format1 from './format-1'
import * as format2 from './format-2'
import * as format3 from './format-3'
import * as format4 from './format-4'

/** The format that is written. */
export const FORMAT_VERSION = 4

type Shapes = Record<string, z.ZodRawShape>
type Stored<Events extends Shapes> = {
  [Type in keyof Events]: { type: Type } & (keyof Events[Type] extends never
    ? unknown
    : z.infer<z.ZodObject<Events[Type]>>)
}[keyof Events]
type Event1 = Stored<typeof format1.events>
type Event2 = Stored<typeof format2.events>
type Event3 = Stored<typeof format3.events>
type Event4 = Stored<typeof format4.events>

/** This and `FORMATS` fail to compile if the live events drift from the latest format. */
export const toDisk = (event: GameEvent): Event4 => event

/** `id` is for an activity that the event opens. It must be the same whenever the file is read. */
function upgrade1(event: Event1, id: string): Event2 {
  switch (event.type) {
    case 'proposalOpened':
    case 'inviteOpened':
    case 'deusOpened':
    case 'challengeOpened':
      return { ...event, id }
    case 'rulesSet':
      return { ...event, rules: { plays: 'both', ...event.rules } }
    case 'rollOpened':
      return { ...event, id, terms: { ...event.terms, presses: [] } }
    case 'rollChanged':
      return { ...event, terms: { ...event.terms, presses: [] } }
    case 'assistPromised':
      return { ...event, assist: { ...event.assist, late: false } }
    default:
      return event
  }
}

/** Until format 3, a fact took the place of an earlier one that it repeated. */
function upgrade2(event: Event2): Event3 {
  if (event.type === 'volumeOpened') {
    return { ...event, state: { ...event.state, plan: [], clocks: [], conditions: [] } }
  }
  const restates = event.type === 'factEstablished' && event.imported === undefined
  return restates ? { ...event, restates } : event
}

function upgrade3(event: Event3): Event4 {
  // Until format 4, the GM and the table had one text, so a rewording replaced it for both.
  if (event.type === 'proposalSettled' || event.type === 'inviteSettled') {
    return Object.assign(event, { rewordsAll: true as const })
  }
  // Until format 4, a scene ended with its session.
  if (event.type === 'sessionEnded') return { ...event, endsScene: true }
  if (event.type === 'volumeOpened')
    return { ...event, state: { ...event.state, closedEnds: [], maps: NO_MAPS } }
  if (event.type !== 'entryCarried') return event
  const { fact, ...rest } = event
  if (!fact) return rest
  const when = (['before', 'after'] as const).find((word) => fact.when.startsWith(word))
  return { ...rest, fact: { ...fact, when: when ?? 'during' } }
}

interface EventSchema {
  type: string
  shape: z.ZodRawShape
  /** Compiled because every line is checked, and on first use so that start-up stays quick. */
  compiled?: z.ZodType
}

export interface Format {
  /** By type of event. */
  schemas: Map<string, EventSchema>
  /** Upgrades an event that has passed its schema to the latest format. */
  upgrade(event: unknown, line: number, at: number): GameEvent
  /** By the `by` of a line. A seat's line also has its `player`. */
  actors: Map<unknown, Actor | 'seat'>
}

const ACTORS = { gm: GM, tray: TRAY, script: SCRIPT, seat: 'seat' } as const
const FORMAT_1_ACTORS = { window: GM, tray: TRAY, script: SCRIPT }

function formatOf<Events extends Shapes>(
  events: Events,
  actors: Record<string, Actor | 'seat'>,
  upgrade: (event: Stored<Events>, line: number, at: number) => GameEvent,
): Format {
  const schemas = new Map(Object.entries(events).map(([type, shape]) => [type, { type, shape }]))
  return { schemas, upgrade, actors: new Map(Object.entries(actors)) }
}

export const FORMATS = new Map<unknown, Format>([
  [
    1,
    formatOf(format1.events, FORMAT_1_ACTORS, (event, line, at) =>
      upgrade3(upgrade2(upgrade1(event, `${line}.${at}`))),
    ),
  ],
  [2, formatOf(format2.events, ACTORS, (event) => upgrade3(upgrade2(event)))],
  [3, formatOf(format3.events, ACTORS, upgrade3)],
  [4, formatOf(format4.events, ACTORS, (event) => event)],
])

/** Marks a line that is intact, but holds something that only a later release knows. */
export const NEWER = Symbol('newer')

const CHANGE_KINDS = new Set<unknown>(
  format1.parts.change.options.map(({ shape }) => shape.kind.value),
)

function hasUnknownChange({ changes }: Record<string, unknown>): boolean {
  const kinds = Array.isArray(changes)
    ? changes.map((each: { kind?: unknown } | null) => each?.kind)
    : []
  return kinds.some((kind) => typeof kind === 'string' && !CHANGE_KINDS.has(kind))
}

/** Upgrades the events of line `n` in place. Gives what is wrong with them, if anything. */
export function readEvents(
  format: Format,
  events: unknown[],
  n: number,
): string | typeof NEWER | null {
  for (let at = 0; at < events.length; at++) {
    const event = events[at] as Record<string, unknown> | null
    if (typeof event?.type !== 'string') return 'it holds something that is not an event'
    const known = format.schemas.get(event.type)
    if (!known) return NEWER
    const { type, shape } = known
    const schema = (known.compiled ??= z.compile(z.strictObject({ type: z.string(), ...shape })))
    // Later comparisons are faster with the interned string than with JSON's copy of it.
    event.type = type
    if (!z.validate(schema, event)) {
      if (hasUnknownChange(event)) return NEWER
      const field = schema.safeParse(event).error?.issues[0]?.path.join('.').slice(0, 100)
      return `its “${type}” has an impossible ${field ? `“${field}”` : 'field'}`
    }
    events[at] = format.upgrade(event, n, at)
  }
  return null
}
