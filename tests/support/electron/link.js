// Calls in both directions between the stand-in's main process and the test that started it.
// Node's advanced serialization is V8's structured clone, as in Electron's IPC.

/**
 * `peer` is a child process, or `process` inside one. Gives `call(name, ...args)`, which runs the
 * other side's handler of that name.
 */
export function link(peer, handlers) {
  const waiting = new Map()
  let lastId = 0
  const send = (message) => peer.connected && peer.send(message, () => undefined)

  peer.on('message', async (message) => {
    const { id, name, args } = message
    if (!name) {
      const { resolve, reject } = waiting.get(id)
      waiting.delete(id)
      return 'error' in message ? reject(new Error(message.error)) : resolve(message.value)
    }
    try {
      send({ id, value: await handlers[name](...args) })
    } catch (error) {
      send({ id, error: error.message })
    }
  })

  return (name, ...args) => {
    const id = ++lastId
    send({ id, name, args })
    return new Promise((resolve, reject) => waiting.set(id, { resolve, reject }))
  }
}
