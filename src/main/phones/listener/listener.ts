/** The one listener beyond loopback. It has the phone's page, joining, and the seats' sockets. */
import { createServer, type IncomingMessage } from 'node:http'
import type { Duplex } from 'node:stream'
import { ok, refuse, type Refusal, type Result } from '../../../shared/result'
import { readPass } from '../../../shared/phones/seal'
import { SEAT_LIMITS, SEAT_ROUTES, WRONG_CODE } from '../../../shared/phones/seats'
import {
  bearerOf,
  isAddressedTo,
  listen,
  NOT_FOUND,
  pathOf,
  send,
  socketTokenOf,
  refuseUpgrade,
  type HttpReply,
} from '../../platform/http/messages'
import { pageServer } from '../../platform/http/pages'
import { nextSlice } from '../../platform/slices'
import { ALTERED, answerWith, answerWithPicture, bodyOf, readBody, statusOf } from './bodies'
import type { SeatHost } from './host'
import { Passes } from './passes'
import { RateLimit, RateLimits } from './rate-limit'
import { SeatSockets, type Caller } from './sockets'

const { wrongCodes, wrongCodeSeconds, visits, visitsPerSecond, handshakes } = SEAT_LIMITS
const TIMEOUT_MS = 10_000
/** A limit on connections of any kind, so that the app keeps file handles for its own campaign. */
const MOST_STREAMS = 400
/** Sealing a picture counts as one more request for each of these. */
const COSTLY_BYTES = 256 * 1024

/** The GM's page is not among these files. */
const servePage = pageServer('phone')

const FORBIDDEN = refuse('forbidden', 'Commonpool answers only its own page, at its own address.')
const NO_ACCESS = refuse('no-access', 'This device has no seat here. Scan the code to join.')
const TOO_FAST = refuse('too-fast', 'That is too many requests. Wait a moment.')
const GUESSING = refuse(
  'too-fast',
  `That is too many wrong codes. Wait ${wrongCodeSeconds} seconds.`,
)

function senderOf(request: IncomingMessage): string {
  return request.socket.remoteAddress ?? ''
}

export class SeatListener {
  port = 0
  private readonly server = createServer({
    requestTimeout: TIMEOUT_MS,
    headersTimeout: TIMEOUT_MS,
    connectionsCheckingInterval: TIMEOUT_MS / 2,
  })
  private readonly sockets: SeatSockets
  private readonly passes = new Passes()
  readonly publicKey = this.passes.publicKey
  private readonly visits = new RateLimits(visits, visitsPerSecond)
  private readonly handshakes = new RateLimits(handshakes, 1)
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
    const from = senderOf(request)
    const limit = this.visits.of(from)
    if (limit.wait > 0) return TOO_FAST
    limit.spend()
    // The GM's own browser gets through a firewall that stops every phone.
    if (from !== this.address || from.startsWith('127.')) this.host.reached()
    return null
  }

  /** A sealed device shows a pass, and any other its token. Neither has the other. */
  private callerOf(credential: string, route: string): Caller | null {
    const pass = readPass(credential)
    if (!pass) {
      const device = this.host.deviceOf(credential)
      return device === null ? null : { device, channel: null }
    }
    const channel = this.passes.take(pass, this.host.keyOf(pass.device), route)
    return channel && { device: pass.device, channel }
  }

  private async answer(request: IncomingMessage, refusal: Refusal | null): Promise<HttpReply> {
    if (refusal) return answerWith(refusal)
    const route = request.method === 'POST' && pathOf(request)
    if (route === SEAT_ROUTES.hello) return answerWith(this.hello(bearerOf(request)))
    if (route === SEAT_ROUTES.join) return this.join(request)
    const { access, stalled, picture } = SEAT_ROUTES
    if (route !== access && route !== stalled && route !== picture) return answerWith(NOT_FOUND)
    const caller = this.callerOf(bearerOf(request), route)
    if (!caller) return answerWith(NO_ACCESS)
    if (route === picture) return this.picture(request, caller)
    if (route === stalled) this.host.stalled(caller.device)
    return answerWith(ok(null), caller.channel)
  }

  private hello(device: string): Result<unknown> {
    return device && !this.host.keyOf(device) ? NO_ACCESS : ok(this.passes.hello())
  }

  private async join(request: IncomingMessage): Promise<HttpReply> {
    const from = senderOf(request)
    const pass = readPass(bearerOf(request))
    const body = await bodyOf(request)
    if (!body.ok) return answerWith(body)
    // One handshake per turn of the event loop, however many devices try at once.
    if (pass) await nextSlice()
    const limits = [this.guesses.of(from), this.allGuesses]
    if (limits.some(({ wait }) => wait > 0)) return answerWith(GUESSING)
    if (pass) {
      if (!this.passes.isFresh(pass)) return answerWith(ALTERED)
      const handshakes = this.handshakes.of(from)
      if (handshakes.wait > 0) return answerWith(TOO_FAST)
      handshakes.spend()
    }
    const channel = pass && this.passes.takeToJoin(pass)
    // An old QR code has an old public key, as well as old letters.
    const decoded = pass && !channel ? WRONG_CODE : readBody(body.value, channel)
    const joined = decoded.ok ? this.host.join(decoded.value, channel !== null) : decoded
    if (joined === WRONG_CODE) for (const limit of limits) limit.spend()
    return answerWith(joined, channel)
  }

  private async picture(request: IncomingMessage, { device, channel }: Caller): Promise<HttpReply> {
    const limit = this.visits.of(senderOf(request))
    const body = await bodyOf(request)
    const order = body.ok ? readBody(body.value, channel) : body
    const picture = order.ok ? await this.host.picture(device, order.value) : order
    if (!picture.ok) return answerWith(picture, channel)
    if (channel) limit.spend(Math.floor(picture.value.bytes.length / COSTLY_BYTES))
    return answerWithPicture(picture.value, channel)
  }

  private upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    const refusal = this.guard(request) ?? this.connect(request, stream, head)
    if (refusal) refuseUpgrade(stream, statusOf(refusal), refusal)
  }

  private connect(request: IncomingMessage, stream: Duplex, head: Buffer): Refusal | null {
    if (pathOf(request) !== SEAT_ROUTES.socket) return NOT_FOUND
    const caller = this.callerOf(socketTokenOf(request), SEAT_ROUTES.socket)
    return caller ? this.sockets.accept(caller, request, stream, head) : NO_ACCESS
  }
}
