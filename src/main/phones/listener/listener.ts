/** The one listener beyond loopback. It has the phone's page, joining, and the seats' sockets. */
import { createServer, type IncomingMessage } from 'node:http'
import type { Duplex } from 'node:stream'
import { ok, refuse, type Refusal, type Result } from '../../../shared/result'
import { SEAT_LIMITS, SEAT_ROUTES } from '../../../shared/seats'
import {
  bearerOf,
  isAddressedTo,
  json,
  listen,
  NOT_FOUND,
  pathOf,
  pictureAnswer,
  send,
  socketTokenOf,
  turnAway,
  type Answer,
} from '../../platform/http/messages'
import { pageServer } from '../../platform/http/pages'
import type { SeatHost } from './host'
import { RateLimit, RateLimits } from './rate-limit'
import { SeatSockets } from './sockets'

const { joinBytes, wrongCodes, wrongCodeSeconds, visits, visitsPerSecond } = SEAT_LIMITS
const PATIENCE_MS = 10_000
/** Of any kind, so that the app never runs out of file handles for its own campaign. */
const MOST_STREAMS = 400

/** The GM's page is not among these files. */
const servePage = pageServer('phone')

const FORBIDDEN = refuse('forbidden', 'Commonpool answers only its own page, at its own address.')
const NO_ACCESS = refuse('no-access', 'This device has no seat here. Scan the code to join.')
const TOO_FAST = refuse('too-fast', 'That is too many requests. Wait a moment.')
const TOO_LARGE = refuse('too-large', `That request is ${joinBytes} bytes at most.`)
const GUESSING = refuse(
  'too-fast',
  `That is too many wrong codes. Wait ${wrongCodeSeconds} seconds.`,
)

const STATUSES: Partial<Record<Refusal['code'], number>> = {
  'no-access': 401,
  forbidden: 403,
  'wrong-code': 403,
  'not-found': 404,
  'too-large': 413,
  'too-fast': 429,
  'too-many': 429,
}

function statusOf(result: Result<unknown>): number {
  return result.ok ? 200 : (STATUSES[result.code] ?? 400)
}

/** A small controller may not say how long its body is. */
async function bodyOf(request: IncomingMessage): Promise<Result<unknown>> {
  let body = Buffer.alloc(0)
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    body = Buffer.concat([body, chunk as Buffer])
    if (body.length > joinBytes) return TOO_LARGE
  }
  try {
    return ok(JSON.parse(body.toString()))
  } catch {
    return refuse('not-json', 'That request must be JSON.')
  }
}

export class SeatListener {
  port = 0
  private readonly server = createServer({
    requestTimeout: PATIENCE_MS,
    headersTimeout: PATIENCE_MS,
    connectionsCheckingInterval: PATIENCE_MS / 2,
  })
  private readonly sockets: SeatSockets
  private readonly visits = new RateLimits(visits, visitsPerSecond)
  private readonly guesses = new RateLimits(wrongCodes, 1 / wrongCodeSeconds)
  /** So that guessing from many addresses is little quicker. */
  private readonly allGuesses = new RateLimit(10 * wrongCodes, 1)

  constructor(
    readonly address: string,
    private readonly host: SeatHost,
  ) {
    this.sockets = new SeatSockets(host)
    this.server.maxConnections = MOST_STREAMS
    this.server.on('upgrade', (request, stream, head) => this.upgrade(request, stream, head))
    this.server.on('request', (request, response) => {
      const refusal = this.guard(request)
      if (!refusal && servePage(request, response)) return
      this.answer(request, refusal).then(
        (answer) => {
          // The rest of a refused body is not worth reading.
          response.shouldKeepAlive &&= answer.status < 400
          send(response, answer)
        },
        (error: unknown) => {
          // A phone that went away in mid-request is no fault of ours.
          if (request.complete) host.failed(error)
          response.destroy()
        },
      )
    })
  }

  async listen(port: number): Promise<Result<number>> {
    const bound = await listen(this.server, this.address, port)
    if (!bound.ok) return bound
    this.server.on('error', (error) => this.host.failed(error))
    this.port = bound.value
    return bound
  }

  close(): void {
    this.server.close()
    this.sockets.close()
    this.server.closeAllConnections()
  }

  private guard(request: IncomingMessage): Refusal | null {
    if (!isAddressedTo([this.address], request)) return FORBIDDEN
    const from = request.socket.remoteAddress ?? ''
    const limit = this.visits.of(from)
    if (limit.wait > 0) return TOO_FAST
    limit.spend()
    // The GM's own browser gets through a firewall that stops every phone.
    if (from !== this.address || from.startsWith('127.')) this.host.reached()
    return null
  }

  private async answer(request: IncomingMessage, refusal: Refusal | null): Promise<Answer> {
    const isForPicture = request.method === 'POST' && pathOf(request) === SEAT_ROUTES.picture
    if (refusal ?? !isForPicture) {
      const result = refusal ?? (await this.post(request))
      return json(statusOf(result), result)
    }
    const device = this.host.deviceOf(bearerOf(request))
    if (!device) return json(401, NO_ACCESS)
    const order = await bodyOf(request)
    const picture = order.ok ? await this.host.picture(device, order.value) : order
    return picture.ok ? pictureAnswer(picture.value) : json(statusOf(picture), picture)
  }

  private async post(request: IncomingMessage): Promise<Result<unknown>> {
    const route = request.method === 'POST' && pathOf(request)
    if (route === SEAT_ROUTES.access || route === SEAT_ROUTES.stalled) {
      const device = this.host.deviceOf(bearerOf(request))
      if (device && route === SEAT_ROUTES.stalled) this.host.stalled(device)
      return device ? ok(null) : NO_ACCESS
    }
    const body = route === SEAT_ROUTES.join ? await bodyOf(request) : NOT_FOUND
    if (!body.ok) return body
    const limits = [this.guesses.of(request.socket.remoteAddress ?? ''), this.allGuesses]
    if (limits.some(({ wait }) => wait > 0)) return GUESSING
    const joined = this.host.join(body.value)
    if (!joined.ok && joined.code === 'wrong-code') for (const limit of limits) limit.spend()
    return joined
  }

  private upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    const device = this.host.deviceOf(socketTokenOf(request))
    const refusal =
      this.guard(request) ??
      (pathOf(request) === SEAT_ROUTES.socket ? null : NOT_FOUND) ??
      (device === null ? NO_ACCESS : this.sockets.accept(device, request, stream, head))
    if (refusal) turnAway(stream, statusOf(refusal), refusal)
  }
}
