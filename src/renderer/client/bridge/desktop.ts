import type { Bridge, DesktopBridge } from '../../../shared/bridge'
import { guarded } from './guarded'

/** Vue's proxies cannot cross the context bridge, at any depth. */
function plain<T>(value: T): T {
  return JSON.parse(JSON.stringify(value)) as T
}

export function desktopBridge(preload: DesktopBridge): Bridge {
  return {
    request: (name, payload) => guarded(() => preload.request(name, plain(payload))),
    saveFile: (order) => guarded(() => preload.saveFile(plain(order))),
    openFile: () => guarded(() => preload.openFile()),
    openDisplay: () => guarded(() => preload.openDisplay()),
    copyText: (text) => guarded(() => preload.copyText(text)),
    addPicture: (name, bytes) => guarded(() => preload.addPicture(name, bytes)),
    picture: (order) => guarded(() => preload.picture(plain(order))),
    // What a listener returns would be sent back over the bridge, so it is dropped here.
    onView: (listener) => preload.onView((view) => void listener(view)),
    // A window does not outlive the main process.
    onLost: () => undefined,
    native: {
      locale: preload.locale,
      onMenu: (listener) => preload.onMenu((action) => void listener(action)),
      onKey: (listener) => preload.onKey((key) => void listener(key)),
      chooseNotes: (order) => guarded(() => preload.chooseNotes(order)),
    },
  }
}
