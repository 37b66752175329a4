/** A window with no browser: the WebSocket of a served app. */
import { once } from 'node:events'
import { WebSocket } from 'ws'

export async function socketTo(url: string) {
  const { host, hash } = new URL(url)
  const socket = new WebSocket(`ws://${host}/socket`, hash.replace('#token=', ''))
  const waiting = new Map()
  socket.on('message', (data) => {
    const { kind, id, result } = JSON.parse(String(data))
    if (kind === 'reply') waiting.get(id)(result)
  })
  await once(socket, 'open')
  return {
    send(name, payload = {}) {
      const id = waiting.size
      socket.send(JSON.stringify({ id, name, payload }))
      return new Promise((resolve) => waiting.set(id, resolve))
    },
    close: () => socket.terminate(),
  }
}
