/** The phone's connection. A cut link can leave a socket open, so it trusts only what it hears. */
import { shallowReactive } from 'vue'
import type { SocketMessage } from '../../../shared/bridge'
import { refuse, type Result } from '../../../shared/result'
import { SEAT_ROUTES } from '../../../shared/seats'
import type { View } from '../../../shared/view'
import { kept } from './storage'

const BEAT_MS = 1000
const PING_AFTER_MS = 1500
const SILENCE_MS = 5000
/** One for each campaign that has been played at this address. */
const TOKENS_KEPT = 8
/** Sockets in a row that never opened, though HTTP answered. Some versions of Safari 26 do that. */
const STALLS = 2

export const OUT_OF_TOUCH = 'Out of touch with the GM’s computer. Trying again…'
export const STALLED =
  'This browser has the page, but will not connect. Scan the code with another one, such as Chrome or Firefox.'
const LOST = refuse('lost', OUT_OF_TOUCH)

interface Link {
  /** A `stranger` has no seat in the campaign that is open. */
  touch: 'starting' | 'in' | 'out' | 'stranger'
  view: View | null
  isStalled: boolean
}

export const link = shallowReactive<Link>({ touch: 'starting', view: null, isStalled: false })

const seats = kept('seats', { tokens: [] as string[] })
const waiting = new Map<number, (result: Result<unknown>) => void>()
let socket: WebSocket | null = null
let [lastId, heard, attempt, stalls] = [0, 0, 0, 0]

export async function post<T>(route: string, body: object, token = ''): Promise<Result<T>> {
  const patience = new AbortController()
  const timer = setTimeout(() => patience.abort(), SILENCE_MS - BEAT_MS)
  try {
    const headers = { authorization: `Bearer ${token}` }
    const sent = { method: 'POST', headers, body: JSON.stringify(body), signal: patience.signal }
    return (await (await fetch(route, sent)).json()) as Result<T>
  } catch {
    return LOST
  } finally {
    clearTimeout(timer)
  }
}

export function request(name: string, payload: unknown): Promise<Result<unknown>> {
  if (socket?.readyState !== WebSocket.OPEN) return Promise.resolve(LOST)
  const id = ++lastId
  socket.send(JSON.stringify({ id, name, payload }))
  return new Promise((resolve) => waiting.set(id, resolve))
}

export function seatToken(): string {
  return socket?.protocol ?? ''
}

export function take(view: View): void {
  if (link.touch !== 'in' || view.revision >= (link.view?.revision ?? 0)) link.view = view
  link.touch = 'in'
}

function drop(): void {
  if (socket) Object.assign(socket, { onmessage: null, onclose: null }).close()
  socket = null
  for (const resolve of waiting.values()) resolve(LOST)
  waiting.clear()
}

/** The next beat tries again. */
function lose(): void {
  drop()
  if (link.touch !== 'stranger') link.touch = 'out'
  heard = 0
}

function open(token: string): void {
  link.isStalled = stalls >= STALLS
  if (link.isStalled) void post(SEAT_ROUTES.stalled, {}, token)
  socket = new WebSocket(`ws://${location.host}${SEAT_ROUTES.socket}`, token)
  socket.onclose = lose
  socket.onmessage = ({ data }) => {
    heard = Date.now()
    stalls = 0
    link.isStalled = false
    const message = JSON.parse(data as string) as SocketMessage
    if (message.kind === 'view') take(message.view)
    if (message.kind !== 'reply') return
    waiting.get(message.id)?.(message.result)
    waiting.delete(message.id)
  }
}

/** A failed WebSocket never says why, so HTTP asks first. */
async function connect(): Promise<void> {
  drop()
  heard = Date.now()
  const mine = ++attempt
  for (const token of seats.tokens) {
    const access = await post(SEAT_ROUTES.access, {}, token)
    if (mine !== attempt) return
    if (access.ok) return open(token)
    link.isStalled = false
    if (access.code !== 'no-access') return lose()
  }
  Object.assign(link, { touch: 'stranger', view: null })
}

export function sitDown(token: string): void {
  seats.tokens = [token, ...seats.tokens].slice(0, TOKENS_KEPT)
  link.touch = 'starting'
  void connect()
}

/** For whoever has picked the wrong name, or is handing the phone back. */
export async function leave(): Promise<void> {
  const token = socket?.protocol
  if (!(await request('leave', {})).ok) return
  seats.tokens = seats.tokens.filter((each) => each !== token)
  await connect()
}

function beat(): void {
  const silence = Date.now() - heard
  if (document.hidden || silence < PING_AFTER_MS) return
  if (silence < SILENCE_MS) return void request('ping', {})
  if (socket?.readyState === WebSocket.CONNECTING) stalls++
  lose()
  void connect()
}

function wake(): void {
  if (document.hidden) return
  if (link.touch === 'in') link.touch = 'starting'
  void connect()
}

export function keepInTouch(): void {
  setInterval(beat, BEAT_MS)
  document.addEventListener('visibilitychange', wake)
  addEventListener('pageshow', ({ persisted }) => persisted && wake())
  addEventListener('online', wake)
  void connect()
}
