/** The web host: the app on loopback, for a browser on this computer. */
import { once } from 'node:events'
import { createServer, type Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import { causeOf, ok, refuse, type Result } from '../../shared/result'
import type { App } from '../app/host'
import { LOOPBACK, newTokens } from './guard'
import { answer, json, send } from './routes'
import { createSockets } from './sockets'

/** A browser keeps the page's preferences by port, so the same one is used when it is free. */
const USUAL_PORT = 8686

export interface WebHost {
  /** The GM's address. The token is in the fragment, which a browser never sends anywhere. */
  url: string
  close(): Promise<void>
}

async function listen(server: Server, port: number): Promise<Result<number>> {
  try {
    await once(server.listen(port, LOOPBACK), 'listening')
    return ok((server.address() as AddressInfo).port)
  } catch (error) {
    const busy = (error as NodeJS.ErrnoException).code === 'EADDRINUSE'
    const cause = busy ? 'another program is using it' : causeOf(error)
    return refuse('port', `Cannot listen on port ${port}: ${cause}. Choose another with --port.`)
  }
}

export async function startWebHost(app: App, port?: number): Promise<Result<WebHost>> {
  const tokens = newTokens()
  const sockets = createSockets(app, tokens)
  const server = createServer((request, response) => {
    answer(app, tokens, request).then(
      (reply) => send(response, reply),
      (error: unknown) => {
        // A browser that went away in mid-upload is no fault of ours.
        if (request.complete) app.reportError('The web host', error)
        send(response, json(500, refuse('unexpected', `That failed: ${causeOf(error)}`)))
      },
    )
  })
  server.on('upgrade', sockets.upgrade)

  let bound = await listen(server, port ?? USUAL_PORT)
  if (!bound.ok && port === undefined) bound = await listen(server, 0)
  if (!bound.ok) return bound
  return ok({
    url: `http://${LOOPBACK}:${bound.value}/#token=${tokens.gm}`,
    async close() {
      const closed = once(server.close(), 'close')
      sockets.close()
      server.closeAllConnections()
      await closed
    },
  })
}
