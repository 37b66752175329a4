// The stand-in's renderer side. Playwright sends this function's source into each page.

/** `preload` is the built preload, wrapped in a function of what a sandbox gives and hides. */
export function runPreload(preload) {
  if (window !== window.top) return
  const listeners = []
  window.standInReceive = (channel, args) => {
    for (const [wanted, listener] of listeners) if (wanted === channel) listener({}, ...args)
  }

  /** The context bridge proxies functions and promises, and copies all else. A Proxy throws. */
  function cross(value) {
    if (typeof value === 'function') return (...args) => cross(value(...args.map(cross)))
    if (!(value instanceof Promise)) return structuredClone(value)
    return value.then(cross, (error) => Promise.reject(new Error(error.message)))
  }

  const electron = {
    contextBridge: {
      exposeInMainWorld(name, api) {
        const members = Object.entries(api).map(([key, value]) => [key, cross(value)])
        Object.defineProperty(window, name, { value: Object.freeze(Object.fromEntries(members)) })
      },
    },
    ipcRenderer: {
      invoke: async (channel, ...args) => window.standInInvoke(channel, structuredClone(args)),
      on: (channel, listener) => void listeners.push([channel, listener]),
    },
  }

  for (const name of ['alert', 'confirm', 'prompt']) {
    window[name] = () => {
      throw new Error(`${name}() is not safe in Electron.`)
    }
  }
  window.open = (url) => {
    void window.standInOpen(String(url))
    return null
  }

  try {
    preload((name) => {
      if (name !== 'electron') throw new Error(`module not found: ${name}`)
      return electron
    }, {})
  } catch (error) {
    void window.standInPreloadFailed(error.message)
  }
}
