/** The WebSocket to the web host. It keeps trying for as long as its token is good. */
import {
  MAX_MESSAGE_BYTES,
  ROUTES,
  type SocketMessage,
  type SocketRequest,
} from '../../shared/bridge'
import { refuse, type Result } from '../../shared/result'
import type { View } from '../../shared/view'
import { isDisplay, post } from './token'

const RETRY_MS = 1000
const OUT_OF_REACH =
  'Commonpool has stopped, or is out of reach. Every finished step is saved. Start it again to carry on.'
const NO_ACCESS =
  'This tab’s address is incomplete or out of date. Open the one that Commonpool printed when it last started.'
const NO_DISPLAY = 'Commonpool has been started again. Press Shift+T on the GM’s screen.'

export class HostSocket {
  readonly viewListeners: ((view: View) => void)[] = []
  readonly lostListeners: ((reason: string | null) => void)[] = []
  displayToken: string | null = null

  private socket: WebSocket | null = null
  private lost: string | null = null
  private lastId = 0
  private readonly waiting = new Map<number, (result: Result<unknown>) => void>()
  /** Requests made before the first connection is up. */
  private unsent: string[] = []

  constructor(private readonly token: string) {
    this.connect()
  }

  request(name: string, payload: unknown): Promise<Result<unknown>> {
    if (this.lost) return Promise.resolve(refuse('lost', this.lost))
    const request: SocketRequest = { id: ++this.lastId, name, payload }
    const text = JSON.stringify(request)
    if (new TextEncoder().encode(text).length > MAX_MESSAGE_BYTES) {
      return Promise.resolve(refuse('too-large', 'That is too much text to send at once.'))
    }
    if (this.socket) this.socket.send(text)
    else this.unsent.push(text)
    return new Promise((resolve) => this.waiting.set(request.id, resolve))
  }

  private connect(): void {
    const socket = new WebSocket(`ws://${location.host}${ROUTES.socket}`, this.token || [])
    socket.onopen = () => {
      this.socket = socket
      for (const text of this.unsent.splice(0)) socket.send(text)
      this.setLost(null)
    }
    socket.onmessage = ({ data }) => this.receive(JSON.parse(data as string) as SocketMessage)
    socket.onclose = () => {
      this.socket = null
      this.lose(OUT_OF_REACH)
      void this.reconnect()
    }
  }

  private receive(message: SocketMessage): void {
    if (message.kind === 'welcome') {
      this.displayToken = message.displayToken
    } else if (message.kind === 'view') {
      for (const listener of this.viewListeners) listener(message.view)
    } else {
      this.waiting.get(message.id)?.(message.result)
      this.waiting.delete(message.id)
    }
  }

  /** A failed WebSocket never says why, and browsers slow its retries, so HTTP asks first. */
  private async reconnect(): Promise<void> {
    const access = await post(this.token, ROUTES.access).catch(() => null)
    if (access?.status === 401) this.lose(isDisplay() ? NO_DISPLAY : NO_ACCESS)
    else setTimeout(() => (access?.ok ? this.connect() : void this.reconnect()), RETRY_MS)
  }

  /** Nothing is sent again later: by then it could land on another prompt. */
  private lose(reason: string): void {
    this.unsent = []
    for (const resolve of this.waiting.values()) resolve(refuse('lost', reason))
    this.waiting.clear()
    this.setLost(reason)
  }

  private setLost(reason: string | null): void {
    if (reason === this.lost) return
    this.lost = reason
    for (const listener of this.lostListeners) listener(reason)
  }
}
